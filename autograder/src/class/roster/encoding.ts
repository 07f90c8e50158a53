import { isUtf8 } from 'node:buffer';
import { InputError } from '@tilework/engine/kit/files';

/** A file's text, held so that `encode(text)` gives back every byte. */
export type Decoded = {
  readonly text: string;
  readonly encode: (text: string) => Buffer;
  /** A piece of the text as a person would read it. */
  readonly readable: (piece: string) => string;
};

const WORKBOOK_NAME = /\.(xls[xmb]?|numbers|ods)$/i;
/** How a zip (Excel, Numbers, LibreOffice) and an old Excel file begin. */
const WORKBOOK_STARTS = ['504b0304', 'd0cf11e0'];

export function refuseWorkbook(path: string, bytes?: Buffer): void {
  const isWorkbook = bytes ? WORKBOOK_STARTS.includes(bytes.toString('hex', 0, 4)) : WORKBOOK_NAME.test(path);
  if (!isWorkbook) return;
  throw new InputError(
    `${path} is a workbook or an archive, not a CSV file. Use the platform's own CSV export, ` +
      'or save it as CSV (Excel: File > Save As > CSV UTF-8; Numbers: File > Export To > CSV).',
  );
}

function decodeAnyhow(bytes: Buffer): Decoded {
  const readable = (piece: string): string => piece;
  const start = bytes.toString('hex', 0, 2);
  // With no byte-order mark, UTF-16 shows as a zero beside the first ASCII character.
  if (bytes.length % 2 === 0 && (start === 'fffe' || bytes[1] === 0)) {
    return { text: bytes.toString('utf16le'), encode: (text) => Buffer.from(text, 'utf16le'), readable };
  }
  if (bytes.length % 2 === 0 && (start === 'feff' || bytes[0] === 0)) {
    const text = Buffer.from(bytes).swap16().toString('utf16le');
    return { text, encode: (edited) => Buffer.from(edited, 'utf16le').swap16(), readable };
  }
  if (isUtf8(bytes)) return { text: bytes.toString(), encode: (text) => Buffer.from(text), readable };

  // Latin-1 has one character for each byte, so it carries any older encoding through unharmed.
  const encode = (text: string): Buffer => Buffer.from(text, 'latin1');
  const windows = new TextDecoder('windows-1252');
  return { text: bytes.toString('latin1'), encode, readable: (piece) => windows.decode(encode(piece)) };
}

export function decodeLosslessly(path: string, bytes: Buffer): Decoded {
  refuseWorkbook(path, bytes);
  const decoded = decodeAnyhow(bytes);
  if (!decoded.text.includes('\0')) return decoded;
  throw new InputError(`${path} is not text, or is damaged. Export it again as CSV in UTF-8.`);
}

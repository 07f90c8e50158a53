import { pipeline, Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { Parser, type ReadEntry } from 'tar';
import {
  DAMAGED,
  MAX_TAR_BYTES,
  MAX_UNPACKED_BYTES,
  tooLarge,
  tooManyEntries,
  Unreadable,
} from './limits.ts';
import { type Bytes, bytesOf, type File, type Folder, linkNamed, TreeBuilder } from './tree.ts';

const CHUNK_BYTES = 256 * 1024;

function* chunksOf(bytes: Bytes): Generator<Buffer> {
  for (let start = 0; start < bytes.size; start += CHUNK_BYTES) yield bytes.read(start, CHUNK_BYTES);
}

/** A tar archive can only be read from start to end, so a file's content is kept as it goes by. */
function keptFile(name: string, entry: ReadEntry): File {
  const chunks: Buffer[] = [];
  entry.on('data', (chunk) => chunks.push(Buffer.from(chunk)));
  return { kind: 'file', name, unpackedSize: entry.size, open: () => bytesOf(Buffer.concat(chunks)) };
}

/** Reads a tar archive, gzipped or not, into memory, apart from what is skipped. */
export async function openTar(
  name: string,
  bytes: Bytes,
  { gzipped, maxEntries }: { gzipped: boolean; maxEntries: number },
): Promise<Folder> {
  const tree = new TreeBuilder();
  const seen = { entries: 0, keptBytes: 0, bytes: 0, end: false, damage: false };

  function keep(fileName: string, entry: ReadEntry): File {
    if (!/^(Old|Contiguous)?File$/.test(entry.type)) return linkNamed(fileName);
    seen.keptBytes += entry.size;
    return keptFile(fileName, entry);
  }

  const parser = new Parser({ strict: true, brotli: false, zstd: false });
  parser.on('error', () => (seen.damage = true));
  parser.on('eof', () => (seen.end = true));
  parser.on('entry', (entry: ReadEntry) => {
    seen.entries += 1;
    tree.add(entry.path, entry.type === 'Directory' ? undefined : (fileName) => keep(fileName, entry));
    entry.resume();
  });

  async function parse(chunks: AsyncIterable<Buffer>): Promise<void> {
    for await (const chunk of chunks) {
      // The parser would unpack a second layer of gzip by itself, where no limit watches it.
      if (seen.bytes === 0 && chunk[0] === 0x1f) throw new Unreadable(DAMAGED);
      seen.bytes += chunk.length;
      if (!seen.end) parser.write(chunk);
      if (seen.damage) throw new Unreadable(DAMAGED);
      if (seen.entries > maxEntries) throw tooManyEntries(maxEntries);
      if (seen.keptBytes > MAX_UNPACKED_BYTES) throw tooLarge(MAX_UNPACKED_BYTES);
      if (seen.bytes > MAX_TAR_BYTES) throw tooLarge(MAX_TAR_BYTES);
    }
  }

  const source = Readable.from(chunksOf(bytes), { highWaterMark: 1 });
  try {
    // An error at either end of the pipeline also stops the loop that reads from it.
    await parse(gzipped ? pipeline(source, createGunzip({ chunkSize: CHUNK_BYTES }), () => {}) : source);
  } catch (error) {
    throw error instanceof Unreadable ? error : new Unreadable(DAMAGED);
  }
  if (!seen.end) throw new Unreadable(DAMAGED);
  return tree.build(name);
}

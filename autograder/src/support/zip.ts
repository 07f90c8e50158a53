import { readFileSync, statSync } from 'node:fs';
import { deflateRawSync } from 'node:zlib';
import { unzipSync, Zip, ZipPassThrough } from 'fflate';
import { modeOf } from './write.ts';

/** A zip's number for Unix, whose file modes it then keeps. */
const UNIX = 3;
const LARGEST_OWN_ZIP_BYTES = 100e6;

/** An entry that Node's zlib packs, which is several times as fast as fflate's own code. */
class NativeEntry extends ZipPassThrough {
  override compression = 8;
  override os = UNIX;

  protected override process(whole: Uint8Array): void {
    this.ondata(null, new Uint8Array(deflateRawSync(whole, { level: 4 })), true);
  }
}

/** A zip of these files. Each entry carries the `comment`, if there is one. */
export function zipFiles(
  files: Iterable<readonly [path: string, content: string | Uint8Array]>,
  comment?: string,
): Buffer {
  const chunks: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(chunk);
  });
  for (const [path, content] of files) {
    const bytes = Buffer.from(content);
    const entry = Object.assign(new NativeEntry(path), {
      comment,
      attrs: (0o100000 | modeOf(bytes)) * 2 ** 16,
    });
    zip.add(entry);
    entry.push(bytes, true);
  }
  zip.end();
  return Buffer.concat(chunks);
}

/** The names in a zip that Tilework may have written. Any other file has none. */
export function namesInZip(path: string): string[] {
  const names: string[] = [];
  try {
    if (statSync(path).size > LARGEST_OWN_ZIP_BYTES) return [];
    unzipSync(readFileSync(path), { filter: ({ name }) => names.push(name) < 0 });
    return names;
  } catch {
    return [];
  }
}

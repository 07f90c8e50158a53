import { useEffect, useState } from 'preact/hooks';
import type { Ref } from '../class-data.ts';

async function unpackBlock(block: number): Promise<unknown[]> {
  const packed = atob(document.getElementById(`block-${block}`)!.textContent);
  const bytes = new Uint8Array(packed.length).map((_, index) => packed.charCodeAt(index));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'));
  return (await new Response(stream).json()) as unknown[];
}

/** Reads a value that `Packer` stored in this page. */
export async function unpack<T>([block, index]: Ref): Promise<T> {
  return (await unpackBlock(block))[index] as T;
}

/** What `load` gives for `key`, and `undefined` until then. A result for an earlier key is never shown. */
export function useLoaded<K, T>(key: K, load: (key: K) => Promise<T>): T | undefined {
  const [loaded, setLoaded] = useState<{ key: K; value: T }>();
  useEffect(() => {
    let isWanted = true;
    void load(key).then((value) => isWanted && setLoaded({ key, value }));
    return () => {
      isWanted = false;
    };
  }, [key]);
  return loaded?.key === key ? loaded.value : undefined;
}

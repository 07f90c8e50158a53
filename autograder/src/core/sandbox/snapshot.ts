const PAGE = 16 * 1024;
/** Zeros may end the last object on the heap, so a snapshot reaches past the last byte in use. */
const MARGIN_PAGES = 8;

function isBlank(page: Int32Array): boolean {
  for (let index = 0; index < page.length; index++) if (page[index] !== 0) return false;
  return true;
}

/**
 * Copies a WebAssembly memory, and returns the function that puts it back. That undoes everything that code
 * has done in the realm, in far less time than making a new one.
 *
 * The memory holds static data, then a stack of several megabytes, then the heap. The stack is scratch space
 * between calls, and nearly all of it is untouched: it is the longest run of zeros, and is left out.
 */
export function takeSnapshot(memory: WebAssembly.Memory): () => void {
  const bytes = new Uint8Array(memory.buffer);
  let stack = { start: 0, end: 0 };
  let lastUsed = 0;
  for (let page = 1; page * PAGE < bytes.length; page++) {
    // Past the stack, as long a run of zeros again is the end of the heap.
    if (stack.end - stack.start > 64 && page - lastUsed > 64) break;
    if (isBlank(new Int32Array(memory.buffer, page * PAGE, PAGE / 4))) continue;
    if (page - lastUsed - 1 > stack.end - stack.start) stack = { start: lastUsed + 1, end: page };
    lastUsed = page;
  }
  const ranges = [
    [0, (stack.start + MARGIN_PAGES) * PAGE],
    [stack.end * PAGE, (lastUsed + 1 + MARGIN_PAGES) * PAGE],
  ];
  const copies = ranges.map(([start, end]) => ({ start, copy: bytes.slice(start, end) }));
  return () => copies.forEach(({ start, copy }) => bytes.set(copy, start));
}

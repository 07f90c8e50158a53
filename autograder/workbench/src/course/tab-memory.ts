// What one tab remembers over a reload. A browser may refuse storage, and the page then goes on without.

/** Two sites on one host share the storage, and differ in their folders. */
function keyOf(name: string): string {
  return `tilework:${location.pathname.replace(/[^/]*$/, '')}:${name}`;
}

export function recallInTab<T>(name: string): T | undefined {
  try {
    return (JSON.parse(sessionStorage.getItem(keyOf(name)) ?? 'null') as T | null) ?? undefined;
  } catch {
    return undefined;
  }
}

export function rememberInTab(name: string, value: unknown): void {
  try {
    sessionStorage.setItem(keyOf(name), JSON.stringify(value));
  } catch {
    // It only matters after a reload.
  }
}

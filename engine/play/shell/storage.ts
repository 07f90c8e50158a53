// Best scores and settings, kept in this browser. A browser may refuse storage, and the page then goes on without.

export function recall(key: string): number | undefined {
  try {
    const { format, value } = JSON.parse(localStorage.getItem(`tilework:${key}`) ?? '{}') as Record<
      string,
      unknown
    >;
    return format === 1 && typeof value === 'number' ? value : undefined;
  } catch {
    return undefined;
  }
}

export function remember(key: string, value: number): void {
  try {
    localStorage.setItem(`tilework:${key}`, JSON.stringify({ format: 1, value }));
  } catch {
    // The page works without it.
  }
}

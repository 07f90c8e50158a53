// Best scores and the mute switch, kept in this browser. A browser may refuse storage; the games go on without.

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
    // Nothing is lost but the record.
  }
}

/** Runs a bundled script of the course's own code. A student's never comes this way. */
export function evaluate<T>(script: string): T {
  return (0, eval)(script) as T;
}

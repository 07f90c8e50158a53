import * as z from 'zod/mini';

export const scopeSchema = z.object({ assignment: z.optional(z.string()), stages: z.array(z.string()) });

/** What a run grades. Marks and added work are kept with theirs, so that they never count for other work. */
export type Scope = z.infer<typeof scopeSchema>;

export function isSameScope(a: Scope, b: Scope): boolean {
  if (a.assignment !== undefined && b.assignment !== undefined) return a.assignment === b.assignment;
  return a.stages.join() === b.stages.join();
}

export function scopeInWords({ assignment, stages }: Scope): string {
  return assignment ?? `stages ${stages.map((id) => id.split('-')[0]).join(', ')}`;
}

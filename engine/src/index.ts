// Everything that is given. Each stage is a module of its own, such as `@tilework/engine/grid`.
export type * from './page.ts';
export type * from './types.ts';
export * from './constants.ts';
export * from './labs/groups.ts';
export * from './random.ts';
export * from './shapes.ts';
export * from './text.ts';
export * from './todo.ts';

// The map as a part for any screen. Import it only from something that is loaded lazily.
export * from './Board.tsx';
export { placedAt, useBoard } from './context.ts';
export * from './grid.ts';
export { Stroke } from './Ground.tsx';
export * from './looks.ts';
export * from './marks.tsx';
export * from './outline.ts';
export type * from './types.ts';

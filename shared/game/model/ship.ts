// Y1: the words that a ship's sheet may hold. The rules are in `topics/ships/`.

export const GUN_TYPES = ['swivel', 'small', 'medium', 'large'] as const;
export type GunType = (typeof GUN_TYPES)[number];

export const ARCS = ['fore', 'starboard', 'aft', 'port'] as const;
export type Arc = (typeof ARCS)[number];

/** Y3: each has its own marks. */
export const TRACKS = ['hull', 'rigging'] as const;
export type Track = (typeof TRACKS)[number];

/** Where someone aboard is, which decides the hits that endanger them. */
export const STATIONS = ['deck', 'rigging', 'below'] as const;
export type Station = (typeof STATIONS)[number];

export const LEAK_KINDS = ['minor', 'major'] as const;
export type Leak = (typeof LEAK_KINDS)[number];

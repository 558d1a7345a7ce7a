import { nanoid } from 'nanoid';
import type { Stamp } from '../../shared/engine/log/propose.ts';

/** G6: nanoid draws on the system's CSPRNG, so 22 characters are a seed of 132 bits. */
export const newStamp = (): Stamp => ({ id: nanoid(16), at: Date.now(), seed: nanoid(22) });

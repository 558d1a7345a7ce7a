import type { z } from 'zod';
import type { stored } from './stored.ts';

export type Technique = z.infer<typeof stored.technique>;
export type Range = Technique['range'];
export type Specials = Technique['specials'];
export type KiCap = z.infer<typeof stored.kiCap>;

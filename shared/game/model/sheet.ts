import type { z } from 'zod';
import type { stored } from './stored.ts';

export type Sheet = z.infer<typeof stored.sheet>;
export type KnownPower = NonNullable<Sheet['powers']>[number];
export type CarriedWeapon = NonNullable<Sheet['weapons']>[number];

/** Given fields replace the old ones, and null puts a field back to its default. */
export type SheetChanges = z.infer<typeof stored.sheetChanges>;

/** All that lasts of a character besides the sheet, and so goes with them to another table. */
export type Progress = z.infer<typeof stored.progress>;

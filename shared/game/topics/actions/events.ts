import type { z } from 'zod';
import { tagged } from '../../../engine/index.ts';
import { stored } from '../../model/stored.ts';

export const actionEvents = [
  tagged('Acted', { characterId: stored.characterRef, action: stored.key }),
  tagged('StoodUp', { characterId: stored.characterRef }),
] as const;
export type ActionEvent = z.infer<(typeof actionEvents)[number]>;

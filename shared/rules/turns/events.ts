import { z } from 'zod';
import { madeId, madeIds, tagged } from '../../protocol/fields.ts';
import { ACTIONS } from './combat.ts';

const characterIds = madeIds;

export const turnEvents = [
  tagged('CombatStarted', {}),
  tagged('JoinedCombat', { characterIds, initiative: z.int(), bonus: z.int() }),
  tagged('JoinedGroup', { characterIds, comradeId: madeId }),
  tagged('LeftCombat', { characterIds }),
  tagged('RoundStarted', { round: z.int().min(1) }),
  tagged('TurnStarted', { characterIds }),
  /** `straining` is a standard action while disabled, after which the character is dying (T4). */
  tagged('ActionTaken', { characterId: madeId, action: z.enum(ACTIONS), straining: z.boolean() }),
  tagged('TurnEnded', { characterIds }),
  tagged('TurnsPassedOver', { characterIds }),
  tagged('CombatEnded', {}),
  tagged('SceneEnded', {}),
  tagged('Rested', { characterIds }),
] as const;

export type TurnEvent = z.infer<(typeof turnEvents)[number]>;

import { z } from 'zod';
import { tagged } from '../../../engine/index.ts';
import { ACTIONS } from '../combat.ts';
import { stored } from '../stored.ts';

const characterIds = stored.ids;
/** B8: they are NPCs whose sheets say that they are no foes. */
const isFriendly = z.boolean().optional();

export const turnEvents = [
  tagged('CombatStarted', { combatId: z.int() }),
  tagged('JoinedCombat', { characterIds, initiative: z.int(), bonus: z.int(), isFriendly }),
  tagged('JoinedGroup', { characterIds, comradeId: stored.characterRef, isFriendly }),
  tagged('LeftCombat', { characterIds }),
  tagged('RoundStarted', { round: z.int().min(1) }),
  /** `stillPaid` lists the effects that were paid for earlier in a turn that a correction has split. */
  tagged('TurnStarted', { characterIds, stillPaid: stored.list(stored.id, 10_000).optional(), isFriendly }),
  /** `straining` is a standard action while disabled, after which the character is dying (T4). */
  tagged('ActionTaken', {
    characterId: stored.characterRef,
    action: z.enum(ACTIONS),
    straining: z.boolean(),
  }),
  tagged('TurnEnded', { characterIds }),
  /** A correction has someone else act first. These turns are still to come this round. */
  tagged('TurnsPutOff', { characterIds }),
  /** All that came before it in its entry only brought the round and the turn to where the command was played. */
  tagged('ClockCaughtUp', {}),
  tagged('TurnsPassedOver', { characterIds }),
  /** Those named have no turn in it. */
  tagged('SurpriseRoundBegan', { characterIds }),
  /** A delay goes just after the target's place, and the others just before it. A readied action is their turn for this round. */
  tagged('MovedInOrder', {
    characterIds,
    targetId: stored.characterRef,
    why: z.enum(['delayed', 'readied', 'seized']),
  }),
  tagged('LeaderSet', { characterId: stored.characterRef, leaderId: stored.characterRef.nullable() }),
  /** They go into the place of `withId`, or if `isApart` into one of their own just after it. */
  tagged('TurnShared', {
    characterId: stored.characterRef,
    withId: stored.characterRef,
    isApart: z.boolean().optional(),
  }),
  tagged('UsedThisRound', { characterId: stored.characterRef, what: stored.key }),
  /** Conviction has kept the turn that a mark would have cost. */
  tagged('TurnKept', { characterId: stored.characterRef }),
  tagged('CombatEnded', {}),
  tagged('SceneEnded', {}),
  tagged('Rested', { characterIds }),
] as const;

export type TurnEvent = z.infer<(typeof turnEvents)[number]>;

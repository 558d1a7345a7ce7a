import { z } from 'zod';
import { characterRef, ids, name, tagged, whole } from '../../../engine/index.ts';
import { note } from '../../model/fields.ts';
import {
  GROUP_ACTIONS,
  PLAIN_ACTIONS,
  STANCES,
  type PlainAction,
} from '../../content/actions/action-list.ts';
import { controlField } from '../../rules/input/check-schemas.ts';

export const actionCommands = [
  tagged('TotalDefense', { characterId: characterRef }).describe(
    "Adds 4 to Dodge and Parry until the character's next turn, as a standard action.",
  ),
  tagged('TakeStance', { characterId: characterRef, stance: z.enum(STANCES), bonus: whole(1, 2) }).describe(
    "Gains `bonus` on attacks or on Defense, and loses twice that on the other, until the character's next turn.",
  ),
  tagged('StandUp', {
    characterId: characterRef,
    ...controlField,
    acrobatic: z.boolean().optional(),
  }).describe('Ends being prone, as a move action. If `acrobatic`, a check against 20 makes it free.'),
  tagged('Ready', { characterId: characterRef, note: note.optional() }).describe(
    "Spends a standard action, so that the character's next standard or move action may be sent out of turn.",
  ),
  tagged('TakeAction', {
    characterId: characterRef,
    action: z.enum(Object.keys(PLAIN_ACTIONS) as PlainAction[]),
    weapon: name.optional(),
  }).describe('Takes one of the small actions. `weapon` says which to `pick-up` or `reload`.'),
  tagged('GroupAction', {
    characterIds: ids,
    action: z.enum(GROUP_ACTIONS),
    weapon: name.optional(),
  }).describe('Each of the characters who can stands up, or takes one of the small actions of `TakeAction`.'),
] as const;

export type ActionCommand = z.infer<(typeof actionCommands)[number]>;

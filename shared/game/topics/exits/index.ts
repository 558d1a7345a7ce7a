import { z } from 'zod';
import { characterRef, tagged } from '../../../engine/index.ts';
import { note } from '../../model/fields.ts';
import { stored } from '../../model/stored.ts';
import { checkField } from '../../rules/input/check-schemas.ts';
import { OWNER, type Topic } from '../../rules/play/topic.ts';
import { exitDeciders, exitHooks } from './decide.ts';
import { exitStory } from './story.ts';

const exitCommands = [
  tagged('LeaveScene', {
    characterId: characterRef,
    check: checkField.optional(),
    note: note.optional(),
  }).describe(
    'Spends Conviction to leave the scene, even out of turn, and recover as at its end. If anyone of another side could oppose it, it waits for them, for the GM, or for the next turn of its own. `check` is what it would then roll, and is Cha if left out.',
  ),
  tagged('PreventExit', {
    characterId: characterRef,
    targetId: characterRef,
    check: checkField.optional(),
  }).describe(
    'Spends Conviction on an opposed check to keep someone in the scene. Without `check`, it is the one that they roll.',
  ),
  tagged('AllowExit', { characterId: characterRef }).describe('Says that no one opposes an exit.'),
] as const;

const characterId = stored.characterRef;

const exitEvents = [
  tagged('ExitBegun', { characterId, note: stored.note.optional() }),
  tagged('ExitOpposed', { characterId, targetId: characterId }),
  tagged('ExitPrevented', { characterId }),
  tagged('Departed', { characterId }),
] as const;

export type ExitCommand = z.infer<(typeof exitCommands)[number]>;
export type ExitEvent = z.infer<(typeof exitEvents)[number]>;

export const exitTopic: Topic<ExitCommand, ExitEvent> = {
  title: 'Leaving a scene',
  commands: exitCommands,
  senders: { LeaveScene: OWNER, PreventExit: OWNER },
  deciders: exitDeciders,
  events: exitEvents,
  story: exitStory,
  hooks: exitHooks,
};

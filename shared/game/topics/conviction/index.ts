import { z } from 'zod';
import { aboutOneOrMore, characterRef, isRefusal, subjectsOf, tagged, whole } from '../../../engine/index.ts';
import { convictionEvents, type ConvictionEvent } from '../../model/events/conviction-events.ts';
import { note } from '../../model/fields.ts';
import { characterOf } from '../../model/game.ts';
import { coreTraitField, featField } from '../../rules/input/check-schemas.ts';
import { CONVICTION_USES, convictionSpent, whyNoConviction } from '../../rules/play/conviction.ts';
import { OWNER, type Topic } from '../../rules/play/topic.ts';
import { PURCHASES } from './purchases.ts';
import { convictionStory } from './story.ts';

const convictionCommands = [
  tagged('SpendConviction', {
    characterId: characterRef,
    use: z.enum(CONVICTION_USES).optional(),
    targetId: characterRef.optional(),
    check: coreTraitField.optional(),
    feat: featField.optional(),
    note: note.optional(),
  }).describe(
    "Spends a point on a `use`. `targetId` is whom to `stabilise`, `feat` is the one to borrow, and `check` is what an expert's or a generalist's `core` ability is for. A generalist's must be the sheet's `coreTrait`, or becomes it. With no `use`, it stabilises the character if they are dying, and otherwise buys what `note` says.",
  ),
  aboutOneOrMore('AwardConviction', { points: whole(1, 10), note: note.optional() }).describe(
    'Awards Conviction.',
  ),
] as const;

export type ConvictionCommand = z.infer<(typeof convictionCommands)[number]>;

export const convictionTopic: Topic<ConvictionCommand, ConvictionEvent> = {
  title: 'Conviction',
  commands: convictionCommands,
  senders: { SpendConviction: OWNER },
  deciders: {
    SpendConviction(play, command) {
      const { characterId, note } = command;
      const use = command.use ?? (play.character(characterId).damage.dying ? 'stabilise' : 'other');
      const purchase =
        whyNoConviction(play.game, play.character(characterId)) ??
        PURCHASES[use](play, play.character(characterId), command);
      if (isRefusal(purchase)) return purchase;
      return {
        rolls: purchase.rolls ?? [],
        resolve() {
          const on = use === 'stabilise' ? 'life' : use === 'other' ? 'story' : use;
          play.emit(convictionSpent(play.character(characterId), on, note));
          purchase.gives?.();
        },
      };
    },

    AwardConviction(play, command) {
      const { points, note } = command;
      for (const characterId of subjectsOf(command))
        play.emit({ type: 'ConvictionGained', characterId, points, note });
    },
  },
  events: convictionEvents,
  reducers: {
    ConvictionSpent(game, { characterId, on, isClimactic }) {
      const character = characterOf(game, characterId);
      character.conviction--;
      character.spentConvictionThisScene = true;
      if (isClimactic) game.isClimactic = true;
      game.combat?.spentConviction.push(characterId);
      if (on === 'surge') game.combat?.used.push({ characterId, what: on });
    },

    ConvictionGained(game, { characterId, points }) {
      characterOf(game, characterId).conviction += points;
    },
  },
  story: convictionStory,
};

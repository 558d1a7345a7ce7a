import { z } from 'zod';
import { characterRef, rule, tagged, type Refusal } from '../../../engine/index.ts';
import { flat } from '../../model/roll.ts';
import { stored } from '../../model/stored.ts';
import { asTag, type Tag } from '../../model/tags.ts';
import { isSave } from '../../model/terms.ts';
import { plus } from '../../model/traits.ts';
import { checkField } from '../../rules/input/check-schemas.ts';
import type { Plan, Play } from '../../rules/play/play.ts';
import { OWNER_ACTS, type Topic } from '../../rules/play/topic.ts';
import { takeAction } from '../../rules/steps/actions.ts';
import { checkOf, whyUntrained } from '../../rules/steps/checks.ts';
import { giveCondition, throughNextTurnOf, whyNoRoomForCondition } from '../../rules/steps/give-condition.ts';
import { who } from '../../rules/wording/phrases.ts';
import type { Headlines, Sentences } from '../../rules/wording/story.ts';

const aid = tagged('Aid', {
  characterId: characterRef,
  targetId: characterRef,
  check: z.union([z.enum(['attack', 'defense']), checkField]),
  against: z.strictObject({ characterId: characterRef }).optional(),
}).describe(
  'Helps someone, as a standard action. Success adds to their next such check, or to their next `attack` or their `defense`, which may be only `against` one foe.',
);
type AidCommand = z.infer<typeof aid>;

const aidOffered = tagged('AidOffered', { characterId: stored.characterRef, targetId: stored.characterRef });
type AidEvent = z.infer<typeof aidOffered>;

/** S4: the same check against 10 gives +2, and 1 more for each further 10 that the total passes. */
const bonusFor = (total: number) => Math.max(2, 1 + Math.floor((total - 1) / 10));

function helpGiven(play: Play, { targetId, check, against }: AidCommand, total: number) {
  const tag = asTag(check);
  if (check !== 'attack' && check !== 'defense')
    return { modifiers: [plus(bonusFor(total), tag)], usedBy: [tag], ends: 'scene' as const };
  // A4: in a fight it is a flat +2, for the friend's next turn.
  const usedBy: Tag[] | undefined = check === 'attack' ? ['attack', 'maneuver'] : undefined;
  return {
    modifiers: [plus(2, ...(usedBy ?? [tag]))],
    usedBy,
    versusId: against?.characterId,
    ...throughNextTurnOf(play, targetId),
  };
}

function planAid(play: Play<AidEvent>, command: AidCommand): Refusal | Plan {
  const { characterId, targetId, check } = command;
  if (targetId === characterId) return rule`${{ id: characterId }} can aid only someone else.`;
  if (isSave(check)) return rule`No one can help with a save.`;
  const refusal =
    whyNoRoomForCondition(play.character(targetId)) ??
    whyUntrained(play.character(characterId), check) ??
    takeAction(play, characterId, 'standard', [targetId]);
  if (refusal) return refusal;

  const roll = checkOf(
    play.character(characterId),
    { check: check === 'defense' ? 'attack' : check },
    { purpose: 'aid', against: flat(10) },
  );
  return {
    rolls: [roll],
    resolve() {
      play.emit({ type: 'AidOffered', characterId, targetId });
      const { success, total } = play.roll(roll);
      if (success)
        giveCondition(play, targetId, {
          key: 'aid',
          sourceId: characterId,
          ...helpGiven(play, command, total),
        });
    },
  };
}

const disclosure = { AidOffered: { revealed: ['targetId'], hidden: ['targetId'] } } as const;

const sentences: Sentences<AidEvent, typeof disclosure> = {
  AidOffered: (context, event) => `${who(context, event)} lends ${context.name(event.targetId)} a hand.`,
};

const headlines: Headlines<AidEvent, typeof disclosure> = {
  AidOffered: (context, event, { rolls }) =>
    rolls.some(({ purpose, success }) => purpose === 'aid' && success === false)
      ? `${who(context, event)} fails to help ${context.name(event.targetId)}.`
      : undefined,
};

export const aidTopic: Topic<AidCommand, AidEvent> = {
  title: 'Aid',
  commands: [aid],
  senders: { Aid: OWNER_ACTS },
  deciders: { Aid: planAid },
  events: [aidOffered],
  story: { disclosure, sentences, headlines, labels: { rolls: { aid: (check) => `${check} to help` } } },
};

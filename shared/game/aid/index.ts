import { z } from 'zod';
import { id, tagged } from '../../engine/fields.ts';
import { rule, type Refusal } from '../../engine/refusal.ts';
import { rollOf } from '../core/modifiers.ts';
import type { Plan, Play } from '../core/play.ts';
import { flat } from '../core/roll.ts';
import { ABILITIES } from '../core/terms.ts';
import { OWNER, type Topic } from '../core/topic.ts';
import { takeAction } from '../mechanics/actions.ts';
import { giveCondition, whyNoRoomForCondition } from '../mechanics/conditions.ts';

const aid = tagged('Aid', { characterId: id, targetId: id, check: z.enum(ABILITIES) }).describe(
  'Helps someone with an ability check, as a standard action. Success adds to their next such check.',
);
type AidCommand = z.infer<typeof aid>;

/** S4: the same check against 10 gives +2, and 1 more for each further 10 that the total passes. */
function planAid(play: Play, { characterId, targetId, check }: AidCommand): Refusal | Plan {
  if (targetId === characterId) return rule`${{ id: characterId }} can aid only someone else.`;
  const refusal =
    whyNoRoomForCondition(play.character(targetId)) ?? takeAction(play, characterId, 'standard', [targetId]);
  if (refusal) return refusal;
  const roll = rollOf(play.character(characterId), {
    kind: check,
    purpose: 'aid',
    against: flat(10),
    targetId,
  });
  return {
    rolls: [roll],
    resolve() {
      const { success, total } = play.roll(roll);
      const amount = Math.max(2, 1 + Math.floor((total - 1) / 10));
      if (success) giveCondition(play, targetId, { key: 'aid', amount, on: [check] });
    },
  };
}

export const aidTopic: Topic<AidCommand, never> = {
  title: 'Aid',
  commands: [aid],
  senders: { Aid: OWNER },
  deciders: { Aid: planAid },
  events: [],
  reducers: {},
  story: { disclosure: {}, sentences: {}, labels: { rolls: { aid: (check) => `helping ${check}` } } },
};

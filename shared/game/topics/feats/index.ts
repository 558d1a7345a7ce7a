import { z } from 'zod';
import { characterRef, isRefusal, name, rule, tagged, type Refusal } from '../../../engine/index.ts';
import { idsOf } from '../../model/targets.ts';
import { featKey, featName, featsOf } from '../../content/feats/find-feat.ts';
import { traitUsed } from '../../model/events/shared-events.ts';
import { stored } from '../../model/stored.ts';
import { characterTargets, controlField, featField } from '../../rules/input/check-schemas.ts';
import { areaFields } from '../../rules/input/map-schemas.ts';
import type { Plan, Play } from '../../rules/play/play.ts';
import { OWNER_ACTS, type Topic } from '../../rules/play/topic.ts';
import { whyPicksInArea } from '../../rules/steps/areas.ts';
import { whatBefell, whatCameOf, type Result } from '../../rules/wording/outcome.ts';
import { doer, onInShort, onTargets, who } from '../../rules/wording/phrases.ts';
import type { Headlines, NarrationContext, Results, Sentences } from '../../rules/wording/story.ts';
import { dieInThroes, planTrait } from './traits.ts';
import { USES } from './uses.ts';

const useFeat = tagged('UseFeat', {
  characterId: characterRef,
  feat: featField,
  targets: characterTargets.optional(),
}).describe(
  'Uses a feat that is an action, such as `rage` or `inspire:courage`. Other feats apply by themselves, or as `switches`.',
);
const useTrait = tagged('UseTrait', {
  characterId: characterRef,
  trait: name,
  targets: characterTargets.optional(),
  at: areaFields.at,
  except: areaFields.except,
  ...controlField,
})
  .refine(
    ({ targets = [], at }) => targets.length > 0 || at,
    'needs at least one target, or a point on the map',
  )
  .describe(
    "Uses one of a creature's `traits` that is an attack, such as `trample`, on `targets`. One that falls on all around the creature takes its place on the map as `at`. Other traits apply by themselves.",
  );
export type FeatCommand = z.infer<typeof useFeat | typeof useTrait>;

const featUsed = tagged('FeatUsed', {
  characterId: stored.characterRef,
  feat: stored.feat,
  targets: stored.targets,
});
/** `isMeasured` is when the map says whom they catch. */
const throesBegan = tagged('ThroesBegan', { characterId: stored.characterRef, isMeasured: z.boolean() });
/** `steps` is how much better the target fights, from -2 to 2. It is null if the check failed. */
const assessed = tagged('Assessed', {
  characterId: stored.characterRef,
  targetId: stored.characterRef,
  steps: z.int().min(-2).max(2).nullable(),
});
export type FeatEvent = z.infer<typeof featUsed | typeof assessed | typeof throesBegan | typeof traitUsed>;

function planFeat(
  play: Play<FeatEvent>,
  { characterId, feat, targets = [] }: z.infer<typeof useFeat>,
): Refusal | Plan {
  const user = play.character(characterId);
  const taken = featsOf(user).find(({ key }) => key === featKey(feat));
  if (!taken) return rule`${user} does not have the feat ${featName(feat)}.`;
  if (!taken.feat.use)
    return rule`${taken.feat.name} is not an action. It applies by itself, or the GM judges it.`;
  const plan = USES[taken.feat.use](play, { user, taken, targetIds: idsOf(targets) });
  if (isRefusal(plan)) return plan;
  return {
    rolls: plan.rolls,
    resolve() {
      play.emit({ type: 'FeatUsed', characterId, feat: taken.key, targets });
      plan.resolve();
    },
  };
}

const disclosure = {
  FeatUsed: { revealed: ['feat', 'targets'], hidden: ['feat', 'targets'] },
  TraitUsed: { revealed: ['traitName', 'targets'], hidden: ['traitName', 'targets'] },
  Assessed: { revealed: ['targetId'] },
  ThroesBegan: { revealed: ['isMeasured'] },
} as const;

const VERDICTS = [
  'a far worse fighter',
  'a worse fighter',
  'an even match',
  'a better fighter',
  'a far better fighter',
];

const verdictOf = (
  context: NarrationContext,
  { targetId, steps }: { targetId: string; steps?: number | null },
) =>
  steps === undefined || context.sight(targetId) === 'hidden'
    ? `sizes up ${context.name(targetId)}`
    : steps === null
      ? `cannot tell how well ${context.name(targetId)} fights`
      : `finds ${context.name(targetId)} ${VERDICTS[steps + 2]}`;

const sentences: Sentences<FeatEvent, typeof disclosure> = {
  TraitUsed: (context, event) =>
    `${who(context, event)} uses ${event.traitName}${onTargets(context, event.targets)}.`,
  Assessed: (context, event) => `${who(context, event)} ${verdictOf(context, event)}.`,
  ThroesBegan: (context, event) =>
    `${who(context, event)}'s death throes strike all within 10 ft.${event.isMeasured ? '' : ' The GM deals the damage.'}`,
  FeatUsed: (context, event) =>
    `${who(context, event)} uses ${featName(event.feat)}${onTargets(context, event.targets)}.`,
};

const headlines: Headlines<FeatEvent, typeof disclosure> = {
  TraitUsed: (context, event, { results }) => used(context, event, event.traitName, results),
  FeatUsed: (context, event, { results }) => used(context, event, featName(event.feat), results),
};

const results: Results<FeatEvent, typeof disclosure> = {
  Assessed: (context, event) => ({
    characterId: event.characterId,
    weight: 'affected',
    is: verdictOf(context, event),
  }),
};

const used = (
  context: NarrationContext,
  event: Parameters<typeof onInShort>[1],
  means: string,
  results: Result[],
) =>
  // One that touches only its user, as a rage does, is told by what it does to them.
  (results.every(({ characterId }) => characterId === event.characterId) && whatBefell(context, results)) ||
  whatCameOf(
    context,
    { means, tries: `uses ${means}${onInShort(context, event, results)}`, ...doer(context, event) },
    results,
  );

export const featTopic: Topic<FeatCommand, FeatEvent> = {
  title: 'Feats and traits',
  commands: [useFeat, useTrait],
  senders: {
    UseFeat: OWNER_ACTS,
    UseTrait: {
      ...OWNER_ACTS,
      controlled: ['trait', 'targets', 'at'],
      unless: (command) => whyPicksInArea(command, command.targets?.length ?? 0),
    },
  },
  deciders: { UseFeat: planFeat, UseTrait: planTrait },
  events: [featUsed, traitUsed, throesBegan, assessed],
  hooks: { after: { Died: dieInThroes } },
  story: {
    disclosure,
    sentences,
    headlines,
    results,
    labels: {
      rolls: { 'resist-charm': 'roll to look away', 'stay-untouched': 'roll to let it pass through' },
    },
  },
};

// Z6: a minion takes a blow that was meant for its master.
import { z } from 'zod';
import {
  aboutOneOrMore,
  characterRef,
  rule,
  stale,
  subjectsOf,
  tagged,
  type Refusal,
} from '../../../engine/index.ts';
import { conditionsNamed, hasCondition } from '../../content/find-condition.ts';
import type { Character } from '../../model/character.ts';
import { usesThisRound } from '../../model/combat.ts';
import { stored } from '../../model/stored.ts';
import { ownKey } from '../../model/terms.ts';
import { controlField } from '../../rules/input/check-schemas.ts';
import type { Landing } from '../../rules/play/hooks.ts';
import type { Play } from '../../rules/play/play.ts';
import { OWNER, type Topic } from '../../rules/play/topic.ts';
import { countThisRound } from '../../rules/steps/actions.ts';
import { giveCondition } from '../../rules/steps/give-condition.ts';
import { areBothMapped, distanceFor, whyOutOfReach } from '../../rules/steps/reach.ts';
import { canAct } from '../../rules/totals/able.ts';
import { hasTrait } from '../../rules/totals/modifiers.ts';
import { reachOf } from '../../rules/totals/movement.ts';
import { isFoe, sideOf } from '../../rules/totals/side.ts';
import { allDo } from '../../rules/wording/outcome.ts';
import { who } from '../../rules/wording/phrases.ts';
import type { Results, Sentences } from '../../rules/wording/story.ts';

const guard = aboutOneOrMore('GuardMaster', { targetId: characterRef.optional(), ...controlField }).describe(
  'For the scene, minions take blows that are meant for `targetId`, whenever they are within 10 ft and not in melee. With none, they stand down.',
);
type GuardCommand = z.infer<typeof guard>;

const guardEvents = [
  tagged('GuardPosted', { characterIds: stored.ids, masterId: stored.characterRef.nullable() }),
  tagged('Interposed', { characterId: stored.characterRef, targetId: stored.characterRef }),
] as const;
type GuardEvent = z.infer<(typeof guardEvents)[number]>;

const standsBy = (play: Play, minion: Character, masterId: string) =>
  isFoe(play.game, minion) === isFoe(play.game, play.character(masterId));

function postGuard(play: Play<GuardEvent>, command: GuardCommand): Refusal | undefined {
  const { targetId: masterId = null } = command;
  const named = subjectsOf(command).flatMap((id) => (id === masterId ? [] : play.character(id)));
  if (named.length === 0) return rule`A minion guards someone else.`;
  const guards = named.filter((each) =>
    masterId === null ? hasCondition(each, 'bodyguard') : each.sheet.minion === true || play.forced,
  );
  if (guards.length === 0 && masterId === null) return stale`None of them is guarding anyone.`;
  const foe = masterId === null ? undefined : named.find((each) => !standsBy(play, each, masterId));
  if (foe)
    return rule`${foe} is not on the side of ${{ id: masterId ?? '' }}. The GM can change that on its sheet.`;
  // G7: a player finds out that an NPC is no minion only when it takes no blow.
  if (guards.length === 0 && !named.some((each) => play.isSecret(each)))
    return rule`Only a minion takes a blow for its master.`;
  const characterIds = (play.context.byPlayer ? named : guards).map(({ id }) => id);
  play.emit({ type: 'GuardPosted', characterIds, masterId });
  for (const { id } of guards) {
    play.endConditions(id, ({ key }) => key === 'bodyguard', 'replaced');
    if (masterId !== null) giveCondition(play, id, { key: 'bodyguard', sourceId: masterId, ends: 'scene' });
  }
}

const INTERPOSE = ownKey('interpose');
const NEAR = 10;

/** It is held, or on the map an enemy in sight has it in reach. The one whom it steps in front of does not count. */
const isInMelee = (play: Play, minion: Character, attackerId: string) =>
  hasTrait(minion, 'in-grapple') ||
  Object.values(play.game.characters).some(
    (other) =>
      other.id !== attackerId &&
      areBothMapped(play, other.id, minion.id) &&
      (distanceFor(play, other.id, minion.id) ?? 0) <= reachOf(other.sheet) &&
      isFoe(play.game, other) !== isFoe(play.game, minion) &&
      sideOf(play.game, other) !== 'neutral' &&
      canAct(play.game, other) &&
      !play.isHidden(other.id),
  );

const isReady = (play: Play, minion: Character, { attackerId, targetId }: Landing) =>
  minion.id !== attackerId &&
  standsBy(play, minion, targetId) &&
  play.isHidden(minion.id) === play.isHidden(targetId) &&
  canAct(play.game, minion) &&
  !hasTrait(minion, 'helpless') &&
  !hasTrait(minion, 'no-actions') &&
  usesThisRound(play.game.combat, minion.id, INTERPOSE) === 0 &&
  !whyOutOfReach(play, minion.id, targetId, 'point-blank') &&
  (distanceFor(play, minion.id, targetId) ?? 0) <= NEAR &&
  !isInMelee(play, minion, attackerId);

/** Two weapons that hit together are one blow (A4), so the same minion takes both. */
function interpose(play: Play<GuardEvent>, landing: Landing): string | undefined {
  const { attackerId, targetId } = landing;
  const guards = Object.values(play.game.characters).filter((each) =>
    conditionsNamed(each, 'bodyguard').some(({ sourceId }) => sourceId === targetId),
  );
  if (guards.length === 0) return undefined;
  const events = play.events as readonly { type: string; characterId?: string; targetId?: string }[];
  const stepped = events.flatMap((each) => (each.type === 'Interposed' ? (each.characterId ?? []) : []));
  const isOneBlow = events.some((each) => each.type === 'Attacked' && each.characterId === attackerId);
  const first = guards.find(({ id }) => stepped.includes(id));
  if (isOneBlow && first) return first.id;
  const minion = guards.find((each) => !stepped.includes(each.id) && isReady(play, each, landing));
  if (!minion) return undefined;
  countThisRound(play, minion.id, INTERPOSE);
  play.emit({ type: 'Interposed', characterId: minion.id, targetId });
  return minion.id;
}

const disclosure = {
  GuardPosted: { revealed: ['masterId'] },
  Interposed: { revealed: ['targetId'] },
} as const;

const sentences: Sentences<GuardEvent, typeof disclosure> = {
  GuardPosted: (context, { characterIds, masterId }) =>
    masterId === null
      ? `${allDo(context, characterIds, 'stands')} down.`
      : `${allDo(context, characterIds, 'guards')} ${context.name(masterId)}.`,
  Interposed: (context, event) =>
    `${who(context, event)} takes the blow for ${context.name(event.targetId)}.`,
};

const results: Results<GuardEvent, typeof disclosure> = {
  Interposed: (_context, { targetId }) => ({
    characterId: targetId,
    weight: 'touched',
    is: 'is spared the blow',
    struck: false,
  }),
};

export const bodyguardTopic: Topic<GuardCommand, GuardEvent> = {
  title: 'Bodyguards',
  commands: [guard],
  senders: { GuardMaster: { ...OWNER, controlled: ['targetId'] } },
  deciders: { GuardMaster: postGuard },
  events: guardEvents,
  story: { disclosure, sentences, results, omits: (_command, { type }) => type === 'ConditionBegan' },
  hooks: { whoIsHit: interpose },
};

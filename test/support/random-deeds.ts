import { CONDITION_SPANS } from '../../shared/game/topics/conditions/commands.ts';
import { STANCES } from '../../shared/game/content/actions/action-list.ts';
import { PLAIN_CHECKS, skillsOf } from '../../shared/game/model/checks.ts';
import { READY_MADE_IDS } from '../../shared/game/model/condition.ts';
import { CONVICTION_USES } from '../../shared/game/rules/play/conviction.ts';
import { featsOf } from '../../shared/game/content/feats/find-feat.ts';
import { switchesFor } from '../../shared/game/rules/totals/modifiers.ts';
import { mayBeLethal, strikeTags, strikeWith, weaponsOf } from '../../shared/game/rules/totals/strikes.ts';
import { HERO_ROLES, SKILL_IDS } from '../../shared/game/model/terms.ts';
import type { GameCommand } from '../../shared/game/topics/index.ts';
import type { WholeView } from '../../shared/game/view/types.ts';
import type { TableView } from '../../shared/game/protocol.ts';
import type { Chance } from './chance.ts';
import type { Options } from './random-play.ts';

export const when = (condition: unknown, weight: number) => (condition ? weight : 0);

function randomAttack(chance: Chance, actor: WholeView, targetId: string): GameCommand {
  const weapon = chance.maybe(75, chance.pick(weaponsOf(actor)));
  const strike = strikeWith(weapon);
  return {
    type: 'Attack',
    characterId: actor.id,
    targetId,
    lethal: mayBeLethal(actor, weapon) && chance.percent(40),
    weapon: weapon?.id,
    charge: chance.maybe(weapon?.ranged ? 0 : 12, true),
    offHand: chance.maybe(6, 'unarmed'),
    coupDeGrace: chance.maybe(4, true),
    distance: chance.maybe(weapon?.ranged ? 30 : 0, 25),
    switches: chance.maybe(
      30,
      chance.some(switchesFor(actor, strikeTags(actor, strike)), 2).map(({ id }) => id),
    ),
  };
}

function randomSpend(chance: Chance, actor: WholeView, targetId: string): GameCommand {
  const use = actor.damage.dying
    ? undefined
    : chance.pick([...CONVICTION_USES, 'shake-off', 'surge'] as const);
  return {
    type: 'SpendConviction',
    characterId: actor.id,
    use,
    targetId: use === 'stabilise' ? targetId : undefined,
    check: use === 'core' ? chance.pick(SKILL_IDS) : undefined,
    feat: use === 'feat' ? chance.pick(['iron-will', 'dodge-focus', 'uncanny-dodge']) : undefined,
  };
}

/** What a warrior or an expert might do: skills, blows, maneuvers, feats and Conviction. */
export function deedOptions(chance: Chance, view: TableView, actor: WholeView): Options {
  const { id: characterId, conditions } = actor;
  const others = Object.values(view.characters).filter(({ id }) => id !== characterId);
  const targetId = chance.pick(others)?.id ?? characterId;
  const sides = { characterId, targetId };
  const check = chance.pick([chance.pick(PLAIN_CHECKS), chance.pick(skillsOf(actor.sheet)) ?? 'str']);
  const has = (key: string) => conditions.some((each) => each.key === key);
  const hold = conditions.find((each) => each.hold);
  const opening = conditions.find(({ key }) => key === 'opening');
  const askId = chance.pick(actor.asked)?.id ?? '';
  const afterId = chance.pick(view.turn?.toCome ?? []) ?? '';
  const feat = chance.pick(featsOf(actor).filter((each) => each.feat.use))?.key ?? '';
  const patientId =
    others.find(({ damage, dead }) => !dead && damage.dying + damage.unconscious + damage.dazed > 0)?.id ??
    '';
  const isReeling = view.turn?.reeling.includes(characterId);
  return [
    [opening || has('readied') ? 60 : 22, () => randomAttack(chance, actor, opening?.versusId ?? targetId)],
    [
      8,
      () => ({
        type: 'Maneuver',
        ...sides,
        maneuver: chance.pick(['trip', 'disarm', 'grapple', 'grapple', 'bull-rush', 'overrun', 'sunder']),
        mental: chance.maybe(10, true),
      }),
    ],
    [
      when(hold, 30),
      () => ({
        type: 'Maneuver',
        characterId,
        targetId: hold?.sourceId ?? targetId,
        maneuver: hold?.isHolder ? chance.pick(['hurt', 'pin', 'throw', 'release']) : 'escape',
        mental: hold?.hold === 'mind' || undefined,
      }),
    ],
    [3, () => ({ type: 'Feint', ...sides, skill: 'acrobatics' })],
    [3, () => ({ type: 'Aid', ...sides, check: chance.pick([check, 'attack', 'defense']) })],
    [when(patientId, 6), () => ({ type: 'FirstAid', characterId, targetId: patientId })],
    [
      3,
      () => ({
        type: 'RollCheck',
        characterId,
        check,
        difficulty: chance.maybe(70, 15),
        take: chance.maybe(15, 10),
      }),
    ],
    [
      2,
      () => ({ type: 'RollCheck', characterId, check, against: { characterId: targetId, check: 'notice' } }),
    ],
    [1, () => ({ type: 'RollCheck', ...sides, check: 'intimidate' })],
    [
      when(askId, 15),
      () => ({ type: chance.pick(['AnswerCheck', 'AnswerCheck', 'DismissCheck']), characterId, askId }),
    ],
    [2, () => ({ type: 'TotalDefense', characterId })],
    [2, () => ({ type: 'TakeStance', characterId, stance: chance.pick(STANCES), bonus: chance.int(1, 2) })],
    [when(has('prone'), 20), () => ({ type: 'StandUp', characterId, acrobatic: chance.maybe(40, true) })],
    [when(view.combat, 4), () => ({ type: 'Ready', characterId })],
    [when(afterId, 6), () => ({ type: 'Delay', characterId, afterId })],
    [
      has('fired') || has('disarmed') ? 15 : 3,
      () => ({
        type: 'TakeAction',
        characterId,
        action: has('fired')
          ? 'reload'
          : has('disarmed')
            ? 'pick-up'
            : chance.pick(['move', 'run', 'aim', 'drop-prone', 'command']),
      }),
    ],
    [when(feat, 6), () => ({ type: 'UseFeat', characterId, feat, targets: [{ characterId: targetId }] })],
    [when(isReeling, 20), () => ({ type: 'SpendConviction', characterId, use: 'shake-off' })],
    [actor.damage.dying ? 30 : 5, () => randomSpend(chance, actor, targetId)],
    [
      1,
      () => ({
        type: 'GainLevel',
        characterId,
        role: chance.pick(HERO_ROLES),
        sheet: { skills: { ...actor.sheet.skills, swim: 3 } },
      }),
    ],
    [
      1,
      () => ({
        type: 'Buy',
        characterId,
        ...chance.pick<{ item: string; cost?: number }>([
          { item: 'sword' },
          { item: 'Rope', cost: 3 },
          { item: 'leather', cost: 16 },
        ]),
      }),
    ],
  ];
}

/** The GM's checks and conditions. */
export function troubleOptions(chance: Chance, view: TableView, characterIds: string[]): Options {
  const sourceId = chance.pick(Object.keys(view.characters)) ?? 'c1';
  const bearer = chance.pick(
    Object.values(view.characters).filter(({ conditions }) => conditions.length > 0),
  );
  const condition = chance.pick(bearer?.conditions ?? [])?.key ?? '';
  const end = chance.percent(40) ? { rounds: chance.int(1, 2) } : { until: chance.pick(CONDITION_SPANS) };
  const contest = chance.percent(30)
    ? { against: { characterId: sourceId, check: 'stealth' } }
    : { difficulty: 15 };
  return [
    [
      4,
      () => ({
        type: 'CallForCheck',
        characterIds,
        check: chance.pick(['reflex', 'notice', 'ride']),
        how: chance.pick([undefined, 'secret', 'ask', 'ask']),
        ...contest,
      }),
    ],
    [
      3,
      () => ({
        type: 'ApplyCondition',
        characterIds: characterIds.slice(0, 2),
        condition: chance.pick(READY_MADE_IDS),
        sourceId,
        ...end,
      }),
    ],
    [
      1,
      () => ({
        type: 'ApplyCondition',
        characterIds,
        name: 'Blessed',
        modifiers: [{ amount: 2, on: chance.pick(['attack', 'defense', 'str-score', 'will']) }],
        sourceId,
        ...end,
      }),
    ],
    [when(bearer, 6), () => ({ type: 'EndCondition', characterId: bearer?.id, condition })],
  ];
}

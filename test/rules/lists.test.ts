import { describe, expect, test } from 'vitest';
import { idOf } from '../../shared/english.ts';
import { ACTION_LIST } from '../../shared/game/content/actions/action-list.ts';
import { CIRCUMSTANCES } from '../../shared/game/content/conditions/circumstances.ts';
import type { Effects } from '../../shared/game/content/conditions/grants.ts';
import { CASTING_FEATS } from '../../shared/game/content/feats/casting-feats.ts';
import { FEATS } from '../../shared/game/content/feats/feat-list.ts';
import { effectsOf, readFeat, takenFeats } from '../../shared/game/content/feats/find-feat.ts';
import { conditionRules, OWN_CONDITIONS } from '../../shared/game/content/find-condition.ts';
import { BACKGROUNDS } from '../../shared/game/content/heroes/backgrounds.ts';
import { PHILOSOPHY_RULES } from '../../shared/game/content/heroes/philosophies.ts';
import { listedPower } from '../../shared/game/content/powers/find-power.ts';
import { isAbilityLoss } from '../../shared/game/model/ability-loss.ts';
import { POWERS } from '../../shared/game/content/powers/power-list.ts';
import { READY_MADE_IDS } from '../../shared/game/model/condition.ts';
import type { Sheet } from '../../shared/game/model/sheet.ts';
import { plus } from '../../shared/game/model/traits.ts';
import { basisOf } from '../../shared/game/rules/totals/basis.ts';
import { atRest, meets } from '../../shared/game/rules/totals/modifiers.ts';
import type { GameCommand } from '../../shared/game/topics/index.ts';
import { required } from '../../shared/required.ts';

const SHEET: Sheet = {
  name: 'Anyone',
  levels: { warrior: 4, expert: 2 },
  abilities: { cha: 2, int: 2 },
  weapons: [{ weapon: 'sword' }, { weapon: 'sai' }],
};

/** What in some effects would change nothing. All of it, if they are empty. */
function inertIn({ modifiers = [], traits = [], abilities, switch: offered, rider }: Effects): string[] {
  const all = [...modifiers, ...(offered?.modifiers ?? [])];
  if (
    all.length + traits.length + (offered?.traits?.length ?? 0) === 0 &&
    !abilities &&
    !offered?.rider &&
    !rider
  )
    return ['everything'];
  return all.flatMap(({ amount, on }) => (amount === 0 || on.length === 0 ? on.join() : []));
}

describe('each is applied, or is listed as the GM’s to judge', () => {
  test('H5: every feat', () => {
    const inert = FEATS.flatMap((feat) => {
      if (feat.gmJudges ?? feat.use) return [];
      if (feat.opensUses)
        return POWERS.some(({ uses }) => uses?.some(({ needsFeat }) => needsFeat === feat.id))
          ? []
          : feat.name;
      if (feat.ofCasting) return CASTING_FEATS.some(({ id }) => id === feat.id) ? [] : feat.name;
      const [taken] = takenFeats(SHEET, [
        `${feat.id}:${feat.choice?.of === 'list' ? (feat.choice.options[0] ?? '') : 'climb'}`,
      ]);
      return inertIn(effectsOf(required(taken, feat.name))).map((name) => `${feat.name}: ${name}`);
    });
    expect(inert).toEqual([]);
    expect(new Set(FEATS.map(({ id }) => id)).size).toBe(FEATS.length);
  });

  test('X1: every condition of the game, but for the marks of damage', () => {
    // Lost points carry their own amounts.
    expect(
      READY_MADE_IDS.filter(
        (id) =>
          !isAbilityLoss({ key: id }) &&
          !conditionRules(id).gmJudges &&
          inertIn(conditionRules(id)).length > 0,
      ),
    ).toEqual([]);
    expect(READY_MADE_IDS).toEqual(
      expect.arrayContaining(
        `ability-damaged ability-drained blinded dazed dazzled deafened debilitated entangled fascinated flat-footed frightened
        grappled helpless invisible nauseated panicked paralyzed pinned prone shaken sickened slowed stunned`.split(
          /\s+/,
        ),
      ),
    );
  });

  test('A4: every action, combat modifier and circumstance', () => {
    const by = (_command: GameCommand['type'], ...names: string[]) => names;
    const covered = [
      ...by(
        'Attack',
        'Attack',
        'Charge',
        'Autofire Attack',
        'Cover',
        'Concealment',
        'Finesse Attack',
        'Helpless Defenders',
        'Surprise Attack',
        'Two-Weapon Fighting',
      ),
      ...by('Maneuver', 'Bull Rush', 'Disarm', 'Grapple', 'Mental Grapple', 'Overrun', 'Sunder', 'Trip'),
      ...by(
        'TakeAction',
        'Aim',
        'Command',
        'Drop Prone',
        'Manipulate an Object',
        'Normal Move',
        'Move All Out',
      ),
      ...by('TakeStance', 'Aggressive Stance', 'Defensive Stance'),
      ...by('Aid', 'Aid'),
      ...by('ApplyCondition', 'Conditions'),
      ...by('DealDamage', 'Area Attack'),
      ...by('Delay', 'Delay'),
      ...by('Feint', 'Feint'),
      ...by('MaintainPower', 'Concentrate'),
      ...by('Ready', 'Ready'),
      ...by('Ride', 'Mounted Combat'),
      ...by('SpendConviction', 'Recover'),
      ...by('StandUp', 'Stand Up'),
      ...by('TotalDefense', 'Total Defense'),
      ...ACTION_LIST.map(({ name }) => name),
    ].map(idOf);
    const ofTheGame =
      `aid aim attack begin-or-complete-a-full-action bull-rush charge combined-attack command concentrate delay disarm
      drop-an-item drop-prone feint grapple manipulate-an-object mental-grapple normal-move move-all-out overrun ready recover speak
      stand-up sunder total-defense trip aggressive-stance area-attack autofire-attack conditions cover concealment defensive-stance
      finesse-attack ganging-up helpless-defenders mounted-combat surprise-attack two-weapon-fighting`.split(
        /\s+/,
      );
    expect(ofTheGame.filter((id) => !covered.includes(id))).toEqual([]);
    expect(CIRCUMSTANCES.flatMap(({ id, ...offered }) => inertIn({ switch: offered }))).toEqual([]);
  });

  test('the check itself finds a feat that does nothing', () => {
    expect([inertIn({}), inertIn({ modifiers: [plus(0, 'reflex')] })]).toEqual([['everything'], ['reflex']]);
  });
});

test('a misspelt tag does not compile, and would meet no roll', () => {
  // @ts-expect-error -- there is no such tag
  const misspelt = plus(-1, 'reflexx');
  const { tags } = basisOf(atRest(SHEET), 'reflex');
  expect([plus(-1, 'reflex'), misspelt].map(({ on }) => meets(on, tags))).toEqual([true, false]);
});

test('no two conditions have one key', () => {
  expect(OWN_CONDITIONS.length).toBeGreaterThan(0);
  expect(OWN_CONDITIONS.filter(([key, rules]) => conditionRules(key) !== rules)).toEqual([]);
});

test('every id that a list names is in another list', () => {
  const backgrounds = Object.values(BACKGROUNDS);
  const feats = [
    ...backgrounds.flatMap((each) => [
      ...each.freeFeats,
      ...(each.oneFreeOf ?? []),
      ...each.alsoFeats,
      ...each.adeptFeats,
    ]),
    ...FEATS.flatMap(({ needs }) => needs?.feat ?? []),
  ];
  const powers = [
    ...backgrounds.flatMap((each) => each.powers),
    ...Object.values(PHILOSOPHY_RULES).flatMap(({ canonical, barred }) => [...canonical, ...barred]),
    ...FEATS.flatMap(({ needs }) => needs?.powers ?? []),
  ];
  expect([feats.filter((id) => !readFeat(id)), powers.filter((id) => !listedPower(id))]).toEqual([[], []]);
});

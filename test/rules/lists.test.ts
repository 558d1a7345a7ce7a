import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { idOf } from '../../shared/english.ts';
import { ACTION_LIST } from '../../shared/game/content/actions/action-list.ts';
import { BACKGROUNDS } from '../../shared/game/content/heroes/backgrounds.ts';
import { CASTING_FEATS } from '../../shared/game/content/feats/casting-feats.ts';
import { listedPower } from '../../shared/game/content/powers/find-power.ts';
import { CIRCUMSTANCES } from '../../shared/game/content/conditions/circumstances.ts';
import { conditionRules, READY_MADE_IDS } from '../../shared/game/content/conditions/condition-list.ts';
import { FEATS } from '../../shared/game/content/feats/feat-list.ts';
import { effectsOf, readFeat, takenFeats } from '../../shared/game/content/feats/find-feat.ts';
import { PHILOSOPHY_RULES } from '../../shared/game/content/heroes/philosophies.ts';
import type { Sheet } from '../../shared/game/rules/input/sheet-schema.ts';
import { plus, type Effects } from '../../shared/game/model/traits.ts';
import { COMMAND_SCHEMAS } from '../../shared/game/topics/index.ts';
import { required } from '../../shared/required.ts';

const GAME = join(import.meta.dirname, '../../shared/game');
const LISTS = ['traits.ts', 'feat-list.ts', 'condition-list.ts', 'circumstances.ts'];

/** The rules' source, without the lists themselves. A trait or a tag that it never names does nothing. */
const RULES_SOURCE = readdirSync(GAME, { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.ts') && !LISTS.some((list) => file.endsWith(list)))
  .map((file) => readFileSync(join(GAME, file), 'utf8'))
  .join();

/** A name with a choice in it, such as `attack:rapier` or `melee-attackers`, is read by its fixed part. */
const isRead = (name: string) =>
  [`'${name}'`, `\`${name.replace(/:.*/, '')}:\${`, `}-${name.replace(/^.*?-/, '')}\``].some((form) =>
    RULES_SOURCE.includes(form),
  );

const SHEET: Sheet = {
  name: 'Anyone',
  levels: { warrior: 4 },
  abilities: { cha: 2, int: 2 },
  weapons: [{ weapon: 'sword' }, { weapon: 'sai' }],
};

/** What in some effects would change nothing. All of it, if they are empty. */
function inertIn({ modifiers = [], traits = [], abilities, switch: offered }: Effects): string[] {
  const all = [...modifiers, ...(offered?.modifiers ?? [])];
  const names = [
    ...traits,
    ...(offered?.traits ?? []),
    ...(offered?.on ?? []),
    ...all.flatMap(({ on }) => on),
  ];
  if (names.length === 0 && !abilities) return ['everything'];
  return [
    ...names.filter((name) => !isRead(name)),
    ...all.flatMap(({ amount, on }) => (amount === 0 ? on : [])),
  ];
}

describe('each is applied, or is listed as the GM’s to judge', () => {
  test('H5: all 125 feats', () => {
    const inert = FEATS.flatMap((feat) => {
      if (feat.gmJudges ?? feat.use) return [];
      if (feat.ofCasting) return CASTING_FEATS.some(({ id }) => id === feat.id) ? [] : feat.name;
      const [taken] = takenFeats(SHEET, [
        `${feat.id}:${feat.choice?.of === 'list' ? (feat.choice.options[0] ?? '') : 'climb'}`,
      ]);
      return inertIn(effectsOf(required(taken, feat.name))).map((name) => `${feat.name}: ${name}`);
    });
    expect(inert).toEqual([]);
    expect(new Set(FEATS.map(({ id }) => id)).size).toBe(125);
  });

  test('X1: every condition of the game, but for the marks of damage', () => {
    expect(
      READY_MADE_IDS.filter((id) => !conditionRules(id).gmJudges && inertIn(conditionRules(id)).length > 0),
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
    const commands: unknown[] = COMMAND_SCHEMAS.map(({ shape }) => shape.type.value);
    const covered = ACTION_LIST.filter(({ command, text }) => text ?? commands.includes(command)).map(
      ({ name }) => idOf(name),
    );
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
    expect([inertIn({}), inertIn({ modifiers: [plus(2, 'juggling')] })]).toEqual([
      ['everything'],
      ['juggling'],
    ]);
  });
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

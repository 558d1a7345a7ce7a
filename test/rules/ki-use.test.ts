import { expect, test } from 'vitest';
import { bosun, cook, goran, kana } from './company.ts';
import {
  adjust,
  edit,
  endTurn,
  failed,
  fight,
  improve,
  invent,
  made,
  marked,
  teach,
  unleash,
} from './moves.ts';
import { given, type Move } from './scene.ts';

const CHARGE: Move = { type: 'ChargeKi', characterId: goran };

test.each([
  ['3d6', 3],
  ['3d6x10', 30],
  ['2d6x100', 200],
  ['2d6x10+5d6', 25],
])('K8: %s costs %i Ki', (damage, cost) => {
  const after = given(teach({ damage }), adjust(goran, { ki: 200 }))
    .when(unleash())
    .gives({ type: 'TechniqueUsed', cost }, 'PointsRolled');
  expect(after.feed()?.rolls[0]?.text?.replace(/ \(.*?\)| = \d+$| /g, '')).toBe(`Damage:${damage}`);
  expect(after.card(goran).ki.current).toBe(200 - cost);
});

test('K8: it is a standard action and an attack, and a tenth of its points is the damage bonus', () => {
  const hit = given(teach({ damage: '1d6x10+2d6' }), fight(goran, bosun)).when(
    unleash({ targetId: bosun, dice: { [`toughness:${bosun}`]: 14 } }),
  );
  const [tens = 0, one = 0, other = 0] =
    hit.entry.events.find((event) => event.type === 'PointsRolled')?.terms.flatMap(({ faces }) => faces) ??
    [];
  const total = 10 * tens + one + other;
  hit.gives(
    { type: 'ActionTaken', action: 'standard' },
    'TechniqueUsed',
    'PointsRolled',
    made('attack', 19, 10),
    failed('toughness', 14, 15 + Math.floor(total / 10)),
    marked(bosun, 'hurt'),
  );
});

test('K8: a technique with no damage must hit, and wounds no one', () => {
  given(teach({ specials: { stasis: { strength: 4, rounds: 2 } } }))
    .when(unleash({ targetId: bosun }))
    .gives({ type: 'TechniqueUsed', cost: 0 }, made('attack'), made('check'));
});

test('K6 K8: a multiple attack rolls its d6s for the number of attacks', () => {
  given(teach({ damage: '1d6', specials: { multiple: 2 } }))
    .when(unleash())
    .gives(
      'TechniqueUsed',
      { type: 'PointsRolled', name: 'damage' },
      {
        type: 'PointsRolled',
        name: 'attacks',
        terms: [{ sides: 6, factor: 1, faces: [expect.any(Number), expect.any(Number)] as number[] }],
      },
    );
});

const remote = given(teach({ damage: '1d6', specials: { remote: true } }), fight(goran, bosun));
const MISS = unleash({ targetId: bosun, lethal: false, dice: { attack: 1 } });

test('K8: after a miss a remote attack strikes again at once, as harshly as before, for half the Ki rounded up', () => {
  remote
    .when(MISS)
    .gives('ActionTaken', 'TechniqueUsed', 'PointsRolled', failed('attack'), 'Missed', 'RestrikeOpened')
    .when(unleash({ again: true, dice: { [`toughness:${bosun}`]: 14 } }))
    .gives(
      { type: 'TechniqueUsed', cost: 1, targetId: bosun },
      'PointsRolled',
      made('attack'),
      failed('toughness'),
      marked(bosun, 'bruised'),
    )
    .when(unleash({ again: true }))
    .isRefused('Wave can strike again only right after a miss.');
});

test('K8: a re-strike needs a remote attack, the same target and the same turn', () => {
  given(teach({ damage: '1d6' }), MISS)
    .when(unleash({ again: true }))
    .isRefused(/^Only a remote attack/);
  remote
    .given(MISS)
    .when(unleash({ again: true, targetId: cook }))
    .isRefused('A re-strike goes after the same target.');
  remote
    .given(MISS, endTurn(goran))
    .when(unleash({ again: true }))
    .isRefused(/only right after a miss/);
});

test('K8: with no target named, the GM judges the miss', () => {
  given(teach({ damage: '3d6x10', specials: { remote: true } }), adjust(goran, { ki: 45 }), unleash())
    .when(unleash({ again: true }))
    .gives({ type: 'TechniqueUsed', cost: 15 }, 'PointsRolled', 'RestrikeOpened');
});

test('K9, the worked example: with 40 Ki, one Charge past the maximum pays for 6d6x10', () => {
  const scene = given(teach({ damage: '6d6x10' }));
  scene.when(unleash()).isRefused('Wave costs 60 Ki, and Goran has 40. Charge first.');
  expect(scene.given(CHARGE).card(goran).ki).toMatchObject({ current: 60, max: 40 });
  expect(scene.given(CHARGE, unleash()).card(goran).ki.current).toBe(0);
});

test('K9 T6: a rest does not take away Ki charged past the maximum', () => {
  expect(given(CHARGE, { type: 'Rest' }).card(goran).ki.current).toBe(60);
});

test('K9: Charge is a standard action, for those who have it', () => {
  given(fight(goran))
    .when(CHARGE)
    .gives({ type: 'ActionTaken', action: 'standard' }, { type: 'KiCharged', ki: 20 });
  given()
    .when({ type: 'ChargeKi', characterId: kana })
    .isRefused(/^Kana does not have the Charge power\./);
});

test('K9: without Charge, a refusal offers a rest only if one would be enough', () => {
  const scene = given(teach({ damage: '3d6x10' }), adjust(goran, { ki: 10 }));
  scene
    .given(edit(goran, { ki: { max: 30 } }))
    .when(unleash())
    .isRefused(/A rest refills it\.$/);
  scene
    .given(edit(goran, { ki: { max: 29 } }))
    .when(unleash())
    .isRefused(/needs a larger Ki pool/);
});

const cap = (cost: number, mode: 'refuse' | 'risk'): Move => ({
  type: 'CapTechniques',
  characterId: goran,
  cap: { cost, mode, reason: 'It would tear him apart' },
});

test('K11: a cap refuses to invent, improve or use a technique above it, until it is lifted', () => {
  const scene = given(invent({ damage: '2d6x10' }));
  const capped = scene.given(cap(19, 'refuse'));
  for (const move of [invent({ damage: '2d6x10' }), improve({ damage: '1d6' }), unleash()]) {
    capped
      .when(move)
      .isRefused('Goran cannot handle a technique of more than 19 Ki yet: It would tear him apart');
  }
  scene.given(cap(20, 'refuse')).when(unleash()).accepted();
  capped.given({ type: 'CapTechniques', characterId: goran, cap: null }).when(unleash()).accepted();
});

test('K11: a risk allows it, and the feed shows the risk with each use above the cap', () => {
  const used = (cost: number) =>
    given(cap(cost, 'risk'), invent({ damage: '2d6x10' }), unleash()).feed()?.text;
  expect(used(19)).toContain('The risk: It would tear him apart.');
  expect(used(20)).not.toContain('risk');
});

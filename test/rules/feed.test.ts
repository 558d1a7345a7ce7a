import { expect, test } from 'vitest';
import { bosun, cook, goran, kana, knows, rex } from './company.ts';
import {
  adjust,
  attack,
  blow,
  cast,
  distract,
  edit,
  END_SCENE,
  endTurn,
  fight,
  invent,
  on,
  spend,
  teach,
  unleash,
} from './moves.ts';
import { given, PLAYER, SPECTATOR, type Move } from './scene.ts';

const dominated = given(
  cast('beast-link', on(rex)),
  spend(6),
  cast('dominate', { ...on(rex), dice: { resilience: 9, [`save:${rex}`]: 7 } }),
);

test('an entry tells its story, and explains each number with its parts', () => {
  expect(dominated.feed()).toMatchObject({
    text: 'Kana casts Dominate on T-Rex. Kana fails the Resilience roll. Kana takes a step of fatigue. T-Rex fails the Will save by 1. Dominate takes hold on T-Rex.',
    rolls: [
      { text: "Kana's Resilience roll: d20 9 by hand + Wis 2 + 6 ranks 3 = 14, against 15" },
      { text: "T-Rex's Will save: d20 7 by hand + Will 8 = 15, against 16 (base 9 + 7 ranks 3 + Cha 4)" },
    ],
    notes: [
      'Working ranks: 7 (ranks 13 - spent on Resilience 6)',
      'Save Difficulty: 16 (base 9 + 7 ranks 3 + Cha 4)',
    ],
  });
});

test("G7: a margin is not told when it would give away an NPC's save or damage", () => {
  expect(dominated.feed(PLAYER)?.text).toContain('T-Rex fails the Will save. ');
  const bitten = given(attack(rex, goran, { dice: { [`toughness:${goran}`]: 19 } }));
  expect(bitten.feed()?.text).toContain('Goran fails the Toughness save by 11. ');
  expect(bitten.feed(SPECTATOR)?.text).toBe(
    'T-Rex makes a lethal attack on Goran. The attack hits Goran. Goran fails the Toughness save. Goran is wounded.',
  );
});

test('G7: a hidden caster is "someone", and what it does alone is not told', () => {
  const lurking = given(edit(bosun, { powerRanks: 4, powers: knows('psychic-blast', 'ward') }), {
    type: 'HideCharacter',
    characterId: bosun,
  });
  expect(lurking.given(cast('psychic-blast', { characterId: bosun, ...on(kana) })).feed(PLAYER)?.text).toBe(
    'Unseen, someone casts Psychic Blast on Kana. Kana fails the Will save. Kana is dazed.',
  );
  expect(lurking.given(cast('ward', { characterId: bosun })).feed(PLAYER)).toBeUndefined();
});

test.each<[string, Move[], string]>([
  [
    'what the caster chose',
    [
      cast('scrying', {
        targets: [{ label: 'the harbour', familiarity: 'familiar' }],
        difficulty: 12,
        modifiers: { resilience: -1 },
      }),
    ],
    'Kana casts Scrying on the harbour. Kana makes the Resilience roll. Kana makes the power check on the harbour. Those watched can feel it, with Sense Motive or Second Sight against 37. Scrying takes hold on the harbour. (With Difficulty 12, -1 on the Resilience roll and the harbour as familiar.)',
  ],
  [
    'what the GM forced',
    [cast('second-sight', { characterId: goran, empower: 1, force: true })],
    'waived the rules',
  ],
  [
    'whom each check is aimed at',
    [cast('light-shaping', on(bosun, cook))],
    "Kana's power check on Bosun comes to 37. Kana's power check on Cook comes to 37.",
  ],
  [
    'a collapse',
    [cast('ward'), adjust(kana, { fatigue: 'exhausted' }), cast('phase', { dice: { resilience: 1 } })],
    "Kana falls unconscious, and the power comes to nothing. Kana's Ward ends.",
  ],
  [
    'a broken ritual',
    [cast('flesh-shaping'), distract('earthquake', { dice: { concentration: 1 } })],
    'Kana is shaken by an earthquake. Kana fails the Concentration roll to keep casting. Kana loses the thread of Flesh Shaping.',
  ],
  [
    'a natural 1',
    [attack(rex, goran, { dice: { attack: 1 } })],
    'The die shows a natural 1. The attack misses Goran.',
  ],
  [
    'a natural 20 that softens a blow',
    [attack(rex, goran)],
    'Goran fails the Toughness save by 10, though with a natural 20. Goran is hurt.',
  ],
  [
    'a critical hit',
    [attack(goran, cook, { dice: { attack: [20, 10] } })],
    'The attack hits Cook on a natural 20. It is a critical hit.',
  ],
  [
    'a blow',
    [blow(goran, 15)],
    'Goran takes a non-lethal blow (+10 damage). Goran fails the Toughness save by 15. Goran is staggered.',
  ],
  [
    'why the disabled are dying',
    [fight(goran), adjust(goran, { damage: { disabled: 1 } }), { type: 'ChargeKi', characterId: goran }],
    'Goran strains to act while disabled. Goran charges 20 Ki. Goran is dying.',
  ],
  [
    'a lapse',
    [cast('ward'), fight(kana), endTurn(kana)],
    "Kana ends the turn. Kana's Ward lapses. Round 2. It is Kana's turn.",
  ],
  [
    'recovery',
    [adjust(kana, { fatigue: 'winded', damage: { hurt: 1 } }), END_SCENE],
    'The scene ends. Kana is fresh again. Kana shakes off all damage.',
  ],
  ['an invention', [invent({ damage: '3d6x10' })], 'Goran invents Wave: 3d6x10, 50,000 ft, 30 Ki.'],
  [
    'the specials for the GM to apply (K8)',
    [teach({ specials: { armorPiercing: true, wideRadius: 3 } }), unleash()],
    'Its specials: armor piercing and wide radius (-3 to dodge).',
  ],
  [
    "a sheet's old and new values",
    [
      edit(goran, { powers: knows('ward', 'cure') }),
      edit(goran, { levels: { warrior: 2 }, abilities: { str: 1 }, powers: knows('ward', 'self-shaping') }),
    ],
    "Goran's sheet changes: levels from creature 1 to warrior 2; abilities from the default to Str +1; powers gain Self-Shaping; powers lose Cure.",
  ],
])('the feed tells %s', (_name, moves, text) => {
  expect(given(...moves).feed()?.text).toContain(text);
});

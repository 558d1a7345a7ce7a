import { describe, expect, test } from 'vitest';
import { BESTIARY, creatureNamed } from '../../shared/game/content/creatures/creature-list.ts';
import { CREATURE_TRAITS } from '../../shared/game/content/creatures/creature-trait-list.ts';
import {
  creatureTraitsOf,
  listedTrait,
  specialAttacksOf,
} from '../../shared/game/content/creatures/find-trait.ts';
import { TEMPLATES } from '../../shared/game/content/creatures/template-list.ts';
import { readFeat } from '../../shared/game/content/feats/find-feat.ts';
import { conditionRules } from '../../shared/game/content/find-condition.ts';
import { carriedWeapons } from '../../shared/game/content/gear/gear.ts';
import { sum } from '../../shared/game/model/roll.ts';
import { sheet as sheetSchema } from '../../shared/game/rules/input/sheet-schema.ts';
import { withTemplate } from '../../shared/game/rules/sheets/templates.ts';
import { bonusPartsOf } from '../../shared/game/rules/totals/basis.ts';
import { atRest } from '../../shared/game/rules/totals/modifiers.ts';
import { readSheetFile, writeSheetFile } from '../../shared/game/topics/characters/sheet-file.ts';
import { bosun, goran, kana, npcsMadeIn } from './company.ts';
import { attack, edit, endTurn, failed, fight, made, on, type Options } from './moves.ts';
import { given, type Expected, type Move } from './scene.ts';

/** The creature that `meet` adds. */
const [beast = ''] = npcsMadeIn(given().table.seq + 1);
const meet = (id: string, ...moves: Move[]) =>
  given({ type: 'CreateCharacter', sheet: creatureNamed(id) }, ...moves);

const use = (trait: string, options?: Options<'UseTrait'>): Move => ({
  type: 'UseTrait',
  characterId: beast,
  trait,
  ...on(goran),
  ...options,
});
const grapple = { type: 'Maneuver', characterId: beast, targetId: goran, maneuver: 'grapple' } as const;
const toughness = (characterId: string, difficulty: number): Expected => ({
  type: 'DieRolled',
  name: 'toughness',
  characterId,
  difficulty,
});
const gains = (key: string): Expected => ({ type: 'ConditionBegan', characterId: goran, key });
const saving = (face: number) => ({ dice: { [`save:${goran}`]: face } });
const hitting = (id: string, face: number) => ({ dice: { [`attack:${id}`]: face } });
/** Goran hits anything, with no threat of a critical hit. */
const sharp = edit(goran, { attack: 30, weapons: [{ weapon: 'club' }] });

describe('E3: the shelf', () => {
  test('each creature has an id and a line of its own', () => {
    expect(new Set(BESTIARY.map(({ id }) => id)).size).toBe(BESTIARY.length);
    expect(new Set(BESTIARY.map(({ line }) => line)).size).toBe(BESTIARY.length);
  });

  test.each(BESTIARY)(
    '$id can be added, and fights with every weapon and special attack',
    ({ id, sheet }) => {
      expect(sheetSchema.parse(sheet)).toEqual(sheet);
      expect(sheet.feats?.filter((feat) => !readFeat(feat))).toEqual([]);
      const scene = meet(id, edit(goran, { defense: 1 }), fight(beast));
      const [weapons, specials] = [carriedWeapons(sheet), specialAttacksOf(sheet)];
      expect(weapons.length + specials.length).toBeGreaterThan(0);
      expect(new Set(specials.map((each) => each.id)).size).toBe(specials.length);

      for (const { id: weapon, attackTotal = NaN, damageTotal = NaN } of weapons) {
        const { events } = scene.when(attack(beast, goran, { weapon, ...hitting(beast, 15) })).entry;
        const [hit, save] = events.filter((event) => event.type === 'DieRolled');
        expect(hit && sum(hit.bonus)).toBe(attackTotal);
        if (save) expect(sum(save.against ?? [])).toBe(15 + damageTotal);
        else expect(events.map(({ type }) => type).join()).toMatch(/ConditionBegan|AbilityLowered/);
      }
      for (const special of specials) {
        const ready = special.attack.needsHold ? scene.given(grapple, endTurn(beast)) : scene;
        const { damage, gives, isOnSelf } = special.attack;
        const { events } = ready.when(use(special.id)).entry;
        if (damage)
          expect(events).toContainEqual(expect.objectContaining({ name: 'toughness', characterId: goran }));
        if (gives)
          expect(events).toContainEqual(
            expect.objectContaining({ key: gives.condition, characterId: isOnSelf ? beast : goran }),
          );
      }
    },
  );

  test.each([
    ['tyrannosaurus', 'notice', 28],
    ['siren', 'perform:singing', 17],
    ['rat', 'climb', 12],
    ['liopleurodon', 'stealth', -14],
  ])('%s has %s %i', (id, skill, total) => {
    expect(sum(bonusPartsOf(atRest(creatureNamed(id)), skill))).toBe(total);
  });

  test('a sheet file keeps traits, and each weapon’s totals', () => {
    for (const { sheet } of BESTIARY)
      expect(readSheetFile(new TextEncoder().encode(writeSheetFile({ sheet, progress: {} })))).toEqual({
        sheet,
        progress: {},
      });
  });
});

describe('E3: every trait is applied, or is the GM’s to judge', () => {
  const used = [
    ...BESTIARY.map(({ sheet }) => sheet),
    ...TEMPLATES.map(({ id }) => withTemplate(creatureNamed('ape'), id)),
  ].flatMap(({ traits = [] }) => traits);

  test('each that a creature has does something with the terms that it is given', () => {
    // The map reads Speed for itself.
    const inert = used
      .filter(({ trait }) => trait !== 'speed')
      .filter((terms) => {
        const { gmJudges, attack, effects, throes } = listedTrait(terms.trait) ?? {};
        const { damage, gives, loses } = (attack ?? throes)?.(terms) ?? {};
        const { modifiers = [], traits = [], ...others } = effects?.(terms) ?? {};
        const counts = modifiers.some(({ amount, on }) => amount !== 0 && on.length > 0);
        const applies =
          Boolean(damage ?? gives ?? loses) || counts || traits.length + Object.keys(others).length > 0;
        return applies === Boolean(gmJudges);
      });
    expect(inert).toEqual([]);
  });

  test('each on the list belongs to some creature, and its form asks for every term', () => {
    expect(CREATURE_TRAITS.filter(({ id }) => !used.some(({ trait }) => trait === id))).toEqual([]);
    for (const { trait, name, ...terms } of used)
      expect(Object.keys(listedTrait(trait)?.asks ?? {}), trait).toEqual(
        expect.arrayContaining(Object.keys(terms)),
      );
  });

  test('its text gives its numbers', () => {
    const texts = ['steam-drake', 'apatosaurus'].flatMap((id) =>
      creatureTraitsOf(creatureNamed(id)).map(({ text }) => text),
    );
    expect(texts).toContain('On all in a cone, every four rounds. Reflex 21 halves +6 fire damage.');
    expect(texts).toContain('On all within 30 ft. Fortitude 22, or be stunned for 1 round.');
  });
});

describe('E3: special attacks', () => {
  test('Reflex halves a trample, for each in its path', () => {
    meet('parasaurolophus', edit(goran, { saves: { reflex: 10 } }))
      .when(use('trample', { ...on(goran, bosun), ...saving(13) }))
      .gives(
        'TraitUsed',
        made('save', 23, 23),
        toughness(goran, 21),
        'Marked',
        failed('save', 1, 23),
        toughness(bosun, 27),
        'Marked',
      );
  });

  test('a save escapes a condition altogether', () => {
    const siren = meet('siren');
    siren.when(use('paralyzing-gaze', saving(17))).gives('TraitUsed', made('save', 17, 17));
    siren.when(use('paralyzing-gaze', saving(16))).gives('TraitUsed', failed('save'), gains('paralyzed'));
  });

  test('swallowing needs a hold', () => {
    meet('tyrannosaurus')
      .when(use('swallow-whole'))
      .isRefused(/must be holding Goran first/);
  });

  test('the engulfed burn as each turn starts, until they break out', () => {
    const scene = meet('black-bile-jelly', use('engulf'), fight(kana, goran), endTurn(kana));
    expect(scene.entry.events).toContainEqual(
      expect.objectContaining({
        name: 'toughness',
        against: [
          ['base', 15],
          ['damage', 3],
        ],
      }),
    );
    const heave = (face: number) =>
      scene
        .given({ type: 'RollCheck', characterId: goran, check: 'str', dice: { [`check:${goran}`]: face } })
        .card(goran)
        .conditions.map(({ key }) => conditionRules(key).name);
    expect([heave(18), heave(19)]).toEqual([['Engulfed'], []]);
  });
});

describe('E3: blows', () => {
  test('a hit can carry a save, or do no harm but its condition', () => {
    meet('manticore-cactus')
      .when(attack(beast, goran, { weapon: 'needles' }))
      .gives('Attacked', made('attack'), toughness(goran, 18), failed('save', 1, 15), gains('paralyzed'));
    meet('deathweb')
      .when(attack(beast, goran, { weapon: 'web' }))
      .gives('Attacked', made('attack'), gains('webbed'));
  });

  test('acid burns whoever it hits, and a bare hand that hits it', () => {
    const jelly = meet('black-bile-jelly', sharp);
    jelly
      .when(attack(beast, goran, { weapon: 'slam' }))
      .gives('Attacked', made('attack'), toughness(goran, 21), 'Marked', toughness(goran, 18));
    jelly
      .when(attack(goran, beast, { weapon: 'unarmed', lethal: false }))
      .gives('Attacked', made('attack'), 'Unaffected', 'AuraTouched', toughness(goran, 18));
  });

  test('a pounce is a charge with two weapons, and a powerful charge adds damage', () => {
    const charges = (id: string, options: Options<'Attack'>) =>
      meet(id)
        .when(attack(beast, goran, { charge: true, ...options }))
        .entry.events.flatMap((event) =>
          event.type === 'DieRolled' && event.purpose !== 'critical'
            ? sum(event.name === 'attack' ? event.bonus : (event.against ?? []))
            : [],
        );
    expect(charges('allosaurus', { weapon: 'bite' })).toEqual([12, 29]);
    expect(charges('triceratops', { weapon: 'gore' })).toEqual([11, 36]);
    expect(charges('deinonychus', { weapon: 'talons', offHand: 'bite' }).slice(0, 2)).toEqual([6, 6]);
  });
});

describe('E3: defenses', () => {
  test('damage reduction meets a plain weapon, and not a supernatural one', () => {
    const save = (...feats: string[]) =>
      meet('hopping-vampire', sharp, edit(goran, { feats })).when(attack(goran, beast, { weapon: 'club' }));
    save().gives('Attacked', made('attack'), made('toughness', 27, 17));
    save('supernatural-weapon').gives('Attacked', made('attack'), made('toughness', 25, 17));
  });

  test('a resistance meets only its own types of damage', () => {
    const vine = meet(
      'assassin-vine',
      edit(bosun, { traits: [{ trait: 'breath-weapon', of: 'fire' }, { trait: 'sonic-scream' }] }),
    );
    const saveAgainst = (trait: string) =>
      vine
        .when(use(trait, { characterId: bosun, ...on(beast) }))
        .entry.events.flatMap((event) =>
          event.type === 'DieRolled' && event.name === 'toughness' ? sum(event.bonus) : [],
        );
    expect([saveAgainst('breath-weapon'), saveAgainst('sonic-scream')]).toEqual([[12], [8]]);
  });

  test('the undead feel no fear, bees no weapon, and the incorporeal nothing solid', () => {
    const club = attack(goran, beast, { weapon: 'club' });
    meet('crypt-wight', edit(kana, { traits: [{ trait: 'fear' }] }))
      .when(use('fear', { characterId: kana, ...on(beast) }))
      .gives('TraitUsed', { type: 'Unaffected', why: 'immune' });
    meet('killer-bee-swarm', sharp)
      .when(club)
      .gives('Attacked', made('attack'), { type: 'Unaffected', why: 'immune' });
    meet('steam-drake', sharp)
      .when(club)
      .gives('Attacked', made('attack'), { type: 'Unaffected', why: 'untouched' });
  });

  test.each([
    ['blemmyae', 20],
    ['ape', 15],
    ['stegosaurus', 15],
  ])('a blow meets the Parry of %s if it has one: %i', (id, defense) => {
    expect(meet(id).difficulties(attack(goran, beast))).toMatchObject({ attack: defense });
  });

  test('at Int -4 or less it makes no maneuver but its grab', () => {
    meet('ape')
      .when(grapple)
      .isRefused(/has not the wit/);
    meet('tyrannosaurus')
      .when({ ...grapple, maneuver: 'trip' })
      .isRefused(/has not the wit/);
  });
});

test('E3: a preview shows no save for the dead, who roll none', () => {
  const scene = (...moves: Move[]) => meet('sea-drake', ...moves).preview(use('bellow')).rolls;
  expect(scene()).toHaveLength(1);
  expect(scene({ type: 'AdjustCharacter', characterId: goran, dead: true })).toEqual([]);
});

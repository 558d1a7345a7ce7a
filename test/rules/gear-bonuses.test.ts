import { describe, expect, test } from 'vitest';
import { readCount } from '../../shared/game/content/gear/gear-names.ts';
import type { SheetChanges, SupernaturalItem } from '../../shared/game/model/sheet.ts';
import { bosun, goran } from './company.ts';
import { act } from './heroes.ts';
import { edit } from './moves.ts';
import { given, type Move, type Scene } from './scene.ts';

const having = (sheet: SheetChanges) => given(edit(goran, sheet));
const firstRoll = (scene: Scene, move: Move) => scene.preview(move).rolls[0];

/** What some gear adds to the first roll of a move. */
const gain = (sheet: SheetChanges, move: Move, without: SheetChanges = {}, plain = move) =>
  (firstRoll(having(sheet), move)?.bonus ?? NaN) - (firstRoll(having(without), plain)?.bonus ?? NaN);

describe('Q2: ninja gear', () => {
  const check = (name: string, switches?: string[]) => act('RollCheck', { check: name, switches });

  test.each([
    ['Smoke grenade', 1],
    ['3 smoke grenades', 3],
    ['Smoke grenade x12', 12],
    ['Smoke grenade ×2', 2],
    ['Smoke grenade (4)', 4],
    ['50 ft rope', 1],
    ['Snuff box 2', 1],
  ])('"%s" is %i of a thing', (written, count) => {
    expect(readCount(written).count).toBe(count);
  });

  test('a typed name counts as the listed thing, and two of it count once', () => {
    expect(gain({ gear: ['metal GRIP', 'Grips, metal'] }, check('climb'))).toBe(2);
    expect(gain({ gear: ['Metal teeth'] }, check('climb'))).toBe(0);
  });

  test('what depends on the story is a switch, for whoever has the gear', () => {
    const hide = check('stealth', ['stealth-outfit']);
    expect(gain({ gear: ['Stealth outfit'] }, check('stealth'))).toBe(0);
    expect(gain({ gear: ['Stealth outfit'] }, hide, {}, check('stealth'))).toBe(2);
    given().when(hide).isRefused('Goran cannot claim stealth outfit for this roll.');
  });
});

describe('Q3: mastercraft', () => {
  const plain = { weapons: [{ weapon: 'club' }] };
  const atBosun = { targetId: bosun, weapon: 'club' };

  test('a weapon adds to its attacks, armour to Defense, and a shield to Dodge and Parry', () => {
    const swing = act('Attack', { ...atBosun, lethal: true });
    expect(gain({ weapons: [{ weapon: 'club', mastercraft: 2 }] }, swing, plain)).toBe(2);
    const blow = act('Attack', { characterId: bosun, targetId: goran, lethal: true });
    const defense = (sheet: SheetChanges) => firstRoll(having(sheet), blow)?.difficulty ?? NaN;
    const worn = { armour: 'cord', shield: 'small' } as const;
    expect(defense({ ...worn, armourMastercraft: 1, shieldMastercraft: 2 }) - defense(worn)).toBe(3);
    expect(defense({ armourMastercraft: 1, shieldMastercraft: 2 })).toBe(defense({}));
  });

  test('a hook helps to trip only with training in it', () => {
    const trip = act('Maneuver', { ...atBosun, maneuver: 'trip' });
    const hooked = { weapons: [{ weapon: 'club', hooked: true }] };
    expect(gain(hooked, trip, plain)).toBe(0);
    expect(gain({ ...hooked, feats: ['exotic-weapon-training:hooked-club'] }, trip, plain)).toBe(2);
  });

  test('with Quick Draw, a hold-out weapon can be drawn for a surprise attack', () => {
    const drawn = act('Attack', { targetId: bosun, weapon: 'sap', lethal: false, switches: ['quick-draw'] });
    const armed = (holdOut: boolean) =>
      having({ feats: ['quick-draw'], weapons: [{ weapon: 'sap', holdOut }] }).given(
        edit(bosun, { abilities: { dex: 3 } }),
      );
    expect(firstRoll(armed(true), drawn)?.difficulty).toBe(10);
    armed(false).when(drawn).isRefused('Goran cannot claim Quick Draw for this roll.');
  });

  test('a flashy weapon helps a feint with Bluff, and not one with Acrobatics', () => {
    const skills = { acrobatics: 1 };
    const flashy = { skills, weapons: [{ weapon: 'club', flashy: true }] };
    const by = (skill: string) => gain(flashy, act('Feint', { targetId: bosun, skill }), { skills });
    expect([by('bluff'), by('acrobatics')]).toEqual([2, 0]);
  });
});

describe('Q3: a supernatural item', () => {
  const holding = (item: Omit<SupernaturalItem, 'name'>) =>
    having({ levels: { warrior: 6 }, powers: null, items: [{ name: 'Idol', ...item }] });
  const use = (power: string, more?: object) => act('CastPower', { power, item: 'Idol', ...more });
  const onBosun = { targets: [{ characterId: bosun }] };
  const checkIn = ({ entry }: Scene) => entry.events.find((each) => 'kind' in each && each.kind === 'power');

  test('gives its feat to whoever has it', () => {
    const items = [{ name: 'Idol', feat: 'iron-will' }];
    expect(gain({ items }, act('RollCheck', { check: 'will' }))).toBe(2);
  });

  test('with charges, it makes a check of level + 10 with no Resilience, and goes with the last', () => {
    const once = holding({ power: 'cure', charges: 2 }).given(use('cure', onBosun));
    expect(checkIn(once)).toMatchObject({ die: 10, bonus: [['level', 6]] });
    expect(once.entry.events).not.toContainEqual(expect.objectContaining({ kind: 'resilience' }));
    expect(once.card(goran).sheet.items).toEqual([{ name: 'Idol', power: 'cure', charges: 1 }]);
    once.given(use('cure', onBosun)).when(use('cure', onBosun)).isRefused('Goran has no item called Idol.');
  });

  test('a permanent one makes level + 5, and 3 more for Conviction', () => {
    const before = holding({ power: 'cure' });
    const after = before.given(use('cure', { ...onBosun, empower: 1 }));
    expect(checkIn(after)).toMatchObject({
      die: 5,
      bonus: [
        ['level', 6],
        ['conviction', 3],
      ],
    });
    expect(after.table.game.characters[goran]?.conviction).toBe(
      (before.table.game.characters[goran]?.conviction ?? 0) - 1,
    );
    expect(after.card(goran).sheet.items).toHaveLength(1);
  });

  test("its save is 10 + half the wielder's level, or half its maker's bonus", () => {
    const save = (bonus?: number) =>
      holding({ power: 'mind-link', charges: 1, bonus }).difficulties(use('mind-link', onBosun)).save;
    expect([save(), save(10)]).toEqual([13, 15]);
  });

  test('casts only what it holds, as it was made', () => {
    const scene = holding({ power: 'cure', charges: 1 });
    scene.when(use('sleep', onBosun)).isRefused('Idol does not hold Sleep.');
    scene.when(use('cure', { fast: true })).isRefused(/cannot be hurried/);
    scene.when(use('cure', { empower: 1 })).isRefused(/Only a permanent item/);
  });
});

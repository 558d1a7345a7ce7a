import { describe, expect, test } from 'vitest';
import { minionSheet, READY_MINIONS } from '../../shared/game/topics/characters/ready-minions.ts';
import { VILLAIN_STYLES } from '../../shared/game/topics/characters/villain-plans.ts';
import { MOST_VILLAIN_LEVELS, quickVillain } from '../../shared/game/topics/characters/villain.ts';
import { listedPower } from '../../shared/game/content/powers/find-power.ts';
import { takenFeats } from '../../shared/game/content/feats/find-feat.ts';
import { carriedWeapons, isTrainedIn } from '../../shared/game/content/gear/gear.ts';
import { budgetsOf, problemsWith } from '../../shared/game/rules/sheets/making.ts';
import { atRest, featTraitsOf } from '../../shared/game/rules/totals/modifiers.ts';
import { groupOf } from '../../shared/game/content/creatures/minion-chart.ts';
import { sheet } from '../../shared/game/rules/input/sheet-schema.ts';
import { HERO_ROLES } from '../../shared/game/model/terms.ts';
import { required } from '../../shared/required.ts';
import { goran } from './company.ts';
import { attack, made } from './moves.ts';
import { given } from './scene.ts';

describe('E4: the quick villain', () => {
  test.each(HERO_ROLES.flatMap((role) => VILLAIN_STYLES.map((style) => [style, role] as const)))(
    'the %s %s is legal and complete at every level, and the same each time',
    (style, role) => {
      for (let level = 1; level <= MOST_VILLAIN_LEVELS; level++) {
        const villain = quickVillain(role, level, style);
        const { feats = [], powers = [] } = villain;
        expect(sheet.parse(villain)).toEqual(quickVillain(role, level, style));
        expect(villain).toMatchObject({ kind: 'npc', levels: { [role]: level } });
        expect(problemsWith(villain), `level ${level}`).toEqual([]);
        // H8: this one raises Int, which gives no ranks for the levels before each rise.
        const rises = style === 'imperial' && role === 'adept' ? Math.min(3, Math.floor(level / 6)) : 0;
        expect(
          Object.values(budgetsOf(villain)).map(({ spent, of }) => of - spent),
          `level ${level}`,
        ).toEqual([0, [0, 8, 22, 42][rises], 0]);
        // No feat is unknown, or taken more often than it counts.
        expect(takenFeats(villain).reduce((all, { times }) => all + times, 0)).toBe(feats.length);
        expect(powers.filter(({ power }) => !listedPower(power))).toEqual([]);
        expect(powers.length > 0).toBe(role === 'adept' || role === 'generalist');
        expect(
          carriedWeapons(villain).filter((each) => !isTrainedIn(featTraitsOf(atRest(villain)), each)),
        ).toEqual([]);
      }
    },
  );

  test('a level-6 pirate warrior fights by the sheet, and has Conviction', () => {
    const scene = given({ type: 'CreateCharacter', sheet: quickVillain('warrior', 6, 'pirate') });
    const [id = ''] = scene.made;
    expect(scene.table.game.characters[id]).toMatchObject({
      conviction: 5,
      sheet: { name: 'Pirate captain' },
    });
    scene
      .when(attack(id, goran, { weapon: 'sword', dice: { [`attack:${id}`]: 10 } }))
      .gives(
        'Attacked',
        made('attack', 19, 10),
        { type: 'DieRolled', name: 'toughness', difficulty: 22 },
        'Marked',
      );
  });
});

describe('E1: ready minions', () => {
  test('six level-2 pirates are one command, and one group', () => {
    const pirate = minionSheet(required(READY_MINIONS[0], 'pirate'), 2);
    const { characters } = given({ type: 'CreateCharacter', sheet: pirate, count: 6 }).table.game;
    const group = groupOf(required(Object.values(characters).at(-1), 'pirate')) ?? 'none';
    expect(
      Object.values(characters).flatMap((each) => (groupOf(each) === group ? each.sheet.name : [])),
    ).toEqual([1, 2, 3, 4, 5, 6].map((number) => `Pirate ${number}`));
  });

  test.each(READY_MINIONS)('$name fights by the chart, with each weapon', (minion) => {
    const scene = given({ type: 'CreateCharacter', sheet: sheet.parse(minionSheet(minion, 3)) });
    const [id = ''] = scene.made;
    for (const { id: weapon } of carriedWeapons(scene.card(id).sheet)) {
      const { events } = scene.when(attack(id, goran, { weapon, dice: { [`attack:${id}`]: 6 } })).entry;
      expect(events.slice(1, 3)).toMatchObject([
        { bonus: [['attack', 4]], success: true },
        {
          against: [
            ['base', 15],
            ['damage', 3],
          ],
        },
      ]);
    }
  });
});

import { describe, expect, test } from 'vitest';
import type { Sheet } from '../../shared/game/model/sheet.ts';
import type { Member } from '../../shared/game/topics/encounters/state.ts';
import { kana, knows } from './company.ts';
import { endTurn, fight, on, type Options } from './moves.ts';
import { given, type Move, type Scene } from './scene.ts';

const pirate = (weapon: string): Sheet => ({
  name: 'Pirate',
  kind: 'npc',
  minion: true,
  group: 'crew',
  levels: { warrior: 1 },
  weapons: [{ weapon }],
});
const create = (weapon: string): Move => ({ type: 'CreateCharacter', sheet: pirate(weapon), count: 2 });

describe('E2: unlike minions in one place', () => {
  const first = given(create('flintlock-pistol'));
  const second = first.given(create('sword'));
  const [gunners, swords] = [first.made, second.made];
  const crew = [...gunners, ...swords];
  const fighting = second.given(fight(...crew, kana));
  const attack = (weapon: string, options?: Options<'GroupAttack'>): Move => ({
    type: 'GroupAttack',
    characterIds: crew,
    ...on(kana),
    lethal: true,
    weapon,
    ...options,
  });
  const together = (action: 'reload' | 'stand-up'): Move => ({
    type: 'GroupAction',
    characterIds: crew,
    action,
  });

  test('their turn ends only once all have had their attack, unless the GM says', () => {
    const shot = fighting.given(attack('flintlock-pistol'));
    expect(shot.view.turn?.acting).toEqual(crew);
    expect(shot.given(attack('sword')).view.turn?.acting).toEqual([kana]);
    expect(fighting.given(attack('sword', { endsTurn: true })).view.turn?.acting).toEqual([kana]);
  });

  test('those who have fired reload together', () => {
    const scene = fighting.given(
      attack('flintlock-pistol', { endsTurn: true }),
      endTurn(kana),
      together('reload'),
    );
    expect(scene.feed()?.text).toMatch(
      /^Pirate 1 and Pirate 2 start to reload\.|^Pirate 1 and 2 start to reload\./,
    );
    expect(gunners.flatMap((id) => scene.card(id).conditions)).toEqual([]);
    expect(crew.map((id) => scene.view.turn?.actionsLeft[id]?.length)).toEqual([0, 0, 3, 3]);
  });

  test('those who are prone stand up together, and with none it is refused', () => {
    const scene = fighting.given(
      { type: 'ApplyCondition', characterIds: swords, condition: 'prone' },
      together('stand-up'),
    );
    expect(swords.flatMap((id) => scene.card(id).conditions)).toEqual([]);
    scene.when(together('stand-up')).isRefused('Pirate 1 is not prone.');
  });
});

describe('an encounter', () => {
  const prepare = (...members: Member[]): Move => ({ type: 'PrepareEncounter', name: 'Ambush', members });
  const bringOn = ({ view }: Scene) =>
    ({ type: 'BringOn', encounterId: view.encounters[0]?.id ?? '' }) as const;
  const witch = { name: 'Witch', levels: { adept: 3 }, powers: knows('hex', 'ward') };
  const hex = { name: 'Hex', text: 'Sours milk.', time: 'standard' } as const;

  test("brings each member's techniques, powers and portrait from their file", () => {
    const portrait = `gm-${'0'.repeat(32)}`;
    const progress: Member['progress'] = {
      techniques: [{ name: 'Gale', dice: [{ count: 2, factor: 1 }], range: 'touch', specials: {} }],
      homemade: [{ id: 'hex', ...hex }],
    };
    const scene = given(
      prepare({ sheet: pirate('sword'), count: 1 }, { sheet: witch, count: 2, progress, portrait }),
      bringOn,
    );
    const brought = { portrait, techniques: [{ name: 'Gale' }], offers: [{ power: hex }] };
    expect(scene.made.map((id) => scene.card(id))).toMatchObject([
      { portrait: undefined, techniques: [], offers: [] },
      brought,
      brought,
    ]);
  });

  test('can be saved again and brought on after one of its powers is removed', () => {
    const members = [{ sheet: witch, count: 1 }];
    const removed = given({ type: 'DefinePower', ...hex }, prepare(...members), {
      type: 'RemovePower',
      power: 'hex',
    });
    const scene = removed.given(bringOn);
    expect(scene.card(scene.made[0]).sheet.powers).toEqual(knows('ward'));
    removed
      .when({ type: 'PrepareEncounter', encounterId: bringOn(removed).encounterId, name: 'Ambush', members })
      .accepted();
    given()
      .when(prepare(...members))
      .isRefused('This table has no power called Hex.', 'invalid');
  });
});

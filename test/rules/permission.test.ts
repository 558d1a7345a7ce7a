import { expect, test } from 'vitest';
import { bosun, cook, goran, kana, rex } from './company.ts';
import { attack, cast, edit, failed, fight, finish, on, rounds } from './moves.ts';
import { given, PLAYER as by, type Move } from './scene.ts';

const willing = (characterId: string) => ({ targets: [{ characterId, willing: true }], by });

test('a player calls only their own hero willing, or any hero for a Mind Link', () => {
  given()
    .when(cast('teleport', willing(kana)))
    .accepted();
  given()
    .when(cast('mind-link', willing(goran)))
    .accepted();
  given()
    .when(cast('teleport', willing(goran)))
    .isRefused('Only the GM can say that Goran is willing.', 'forbidden');
  given()
    .when(cast('mind-link', willing(bosun)))
    .isRefused('Only the GM can say that Bosun is willing.', 'forbidden');
});

test('only the GM forces a command', () => {
  given()
    .when(cast('dominate', { ...on(rex), force: true, by }))
    .isRefused('Only the GM can waive the rules.', 'forbidden');
  expect(given(cast('dominate', { ...on(rex), force: true })).holding()).toEqual(['dominate']);
});

test('a player gives dice only when the table allows it, and only their own', () => {
  const tiring = cast('phase', { dice: { resilience: 3 }, by });
  given()
    .when(tiring)
    .isRefused(/^The server rolls the dice here\./, 'forbidden');
  const allowed = given({ type: 'ChangeSettings', handDice: true });
  allowed.when(tiring).gives('PowerCast', failed('resilience', 5, 15), 'FatigueTaken', 'EffectBegan');
  allowed
    .when(cast('cloud-minds', { ...on(goran), dice: { [`save:${goran}`]: 1 }, by }))
    .isRefused('You can give dice only for your own heroes.', 'forbidden');
});

test('a die with no one to roll it is refused', () => {
  given()
    .when({ type: 'StartCombat', dice: { initiative: 3 } })
    .isRefused('Say whose initiative die that is, as "initiative:ID".', 'invalid');
});

test('P11: outside combat only the GM finishes a cast of a minute or more', () => {
  given(cast('flesh-shaping', { by }))
    .when(finish({ by }))
    .isRefused(/the GM keeps the clock/, 'forbidden');
  given(cast('cure', { ...on(goran, cook), by }))
    .when(finish({ by }))
    .accepted();
  given(fight(kana), cast('flesh-shaping', { by }), ...rounds(9))
    .when(finish({ by }))
    .accepted();
});

test('K10: only the GM confirms a teacher', () => {
  given()
    .when({ type: 'LearnFromTeacher', characterId: kana, name: 'Wave', by })
    .isRefused('Only the GM can do that.', 'forbidden');
});

test('a player makes one hero at a time, and edits it unless the sheets are locked', () => {
  const sheet = { name: 'Stowaway', levels: { expert: 1 } };
  given()
    .when({ type: 'CreateCharacter', sheet: { ...sheet, kind: 'npc' }, by })
    .isRefused('Only the GM makes NPCs.', 'forbidden');
  given()
    .when({ type: 'CreateCharacter', sheet, count: 2, by })
    .isRefused(/several characters/, 'forbidden');
  const rename: Move = { type: 'UpdateCharacter', characterId: kana, sheet: { name: 'Kana the Bold' }, by };
  given().when(rename).gives('SheetChanged');
  given({ type: 'ChangeSettings', lockedSheets: true })
    .when(rename)
    .isRefused(/locked the sheets/, 'forbidden');
});

test('G7: visibility is checked before ownership, and both before the rules', () => {
  const scene = given({ type: 'HideCharacter', characterId: bosun }, edit(goran, { powers: [] }));
  scene.when(attack(goran, bosun, { by })).isRefused('That character is not at this table.', 'not-found');
  scene.when(attack(goran, 'c999', { by })).isRefused('That character is not at this table.', 'not-found');
  scene.when(cast('ward', { characterId: goran, by })).isRefused('Goran is not yours to play.', 'forbidden');
  scene
    .given(fight(bosun, kana))
    .when(cast('ward', { by }))
    .isRefused(/^It is someone's turn, not Kana's\./);
});

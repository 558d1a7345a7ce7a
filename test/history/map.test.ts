// B7: what a correction does on the map.
import { beforeEach, expect, test } from 'vitest';
import type { Sheet } from '../../shared/game/model/sheet.ts';
import { viewRecap } from '../../shared/game/reports/recap.ts';
import { viewSession } from '../../shared/game/reports/session-list.ts';
import { required } from '../../shared/required.ts';
import { Follower } from '../support/viewers.ts';
import { Session, SPECTATOR } from './session.ts';

const at = (x: number, y = 50) => ({ x, y });
const fighter = (name: string, more?: Partial<Sheet>): Sheet => ({
  name,
  levels: { warrior: 4 },
  weapons: [{ weapon: 'javelin' }],
  ...more,
});

let session: Session;
let [ama, bram] = ['', ''];
let amaPlaced: number;
let bramPlaced: number;
beforeEach(async () => {
  session = new Session();
  [ama, bram] = [await session.create(fighter('Ama')), await session.create(fighter('Bram'))];
  await session.do({ type: 'SetMap', width: 300, height: 100 });
  amaPlaced = await session.do({ type: 'PlaceToken', characterId: ama, at: at(10) });
  bramPlaced = await session.do({ type: 'PlaceToken', characterId: bram, at: at(45) });
});

const fight = () =>
  session.do({ type: 'StartCombat' }, { dice: { [`initiative:${ama}`]: 20, [`initiative:${bram}`]: 1 } });
const move = (x: number) => session.do({ type: 'Move', characterId: ama, to: at(x) });
const attack = (more?: object) =>
  session.do(
    { type: 'Attack', characterId: ama, targetId: bram, lethal: false, ...more },
    { dice: { attack: 2 } },
  );
const dropped = () => session.log.at(-1)?.revisions?.filter(({ change }) => change === 'dropped');

test('a move that is now too long ends where it did, and costs no more, so the attack after it stands', async () => {
  await fight();
  await move(40);
  await attack();
  await session.amend(amaPlaced, { at: at(290) });
  expect([dropped(), session.character(ama).at, session.character(ama).conditions]).toEqual([[], at(40), []]);
});

test('nor does a move that has been amended cost more', async () => {
  await fight();
  const seq = await move(40);
  await attack();
  await session.amend(seq, { to: at(39) });
  await session.amend(amaPlaced, { at: at(90) });
  expect([dropped(), session.character(ama).at]).toEqual([[], at(39)]);
});

test('a move whose first part is undone pays for itself', async () => {
  await fight();
  const seq = await move(20);
  await move(30);
  await session.do({ type: 'Undo', seq });
  expect(session.table.game.combat?.taken).toEqual([{ characterId: ama, action: 'move' }]);
});

test('a move is dropped if its character cannot move at all', async () => {
  const seq = await session.do({ type: 'ApplyCondition', characterId: ama, condition: 'shaken' });
  await move(40);
  await session.amend(seq, { condition: 'paralyzed' });
  expect([dropped()?.length, session.character(ama).at]).toEqual([1, at(10)]);
});

test('an attack that is now out of reach stands, and the preview says so and who will stand elsewhere', async () => {
  const seq = await move(40);
  const blow = await attack();
  const before = (await session.entry(blow, SPECTATOR)).text;
  const { summary, sentences, ...preview } = await session.consequences({ type: 'Undo', seq });
  expect([summary, preview.dropped]).toEqual([['Ama will be 30 ft further west.'], []]);
  expect(sentences[1]).toContain(
    'It is now out of reach, at 35 ft against 5 ft, and stands as it was played.',
  );
  await session.do({ type: 'Undo', seq });
  expect((await session.entry(blow, SPECTATOR)).text).toBe(before);
});

test.each([{ charge: true }, { approach: true }])(
  'with %o the attacker ends where they first did',
  async (how) => {
    await fight();
    await attack(how);
    await session.amend(bramPlaced, { at: at(200) });
    expect([dropped(), session.character(ama).at]).toEqual([[], at(40)]);
  },
);

test("a correction gives no turn to those of a group who waited out a comrade's readied attack", async () => {
  const sheet = fighter('Pirate', { kind: 'npc', minion: true });
  const characterIds = session.madeIn(await session.do({ type: 'CreateCharacter', sheet, count: 2 }));
  const [characterId = ''] = characterIds;
  const seq = await session.do({ type: 'DrawOnMap', points: [at(0)] });
  await session.do({
    type: 'PlaceTokens',
    tokens: characterIds.map((id) => ({ characterId: id, at: at(30) })),
  });
  await session.do(
    { type: 'StartCombat', characterIds: [...characterIds, ama] },
    {
      dice: Object.fromEntries([...characterIds, ama].map((id) => [`initiative:${id}`, id === ama ? 1 : 20])),
    },
  );
  await session.do({ type: 'Ready', characterId });
  await session.do({ type: 'EndTurn', characterId });
  await session.do({ type: 'GroupAttack', characterIds, targets: [{ characterId: ama }], lethal: false });
  await session.do({ type: 'Undo', seq });
  expect(session.log.at(-1)?.revisions?.map((each) => each.seq)).toEqual([seq]);
});

test('one of a group who only moved still only moves, and keeps the action that they then used', async () => {
  await fight();
  await session.amend(bramPlaced, { at: at(100) });
  const targets = [{ characterId: bram }];
  await session.do({ type: 'GroupAttack', characterIds: [ama], targets, lethal: false, endsTurn: false });
  await move(70);
  await session.amend(bramPlaced, { at: at(45) });
  expect([dropped(), session.character(ama).at]).toEqual([[], at(70)]);
});

test("a group's turn that an Undo has ended goes on again after the Redo", async () => {
  const sheet = fighter('Pirate', { kind: 'npc', minion: true });
  const characterIds = session.madeIn(await session.do({ type: 'CreateCharacter', sheet, count: 2 }));
  const [near = '', afraid = ''] = characterIds;
  await session.do({ type: 'PlaceToken', characterId: near, at: at(15) });
  const seq = await session.do({ type: 'ApplyCondition', characterId: afraid, condition: 'panicked' });
  await session.do(
    { type: 'StartCombat', characterIds: [near, afraid, ama] },
    { dice: { [`initiative:${near}`]: 20, [`initiative:${afraid}`]: 20, [`initiative:${ama}`]: 1 } },
  );
  await session.do(
    { type: 'GroupAttack', characterIds, targets: [{ characterId: ama }], lethal: false },
    { dice: { [`attack:${near}`]: 1, [`attack:${afraid}`]: 1 } },
  );
  const { game } = session.table;
  await session.do({ type: 'Undo', seq });
  expect(session.table.game.combat?.ended).toEqual(characterIds);
  await session.do({ type: 'Redo', seq });
  expect(session.table.game).toEqual(game);
});

test('a range and an area are measured again', async () => {
  const thrown = await attack({ weapon: 'javelin' });
  const blast = await session.do({
    type: 'DealDamage',
    at: at(200),
    radius: 5,
    damageBonus: 0,
    lethal: false,
  });
  expect((await session.entry(blast)).text).toBe('No one is in the area.');
  await session.amend(bramPlaced, { at: at(200) });
  expect((await session.entry(thrown)).rolls[0]).toMatchObject({ bonus: -8 });
  expect((await session.entry(blast)).rolls).toMatchObject([{ characterId: bram }]);
});

test('an arrival stays where it was put, whoever is moved from beside it', async () => {
  const cho = await session.create(fighter('Cho'));
  const { at: first } = session.character(cho);
  await session.amend(amaPlaced, { at: at(200) });
  expect(session.character(cho).at).toEqual(first);
});

test('B8: a recap tells of a fight with the foes alone', async () => {
  const characterIds = [
    await session.create(fighter('Dread', { kind: 'npc' })),
    await session.create(fighter('Guide', { kind: 'npc', side: 'ally' })),
  ];
  await session.do({ type: 'RevealCharacter', characterIds });
  await fight();
  await session.do({ type: 'EndCombat' });
  const { history, table } = session;
  const recap = await viewRecap(
    history,
    table,
    required(await viewSession(history, table, 1), 'session'),
    SPECTATOR,
  );
  expect(JSON.stringify(recap)).toContain('A fight with Dread ends');
});

test('Z5: a move that a mount paid for costs its rider nothing when the mounting is undone', async () => {
  const mountId = await session.create(fighter('Strider', { kind: 'npc', size: 'large', side: 'ally' }));
  await session.do({ type: 'RevealCharacter', characterId: mountId });
  await session.do({ type: 'PlaceToken', characterId: mountId, at: at(10, 55) });
  const seq = await session.do({ type: 'Ride', characterId: ama, mountId });
  await session.do(
    { type: 'StartCombat', characterIds: [ama, bram] },
    { dice: { [`initiative:${ama}`]: 20, [`initiative:${bram}`]: 1 } },
  );
  await move(52);
  await attack();
  await session.do({ type: 'Undo', seq });
  expect([dropped(), session.character(ama).at]).toEqual([[], at(52)]);
});

test('G7: where one hidden NPC is put says nothing of where another lurks', async () => {
  const lurker = await session.create(fighter('Ninja', { kind: 'npc' }));
  const characterId = await session.create(fighter('Ninja', { kind: 'npc' }));
  const seq = await session.do({ type: 'PlaceToken', characterId: lurker, at: at(280) });
  await session.do({ type: 'PlaceTokens', tokens: [{ characterId }] });
  expect(session.character(characterId).at?.x).toBeLessThan(100);
  await session.do({ type: 'Undo', seq });
  await session.do({ type: 'PlaceTokens', tokens: [{ characterId: lurker }] });
  expect(session.character(lurker).at).not.toEqual(session.character(characterId).at);
});

test('G7: a die that an area threw only against someone hidden cannot be re-rolled', async () => {
  const sender = await session.seat('Ana');
  const powers = [{ power: 'water-shaping' }];
  const characterId = await session.create(
    { name: 'Tide', levels: { adept: 5 }, powers, feats: ['widen-power'] },
    sender,
  );
  const lurker = await session.create(fighter('Lurker', { kind: 'npc' }));
  await session.do({
    type: 'PlaceTokens',
    tokens: [
      { characterId, at: at(200) },
      { characterId: lurker, at: at(230) },
    ],
  });
  const splash = {
    type: 'CastPower',
    characterId,
    power: 'water-shaping',
    choice: 'splash',
    widen: true,
  } as const;
  const seq = await session.do({ ...splash, at: at(230) }, { sender });
  expect((await session.entry(seq)).rolls).toContainEqual(expect.objectContaining({ name: 'attack' }));
  expect(
    await session.refusal({ type: 'Reroll', seq, characterId, roll: 'attack' }, { sender }),
  ).toMatchObject({ code: 'not-found' });
});

test('a member of a group who was too far off still does not attack, so the action is there for what followed', async () => {
  await session.do({ type: 'PlaceToken', characterId: ama, at: at(200) });
  await fight();
  await session.do({
    type: 'GroupAttack',
    characterIds: [ama],
    targets: [{ characterId: bram }],
    lethal: false,
    endsTurn: false,
  });
  await session.do({ type: 'TotalDefense', characterId: ama });
  await session.do({ type: 'Undo', seq: bramPlaced });
  expect(dropped()).toEqual([]);
});

test('G4: whoever follows a correction that leaves an attack out of reach holds what a newcomer is given', async () => {
  const seq = await move(40);
  await session.do({ type: 'Attack', characterId: ama, targetId: bram, lethal: false });
  const follower = await Follower.join(session, SPECTATOR);
  await session.do({ type: 'Undo', seq });
  expect(follower.feed).toEqual(await session.feed(SPECTATOR));
});

test('one of a group who had spent both actions on moving does not attack when the move is shortened', async () => {
  const sheet = fighter('Pirate', { kind: 'npc', minion: true });
  const characterIds = session.madeIn(await session.do({ type: 'CreateCharacter', sheet, count: 2 }));
  const [characterId = '', comrade = ''] = characterIds;
  const seq = await session.do({ type: 'PlaceToken', characterId, at: at(100) });
  await session.do({ type: 'PlaceToken', characterId: comrade, at: at(40) });
  await session.do(
    { type: 'StartCombat', characterIds: [...characterIds, bram] },
    { dice: { [`initiative:${characterId}`]: 20, [`initiative:${bram}`]: 1 } },
  );
  await session.do({ type: 'Move', characterId, to: at(50) });
  const targets = [{ characterId: bram }];
  await session.do({ type: 'GroupAttack', characterIds, targets, lethal: false, endsTurn: false });
  await session.do({ type: 'Move', characterId, to: at(100) });
  await session.amend(seq, { at: at(60) });
  expect([dropped(), session.character(characterId).at]).toEqual([[], at(100)]);
});

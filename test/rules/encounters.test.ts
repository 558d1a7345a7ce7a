import { describe, expect, test } from 'vitest';
import { viewTable } from '../../shared/engine/views/table.ts';
import { creatureNamed } from '../../shared/game/content/creatures/creature-list.ts';
import { RULES } from '../../shared/game/index.ts';
import type { Copies, Game } from '../../shared/game/model/game.ts';
import { minionSheet, READY_MINIONS } from '../../shared/game/topics/characters/ready-minions.ts';
import { required } from '../../shared/required.ts';
import { Session, SPECTATOR } from '../history/session.ts';
import { bosun, goran, kana } from './company.ts';
import { fight, type Options } from './moves.ts';
import { given, PLAYER, type Move } from './scene.ts';

const PIRATE = minionSheet(required(READY_MINIONS[0], 'pirate'), 2);
const MEMBERS: Copies[] = [
  { sheet: PIRATE, count: 3 },
  { sheet: { ...creatureNamed('siren'), notes: 'Owes the admiral a favour' }, count: 1 },
];
const AMBUSH = { type: 'PrepareEncounter', name: 'Ambush', members: MEMBERS } as const;

const prepared = given(AMBUSH);
const encounterId = `n${prepared.table.seq}`;
const bringOn = (options?: Options<'BringOn'>): Move => ({ type: 'BringOn', encounterId, ...options });

const foesIn = ({ characters }: Game) =>
  Object.values(characters).filter(({ sheet }) => /^(Pirate|Siren)/.test(sheet.name));
const namesIn = (game: Game) => foesIn(game).map(({ sheet }) => sheet.name);
const idsIn = (game: Game) => foesIn(game).map(({ id }) => id);
const fightersIn = ({ combat }: Game) => new Set(combat?.order.flatMap(({ characterIds }) => characterIds));
const FIRST = ['Pirate 1', 'Pirate 2', 'Pirate 3', 'Siren'];
const SECOND = ['Pirate 4', 'Pirate 5', 'Pirate 6', 'Siren 2'];
const GONE = 'That encounter has been brought on already, or thrown away.';

describe('preparing', () => {
  test('an encounter waits off stage, and can be changed and thrown away', () => {
    expect(prepared.view.encounters).toEqual([{ id: encounterId, name: 'Ambush', members: MEMBERS }]);
    expect(namesIn(prepared.table.game)).toEqual([]);
    const changed = prepared.given({ ...AMBUSH, encounterId, members: MEMBERS.slice(1) });
    expect(changed.view.encounters).toEqual([{ id: encounterId, name: 'Ambush', members: MEMBERS.slice(1) }]);
    const discarded = changed.given({ type: 'DiscardEncounter', encounterId });
    expect(discarded.view.encounters).toEqual([]);
    discarded.when({ ...AMBUSH, encounterId }).isRefused(GONE, 'stale');
  });

  test('a name is taken, however it is written', () => {
    prepared.when({ ...AMBUSH, name: 'AMBUSH' }).isRefused(/called AMBUSH already/);
  });

  test('a hero’s sheet comes on as an NPC', () => {
    const scene = given(
      { ...AMBUSH, members: [{ sheet: { name: 'Siren', levels: {} }, count: 1 }] },
      bringOn(),
    );
    expect(foesIn(scene.table.game).map(({ sheet }) => sheet.kind)).toEqual(['npc']);
  });
});

describe('bringing on', () => {
  test('T1: one step makes them, shows them, and starts a fight with every living hero', () => {
    const { table, view } = prepared.given(bringOn({ fight: true }));
    expect(namesIn(table.game)).toEqual(FIRST);
    expect(fightersIn(table.game)).toEqual(new Set([kana, goran, ...idsIn(table.game)]));
    expect([view.hidden, view.encounters]).toEqual([[], []]);
  });

  test('they join a fight that is under way, and it is too late for surprise', () => {
    const fighting = prepared.given(fight(kana, bosun));
    const { game } = fighting.given(bringOn({ fight: true })).table;
    expect(fightersIn(game)).toEqual(new Set([kana, bosun, ...idsIn(game)]));
    fighting.when(bringOn({ fight: true, surprised: 'heroes' })).isRefused(/just starting/);
  });

  test('A5: with the heroes surprised, the foes act first', () => {
    const dice = { [`initiative:${kana}`]: 20 };
    const acting = (surprised?: 'heroes') =>
      prepared.given(bringOn({ fight: true, surprised, dice })).view.turn?.acting;
    expect(acting()).toEqual([kana]);
    expect(acting('heroes')?.[0]).toMatch(new RegExp(`^c${prepared.table.seq + 1}`));
  });

  test('pressed twice, it happens once', () => {
    prepared.given(bringOn()).when(bringOn()).isRefused(GONE, 'stale');
  });

  test('one that is kept comes again, numbered on, and starts no fight unasked', () => {
    const { game } = prepared.given(bringOn({ keep: true }), bringOn()).table;
    expect(namesIn(game)).toEqual([...FIRST, ...SECOND]);
    expect(game.combat).toBeNull();
  });

  test('two sheets of one name share a run of numbers', () => {
    const members = [2, 1].map((count) => ({ sheet: PIRATE, count }));
    expect(namesIn(given({ ...AMBUSH, members }, bringOn()).table.game)).toEqual(FIRST.slice(0, 3));
  });

  test('undoing the first wave renames no one, and undoing the last gives the encounter back', async () => {
    const session = new Session();
    const id = `n${await session.do(AMBUSH)}`;
    const first = await session.do({ type: 'BringOn', encounterId: id, keep: true });
    const second = await session.do({ type: 'BringOn', encounterId: id, fight: true });
    await session.do({ type: 'Undo', seq: first });
    expect(namesIn(session.table.game)).toEqual(SECOND);
    await session.do({ type: 'Undo', seq: second });
    expect(session.table.game).toMatchObject({ combat: null, topics: { encounters: [{ name: 'Ambush' }] } });
    expect(namesIn(session.table.game)).toEqual([]);
  });
});

describe('G7: secrecy', () => {
  test('a player can send none of it', () => {
    for (const command of [
      AMBUSH,
      { type: 'BringOn', encounterId },
      { type: 'DiscardEncounter', encounterId },
    ] as const)
      prepared.when({ ...command, by: PLAYER }).isRefused(/GM/, 'forbidden');
  });

  test('others learn no name until they come on in sight, and never the title or the notes', async () => {
    const session = new Session();
    const player = await session.seat('Ana');
    await session.create({ name: 'Kana', levels: { adept: 1 } }, player);
    const seen = async () =>
      JSON.stringify([
        [player, SPECTATOR].map((viewer) => viewTable(RULES, session.table, viewer)),
        await session.feed(player),
        await session.feed(SPECTATOR),
      ]);
    const id = `n${await session.do(AMBUSH)}`;
    await session.do({ type: 'BringOn', encounterId: id, fight: true, hidden: true, keep: true });
    expect(await seen()).not.toMatch(/ambush|pirate|siren|admiral/i);

    const seq = await session.do({ type: 'BringOn', encounterId: id, fight: true });
    expect(await seen()).toContain('Pirate 1 to 3 and Siren enter the story.');
    await session.do({ type: 'Undo', seq });
    expect(await seen()).not.toMatch(/ambush|pirate [4-6]|admiral|luring/i);
  });
});

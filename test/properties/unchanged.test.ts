// What a correction must leave alone.
import { expect, test } from 'vitest';
import { bodyOf, fold, isStruck } from '../../shared/engine/log/fold.ts';
import { isRefusal } from '../../shared/engine/messages/refusal.ts';
import { newTable, type Table } from '../../shared/engine/model/table.ts';
import { isConscious } from '../../shared/game/model/character.ts';
import { RULES } from '../../shared/game/index.ts';
import { charactersIn, gameCommand, type GameEvent } from '../../shared/game/topics/index.ts';
import { sameJson } from '../../shared/json.ts';
import type { TableView } from '../../shared/game/protocol.ts';
import type { OfType } from '../../shared/unions.ts';
import { Session } from '../history/session.ts';
import { Chance } from '../support/chance.ts';
import { expectSame } from '../support/expect-same.ts';
import { gameOf } from '../support/game-table.ts';
import { fightMove, FIGHTERS } from '../support/random-fight.ts';
import { anyMove, playNight } from './night.ts';
import { forTrials, type Trial } from './trials.ts';

async function muster({ seed }: Trial): Promise<Session> {
  const session = new Session(seed);
  for (const command of FIGHTERS) await session.do(command);
  return session;
}

type Thrown = OfType<GameEvent, 'DieRolled'> & { seq: number };

/** Every die that stands, by what it is for. The clock's belong to their round, and any other to its entry. */
async function diceOf({ history, table: now }: Session, head = now.seq): Promise<Map<string, Thrown>> {
  const dice = new Map<string, Thrown>();
  let table: Table = newTable(RULES);
  for await (const current of history.forwards(0, head)) {
    let game = gameOf(table);
    table = fold(RULES, table, current);
    const counts = new Map<string, number>();
    for (const event of isStruck(current) ? [] : (bodyOf(current).events as GameEvent[])) {
      game = RULES.evolve(game, event);
      if (event.type !== 'DieRolled') continue;
      const { characterId, name, occasion } = event;
      const when = occasion ? [game.combat?.id, game.combat?.round, occasion] : [`#${table.seq}`];
      const key = [...when, characterId, name].join(' ');
      counts.set(key, (counts.get(key) ?? 0) + 1);
      dice.set(`${key} ${counts.get(key) ?? 0}`, { ...event, seq: table.seq });
    }
  }
  return dice;
}

const firstFace = ({ rerolled, die }: Thrown) => rerolled?.[0] ?? die;

test('G6: a die that is thrown both before and after a correction, for the same purpose, has the same face', async () => {
  const moved = new Set<string>();
  await forTrials(
    3,
    150,
    async (trial) => {
      await playNight({
        ...trial,
        session: await muster(trial),
        choose: fightMove,
        corrections: 12,
        depth: 25,
        async afterEach({ entry: { command, seq, revisions } }, _before, session) {
          if (!revisions) return;
          const [before, after] = [await diceOf(session, seq - 1), await diceOf(session)];
          for (const [key, now] of after) {
            const was = before.get(key);
            // An amendment can give its own entry other physical dice.
            if (!was || (command.type === 'Amend' && was.seq === command.seq && (was.byHand ?? now.byHand)))
              continue;
            expect(firstFace(now), `${key}, by #${seq}`).toBe(firstFace(was));
            if (was.rerolled && now.rerolled) expect(now.rerolled).toEqual(was.rerolled);
            if (now.seq !== was.seq) moved.add(now.byHand ? 'physical' : (now.purpose ?? now.kind));
          }
        },
      });
    },
    () => expect([...moved]).toEqual(expect.arrayContaining(['stay-alive', 'obstacle'])),
  );
});

test('amending one initiative die changes no number in any roll between two others', async () => {
  let compared = 0;
  await forTrials(
    4,
    90,
    async (trial) => {
      const fallen = new Set<string>();
      const session = await playNight({
        ...trial,
        session: await muster(trial),
        choose: fightMove,
        corrections: 0,
        afterEach({ table }) {
          for (const each of Object.values(table.game.characters))
            if (!isConscious(each)) fallen.add(each.id);
        },
      });
      const start = session.log.find(({ command }) => command.type === 'StartCombat');
      if (start?.command.type !== 'StartCombat') return;
      const [chance, before] = [new Chance(trial.seed), await diceOf(session)];
      const lastTurn = session.log.findLast(({ events }) =>
        events.some(({ type }) => type === 'TurnStarted'),
      );
      for (const face of [1, 20, 1, 20, chance.int(2, 19), chance.int(2, 19)]) {
        const id = chance.pick(start.command.characterIds ?? []) ?? '';
        const moved = start.events.flatMap((event) =>
          event.type === 'JoinedCombat' && event.characterIds.includes(id) ? event.characterIds : [],
        );
        // What lasts until the turn of someone who has none ends at their place, wherever that now is.
        if (moved.some((each) => fallen.has(each))) continue;
        const amend = { type: 'Amend', seq: start.seq, command: start.command } as const;
        await session.do(amend, { dice: { [`initiative:${id}`]: face } });
        const after = await diceOf(session);
        for (const [key, was] of before) {
          // The turn that has only just begun may now be someone else's, with its dice still to come.
          if (was.name === 'initiative' || (was.seq === lastTurn?.seq && was.occasion && !after.has(key)))
            continue;
          // Their own rolls may depend on it, as by who is flat-footed, and then so may all that follows.
          const isTheirs = charactersIn(session.log[was.seq - 1]?.command ?? was).some((each) =>
            moved.includes(each),
          );
          if (isTheirs && !sameJson(after.get(key), was)) break;
          expectSame(after.get(key), was, `${key}, with ${face} for ${id}`);
          compared++;
        }
        await session.do(amend, { dice: { [`initiative:${id}`]: [] } });
      }
    },
    () => expect(compared).toBeGreaterThan(300),
  );
});

test.each([
  ['a fight', fightMove],
  ['any play', anyMove],
])('in %s, a correction that nothing depends on revises nothing', async (_what, choose) => {
  await forTrials(2, 150, async (trial) => {
    const session = choose === fightMove ? await muster(trial) : new Session(trial.seed);
    const seq = await session.do({ type: 'SetScene', name: 'The harbour' });
    const depth = 25;
    await playNight({ ...trial, session, choose, depth, corrections: trial.seed % 2 === 0 ? 0 : 8 });
    if ((await session.entry(seq)).undone) return;
    const command = { type: 'SetScene', name: 'The quay' } as const;
    expect((await session.consequences({ type: 'Amend', seq, command })).sentences.slice(1)).toEqual([
      'No later entry will change.',
    ]);
    // After other corrections, an entry may still take up the turn by other steps, to the same end.
    await session.do({ type: 'Amend', seq, command });
    if (trial.seed % 2 === 0) expect(session.log.at(-1)?.revisions).toHaveLength(1);
  });
});

const TAKES_A_BYSTANDER = ['ApplyCondition', 'DealDamage', 'CallForCheck', 'AwardConviction'];

test('adding a bystander to a command, or taking one out, changes nothing for the others', async () => {
  let amended = 0;
  await forTrials(
    2,
    120,
    async (trial) => {
      const session = await muster(trial);
      const bystander = await session.create({ name: 'Fisher', levels: { expert: 3 } });
      const without = <Value>(record: Record<string, Value>) =>
        Object.fromEntries(Object.entries(record).filter(([id]) => id !== bystander));
      function choose(chance: Chance, view: TableView) {
        const { command, dice } = fightMove(chance, { ...view, characters: without(view.characters) });
        const joins = TAKES_A_BYSTANDER.includes(command.type) && chance.percent(50);
        if (joins && 'characterIds' in command) command.characterIds?.unshift(bystander);
        return { command, dice };
      }
      await playNight({ ...trial, session, choose, corrections: 0 });

      const others = ({ game } = session.table) => ({ ...game, characters: without(game.characters) });
      const before = others();
      for (const { seq, command } of [...session.log]) {
        if (!TAKES_A_BYSTANDER.includes(command.type) || !('characterIds' in command)) continue;
        const [first, ...rest] = command.characterIds ?? [];
        const characterIds = first === bystander ? rest : [bystander, ...(command.characterIds ?? [])];
        const step = await session.attempt({
          type: 'Amend',
          seq,
          command: gameCommand.parse({ ...command, characterIds }),
        });
        if (!isRefusal(step)) amended++;
        expectSame(others(), before, `#${seq}`);
      }
    },
    () => expect(amended).toBeGreaterThan(30),
  );
});

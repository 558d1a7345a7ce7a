import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import type { WebSocket } from 'ws';
import type { Entry } from '../../../shared/engine/model/entry.ts';
import { MAP_LIMITS } from '../../../shared/game/model/map.ts';
import { LIMITS, RATES } from '../../../shared/limits.ts';
import { FULL_SHEET, HeavyTable, PLAIN_SHEET, SHIP, times, upload } from '../drivers/heavy-table.ts';
import { type Command, hello } from '../drivers/retcon-gm.ts';
import { figure, median, verdict } from '../rig/figures.ts';
import type { Server } from '../rig/server.ts';
import { retconAlone, type Run } from './workload.ts';

const AT_MOST_MS = 50;

/** Runs an operation, and notes the longest wait of another table meanwhile. */
type Measure = <Result>(operation: string, work: () => Promise<Result>) => Promise<Result>;

const blowTo = (characterIds: string[]): Command => ({
  type: 'DealDamage',
  characterIds,
  damageBonus: 5,
  lethal: true,
});

/** The ways to read or copy a whole log. */
async function handle(table: HeavyTable, what: string, measure: Measure): Promise<void> {
  const file = await measure(`${what}: export`, () => table.read('/export'));
  await measure(`${what}: import`, () => upload(table.url, file, 201));
  const copy = await measure(`${what}: fork, and open cold`, () => table.fork());
  const routes = ['/timeline', '/recap', `/log?limit=${LIMITS.entriesPerPage}`, `/state?at=${table.seq - 1}`];
  await measure(`${what}: timeline, recap, log and replay at once`, () =>
    Promise.all(routes.map((route) => table.read(route, 'spectator'))),
  );
  await measure(`${what}: delete`, () => Promise.all([table.delete(), copy.delete()]));
}

async function crowdedFight(url: string, measure: Measure): Promise<void> {
  const what = '200 fighters';
  const table = await HeavyTable.open(url);
  const ids = await table.crowd(PLAIN_SHEET);
  const undo: Command = { type: 'Undo', seq: table.seq };
  await measure(`${what}: 50 previews of StartCombat`, () =>
    table.send(
      times(50, () => ({ type: 'StartCombat' })),
      { type: 'preview' },
    ),
  );
  const fights = (count: number) =>
    table.send(times(2 * count, (n) => ({ type: n % 2 ? 'EndCombat' : 'StartCombat' })));
  await measure(`${what}: 100 of StartCombat and EndCombat`, () => fights(50));
  // About the most that one correction may revise.
  await fights(25);
  await measure(`${what}: an undo that revises 75 fights, and its preview`, async () => {
    await table.send([undo], { type: 'preview' });
    await table.send([undo]);
  });
  await measure(`${what}: a blow to all, and the scene's end`, () =>
    table.send([
      { type: 'StartCombat' },
      blowTo(ids.slice(0, -LIMITS.copiesPerCommand)),
      { type: 'EndScene' },
    ]),
  );
  await handle(table, what, measure);
}

async function longLog(url: string, measure: Measure): Promise<void> {
  const what = '6,000 entries';
  const table = await HeavyTable.open(url);
  const check = (characterId: string): Command => ({ type: 'RollCheck', characterId, check: 'will' });
  const create: Command = { type: 'CreateCharacter', sheet: PLAIN_SHEET };
  await table.send([create, ...times(3997, () => check('c2')), create]);
  const { seq } = table;
  const characterId = `c${seq}`;
  await table.send(times(LIMITS.correctionReach - 1, () => check(characterId)));
  await measure(`${what}: 60 hopeless re-rolls`, () =>
    table.send(
      times(RATES.corrections.burst, () => ({ type: 'Reroll', seq: seq + 1, characterId, roll: 'save' })),
      {},
      'refused',
    ),
  );
  await measure(`${what}: an undo that drops 1,999`, () => table.send([{ type: 'Undo', seq }]));
  await handle(table, what, measure);
}

async function manyMoves(url: string, measure: Measure): Promise<void> {
  const what = '1,900 entries and 5,000 moves';
  const table = await HeavyTable.open(url);
  await table.send([
    { type: 'CreateCharacter', sheet: PLAIN_SHEET },
    { type: 'SetMap', width: 100, height: 100, place: true },
  ]);
  const { seq } = table;
  const check: Command = { type: 'RollCheck', characterId: 'c2', check: 'will' };
  const move = (n: number): Command => ({ type: 'Move', characterId: 'c2', to: { x: n, y: 5 } });
  await table.send(times(100, () => [...times(19, () => check), ...times(50, move)]).flat());
  await measure(`${what}: an undo across them`, () => table.send([{ type: 'Undo', seq: seq + 1 }]));
  await measure(`${what}: an undo that drops the moves`, () => table.send([{ type: 'Undo', seq }]));
  await handle(table, what, measure);
}

async function largeState(url: string, measure: Measure): Promise<void> {
  const what = '200 full sheets';
  const table = await HeavyTable.open(url);
  const ids = await measure(`${what}: making them`, () => table.crowd(FULL_SHEET));
  const { tableId, tokens } = table.made;
  await measure(`${what}: 50 spectators join`, async () => {
    const joined = await Promise.all(times(50, () => hello(url, tableId, tokens.spectator)));
    for (const { socket } of joined) socket.close();
  });
  const targets = (from: number) =>
    times(LIMITS.targetsPerCast, (n) => ({ characterId: ids[(from + n + 1) % ids.length], willing: true }));
  const cast = (n: number, power: string): Command[] => [
    {
      type: 'CastPower',
      characterId: ids[n] ?? '',
      power,
      targets: targets(n),
      modifiers: { resilience: 100, check: 100 },
    },
  ];
  await measure(`${what}: 400 casts that last, on 20 targets each`, async () => {
    for (const n of ids.keys()) await table.send([...cast(n, 'mind-link'), ...cast(n, 'mind-reading')]);
  });
  const { effects } = await table.state();
  if (Object.keys(effects).length < 2 * ids.length) throw new Error('Some of the casts did not last.');
  await measure(`${what}: a fight starts among them`, () => table.send([{ type: 'StartCombat' }]));
  await measure(`${what}: one blow to all, which ends most of those powers`, () => table.send([blowTo(ids)]));
  await handle(table, what, measure);
}

async function fleet(url: string, measure: Measure): Promise<void> {
  const what = '20 ships, 140 aboard, and a map full of sketches';
  const table = await HeavyTable.open(url);
  const count = LIMITS.copiesPerCommand;
  const sheets = [SHIP, ...times(140 / count, (n) => ({ ...PLAIN_SHEET, name: `Hand ${n}` }))];
  await table.send(
    sheets.map((sheet) => ({ type: 'CreateCharacter', sheet, count: sheet.ship ? 20 : count })),
  );
  const hands = Object.keys((await table.state()).characters);
  const ships = hands.splice(0, 20);
  const forEachShip = (command: (characterId: string, n: number) => Command) =>
    table.send(ships.map(command), { force: true });
  const sketch = (n: number): Command => ({
    type: 'DrawOnMap',
    points: times(MAP_LIMITS.sketchPoints, (x) => ({ x: 7 * x, y: 9 * n + (x % 5) })),
  });

  await measure(`${what}: laying it out`, async () => {
    await table.send([{ type: 'SetMap', width: 2000, height: 2000, place: true }]);
    await table.send(times(MAP_LIMITS.sketches, sketch));
    await forEachShip((characterId, n) => ({
      type: 'PlaceToken',
      characterId,
      at: { x: 100 + 90 * n, y: 500 },
    }));
    await forEachShip((shipId, n) => ({
      type: 'GoAboard',
      characterIds: hands.slice(7 * n, 7 * n + 7),
      shipId,
    }));
  });
  const undo: Command = { type: 'Undo', seq: table.seq };
  await measure(`${what}: a fight, in which all sail and fire ten times`, async () => {
    await table.send([{ type: 'SetWind', from: 8 }, { type: 'StartCombat' }]);
    for (let round = 1; round <= 10; round++) {
      await forEachShip((characterId, n) => ({
        type: 'Sail',
        characterId,
        to: { x: 100 + 90 * n, y: 500 - 20 * round },
      }));
      await forEachShip((characterId, n) => ({
        type: 'FireGuns',
        characterId,
        targetId: ships[n ^ 1] ?? '',
      }));
      await forEachShip((characterId) => ({ type: 'RefitShip', characterId }));
    }
  });
  await measure(`${what}: an undo across the fight`, () => table.send([undo]));
  await handle(table, what, measure);
}

async function largeCrowd(url: string, measure: Measure): Promise<void> {
  const what = '2,000 spectators';
  const table = await HeavyTable.open(url);
  const { tableId, tokens } = table.made;
  const join = async () => (await hello(url, tableId, tokens.spectator)).socket;
  const sockets: WebSocket[] = [];
  await measure(`${what}: joining`, async () => {
    while (sockets.length < 2000) sockets.push(...(await Promise.all(times(50, join))));
  });
  await measure(`${what}: 20 long lines of talk, then their link is reset`, async () => {
    const closed = Promise.all(sockets.map((socket) => once(socket, 'close')));
    await table.send(times(20, () => ({ type: 'Say', text: 'x'.repeat(LIMITS.chatLength) })));
    await table.send([{ type: 'ResetLink', link: 'spectator' }]);
    await closed;
  });
}

async function hostileUpload(url: string, measure: Measure): Promise<void> {
  const opened = await (await (await HeavyTable.open(url)).fetch('/export')).text();
  const withKeys = (count: number) => {
    const participants = times(count, (n) => `"c${n}":{"name":"A","sight":"revealed"}`);
    return Buffer.from(opened.replace('"participants":{}', `"participants":{${participants.join()}}`));
  };
  for (const count of [8000, 160_000]) {
    const file = withKeys(count);
    await measure(`An upload with ${figure(count)} keys in one record`, () => upload(url, file, 400));
  }
}

/** No play could have made it, but it is within every limit. */
async function denseUpload(url: string, measure: Measure): Promise<void> {
  const source = await HeavyTable.open(url);
  await source.send([
    { type: 'CreateCharacter', sheet: PLAIN_SHEET },
    ...times(24, (): Command => ({ type: 'AwardConviction', characterId: 'c2', points: 1 })),
  ]);
  const lines = (await (await source.fetch('/export')).text()).trimEnd().split('\n');
  const padded = lines.slice(3).map((line, n) => {
    const entry = JSON.parse(line) as Entry;
    const named = { name: 'A', sight: 'revealed' };
    const participants = Object.fromEntries(times(400, (key) => [`c${100 + n}-${key}`, named]));
    const events = times(n < 4 ? LIMITS.importListItems - 500 : 1, () => entry.events[0]);
    return JSON.stringify({ ...entry, participants: { ...entry.participants, ...participants }, events });
  });
  const file = Buffer.from([...lines.slice(0, 3), ...padded].join('\n'));
  await measure('An upload with 14,500 events an entry, opened and read', async () => {
    const table = await HeavyTable.open(url, await upload(url, file, 201));
    await Promise.all(['/timeline', '/recap', '/log'].map((route) => table.read(route)));
  });
}

async function measureAll({ url }: Server, { rounds }: Run): Promise<string[][]> {
  const bystander = new Worker(new URL('../rig/bystander.js', import.meta.url), { workerData: url });
  const longestWait = async () => {
    bystander.postMessage('ask');
    return ((await once(bystander, 'message')) as [number])[0];
  };
  const trials = new Map<string, { wait: number; took: number }[]>();
  const measure: Measure = async (operation, work) => {
    await longestWait();
    const start = performance.now();
    const result = await work();
    const trial = { took: performance.now() - start, wait: await longestWait() };
    trials.set(operation, [...(trials.get(operation) ?? []), trial]);
    console.error(`  ${operation}: ${figure(trial.wait)} of ${figure(trial.took)}`);
    return result;
  };
  try {
    for (let round = 0; round < rounds; round++) {
      await measure('Nothing', () => sleep(500));
      for (const scene of [
        crowdedFight,
        longLog,
        manyMoves,
        largeState,
        fleet,
        largeCrowd,
        hostileUpload,
        denseUpload,
      ])
        await scene(url, measure);
    }
  } finally {
    await bystander.terminate();
  }
  return [...trials].map(([operation, each]) => {
    const waits = each.map(({ wait }) => wait);
    const figures = [median(each.map(({ took }) => took)), median(waits), Math.max(...waits)];
    return [operation, ...figures.map(figure), verdict(median(waits) <= AT_MOST_MS)];
  });
}

export const stalls = retconAlone(
  'The longest wait of another table',
  ['during', 'it takes, ms', 'longest wait, ms', 'in the worst trial', `at most ${AT_MOST_MS}`],
  measureAll,
);

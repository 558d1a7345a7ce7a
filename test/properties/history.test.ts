import jsonPatch from 'fast-json-patch';
import { expect, test, vi } from 'vitest';
import { Audit } from '../../shared/history/audit.ts';
import type { Account, Entry } from '../../shared/history/entry.ts';
import { amendDice, diceByRoller } from '../../shared/history/hand-dice.ts';
import { ImportReader } from '../../shared/history/transfer.ts';
import { decide, isGameCommand } from '../../shared/rules/decide.ts';
import { deriveDie } from '../../shared/rules/dice/derive.ts';
import { NEW_GAME, present, type Game } from '../../shared/rules/game.ts';
import { isRefusal } from '../../shared/rules/refusal.ts';
import { NEW_TABLE, type Table } from '../../shared/table/table.ts';
import { viewPage } from '../../shared/views/feed.ts';
import { viewTable } from '../../shared/views/table.ts';
import { isOpenToAll } from '../../shared/views/telling.ts';
import type { FeedEntry } from '../../shared/views/types.ts';
import { feedNews, patchBetween } from '../../shared/views/update.ts';
import { asStored, GM, SPECTATOR } from '../history/session.ts';
import { Chance } from '../support/chance.ts';
import { changesIn, EVERY_CHANGE, forSeeds, playNight } from './night.ts';

vi.mock('../../shared/rules/decide.ts', { spy: true });
vi.mock('../../shared/rules/dice/derive.ts', { spy: true });

/** The game that the commands of a log come to, reading none of its events or revisions. */
function playFromScratch(log: readonly Entry[]): Game {
  const asked = new Map<
    number,
    Pick<Account, 'command' | 'dice' | 'force' | 'rerolls'> & { seed: string; undone?: boolean }
  >();
  for (const { seq, command, dice, force, seed } of log) {
    const named = 'seq' in command ? present(asked.get(command.seq), 'such entry') : undefined;
    if (!named) asked.set(seq, { command, dice, force, seed });
    else if (command.type === 'Amend') {
      Object.assign(named, {
        command: command.command,
        dice: amendDice(command, named.dice, dice),
        force: force ?? named.force,
      });
    } else if (command.type === 'Reroll') {
      named.rerolls = [
        ...(named.rerolls ?? []),
        { characterId: command.characterId, name: command.roll, nth: command.nth ?? 0 },
      ];
    } else named.undone = command.type === 'Undo';
  }
  let game = NEW_GAME;
  for (const [seq, { command, dice, undone, ...rest }] of asked) {
    if (undone || !isGameCommand(command)) continue;
    const decision = decide(game, command, {
      seq,
      hand: diceByRoller(command, dice),
      ...rest,
      pass: 'again',
    });
    if (!isRefusal(decision)) game = decision.game;
  }
  return game;
}

test('the game is that of playing the surviving commands from scratch, with the same dice', async () => {
  const changes = new Set<string>();
  await forSeeds(6, async (seed) => {
    const session = await playNight({
      seed,
      entries: 160,
      corrections: 15,
      afterEach({ entry, table }, _before, { log }) {
        if (entry.revisions) expect(asStored(table.game)).toEqual(asStored(playFromScratch(log)));
      },
    });
    expect(changesIn(session).length).toBeGreaterThan(10);
    for (const change of changesIn(session)) changes.add(change);
  });
  expect(changes).toEqual(EVERY_CHANGE);
});

test('undo then redo changes nothing, in the game or in the story', async () => {
  await forSeeds(5, async (seed) => {
    const session = await playNight({ seed, entries: 150, corrections: 10 });
    const story = async () =>
      (await session.feed())
        .filter(({ kind, undone }) => kind === 'game' && !undone)
        .map(({ seq, text, rolls }) => ({ seq, text, rolls }));
    const [game, told] = [asStored(session.table.game), await story()];
    const chance = new Chance(seed);
    for (let tries = 0; tries < 8; tries++) {
      const { seq } = present(chance.pick(told), 'entry');
      await session.do({ type: 'Undo', seq });
      await session.do({ type: 'Redo', seq });
      expect([asStored(session.table.game), await story()]).toEqual([game, told]);
    }
    expect(changesIn(session).filter((change) => change === 'redone').length).toBeGreaterThanOrEqual(8);
  });
});

test('G5: any moment loads the same through snapshots, without them, and live, with no deciding or rolling', async () => {
  await forSeeds(2, async (seed) => {
    const live: Table[] = [];
    const session = await playNight({
      seed,
      entries: 900,
      corrections: 4,
      depth: 450,
      afterEach: ({ table }) => void (live[table.seq] = table),
    });
    const crossings = session.log.filter(
      ({ seq, revisions }) => Math.floor((seq - 1) / 200) * 200 >= (revisions?.[0]?.seq ?? seq),
    );
    expect(crossings.length).toBeGreaterThan(0);
    expect([...session.snapshots.keys()].sort()).toEqual([200, 400, 600, 800]);
    expect(decide).toHaveBeenCalled();
    vi.clearAllMocks();

    const chance = new Chance(seed);
    const moments = [
      900,
      ...crossings.flatMap(({ seq }) => [seq - 1, seq]),
      ...Array.from({ length: 20 }, () => chance.int(2, 900)),
    ];
    for (const seq of moments) {
      if (chance.percent(10)) session.snapshots.clear();
      expect(asStored(await session.chronicle.tableAt(seq))).toEqual(asStored(live[seq]));
    }
    const audit = new Audit();
    for (const entry of session.log) audit.add(entry);
    expect(asStored(audit.table)).toEqual(asStored(session.table));
    expect(decide).not.toHaveBeenCalled();
    expect(deriveDie).not.toHaveBeenCalled();
  });
});

test('an export imports as the same table', async () => {
  await forSeeds(4, async (seed) => {
    const session = await playNight({ seed, entries: 250, corrections: 12 });
    const reader = new ImportReader();
    expect(session.exportLines().flatMap((line) => reader.read(line) ?? [])).toEqual(session.log);
    expect(asStored(reader.finish())).toEqual(asStored(session.table));
    expect(changesIn(session).length).toBeGreaterThan(10);
  });
});

test.each([GM, SPECTATOR])(
  'G4 G7: a $role who applies every update holds what a newcomer is given',
  async (viewer) => {
    await forSeeds(4, async (seed) => {
      let viewed = { table: NEW_TABLE, view: viewTable(NEW_TABLE, viewer) };
      const state = asStored(viewed.view);
      let feed: Map<number, FeedEntry> | undefined;
      const session = await playNight({
        seed,
        entries: 250,
        corrections: 10,
        async afterEach(step, _before, played) {
          const view = viewTable(step.table, viewer, viewed);
          jsonPatch.applyPatch(state, asStored(patchBetween(viewed.view, view)), true);
          viewed = { table: step.table, view };
          expect(state).toEqual(asStored(viewTable(step.table, viewer)));

          const news = feedNews(step, viewer);
          if (isOpenToAll(step.entry)) expect(news).toEqual(feedNews(step, viewer === GM ? SPECTATOR : GM));
          if (news === 'welcome' || !feed)
            feed = new Map((await played.feed(viewer)).map((entry) => [entry.seq, entry]));
          else for (const entry of news) feed.set(entry.seq, entry);
        },
      });
      const held = asStored([...(feed?.values() ?? [])].sort((one, other) => one.seq - other.seq));
      const page = (query: object) =>
        viewPage(session.chronicle, session.table.seq, viewer, { limit: 37, ...query });
      const [forwards, backwards]: [FeedEntry[], FeedEntry[]] = [[], []];
      while (forwards.length < held.length) {
        forwards.push(...(await page({ after: forwards.at(-1)?.seq ?? 0 })));
        backwards.unshift(...(await page({ before: backwards[0]?.seq })));
      }
      expect(asStored([forwards, backwards])).toEqual([held, held]);
      expect(changesIn(session).length).toBeGreaterThan(10);
    });
  },
);

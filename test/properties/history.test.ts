import jsonPatch from 'fast-json-patch';
import { expect, test } from 'vitest';
import { firstPlayed } from '../../shared/engine/corrections/baseline.ts';
import { ClockDice } from '../../shared/engine/corrections/clock-dice.ts';
import { isClaim } from '../../shared/engine/model/corrections.ts';
import { revise } from '../../shared/engine/corrections/revise.ts';
import { amendDice, diceByRoller } from '../../shared/engine/dice/hand-dice.ts';
import type { Entry } from '../../shared/engine/model/entry.ts';
import { bodyOf, fold, isStruck, type CurrentEntry } from '../../shared/engine/log/fold.ts';
import { ImportReader } from '../../shared/engine/history/transfer.ts';
import { LogValidator } from '../../shared/engine/history/validator.ts';
import { atOnce } from '../../shared/engine/log/work.ts';
import { subjectsOf } from '../../shared/engine/messages/mentions.ts';
import { isRefusal } from '../../shared/engine/messages/refusal.ts';
import { isGameCommand, type FirstPlayed } from '../../shared/engine/model/rule-set.ts';
import { hiddenAt } from '../../shared/engine/table/sight.ts';
import { newTable, type Table } from '../../shared/engine/model/table.ts';
import { viewPage } from '../../shared/engine/history/feed-page.ts';
import { isOpenToAll } from '../../shared/engine/views/narrate.ts';
import type { EntryView } from '../../shared/engine/model/view-types.ts';
import type { Game } from '../../shared/game/model/game.ts';
import { decide } from '../../shared/game/decide.ts';
import { RULES } from '../../shared/game/index.ts';
import { gameCommand, NEW_GAME, type GameEvent } from '../../shared/game/topics/index.ts';
import { sameJson } from '../../shared/json.ts';
import { required } from '../../shared/required.ts';
import { asStored, GM, Session, SPECTATOR } from '../history/session.ts';
import { Chance } from '../support/chance.ts';
import { expectSame } from '../support/expect-same.ts';
import type { GameEntry } from '../support/game-table.ts';
import { Follower, newsOf, viewOf } from '../support/viewers.ts';
import { changesIn, EVERY_CHANGE, playNight } from './night.ts';
import { forTrials, type Trial } from './trials.ts';

/**
 * The game that the commands of a log come to. Of its revisions it reads only what belongs to no one entry: the ids
 * that have been given, who was hidden, and the dice that the clock has thrown.
 */
async function playFromScratch({ log, history }: Session): Promise<Game> {
  type Asked = Pick<GameEntry, 'command' | 'dice' | 'force' | 'seed'> & { undoneBy?: number };
  const asked = new Map<number, Asked>();
  for (const { seq, command, dice, force, seed } of log) {
    const named =
      'seq' in command && !isClaim(command) ? required(asked.get(command.seq), 'such entry') : undefined;
    if (!named) asked.set(seq, { command, dice, force, seed });
    else if (command.type === 'Amend') {
      Object.assign(named, {
        command: command.command,
        dice: amendDice(command, named.dice, dice),
        force: force ?? named.force,
      });
    } else named.undoneBy = command.type === 'Undo' ? seq : undefined;
  }
  const claims = [...asked.values()]
    .flatMap(({ command, undoneBy }) =>
      isClaim(command) && !undoneBy ? { ...command, name: command.roll, nth: command.nth ?? 0 } : [],
    )
    .reverse();

  const entries: CurrentEntry[] = [];
  for await (const current of history.forwards(0, log.length)) entries.push(current);
  const clockDice = new ClockDice(RULES);
  const [opening] = entries as [CurrentEntry];
  atOnce(clockDice.gathering({ table: newTable(RULES), entries }, revise(opening, undefined)));

  const playedIn = (entry: Entry) => firstPlayed(RULES, entry) as FirstPlayed<GameEvent>;
  let [game, table]: [Game, Table] = [NEW_GAME, newTable(RULES)];
  for (const current of entries) {
    const { seq, events } = current.entry as GameEntry;
    const { command, dice, undoneBy, force, seed = '' } = asked.get(seq) ?? {};
    const parsed = gameCommand.safeParse(command);
    const isHidden = hiddenAt(RULES, table);
    table = fold(RULES, table, current);
    if (command?.type === 'RevealCharacter' && !isStruck(current))
      game = RULES.reveal(game, subjectsOf(command), events).reduce(RULES.evolve, game);
    if (undoneBy || !parsed.success) continue;
    const later = () =>
      log
        .slice(seq)
        .flatMap((entry) =>
          isGameCommand(RULES, entry.command)
            ? { ...playedIn(entry), seq: entry.seq, undoneBy: asked.get(entry.seq)?.undoneBy }
            : [],
        );
    const decision = decide(game, parsed.data, {
      ...{ seq, seed, force, isHidden, clockDice: clockDice.waiting },
      hand: diceByRoller(parsed.data, dice),
      rerolls: claims.filter((claim) => claim.seq === seq && claim.type === 'Reroll'),
      stunts: claims.flatMap((claim) => (claim.seq === seq && claim.type === 'Stunt' ? claim : [])),
      again: { ...playedIn(current.entry), standing: bodyOf(current).events as GameEvent[], later },
    });
    if (isRefusal(decision)) continue;
    clockDice.settle(current, decision.events, RULES.clockOf(game));
    game = decision.game;
  }
  return game;
}

test('the game is that of playing the surviving commands from scratch, with the same dice', async () => {
  const changes = new Set<string>();
  await forTrials(
    2,
    160,
    async (trial) => {
      const session = await playNight({
        ...trial,
        corrections: 15,
        async afterEach({ entry, table }, _before, played) {
          if (entry.revisions) expectSame(table.game, await playFromScratch(played));
        },
      });
      for (const change of changesIn(session)) changes.add(change);
    },
    () => expect(changes).toEqual(EVERY_CHANGE),
  );
});

test('undo then redo changes nothing, in the game or in the story', async () => {
  await forTrials(2, 150, async (trial) => {
    const session = await playNight({ ...trial, corrections: 10 });
    const story = async () =>
      (await session.feed())
        .filter(({ kind, undone }) => kind === 'game' && !undone)
        .map(({ seq, text, rolls }) => ({ seq, text, rolls }));
    const [game, told] = [asStored(session.table.game), await story()];
    const chance = new Chance(trial.seed);
    for (const { seq } of Array.from({ length: 8 }).flatMap(() => chance.pick(told) ?? [])) {
      await session.do({ type: 'Undo', seq });
      await session.do({ type: 'Redo', seq });
      expectSame([session.table.game, await story()], [game, told]);
    }
  });
});

const crossesSnapshot = ({ seq, revisions }: Entry) =>
  Math.floor((seq - 1) / 200) * 200 >= (revisions?.[0]?.seq ?? seq);

test('G5: any moment loads the same through snapshots, without them, and live, with no deciding or rolling', async () => {
  await forTrials(1, 450, async (trial) => {
    const session = new Session(trial.seed);
    const live: Table[] = [];
    session.followers.add({
      async follow({ entry, table }) {
        live[table.seq] = table;
        // At once, since a later correction may mend the snapshot that this one has outdated.
        if (crossesSnapshot(entry))
          expectSame(await session.history.tableAt(table.seq), table, `at ${table.seq}`);
      },
    });
    await playNight({ ...trial, session, corrections: 4, depth: 300 });
    // Chance alone may reach behind no snapshot, or change nothing there.
    const { game } = session.table;
    for (
      let seq = Math.max(1, ...session.snapshots.keys());
      seq > 1 && sameJson(game, session.table.game);
      seq--
    )
      await session.attempt({ type: 'Undo', seq });

    const last = session.table.seq;
    const crossings = session.log.filter(crossesSnapshot);
    expect([...session.snapshots.keys()].sort()).toEqual([200, 400].filter((seq) => seq <= last));

    const rules = { ...RULES, decide: () => expect.unreachable('Loading decided a command.') };
    const loaded = await session.under(rules);
    // A die that was rolled again from one of these seeds would come out differently.
    loaded.log.forEach((entry, at) => (loaded.log[at] = { ...entry, seed: 'x'.repeat(entry.seed.length) }));

    const chance = new Chance(trial.seed);
    const moments = [
      last,
      ...crossings.flatMap(({ seq }) => [seq - 1, seq]),
      ...Array.from({ length: 20 }, () => chance.int(2, last)),
    ];
    for (const seq of moments) {
      if (chance.percent(10)) loaded.snapshots.clear();
      expectSame(await loaded.history.tableAt(seq), live[seq], `at ${seq}`);
    }
    const validator = new LogValidator(rules);
    for (const entry of loaded.log) validator.add(entry);
    expectSame(validator.table, session.table);
  });
});

test('G4 G7: whoever applies every update holds what a newcomer is given, and an export imports as the same table', async () => {
  let changes = 0;
  async function property(trial: Trial) {
    const session = new Session(trial.seed);
    const followers = [
      await Follower.join(session, GM, Infinity),
      await Follower.join(session, SPECTATOR, Infinity),
    ];
    const clients = followers.map((follower) => ({ follower, state: asStored(follower.view) }));
    await playNight({
      ...trial,
      session,
      corrections: 10,
      afterEach(step) {
        // A copy, so that nothing which a view remembers of this table can serve.
        const table = asStored(step.table);
        for (const client of clients) {
          for (const frame of asStored(client.follower.frames.splice(0)))
            if (frame.type === 'welcome') client.state = frame.state;
            else jsonPatch.applyPatch(client.state, frame.patch, true);
          expectSame(client.state, viewOf({ table }, client.follower.viewer));
        }
        if (isOpenToAll(RULES, step.table, step.entry)) expectSame(newsOf(step, GM), newsOf(step, SPECTATOR));
      },
    });
    for (const { viewer, feed } of followers) {
      const page = (query: object) =>
        viewPage(session.history, session.table, viewer, { limit: 37, ...query });
      const [forwards, backwards]: [EntryView[], EntryView[]] = [[], []];
      for (let read = 0; read < feed.length; read += 37) {
        forwards.push(...(await page({ after: forwards.at(-1)?.seq ?? 0 })));
        backwards.unshift(...(await page({ before: backwards[0]?.seq })));
      }
      expectSame([forwards, backwards], [feed, feed]);
    }

    const reader = new ImportReader(RULES);
    expectSame(
      session.exportLines().flatMap((line) => reader.read(line) ?? []),
      session.log,
    );
    expectSame(reader.finish(), session.table);
    changes += changesIn(session).length;
  }
  await forTrials(1, 250, property, () => expect(changes).toBeGreaterThan(25));
});

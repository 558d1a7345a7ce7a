// The one property with a server. The others show that the engine's views are right, and this that nothing else is sent.
import { afterAll, beforeAll, expect, test } from 'vitest';
import { isRefusal } from '../../shared/engine/messages/refusal.ts';
import type { Viewer } from '../../shared/engine/model/table.ts';
import { required } from '../../shared/required.ts';
import { GM, Session, SPECTATOR } from '../history/session.ts';
import { Chance } from '../support/chance.ts';
import { TestTable, type TestClient } from '../support/client.ts';
import { expectSame } from '../support/expect-same.ts';
import { pictureId } from '../support/game-table.ts';
import { addPicture, png } from '../support/pictures.ts';
import { serveHere, type LocalServer } from '../support/server.ts';
import { answerTo, Follower, previewAt, readAll, showsPicture } from '../support/viewers.ts';
import { stampOf } from './night.ts';
import { playWithSecrets, SECRET_WORDS } from './secret-play.ts';
import { forTrials, type Trial } from './trials.ts';

let server: LocalServer;
let stamp = stampOf(0, 0);
beforeAll(async () => void (server = await serveHere({ stamp: () => stamp })));
afterAll(() => server.stop());

/** Neither holds anything of the table's state. */
const ASIDES = ['presence', 'pong'];

/** No operation of a patch depends on another. */
const inPathOrder = (frame: { type: string; patch?: { path: string }[] }) => ({
  ...frame,
  patch: frame.patch?.toSorted((one, other) => (one.path < other.path ? -1 : 1)),
});

async function property(trial: Trial) {
  const useStamp = (name: string) => (stamp = stampOf(trial.seed, name));
  useStamp('opening');
  const table = await TestTable.create(server, { name: 'Ninja Island' });
  const session = new Session(trial.seed, undefined, []);
  const catchUp = async () => {
    for (const { json } of await server.store.read(table.id, session.table.seq, session.table.seq + 10))
      await session.follow(json);
  };
  const seat = async (name: string) => {
    useStamp(name);
    const { seatId, token } = await table.seat(name);
    return [{ role: 'player', seatId } as const, token] as const;
  };
  const [confidant, outsider] = [await seat('Ana'), await seat('Bo')];
  const tokens = new Map<Viewer, string>([
    [GM, table.tokens.gm],
    confidant,
    outsider,
    [SPECTATOR, table.tokens.spectator],
  ]);
  await catchUp();

  const present: { client: TestClient; follower: Follower; replies: object[] }[] = [];
  const join = async (viewer: Viewer) => {
    const client = await table.connect(required(tokens.get(viewer), 'token'));
    present.push({ client, follower: await Follower.join(session, viewer), replies: [] });
  };
  for (const viewer of tokens.keys()) await join(viewer);
  const placeOf = (viewer: Viewer) =>
    required(
      present.find(({ follower }) => follower.viewer === viewer),
      'socket',
    );
  const framesOf = ({ messages }: TestClient) => messages.filter((each) => 'entries' in each);
  const portrait = await addPicture(table, png());

  await playWithSecrets(trial, {
    ...{ gm: placeOf(GM).follower, confidant: confidant[0], outsider: outsider[0], portrait },
    async send(sender, { command, ...extras }, id) {
      const { client, replies } = placeOf(sender);
      const proposal = { sender, command, ...extras, stamp: useStamp(id) };
      const step = await session.history.propose(session.table, proposal);
      replies.push(
        isRefusal(step)
          ? { type: 'refused', id, ...answerTo(session, step, sender) }
          : { type: 'ack', id, seq: step.entry.seq },
      );
      expectSame(await client.ask(command, { id, ...extras }), replies.at(-1));
      await catchUp();
      // A welcome is made in turns, and the next command must not overtake it.
      for (const each of present)
        await each.client.until(() => framesOf(each.client).length >= each.follower.frames.length);
    },
    async preview(sender, move) {
      const { client, replies } = placeOf(sender);
      const [id, result] = [`preview-${replies.length}`, await previewAt(session, sender, move)];
      replies.push('code' in result ? { type: 'refused', id, ...result } : { type: 'previewed', id, result });
      await client.ask(move.command, { type: 'preview', id });
    },
    async afterEach(chance) {
      if (chance.percent(2)) await join(chance.percent(50) ? outsider[0] : SPECTATOR);
    },
  });

  for (const { client, follower, replies } of present) {
    await client.ping();
    client.socket.close();
    expectSame(framesOf(client).map(inPathOrder), follower.frames.map(inPathOrder), follower.viewer.role);
    const others = client.messages.filter((each) => !('entries' in each) && !ASIDES.includes(each.type));
    expectSame(others, replies, follower.viewer.role);
  }

  const chance = new Chance(trial.seed);
  const moments = [1, 2, 3].map(() => chance.int(1, session.table.seq));
  for (const [viewer, token] of tokens) {
    const read = await readAll(session, viewer, { moments, words: ['e', ...SECRET_WORDS] });
    for (const [route, expected] of Object.entries(read)) {
      const { json, text } = await table.get(route, token);
      expectSame(json ?? text, expected, `${route}, for a ${viewer.role}`);
    }
    if (viewer.role !== 'spectator') {
      const route = '/sessions/1/recording';
      expect((await table.get(route, token)).text).toBe(
        (await table.get(route, table.tokens.spectator)).text,
      );
    }
    if (viewer === GM) continue;
    // What the engine withholds is answered as if it had never been.
    const textOf = async (route: string) => (await table.get(route, token)).text;
    for (const id of Object.keys(session.table.notes))
      if (!(`/notes/${id}?at=${session.table.seq}` in read))
        expect(await textOf(`/notes/${id}`)).toBe(await textOf('/notes/n0'));
    for (const at of [...moments, session.table.seq]) {
      const isWithheld =
        (await textOf(`/pictures/${portrait}?at=${at}`)) ===
        (await textOf(`/pictures/${pictureId(9)}?at=${at}`));
      expect(isWithheld).toBe(!(await showsPicture(session, portrait, at, viewer)));
    }
  }
}

test("G7: every frame, reply and read that the server sends is what the engine's views give", () =>
  forTrials(1, 100, property));

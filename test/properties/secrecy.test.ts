import { afterAll, beforeAll, expect, test } from 'vitest';
import { isCorrection } from '../../shared/engine/model/corrections.ts';
import type { Command } from '../../shared/game/protocol.ts';
import type { LogPage, StateAt } from '../../shared/engine/protocol/http.ts';
import type { TableView } from '../../shared/game/reports/types.ts';
import { expectConverged, times } from '../server/fixtures.ts';
import { Chance } from '../support/chance.ts';
import { TestTable, type TestClient } from '../support/client.ts';
import { addPicture, pictureId, png } from '../support/pictures.ts';
import { randomClaim, randomCorrection, randomMove, type Move } from '../support/random-play.ts';
import { randomSheet } from '../support/random-sheets.ts';
import { serveHere, type LocalServer } from '../support/server.ts';
import { stampOf } from './night.ts';
import { forTrials } from './trials.ts';

const NPC = 'Zzyzx';
const WHISPER = 'Xyzzy';
const SECRET_ROLL = '987654';
const NOTE = 'Plugh';

let server: LocalServer;
/** Where the server's dice come from, which each move sets anew. */
const dice = { seed: 0, move: -1, drawn: 0 };
const stamp = () => stampOf(dice.seed, `${dice.move}-${dice.drawn++}`);
beforeAll(async () => void (server = await serveHere({ stamp })));
afterAll(() => server.stop());

const isMarked = (view: TableView, id = '') => view.characters[id]?.name.includes(NPC) ?? false;

/** The GM does anything but unmask a marked NPC. */
function gmMove(chance: Chance, gm: TestClient, confidant: string, picture: string): Move {
  const { state } = gm;
  const npcs = Object.values(state.characters).filter(({ kind }) => kind === 'npc');
  const lurkers = npcs.filter(({ id }) => isMarked(state, id));
  const extra = chance.pick(npcs.filter((npc) => !lurkers.includes(npc)))?.id ?? 'c1';
  const lurker = chance.pick(lurkers)?.id;
  if (!lurker || (lurkers.length < 2 && chance.percent(30))) {
    return { command: { type: 'CreateCharacter', sheet: randomSheet(chance, `${NPC} ${gm.seq}`, 'npc') } };
  }
  const plain = (command: Command) => () => ({ command });
  const move = chance.weighted<() => Move>([
    [50, () => randomMove(chance, state)],
    [25, () => randomMove(chance, state, [lurker])],
    [
      14,
      () =>
        randomCorrection(
          chance,
          state,
          [...gm.entries.values()].sort((one, other) => one.seq - other.seq),
        ),
    ],
    [
      3,
      plain({
        type: chance.pick(['RevealCharacter', 'RevealCharacter', 'HideCharacter']),
        characterId: extra,
      }),
    ],
    [
      3,
      plain({
        type: 'CastPower',
        characterId: lurker,
        power: 'fire-shaping',
        targets: [{ label: NPC }, { characterId: extra }],
      }),
    ],
    [2, plain({ type: 'CastPower', characterId: lurker, power: 'summon-spirit' })],
    [
      1,
      plain({
        type: 'PrepareEncounter',
        name: `${NPC} ${gm.seq}`,
        members: [{ sheet: { name: 'Pirate', levels: {} }, count: 2 }],
      }),
    ],
    [3, plain({ type: 'Say', text: WHISPER, to: confidant })],
    [1, plain({ type: 'Narrate', text: WHISPER, to: confidant })],
    [2, plain({ type: 'Say', text: 'Boo.', characterId: lurker })],
    [2, plain({ type: 'SetPortrait', characterId: lurker, picture })],
    [2, plain({ type: 'WriteNote', title: NOTE, text: NOTE })],
    [2, plain({ type: 'RollDice', notation: `d6+${SECRET_ROLL}`, secret: true })],
  ])();
  const meant = move.command.type === 'Amend' ? move.command.command : move.command;
  const recasts =
    meant.type === 'UpdateCharacter'
      ? 'kind' in meant.sheet
      : meant !== move.command && meant.type === 'CreateCharacter';
  return recasts ? gmMove(chance, gm, confidant, picture) : move;
}

test('G7: what is planted in hidden NPCs, their portraits, notes, whispers and secret rolls reaches no one else, by any way', async () => {
  const met = new Set<string>();
  await forTrials(1, 260, async ({ seed, moves }) => {
    let chance = new Chance(seed);
    Object.assign(dice, { seed, move: -1, drawn: 0 });
    const table = await TestTable.create(server, { name: 'Ninja Island' });
    const [gm, confidant, outsider] = [await table.gm(), await table.player('Ana'), await table.player('Bo')];
    const spectator = await table.spectator();
    const hero = `c${await outsider.do({ type: 'CreateCharacter', sheet: randomSheet(chance, 'Kana', 'hero') })}`;
    const outsiders: TestClient[] = [outsider, spectator];
    const responses: string[] = [];
    const lurkerIds = new Set<string>();
    const summoned = new Set<string>();
    const live = new Map<number, TableView>();
    const portrait = await addPicture(table, png());
    // A handout whose first draft held a secret.
    const draft = await gm.do({ type: 'WriteNote', title: NOTE, text: NOTE });
    await gm.do({
      type: 'WriteNote',
      noteId: `n${draft}`,
      basedOn: draft,
      title: 'A letter',
      text: 'At dusk.',
    });
    await gm.do({ type: 'RevealNote', noteId: `n${draft}` });

    for (const move of moves) {
      chance = new Chance(`${seed} ${move}`);
      Object.assign(dice, { move, drawn: 0 });
      const { command, ...extras } = gmMove(chance, gm, confidant.seatId, portrait);
      await gm.ask(command, extras);
      for (const id of Object.keys(gm.state.characters)) if (isMarked(gm.state, id)) lurkerIds.add(id);
      await spectator.ping();
      // A correction may be told by a new welcome, which a pong and the next commands can overtake.
      if (isCorrection(command) || spectator.seq !== gm.seq)
        await expectConverged(table, table.tokens.spectator, spectator);
      live.set(gm.seq, structuredClone(spectator.state));

      if (chance.percent(30) && hero in gm.state.characters) {
        // From the GM's view, so that the outsider's moves also probe for those whom they cannot see.
        const probe = randomMove(chance, gm.state, [hero]).command;
        await outsider.ask(probe, { type: 'preview' });
        await outsider.ask(probe);
        const rolled = chance.pick([...gm.entries.values()].slice(-6));
        const claim = rolled && randomClaim(chance, gm.state, rolled);
        if (claim) await outsider.ask(claim);
      }
      if (chance.percent(4))
        await gm.ask({ type: 'CastPower', characterId: hero, power: 'summon-spirit' }, { force: true });
      const servant = Object.values(gm.state.characters).find(
        ({ control }) => control?.controllerId === hero,
      );
      if (servant && chance.percent(50)) {
        if (servant.kind === 'npc' && servant.name.endsWith('spirit')) summoned.add(servant.id);
        const order = randomMove(chance, gm.state, [servant.id]).command;
        await outsider.ask(order, { type: 'preview' });
        await outsider.ask(order);
      }
      if (chance.percent(4)) await confidant.do({ type: 'Say', text: WHISPER, to: 'gm' });
      if (chance.percent(3))
        await confidant.do({ type: 'RollDice', notation: `d6+${SECRET_ROLL}`, secret: true });
      if (chance.percent(3))
        outsiders.push(await table.connect(chance.pick([outsider.token, table.tokens.spectator])));
      // So that pages are kept, and must then be mended by corrections.
      if (chance.percent(5))
        for (const route of ['/log?q=e', '/timeline', '/sessions/1'])
          responses.push((await table.get(route, outsider.token)).text);
      await gm.ping();
    }

    // Random play may happen to make no such probe.
    for (const characterId of lurkerIds)
      await outsider.ask({ type: 'RollCheck', characterId, check: 'will' });

    for (const token of [outsider.token, table.tokens.spectator]) {
      const routes = [
        ...['', '/recap', '/timeline', '/export', '/links', '/log?after=0&limit=500'],
        ...['/sessions', '/notes', '/pictures', '/log?q=e&limit=500', `/notes/n${draft}?at=${draft}`],
        ...Object.keys(gm.state.notes).map((id) => `/notes/${id}`),
        ...times(gm.state.session.number, (index) => [
          `/sessions/${index + 1}`,
          `/recap?session=${index + 1}`,
          `/timeline?session=${index + 1}`,
        ]).flat(),
      ];
      for (const route of routes) responses.push((await table.get(route, token)).text);

      // A search for a secret is answered as one for nothing, and so is a request for a secret picture.
      for (const q of [NPC, WHISPER, SECRET_ROLL, NOTE]) {
        if (((await table.get(`/log?q=${q}`)).json as LogPage).entries.length > 0) met.add(q);
        expect([
          (await table.get(`/log?q=${q}`, token)).json,
          (await table.get(`/notes?q=${q}`, token)).json,
        ]).toEqual([{ entries: [] }, { notes: [] }]);
      }
      for (const at of [gm.seq, ...chance.some([...live.keys()], 10)]) {
        const ask = async (id: string) => (await table.get(`/pictures/${id}?at=${at}`, token)).text;
        expect(await ask(portrait)).toBe(await ask(pictureId(9)));
      }
      for (let before = gm.seq + 1; before > 1;) {
        const page = await table.get(`/log?before=${before}&limit=40`, token);
        responses.push(page.text);
        before = (page.json as LogPage).entries[0]?.seq ?? 0;
      }
      for (const [seq, state] of chance.some([...live], 40)) {
        const replay = await table.get(`/state?at=${seq}`, token);
        responses.push(replay.text, (await table.get(`/log?at=${seq}&limit=10`, token)).text);
        expect((replay.json as StateAt).state, `at ${seq}`).toEqual(state);
      }
    }

    const markers = [
      NPC,
      WHISPER,
      NOTE,
      portrait,
      `(?<!\\d)${SECRET_ROLL}(?!\\d)`,
      ...[...lurkerIds].map((id) => `"${id}"|/${id}\\b`),
    ];
    const heardBy = (...clients: TestClient[]) => JSON.stringify(clients.map(({ messages }) => messages));
    const leaked = heardBy(...outsiders) + responses.join();
    for (const marker of markers) {
      const at = leaked.search(new RegExp(marker));
      expect(at < 0 ? '' : leaked.slice(Math.max(0, at - 200), at + 50)).toBe('');
    }
    // A summoned NPC is the player's to run, and its numbers are still the GM's.
    const planned = outsider
      .heard('previewed')
      .flatMap((reply) => ('rolls' in reply.result ? reply.result.rolls : []));
    expect(planned.filter(({ roller, bonus }) => summoned.has(roller) && bonus !== undefined)).toEqual([]);
    if (heardBy(confidant).includes(WHISPER)) met.add('a whisper heard');
    expect(heardBy(confidant)).not.toContain(NPC);
    if (heardBy(gm).includes(portrait)) met.add('a portrait');
    if (heardBy(spectator).includes('someone')) met.add('someone unseen');
    if ([...gm.entries.values()].filter(({ kind }) => kind === 'correction').length > 2)
      met.add('corrections');
    if (outsider.heard('refused').some(({ code }) => code === 'not-found')) met.add('a probe');
    for (const client of [gm, confidant, ...outsiders]) client.socket.close();
  });
  const cases = ['a whisper heard', 'a portrait', 'someone unseen', 'corrections', 'a probe'];
  expect(met).toEqual(new Set([NPC, WHISPER, SECRET_ROLL, NOTE, ...cases]));
});

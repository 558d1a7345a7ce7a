import { beforeAll, describe, expect, test } from 'vitest';
import { protocolOf } from '../../shared/engine/protocol/messages.ts';
import { RULES } from '../../shared/game/index.ts';
import { http, TestClient, TestTable, type HttpOptions } from '../support/client.ts';
import { SCRIPTS } from '../support/command-scripts.ts';
import { addPicture, png } from '../support/pictures.ts';
import { exportedEntries, longExport, useNodes } from './fixtures.ts';

const nodes = useNodes('one node on SQLite');

describe('every command against every role', () => {
  const ROLES = ['spectator', 'player', 'owner', 'gm'] as const;
  /** Heroes of the demo table. The owner has claimed the first. */
  const [characterId, other] = ['c3', 'c4'];
  const hero = { characterId };
  const sheet = { name: 'Chen', levels: { adept: 1 } };

  /**
   * The least role that may send it, and an example. It is kept apart from the server's own list on purpose.
   * Of the game's commands it has one for each role: `test/properties/scripts.test.ts` tries them all.
   */
  const ROWS: Record<string, [(typeof ROLES)[number], object]> = {
    Say: ['player', { text: 'Hello' }],
    Narrate: ['gm', { text: 'Night falls.' }],
    WriteNote: ['player', { title: 'Clues', text: 'A bell.' }],
    RevealNote: ['gm', { noteId: 'n1' }],
    HideNote: ['gm', { noteId: 'n1' }],
    ReturnNote: ['gm', { noteId: 'n1', seatId: 'seat-none' }],
    // A player removes only their own private notes.
    RemoveNote: ['gm', { noteId: 'n1', basedOn: 1 }],
    StarEntry: ['gm', { seq: 1, starred: true }],
    RollDice: ['player', { notation: 'd20' }],
    ClaimCharacter: ['player', { characterId: other }],
    CreateCharacter: ['player', { sheet }],
    RollCheck: ['owner', { characterId, check: 'will' }],
    Reroll: ['owner', { seq: 3, characterId, roll: 'resilience' }],
    AnswerSeatRequest: ['gm', { requestId: 'none', grant: false }],
    Stunt: ['owner', { seq: 3, characterId, roll: 'check', skill: 'jump', note: 'A leap' }],
    EndScene: ['gm', {}],
    AssignCharacter: ['gm', { characterId, seatId: null }],
    RevealCharacter: ['gm', hero],
    HideCharacter: ['gm', hero],
    RemoveSeat: ['gm', { seatId: 'seat-none' }],
    ResetLink: ['gm', { link: 'invite' }],
    ChangeSettings: ['gm', { handDice: true }],
    Undo: ['gm', { seq: 3 }],
    Redo: ['gm', { seq: 3 }],
    Amend: ['gm', { seq: 3, command: { type: 'CreateCharacter', sheet } }],
  };

  test('each command has a row or a script', () => {
    const known = [...Object.keys(ROWS), ...SCRIPTS.map(({ move }) => move.type)];
    expect(
      protocolOf(RULES)
        .commands.map(({ shape }) => shape.type.value)
        .filter((type) => !known.includes(type)),
      "Add a script to test/support/command-scripts.ts, or a row above for a command that is not the game's.",
    ).toEqual([]);
  });

  test.each(Object.entries(ROWS))('%s', async (type, [least, fields]) => {
    const table = await TestTable.create(nodes.near);
    const clients = {
      spectator: await table.spectator(),
      player: await table.player('Bo'),
      owner: await table.player('Ana'),
      gm: await table.gm(),
    };
    const head = await clients.owner.do({ type: 'ClaimCharacter', characterId });
    const verdict = async (role: keyof typeof clients, extras = {}) => {
      const reply = await clients[role].ask({ type, ...fields }, extras);
      return reply.type === 'refused' && ['forbidden', 'invalid'].includes(reply.code)
        ? `${reply.code}: ${reply.message}`
        : 'allowed';
    };
    for (const role of ROLES.slice(0, ROLES.indexOf(least))) {
      expect(await verdict(role), role).toMatch(/^forbidden/);
      expect(await verdict(role, { type: 'preview' }), role).toMatch(/^forbidden/);
    }
    expect(await exportedEntries(table)).toHaveLength(head);
    for (const role of ROLES.slice(ROLES.indexOf(least)))
      expect(await verdict(role, { type: 'preview' }), role).toBe('allowed');
    expect(await verdict(least)).toBe('allowed');
  });

  test.each(['OpenTable', 'TakeSeat', 'RetireSeats'])(
    "no socket can send the server's own %s",
    async (type) => {
      const gm = await (await TestTable.create(nodes.near)).gm();
      expect(
        await gm.ask({ type, ...(type === 'RetireSeats' ? { origin: 'fork' } : { name: 'Mine' }) }),
      ).toMatchObject({ code: 'invalid' });
    },
  );
});

describe('every route against every role', () => {
  const VIEWERS = ['spectator', 'player', 'gm'];
  /** Who may use it, and what it takes. */
  const ROWS: Record<string, [string[] | 'anyone', HttpOptions?]> = {
    'GET /healthz': ['anyone'],
    'GET /readyz': ['anyone'],
    'GET /api/server': ['anyone'],
    'GET /api/progress': ['anyone'],
    'POST /api/visits/keep': ['anyone', { json: { base: '', visits: [] } }],
    'POST /api/visits/recall': ['anyone', { json: { base: '' } }],
    'POST /api/tables': ['anyone', { json: { name: 'Mine' } }],
    'POST /api/tables/import': ['anyone', { file: longExport(2) }],
    'GET /api/tables/:id': [['invite', ...VIEWERS]],
    'POST /api/tables/:id/seats': [['invite'], { json: { name: 'Bo' } }],
    'GET /api/tables/:id/seats': [['invite']],
    'POST /api/tables/:id/seat-requests': [['invite']],
    'POST /api/tables/:id/seat-requests/answer': [['invite'], { json: { ticket: 'none' } }],
    'GET /api/tables/:id/state': [VIEWERS],
    'GET /api/tables/:id/log': [VIEWERS],
    'GET /api/tables/:id/timeline': [VIEWERS],
    'GET /api/tables/:id/recap': [VIEWERS],
    'GET /api/tables/:id/sessions': [VIEWERS],
    'GET /api/tables/:id/sessions/:session': [VIEWERS],
    'GET /api/tables/:id/sessions/:session/recording': [VIEWERS],
    'GET /api/tables/:id/notes': [VIEWERS],
    'GET /api/tables/:id/notes/:noteId': [VIEWERS],
    'GET /api/tables/:id/pictures': [['gm']],
    'GET /api/tables/:id/story-pictures': [['gm']],
    'POST /api/tables/:id/pictures': [['player', 'gm'], { file: new Uint8Array(png()) }],
    'GET /api/tables/:id/pictures/:pictureId': [VIEWERS],
    'DELETE /api/tables/:id/pictures/:pictureId': [['gm']],
    'GET /api/tables/:id/address': [VIEWERS],
    'POST /api/tables/:id/address': [['gm'], { json: { url: 'https://table.example' } }],
    'GET /api/tables/:id/links': [['gm']],
    'GET /api/tables/:id/export': [['gm']],
    'POST /api/tables/:id/forks': [['gm'], { json: { at: 1 } }],
    'DELETE /api/tables/:id': [['gm']],
  };
  const PAGES = [
    '/',
    '/*',
    '/index.html',
    '/api/saved-page',
    '/t/:id',
    '/t/:id/',
    '/t/:id/overlay',
    '/t/:id/overlay/',
    '/t/:id/stream',
    '/t/:id/stream/',
    '/retcon-table/client.js',
  ];
  let elsewhere: TestTable;
  beforeAll(async () => {
    elsewhere = await TestTable.create(nodes.near);
  });

  test('each route has a row', () => {
    expect(nodes.near.routes.filter((route) => !route.startsWith('HEAD')).sort()).toEqual(
      [...Object.keys(ROWS), ...PAGES.map((page) => `GET ${page}`)].sort(),
    );
  });

  test.each(Object.entries(ROWS))('%s', async (route, [allowed, body]) => {
    const table = await TestTable.create(nodes.near);
    const { gm, invite, spectator } = table.tokens;
    const picture = route.includes(':pictureId') ? await addPicture(table, png()) : '';
    if (picture) await (await table.gm()).do({ type: 'SetScene', picture });
    const [method = '', path = ''] = route
      .replace(':session', '1')
      .replace(':noteId', 'party')
      .replace(':pictureId', picture)
      .split(' ');
    const { seatId, token: player } = await table.seat('Ana');
    const json = route.endsWith('seat-requests') ? { seatId } : body?.json;
    const send = (token?: string, id = table.id) =>
      http(nodes.near, method, path.replace(':id', id), { ...body, json, token });
    if (allowed === 'anyone') {
      expect((await send()).status).toBeLessThan(300);
      return;
    }

    const noTable = await send(gm, 'nosuchtable');
    expect(noTable).toMatchObject({ status: 401, json: { code: 'not-found' } });
    const promoted = spectator.replace('spectator', 'gm');
    for (const token of [
      undefined,
      'guess',
      promoted,
      gm.replace('.0.', '.00.'),
      `${gm}.`,
      elsewhere.tokens.gm,
    ]) {
      expect(await send(token)).toMatchObject({ status: 401, text: noTable.text });
    }
    for (const [role, token] of Object.entries({
      invite,
      spectator,
      player,
      gm,
    })) {
      const { status } = await send(token);
      expect(status < 300 ? 'allowed' : status, role).toBe(allowed.includes(role) ? 'allowed' : 403);
    }
  });
});

test('G8: no token or secret is in the log, an export or an answer to anyone but the GM', async () => {
  const table = await TestTable.create(nodes.near);
  const [ana, watcher] = [await table.player('Ana'), await table.spectator()];
  await watcher.reach(await ana.do({ type: 'RollDice', notation: 'd20' }));
  await http(nodes.near, 'GET', `/t/${table.tokens.gm}?token=${table.tokens.gm}`);
  await TestClient.connect(nodes.near, table.tokens.gm, table.tokens.gm);
  const frames = JSON.stringify([ana.messages, watcher.messages]);
  const everything = [nodes.near.logs.join(''), (await table.get('/export')).text, frames].join('');
  expect(everything).toContain(table.id);
  for (const secret of [...Object.values(table.tokens), ana.token, await nodes.near.store.secret(table.id)]) {
    expect(everything).not.toContain(secret?.slice(-20));
  }
  const seeds = (await exportedEntries(table)).map(({ seed }) => seed);
  expect(seeds.filter((seed) => frames.includes(seed) || seed.length < 22)).toEqual([]);
});

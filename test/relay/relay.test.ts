import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { makeLink } from '../../client/connection/index.ts';
import { inMessages, plain } from '../../server/relay/markdown.ts';
import { runRelay, type RelayOptions } from '../../server/relay/run.ts';
import { startProxy } from '../connection/proxy.ts';
import { http, TestTable } from '../support/client.ts';
import { removeFolder, retcon, serveHere, tempFolder, type LocalServer } from '../support/server.ts';
import { mockDiscord } from './mock-discord.ts';

let server: LocalServer;
beforeAll(async () => {
  server = await serveHere();
});
afterAll(() => server.stop());

const soon = <Value>(read: () => Value) => expect.poll(read, { timeout: 60_000, interval: 10 });

async function setUp() {
  const table = await TestTable.create(server, { name: 'Isle', demo: true, settings: { handDice: true } });
  const [gm, mika, discord, data] = [
    await table.gm(),
    await table.player('Mika'),
    await mockDiscord(),
    tempFolder(),
  ];
  const from = (await mika.do({ type: 'ClaimCharacter', characterId: gm.idOf('Goran') })) + 1;
  const linkOf = (token = table.tokens.spectator) => makeLink({ base: server.url, tableId: table.id, token });
  const logs: string[] = [];
  onTestFinished(() => removeFolder(data));

  function start(options?: Partial<RelayOptions>) {
    const stopper = new AbortController();
    const settings = { link: linkOf(), webhook: discord.url, data, from, talk: true, signal: stopper.signal };
    const ended = runRelay({ ...settings, log: (line) => logs.push(line), ...options }).then(
      () => 'stopped',
      (error: unknown) => (error as Error).message,
    );
    const stop = () => (stopper.abort(), ended);
    onTestFinished(() => stop().then(() => undefined));
    return { ended, stop };
  }

  /** Says something, and waits until it is in the channel, as all that came before must then be. */
  async function caughtUp(words: string) {
    await gm.say(words);
    await soon(discord.texts).toContain(`**GM:** ${words}`);
  }
  return { table, gm, mika, discord, data, from, linkOf, logs, start, caughtUp };
}

test('no one’s text turns into Markdown, a link or a mention, and a long one loses nothing', () => {
  const shown = (text: string) => plain(text).replaceAll('\u200b', '·');
  expect(shown('@everyone <@12> <#3> **a** ||b|| `c` [d](https://e.example) discord.gg/f \\')).toBe(
    '@·everyone \\<@·12\\> \\<#3\\> \\*\\*a\\*\\* \\|\\|b\\|\\| \\`c\\` \\[d\\](https:·//e.example) discord·.gg/f \\\\',
  );
  expect(shown('# a\n -# b\n> c\n1. d')).toBe('\\# a\n \\-# b\n\\> c\n1\\. d');
  for (const text of ['*'.repeat(2000), `a${'😀'.repeat(1500)}`, 'So it goes. '.repeat(400)]) {
    const messages = inMessages(text, (words) => `>>> ${words}`);
    expect(messages.filter((each) => each.length > 2000 || /\p{Surrogate}/u.test(each))).toEqual([]);
    expect(messages.join('').replace(/>>>|[\\ ]/g, '')).toBe(text.replaceAll(' ', ''));
  }
});

test('it posts the story and whose turn it is, without secrets or bookkeeping, and mends it', async () => {
  const { gm, mika, discord, start, caughtUp } = await setUp();
  const [goran, rex, admiral] = [gm.idOf('Goran'), gm.idOf('T-Rex'), gm.idOf('The Pale Admiral')];
  start();
  await gm.do({ type: 'Narrate', text: 'The jungle shakes.' });
  await mika.do({ type: 'Say', text: 'psst', to: 'gm' });
  await gm.do({ type: 'PlaceToken', characterId: goran, at: { x: 62.5, y: 37.5 } });
  await caughtUp('Ready?');
  expect(discord.texts()).toEqual(['>>> The jungle shakes.', '**GM:** Ready?']);

  const dice = { [`initiative:${goran}`]: 20, [`initiative:${admiral}`]: 8, [`initiative:${rex}`]: 1 };
  await gm.do({ type: 'StartCombat', characterIds: [goran, admiral, rex] }, { dice });
  await soon(() => discord.texts().at(-1)).toBe('⏳ Round 1: **Goran to act** (Mika)');
  const seq = await mika.do(
    { type: 'Attack', characterId: goran, targetId: rex, lethal: true },
    { dice: { attack: 17 } },
  );
  const headline = plain(mika.entries.get(seq)?.headline ?? '');
  await soon(() => discord.texts().at(-1)).toContain(`**${headline}**\n-# #${seq}`);
  expect(discord.texts().at(-1)).toMatch(/🎲 .* 17 \+ \d+ = \d+/);
  const place = discord.texts().length - 2;

  await mika.do({ type: 'EndTurn', characterId: goran });
  await soon(() => discord.texts().filter((text) => text.startsWith('⏳'))).toEqual([
    '⏳ Round 1: **The GM’s move**',
  ]);
  await gm.do({ type: 'Undo', seq });
  await soon(() => discord.texts()[place]).toBe(`~~${headline}~~\n-# #${seq} is taken back.`);
  await gm.do({ type: 'Redo', seq });
  await soon(() => discord.texts()[place]).toContain(`**${headline}**`);

  await gm.do({ type: 'EndCombat' });
  await soon(() => discord.texts().join()).not.toMatch(/⏳|Admiral|psst/);
  expect(discord.faults).toEqual([]);
});

test('it resumes with no gap or repeat, and mends what changed while it was stopped', async () => {
  const { gm, mika, discord, start, caughtUp } = await setUp();
  const first = start();
  const rude = await mika.say('*'.repeat(1500));
  const check = { type: 'CallForCheck', characterId: gm.idOf('Goran'), check: 'notice' } as const;
  const rolled = await gm.do(check);
  await caughtUp('one');
  expect(discord.texts()).toHaveLength(4);
  expect(await first.stop()).toBe('stopped');

  await gm.do({ type: 'Undo', seq: rude });
  await gm.do({ type: 'Amend', seq: rolled, command: { ...check, how: 'secret' } });
  const late = await mika.say('late');
  await gm.do({ type: 'Undo', seq: late });
  // More than a welcome holds.
  await Promise.all(
    Array.from({ length: 520 }, (_, index) =>
      gm.do({ type: 'PlaceToken', characterId: check.characterId, at: { x: 2.5 + 5 * (index % 2), y: 2.5 } }),
    ),
  );
  start();
  await caughtUp('two');
  await gm.do({ type: 'Redo', seq: late });
  await caughtUp('three');
  expect(discord.texts().filter((text) => !text.startsWith('↩'))).toEqual([
    "-# Mika's words are withdrawn.",
    '**GM:** one',
    '**GM:** two',
    '**Mika:** late',
    '**GM:** three',
  ]);
});

test('G7: words that are withdrawn while a thread is archived go once a post has opened it', async () => {
  const { gm, mika, discord, start, caughtUp } = await setUp();
  start();
  const seq = await mika.say('My address is…');
  await caughtUp('one');
  discord.isArchived = true;
  await gm.do({ type: 'Undo', seq });
  await caughtUp('two');
  expect(discord.texts()[0]).toBe("-# Mika's words are withdrawn.");
});

test('it keeps to the rate limits, and outlasts an outage, AutoMod and a moderator', async () => {
  const { gm, mika, discord, logs, start, caughtUp } = await setUp();
  discord.troubles.push('automod', 'shared limit', 'outage');
  await mika.say('brb, pizza');
  const lines = Array.from({ length: 12 }, (_, index) => `line ${index}`);
  const seqs = await Promise.all(lines.map((text) => gm.do({ type: 'Narrate', text })));
  const relay = start({ talk: false });
  await soon(discord.texts).toEqual(lines.slice(1).map((line) => `>>> ${line}`));
  expect(discord.faults).toEqual([]);
  await relay.stop();

  discord.messages.delete('1');
  await gm.do({ type: 'Undo', seq: seqs[1] ?? 0 });
  start();
  await caughtUp('on we go');
  expect(logs.join()).toMatch(/AutoMod.*did not answer.*deleted from the channel/);
});

test('it waits for a table that goes away, and keeps no delay', async () => {
  const { table, gm, discord, logs, start, caughtUp } = await setUp();
  const proxy = await startProxy(server.url);
  onTestFinished(proxy.close);
  start({
    link: makeLink({ base: proxy.url, tableId: table.id, token: table.tokens.spectator, delay: 300 }),
  });
  await caughtUp('one');
  proxy.goOffline();
  await gm.do({ type: 'Undo', seq: gm.seq });
  await soon(() => logs.join()).toMatch(/ignores the link's delay.*cannot be reached/);
  proxy.goOnline();
  await caughtUp('two');
  expect(discord.texts()).toEqual([
    expect.stringMatching(/withdrawn/),
    expect.stringMatching(/^↩/),
    '**GM:** two',
  ]);
});

test('as a program it takes its secrets from the environment, keeps them, and survives a kill', async () => {
  const { table, gm, discord, data, from, linkOf, logs, start, caughtUp } = await setUp();
  const env = { RETCON_RELAY_LINK: linkOf(), RETCON_RELAY_DISCORD: discord.url };
  const program = retcon(['relay', '--data', data, '--from', `${from}`], { env });
  onTestFinished(() => void program.child.kill('SIGKILL'));
  await caughtUp('one');
  expect(await start().ended).toMatch(/^Another relay/);
  discord.troubles.push('hang');
  await caughtUp('two');
  program.child.kill('SIGKILL');
  const { stdout, stderr } = await program.ended;

  const relay = start();
  await caughtUp('three');
  await relay.stop();
  // Only the post that Discord never answered is made again.
  expect(discord.texts().join()).toBe('**GM:** one,**GM:** two,**GM:** two,**GM:** three');
  expect(logs.join()).toContain(`#${gm.seq - 1}, which may show twice`);
  const [file = ''] = readdirSync(data).map((name) => join(data, name));
  const written = [stdout, stderr, ...logs, readFileSync(file, 'utf8')].join();
  for (const secret of [table.tokens.spectator, discord.token]) expect(written).not.toContain(secret);

  writeFileSync(file, '{');
  expect(await start().ended).toMatch(/is damaged/);
});

test('it says what is wrong with a link or a webhook', async () => {
  const { table, gm, mika, discord, linkOf, start, caughtUp } = await setUp();
  for (const token of [table.tokens.gm, table.tokens.invite, mika.token])
    expect(await start({ link: linkOf(token) }).ended).toMatch(/takes only the spectator link/);
  expect(await start({ link: 'isle' }).ended).toMatch(/^A link to a table looks like/);
  expect(await start({ link: linkOf('wrong') }).ended).toMatch(/does not open a table/);
  expect(await start({ webhook: linkOf() }).ended).toMatch(/^A webhook looks like/);
  expect(discord.texts()).toEqual([]);

  let relay = start();
  await caughtUp('one');
  discord.isDeleted = true;
  await gm.say('two');
  expect(await relay.ended).toMatch(/may have been deleted/);
  expect(await start().ended).toMatch(/may have been deleted/);
  discord.isDeleted = false;

  relay = start();
  await caughtUp('three');
  await gm.do({ type: 'ResetLink', link: 'spectator' });
  expect(await relay.ended).toMatch(/reset/);

  const { spectator } = (await table.get('/links')).json as { spectator: string };
  relay = start({ link: linkOf(spectator) });
  await caughtUp('four');
  await http(server, 'DELETE', table.path, { token: table.tokens.gm });
  expect(await relay.ended).toBe('The GM has deleted this table.');
  expect(discord.texts().join().replaceAll('**GM:** ', '')).toBe('one,two,three,four');
});

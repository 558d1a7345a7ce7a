import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../stores/fixtures.ts';
import { TestTable } from '../support/client.ts';
import { startPostgres, type TestPostgres } from '../support/postgres.ts';
import { startRedis } from '../support/redis.ts';
import { retcon, serveHere } from '../support/server.ts';
import { forThisTest, PATIENTLY } from './fixtures.ts';

let postgres: TestPostgres;
beforeAll(async () => {
  postgres = await startPostgres();
});
afterAll(() => postgres.stop());

/** As in the Docker image on a platform: a default folder, and a database that only DATABASE_URL names. */
const onPlatform = (folder: string) => ({ RETCON_DEFAULT_DATA: folder, DATABASE_URL: postgres.url });

async function serve(env: Record<string, string>, ...flags: string[]) {
  const { child, output, ended } = retcon(['serve', '--port', '0', ...flags], { env });
  const stop = async () => {
    child.kill();
    await ended;
  };
  onTestFinished(stop);
  await expect.poll(() => output.stdout + output.stderr, PATIENTLY).toContain('Tables are kept in');
  const [, url = '', store] = /listening on (\S+)\nTables are kept in (.*)/.exec(output.stdout) ?? [];
  return { url, store, stop };
}

test('with DATABASE_URL and no store named, tables outlast a deploy, and every command finds them', async () => {
  const folder = join(scratchFolder(), 'data');
  const first = await serve(onPlatform(folder));
  expect(first.store).toBe(`PostgreSQL at ${new URL(postgres.url).host}, which DATABASE_URL names`);
  const table = await TestTable.create(first);
  await first.stop();
  expect(existsSync(folder)).toBe(false);

  // A file that holds no table is no reason to refuse.
  await (await serveHere({ data: folder })).stop();
  const env = onPlatform(folder);
  expect((await table.get('', table.tokens.gm, await serve(env))).status).toBe(200);
  const [tables, backup] = await Promise.all([
    retcon(['tables'], { env }).ended,
    retcon(['backup', scratchFolder()], { env }).ended,
  ]);
  expect(tables.stdout).toContain(table.id);
  expect(backup.stdout).toContain('Backed up 1 table from PostgreSQL');
});

test('tables in the folder are never left behind: every command is refused until a store is named', async () => {
  const data = scratchFolder();
  const old = await serveHere({ data });
  const table = await TestTable.create(old);
  await old.stop();
  const env = onPlatform(data);

  const commands = [['serve', '--port', '0'], ['tables'], ['backup', scratchFolder()], ['import', '-']];
  for (const { code, stdout, stderr } of await Promise.all(
    commands.map((words) => retcon(words, { env }).ended),
  )) {
    expect([code, stdout]).toEqual([1, '']);
    expect(stderr).toMatch(
      /^error: DATABASE_URL is set, but there are tables in .*DATA_DIR.*--postgres.*\n$/,
    );
  }

  const server = await serve({ ...env, DATA_DIR: data });
  expect(server.store).toBe(`SQLite at ${join(data, 'retcon.db')}`);
  expect((await table.get('', table.tokens.gm, server)).status).toBe(200);
  expect((await retcon(['tables', '--data', data], { env }).ended).stdout).toContain(table.id);
});

test('REDIS_URL still names the store beside DATABASE_URL, and the refusal of a lossy one points to --postgres', async () => {
  const [durable, lossy] = await Promise.all([
    forThisTest(startRedis()),
    forThisTest(startRedis({ settings: { appendonly: 'no' } })),
  ]);
  const env = onPlatform(scratchFolder());
  expect((await serve({ ...env, REDIS_URL: durable.url })).store).toBe(
    `Redis at ${new URL(durable.url).host}`,
  );
  const { code, stderr } = await retcon(['serve', '--port', '0'], { env: { ...env, REDIS_URL: lossy.url } })
    .ended;
  expect([code, stderr]).toEqual([1, expect.stringMatching(/can lose acknowledged writes.*--postgres/)]);
});

test("another database's URL is refused, and is not printed", async () => {
  const env = { ...onPlatform(scratchFolder()), DATABASE_URL: 'mysql://me:hunter2@127.0.0.1/shop' };
  const { code, stderr } = await retcon(['serve', '--port', '0'], { env }).ended;
  expect([code, stderr]).toEqual([1, expect.stringMatching(/not to a postgres:\/\/ URL.*--data/)]);
  expect(stderr).not.toContain('hunter2');
});

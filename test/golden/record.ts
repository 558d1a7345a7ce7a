// Records a golden table in the current formats: `npx tsx test/golden/record.ts NAME`.
// Run it when a new format is released, under a new name. The old folders stay as they are, and must still open.
import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { backUp } from '../../server/backup/backup.ts';
import { restoreTable } from '../../server/backup/restore.ts';
import { openStore, type StoreOptions } from '../../server/open-store.ts';
import { RETCON } from '../../server/retcon/index.ts';
import { required } from '../../shared/required.ts';
import type { Session } from '../history/session.ts';
import { playNight } from '../properties/night.ts';
import { trialOf } from '../properties/trials.ts';
import { TestTable } from '../support/client.ts';
import { SCRIPTS } from '../support/command-scripts.ts';
import { addPicture, png } from '../support/pictures.ts';
import { playScript } from '../support/play-script.ts';
import { startPostgres } from '../support/postgres.ts';
import { startRedis } from '../support/redis.ts';
import { removeFolder, serveHere, tempFolder } from '../support/server.ts';
import { eventsMissingFrom } from './missing-events.ts';
import { playGoldenNight } from './script.ts';

const folder = join(import.meta.dirname, required(process.argv[2], 'name for the folder'));

// One night that is long enough to hold snapshots, and a short table for each event that it lacks.
const night = await playNight({ ...trialOf(1, 300), session: await playGoldenNight(), corrections: 3 });
const short: Session[] = [];
const missingWith = (...more: Session[]) => eventsMissingFrom([night, ...short, ...more]);
for (const script of SCRIPTS) {
  const session = await playScript(script);
  if (missingWith(session).length < missingWith().length) short.push(session);
}
if (missingWith().length > 0) throw new Error(`First make ${missingWith().join(', ')} happen in a script.`);

mkdirSync(folder);
const data = tempFolder();
const server = await serveHere({ data });

async function kept(session: Session) {
  const table = await TestTable.import(server, session.exportLines().join('\n'));
  const { state } = await table.gm();
  return {
    table,
    expected: { tableId: table.id, token: table.tokens.gm, seq: session.table.seq + 1, state },
  };
}
const { table, expected } = await kept(night);
const picture = await addPicture(table, png());
writeFileSync(join(folder, 'export.jsonl'), (await table.get('/export')).text);
const others = [];
for (const session of short) others.push((await kept(session)).expected);
writeFileSync(join(folder, 'expected.json'), `${JSON.stringify({ ...expected, picture, others })}\n`);
await server.stop();
copyFileSync(join(data, 'retcon.db'), join(folder, 'retcon.db'));

const open = (place: Partial<StoreOptions>) => openStore({ ...RETCON, ...place, serving: false });
const [sqlite, redis, postgres] = await Promise.all([open({ data }), startRedis(), startPostgres()]);
const backup = join(folder, 'backup');
const { tables } = await backUp(sqlite, backup);
await sqlite.close();
for (const place of [{ redis: redis.url }, { postgres: postgres.url }]) {
  const store = await open(place);
  for (const saved of tables) await restoreTable(store, backup, saved, {});
  await store.close();
}

await redis.command('SAVE');
copyFileSync(join(redis.dir, 'dump.rdb'), join(folder, 'dump.rdb'));
writeFileSync(join(folder, 'postgres.sql'), await postgres.dump());
await Promise.all([redis.stop(), postgres.stop()]);
removeFolder(data);

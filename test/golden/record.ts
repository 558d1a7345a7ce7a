// Records a golden table in the current formats: `npx tsx test/golden/record.ts NAME`.
// Run it when a new format is released, under a new name. The old folders stay as they are, and must still open.
import { copyFileSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { openStore } from '../../server/open-store.ts';
import { RETCON } from '../../server/retcon/index.ts';
import type { Store } from '../../server/stores/store.ts';
import { StoredLog } from '../../server/tables/stored-log.ts';
import { importTable } from '../../server/tables/create.ts';
import { newStamp } from '../../server/tables/stamp.ts';
import { TableHistory } from '../../shared/engine/history/history.ts';
import { exportHeader } from '../../shared/engine/history/transfer.ts';
import type { Table } from '../../shared/engine/model/table.ts';
import { viewTable } from '../../shared/engine/views/table.ts';
import { RULES } from '../../shared/game/index.ts';
import { required } from '../../shared/required.ts';
import { GM } from '../history/session.ts';
import { playNight } from '../properties/night.ts';
import { trialOf } from '../properties/trials.ts';
import { startRedis } from '../support/redis.ts';
import { eventsMissingFrom } from './missing-events.ts';
import { playGoldenNight } from './script.ts';

const folder = join(import.meta.dirname, required(process.argv[2], 'name for the folder'));

// Long enough to hold snapshots.
const session = await playNight({ ...trialOf(1, 300), session: await playGoldenNight(), corrections: 3 });
const missing = eventsMissingFrom([session]);
if (missing.length > 0) throw new Error(`First make ${missing.join(', ')} happen in test/golden/script.ts.`);

mkdirSync(folder);
const redis = await startRedis();
const sqlite = await openStore({ ...RETCON, data: folder, serving: false });
const shared = await openStore({ ...RETCON, data: folder, redis: redis.url, serving: false });

const { tableId, tokens } = await importTable(
  { store: sqlite, stamp: newStamp },
  Readable.from([Buffer.from(session.exportLines().join('\n'))]),
);
const { seq } = required(await sqlite.head(tableId), 'table');
const rows = await sqlite.read(tableId, 0, seq);
await shared.create(tableId, required(await sqlite.secret(tableId), 'secret'), [rows]);

/** Opening a table leaves its snapshots in the store. */
async function open(store: Store): Promise<Table> {
  const table = await new TableHistory(RULES, new StoredLog(store, tableId)).tableAt(seq);
  while ((await store.snapshot(tableId, seq))?.seq !== 400) await setImmediate();
  await store.close();
  return table;
}
const [table] = await Promise.all([open(sqlite), open(shared)]);
await redis.command('SAVE');

for (const file of readdirSync(folder)) if (file !== 'retcon.db') rmSync(join(folder, file));
copyFileSync(join(redis.dir, 'dump.rdb'), join(folder, 'dump.rdb'));
await redis.stop();
writeFileSync(
  join(folder, 'export.jsonl'),
  `${[exportHeader(table), ...rows.map(({ json }) => json)].join('\n')}\n`,
);
const expected = { tableId, token: tokens.gm, seq, state: viewTable(RULES, table, GM) };
writeFileSync(join(folder, 'expected.json'), `${JSON.stringify(expected, null, 2)}\n`);

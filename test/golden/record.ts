// Records a golden table in the current formats: `npx tsx test/golden/record.ts NAME`.
// Run it when a format changes, under a new name. The old folders stay as they are, and must still open.
import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { Chronicle } from '../../shared/history/chronicle.ts';
import { exportHeader } from '../../shared/history/transfer.ts';
import { present } from '../../shared/rules/game.ts';
import { viewTable } from '../../shared/views/table.ts';
import { openStore } from '../../server/stores/open.ts';
import { StoredArchive } from '../../server/tables/archive.ts';
import { importTable } from '../../server/tables/founding.ts';
import { GM } from '../history/session.ts';
import { playGoldenNight } from './script.ts';

const folder = join(import.meta.dirname, present(process.argv[2], 'name for the folder'));
mkdirSync(folder);

const store = await openStore({ data: folder, serving: false });
const played = Buffer.from((await playGoldenNight()).exportLines().join('\n'));
const { tableId, tokens } = await importTable(store, Readable.from([played]));
const { seq } = present(await store.head(tableId), 'table');
const table = await new Chronicle(new StoredArchive(store, tableId)).tableAt(seq);
const lines = [exportHeader(table), ...(await store.read(tableId, 0, seq)).map(({ json }) => json)];
await store.close();

for (const file of readdirSync(folder)) if (file !== 'retcon.db') rmSync(join(folder, file));
writeFileSync(join(folder, 'export.jsonl'), `${lines.join('\n')}\n`);
const expected = { tableId, token: tokens.gm, seq, state: viewTable(table, GM) };
writeFileSync(join(folder, 'expected.json'), `${JSON.stringify(expected, null, 2)}\n`);

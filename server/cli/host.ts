import { existsSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { counted } from '../../shared/english.ts';
import { Audit } from '../../shared/history/audit.ts';
import { Chronicle } from '../../shared/history/chronicle.ts';
import { NO_IMPORT_LIMITS } from '../../shared/history/transfer.ts';
import { UnreadableEntry } from '../../shared/history/upgrade.ts';
import { sameJson } from '../../shared/json.ts';
import type { NewTable } from '../../shared/protocol/http.ts';
import { linksOf } from '../access/tokens.ts';
import { DamagedTable } from '../failures.ts';
import { openStore } from '../stores/open.ts';
import type { Store } from '../stores/store.ts';
import { StoredArchive } from '../tables/archive.ts';
import { exportTable } from '../tables/export.ts';
import { importTable } from '../tables/founding.ts';
import type { StoreFlags } from './flags.ts';

async function find(store: Store, tableId: string) {
  const [head, secret] = await Promise.all([store.head(tableId), store.secret(tableId)]);
  if (!head || secret === null) throw new Error(`There is no table ${tableId}. "retcon tables" lists them.`);
  const archive = new StoredArchive(store, tableId);
  const chronicle = new Chronicle(archive);
  return { seq: head.seq, secret, archive, chronicle, load: () => chronicle.tableAt(head.seq) };
}

const printLink = (tableId: string, who: string, token: string) =>
  console.log(`${who}\t/t/${tableId}#${token}`);

function printLinks({ tableId, tokens }: NewTable): void {
  printLink(tableId, 'GM', tokens.gm);
  printLink(tableId, 'Invite', tokens.invite);
  printLink(tableId, 'Spectator', tokens.spectator);
}

/** What a host can do from a shell. None of it changes a table, so all of it is safe beside a running server. */
const COMMANDS = {
  async tables(store: Store) {
    for (const tableId of (await store.tableIds()).sort()) {
      const { seq, archive, load } = await find(store, tableId);
      try {
        const [last] = await archive.read(seq - 1, seq);
        const { name } = await load();
        console.log(
          [tableId, counted(seq, 'entry', 'entries'), new Date(last?.at ?? 0).toISOString(), name].join('\t'),
        );
      } catch (error) {
        if (!(error instanceof DamagedTable)) throw error;
        console.log(`${tableId}\t${error.message}`);
      }
    }
  },

  async links(store: Store, tableId: string) {
    const { secret, load } = await find(store, tableId);
    const table = await load();
    const { seats, ...tokens } = linksOf(secret, table);
    printLinks({ tableId, tokens });
    for (const { id, name } of Object.values(table.seats))
      printLink(tableId, `Seat: ${name}`, seats[id] ?? '');
  },

  async export(store: Store, tableId: string) {
    const { archive, load } = await find(store, tableId);
    await pipeline(exportTable(archive, await load()), process.stdout, { end: false });
  },

  async import(store: Store, file: string) {
    const input = file === '-' ? process.stdin : (await open(file)).createReadStream();
    const made = await importTable(store, input, NO_IMPORT_LIMITS);
    console.log(`Imported as table ${made.tableId}`);
    printLinks(made);
  },

  async verify(store: Store, tableId: string) {
    const { seq, chronicle, load } = await find(store, tableId);
    const audit = new Audit();
    for await (const entry of chronicle.entries(0, seq)) {
      try {
        audit.add(entry);
      } catch (error) {
        throw error instanceof UnreadableEntry ? new DamagedTable(entry.seq, error.message) : error;
      }
    }
    if (!sameJson(audit.table, await load()))
      throw new Error(
        'The log is sound, but its snapshots give another state. Export the table and import it again.',
      );
    console.log(`Table ${tableId} is sound: ${counted(seq, 'entry', 'entries')}, and its snapshots agree.`);
  },
};

export async function runHostCommand(name: keyof typeof COMMANDS, argument: string, flags: StoreFlags) {
  // Or a mistyped folder would be made, and seem to have lost its tables.
  if (name !== 'import' && !flags.redis && !existsSync(flags.data))
    throw new Error(
      `There is no data folder at ${resolve(flags.data)}. Name it with --data, or use --redis.`,
    );
  // A reader such as `head` may leave early, which is no fault.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
    process.exit();
  });
  const store = await openStore({ ...flags, serving: false });
  try {
    await COMMANDS[name](store, argument);
  } finally {
    await store.close();
  }
}

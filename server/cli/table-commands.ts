import { existsSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { TableHistory } from '../../shared/engine/history/history.ts';
import { NO_IMPORT_LIMITS } from '../../shared/engine/history/transfer.ts';
import type { Table } from '../../shared/engine/model/table.ts';
import { counted } from '../../shared/english.ts';
import { sameJson } from '../../shared/json.ts';
import type { Links } from '../../shared/engine/protocol/http.ts';
import { linksOf } from '../access/tokens.ts';
import { saveExport } from '../backup/export-file.ts';
import { UNKNOWN_LINK } from '../access/request-errors.ts';
import { StoreUnavailable, type Store } from '../stores/store.ts';
import { checkPictures, describeLost } from '../tables/copied-pictures.ts';
import { importTable } from '../tables/create.ts';
import { newStamp } from '../tables/stamp.ts';
import { exportTable } from '../tables/export.ts';
import { findLastGood, type LastGood } from '../tables/last-good.ts';
import { StoredLog } from '../tables/stored-log.ts';
import type { StoreFlags } from './flags.ts';
import { print, printRow, warnIncomplete, withProgress, withStore } from './host.ts';

export const entriesOf = ({ seq }: Pick<Table, 'seq'>) => counted(seq, 'entry', 'entries');

export async function printLinks(
  tableId: string,
  links: Omit<Links, 'seats'> & Partial<Links>,
  seats: Table['seats'] = {},
) {
  const printLink = (who: string, token = '') => printRow(who, `/t/${tableId}#${token}`);
  await printLink('GM', links.gm);
  await printLink('Invite', links.invite);
  await printLink('Spectator', links.spectator);
  for (const { id, name } of Object.values(seats)) await printLink(`Seat: ${name}`, links.seats?.[id]);
}

const withTable = (
  tableId: string,
  flags: StoreFlags,
  work: (found: LastGood & { secret: string; store: Store; log: StoredLog }) => Promise<void>,
) =>
  withStore(flags, 'reader', async (store) => {
    const secret = await store.secret(tableId);
    if (secret === null) throw new Error(`There is no table ${tableId}. "retcon tables" lists them.`);
    try {
      await work({
        ...(await withProgress('Checking', (onProgress) =>
          findLastGood(store, tableId, undefined, onProgress),
        )),
        secret,
        store,
        log: new StoredLog(store, tableId),
      });
    } catch (error) {
      throw error === UNKNOWN_LINK
        ? new Error(`Table ${tableId} was deleted while it was being read.`)
        : error;
    }
  });

/** From a snapshot, since checking every log from its start would make a long list slow. */
async function describe(store: Store, tableId: string): Promise<string[] | undefined> {
  const log = new StoredLog(store, tableId);
  const columnsOf = async (table: Table) => {
    const [last] = table.seq > 0 ? await log.read(table.seq - 1, table.seq) : [];
    return [entriesOf(table), last ? new Date(last.at).toISOString() : '', table.name];
  };
  try {
    const head = await store.head(tableId);
    return head ? await columnsOf(await new TableHistory(store.rules, log).tableAt(head.seq)) : undefined;
  } catch (error) {
    if (error instanceof StoreUnavailable) throw error;
    if (!(await store.head(tableId))) return undefined;
    const { table, damage } = await findLastGood(store, tableId);
    return [...(await columnsOf(table)), ...(damage ? [damage.message] : [])];
  }
}

export const list = (flags: StoreFlags) =>
  withStore(flags, 'reader', async (store) => {
    for (const tableId of (await store.tableIds()).sort()) {
      const columns = await describe(store, tableId);
      if (columns && !(await printRow(tableId, ...columns))) return;
    }
  });

export const links = (tableId: string, flags: StoreFlags) =>
  withTable(tableId, flags, async ({ secret, links, damage }) => {
    await printLinks(tableId, linksOf(secret, links), links.seats);
    if (damage) console.error(`warning: ${damage.message} The GM's link opens what came before it.`);
  });

export const exportOne = (tableId: string, { out, ...flags }: StoreFlags & { out?: string }) =>
  withTable(tableId, flags, async ({ store, log, table, damage }) => {
    if (damage && table.seq === 0) throw damage;
    const lost: string[] = [];
    const pieces = exportTable(store, log, table, {
      notice: damage?.message,
      onLostPicture: (id) => lost.push(id),
    });
    if (out === undefined || out === '-') {
      for await (const piece of pieces) if (!(await print(piece))) return;
    } else if (damage && existsSync(out)) {
      throw new Error(
        `${damage.message} ${out} may hold more of the table, so it was left as it is. Name a new file.`,
      );
    } else await saveExport(store, out, pieces);
    if (damage) warnIncomplete(`${damage.message} The export holds the ${entriesOf(table)} before that.`);
    if (lost.length > 0) warnIncomplete(`The export lacks ${describeLost(lost)}.`);
  });

export async function importOne(file: string, flags: StoreFlags) {
  // Before the store, which a mistyped file should not make.
  const input = file === '-' ? process.stdin : (await open(file)).createReadStream();
  await withStore(flags, 'writer', async (store) => {
    const { tableId, tokens } = await withProgress('Importing', (onProgress) =>
      importTable({ store, stamp: newStamp }, input, NO_IMPORT_LIMITS, undefined, onProgress),
    );
    await printRow(`Imported as table ${tableId}`);
    await printLinks(tableId, tokens);
  });
}

export const verify = (tableId: string, flags: StoreFlags) =>
  withTable(tableId, flags, async ({ store, log, table, damage }) => {
    if (damage) throw damage;
    const lost: string[] = [];
    await checkPictures(store, tableId, (id) => lost.push(id));
    if (lost.length > 0)
      throw new Error(
        `The log is sound, but the table has ${describeLost(lost)}. Its GM can remove such a picture in Table settings.`,
      );
    if (!sameJson(table, await new TableHistory(store.rules, log).tableAt(table.seq)))
      throw new Error(
        'The log is sound, but its snapshots give another state. Export the table and import it again.',
      );
    await printRow(`Table ${tableId} is sound: ${entriesOf(table)}, and its snapshots agree.`);
  });

import type { ClientBase } from 'pg';
import { listed } from '../../../shared/english.ts';
import { required } from '../../../shared/required.ts';
import { StoreUnavailable } from '../store.ts';

const OLDEST_VERSION = 14;

/** Begins a transaction. What the server, the database or the user is set to must not change what a statement means. */
export const beginning = (deadlineMs: number) =>
  [
    'BEGIN ISOLATION LEVEL READ COMMITTED',
    `statement_timeout = ${deadlineMs}`,
    `idle_in_transaction_session_timeout = ${deadlineMs}`,
    // Every statement goes by an index. A function's plan, made while the tables were small, would be kept as they grew.
    'enable_seqscan = off',
    'plan_cache_mode = force_generic_plan',
    'jit = off',
  ].join('; SET LOCAL ');

interface ServerSettings {
  version: number;
  standby: boolean;
  lossy: string[];
  /** Its commits wait for a quorum of storage servers, so its own disk holds nothing that matters. */
  neon: boolean;
}

/** Throws why this server cannot be trusted with the log. No session can override these. It `sleeps` if it stops when idle. */
export async function checkServer(client: ClientBase, where: string): Promise<{ sleeps: boolean }> {
  const { rows } = await client.query<ServerSettings>(`
    SELECT current_setting('server_version_num')::integer / 10000 AS version, pg_is_in_recovery() AS standby,
      current_setting('synchronous_standby_names') = 'walproposer' AS neon,
      ARRAY(SELECT name FROM unnest('{fsync,full_page_writes}'::text[]) name WHERE current_setting(name) = 'off') AS lossy`);
  const { version, standby, lossy, neon } = required(rows[0], 'row');
  if (version < OLDEST_VERSION)
    throw new StoreUnavailable(
      `${where} is version ${version}, and Retcon needs ${OLDEST_VERSION} or later.`,
    );
  if (standby)
    throw new StoreUnavailable(
      `${where} is a standby. Promote it, or give --postgres the address of the primary.`,
    );
  if (lossy.length > 0 && !neon)
    throw new StoreUnavailable(
      `${where} can lose acknowledged commits. Set ${listed(lossy.map((name) => `${name} = on`))}, and reload it.`,
    );
  return { sleeps: neon };
}

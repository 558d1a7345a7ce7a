import type { ClientBase } from 'pg';
import { listed } from '../../../shared/english.ts';
import { required } from '../../../shared/required.ts';
import { DEADLINE_MS } from '../deadlines.ts';
import { StoreUnavailable } from '../store.ts';

const OLDEST_VERSION = 14;

/** What the server, the database or the user is set to must not change what a statement means, or lose its commit (G1). */
export const SESSION_SETTINGS = `
  SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') <> 'remote_apply';
  SET default_transaction_isolation = 'read committed';
  -- A warning is the only sign that a commit stopped waiting for the standby.
  SET client_min_messages = warning;
  SET statement_timeout = ${DEADLINE_MS};
  -- Every statement goes by an index. A plan made while the tables were still small would be kept as they grew.
  SET enable_seqscan = off;
  SET plan_cache_mode = force_generic_plan;
  SET jit = off`;

interface ServerSettings {
  version: number;
  standby: boolean;
  lossy: string[];
}

/** Throws why this server cannot be trusted with the log. No session can override these. */
export async function checkServer(client: ClientBase, where: string): Promise<void> {
  const { rows } = await client.query<ServerSettings>(`
    SELECT current_setting('server_version_num')::integer / 10000 AS version, pg_is_in_recovery() AS standby,
      ARRAY(SELECT name FROM unnest('{fsync,full_page_writes}'::text[]) name WHERE current_setting(name) = 'off') AS lossy`);
  const { version, standby, lossy } = required(rows[0], 'row');
  if (version < OLDEST_VERSION)
    throw new StoreUnavailable(
      `${where} is version ${version}, and Retcon needs ${OLDEST_VERSION} or later.`,
    );
  if (standby)
    throw new StoreUnavailable(
      `${where} is a standby. Promote it, or give --postgres the address of the primary.`,
    );
  if (lossy.length > 0)
    throw new StoreUnavailable(
      `${where} can lose acknowledged commits. Set ${listed(lossy.map((name) => `${name} = on`))}, and reload it.`,
    );
}

/**
 * A commit that changes nothing, and waits for any synchronous standby. G1: a primary that has restarted shows commits
 * that its standby may not have yet, so a new connection makes one before it reads anything.
 */
export const WRITE_NOTHING = 'UPDATE retcon.format SET version = version';

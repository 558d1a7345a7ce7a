import type { ClientBase } from 'pg';
import { tooNew } from '../errors.ts';
import { StoreUnavailable } from '../store.ts';
import { beginning } from './settings.ts';

/**
 * `UPGRADES[n]` takes a database from format n to n + 1. To change the format, add one; never edit one.
 * Whatever comes from players is kept as bytes, since `text` and `jsonb` refuse a NUL and depend on the encoding.
 */
export const UPGRADES = [
  `
  -- Its id tells this log from any other, whose news may share a Redis.
  CREATE TABLE retcon.format (version integer NOT NULL, id uuid NOT NULL DEFAULT gen_random_uuid());
  INSERT INTO retcon.format VALUES (0);

  -- A table with no id is unseen: a draft, last added to at drafted_at, or else one that is being deleted.
  -- Whatever must not overlap with an append locks the table's row.
  CREATE TABLE retcon.tables (
    no bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    id text UNIQUE,
    secret text NOT NULL,
    drafted_at timestamptz
  );

  -- With no foreign key, whose check would be a large part of every append.
  CREATE TABLE retcon.entries (
    table_no bigint NOT NULL,
    seq integer NOT NULL,
    id bytea NOT NULL,
    command_key bytea,
    json bytea NOT NULL,
    PRIMARY KEY (table_no, seq)
  );
  -- Key first, so that the planner can never take it for a way to a table's entries in order.
  CREATE INDEX entries_by_command ON retcon.entries (command_key, table_no) WHERE command_key IS NOT NULL;

  CREATE TABLE retcon.barred (
    table_no bigint REFERENCES retcon.tables ON DELETE CASCADE,
    command_key bytea,
    PRIMARY KEY (table_no, command_key)
  );
  CREATE TABLE retcon.snapshots (
    table_no bigint REFERENCES retcon.tables ON DELETE CASCADE,
    seq integer,
    json bytea NOT NULL,
    PRIMARY KEY (table_no, seq)
  );
  CREATE TABLE retcon.pages (
    table_no bigint REFERENCES retcon.tables ON DELETE CASCADE,
    key text,
    json bytea NOT NULL,
    PRIMARY KEY (table_no, key)
  );
  CREATE TABLE retcon.pictures (
    table_no bigint REFERENCES retcon.tables ON DELETE CASCADE,
    id bytea,
    bytes bytea NOT NULL,
    PRIMARY KEY (table_no, id)
  );
  -- They are compressed already.
  ALTER TABLE retcon.pictures ALTER bytes SET STORAGE EXTERNAL;

  -- These are functions so that each is one round trip, and a node that freezes can hold no lock.
  -- A check must be a statement of its own after the lock, or it would not see what the last holder wrote.

  -- The first four arrays have an item for each append, of a different table each, and the rest one for each entry.
  CREATE FUNCTION retcon.append(
    table_ids text[], after_seqs integer[], after_ids bytea[], secrets text[],
    places integer[], seqs integer[], ids bytea[], keys bytea[], starts integer[], lengths integer[], texts bytea
  ) RETURNS SETOF text LANGUAGE plpgsql AS $$
  DECLARE
    -- In a set order, or two nodes could each wait for the other.
    locked bigint[] := ARRAY(SELECT no FROM retcon.tables WHERE id = ANY (table_ids) ORDER BY no FOR NO KEY UPDATE);
  BEGIN
    RETURN QUERY
    WITH asked AS MATERIALIZED (
      SELECT a.*, (SELECT t.no FROM retcon.tables t WHERE t.id = a.table_id) AS no
      FROM unnest(table_ids, after_seqs, after_ids, secrets) WITH ORDINALITY AS a (table_id, seq, id, secret, place)
    ), offered AS MATERIALIZED (
      SELECT o.*, asked.no
      FROM unnest(places, seqs, ids, keys, starts, lengths) AS o (place, seq, id, key, start, length)
      JOIN asked USING (place)
    ), repeated AS MATERIALIZED (
      SELECT place FROM offered o
      WHERE coalesce(
        (SELECT true FROM retcon.entries e WHERE e.command_key = o.key AND e.table_no = o.no LIMIT 1),
        (SELECT true FROM retcon.barred b WHERE b.table_no = o.no AND b.command_key = o.key))
    ), judged AS MATERIALIZED (
      SELECT place, CASE
        WHEN no IS NULL THEN 'no-table'
        WHEN place IN (SELECT place FROM repeated) THEN 'repeated'
        WHEN a.secret <> (SELECT t.secret FROM retcon.tables t WHERE t.no = a.no) THEN 'behind'
        WHEN no = ANY (locked) AND coalesce(
          (SELECT e.seq = a.seq AND e.id = a.id FROM retcon.entries e WHERE e.table_no = a.no ORDER BY e.seq DESC LIMIT 1),
          a.seq = 0) THEN 'appended'
        ELSE 'behind' END AS outcome
      FROM asked a
    ), inserted AS (
      INSERT INTO retcon.entries
      SELECT no, seq, id, key, substring(texts FROM start FOR length)
      FROM offered WHERE place IN (SELECT place FROM judged WHERE outcome = 'appended')
    )
    SELECT outcome FROM judged ORDER BY place;
  END $$;

  CREATE FUNCTION retcon.finish_draft(draft bigint, table_id text, replacing boolean) RETURNS text LANGUAGE plpgsql AS $$
  BEGIN
    PERFORM FROM retcon.tables WHERE no = draft AND drafted_at IS NOT NULL FOR UPDATE;
    IF NOT FOUND THEN RETURN 'expired'; END IF;
    UPDATE retcon.tables SET id = NULL WHERE id = table_id AND replacing;
    UPDATE retcon.tables SET id = table_id, drafted_at = NULL WHERE no = draft;
    RETURN 'created';
  EXCEPTION WHEN unique_violation THEN RETURN 'exists';
  END $$;

  CREATE FUNCTION retcon.add_picture(
    table_id text, picture_id bytea, picture bytea, prefix bytea, most_bytes bigint, most integer
  ) RETURNS text LANGUAGE plpgsql AS $$
  DECLARE
    found_no bigint := (SELECT no FROM retcon.tables WHERE id = table_id FOR NO KEY UPDATE);
  BEGIN
    IF found_no IS NULL THEN RETURN 'no-table'; END IF;
    IF EXISTS (SELECT FROM retcon.pictures WHERE table_no = found_no AND id = picture_id) THEN RETURN 'added'; END IF;
    IF (SELECT count(*) >= most OR coalesce(sum(length(bytes)), 0) + length(picture) > most_bytes
        FROM retcon.pictures WHERE table_no = found_no AND position(prefix IN id) = 1) THEN RETURN 'full'; END IF;
    INSERT INTO retcon.pictures VALUES (found_no, picture_id, picture);
    RETURN 'added';
  END $$;
  `,
  `
  -- A published table with no key refuses updates.
  ALTER TABLE retcon.format ADD PRIMARY KEY (id);

  -- Comes last in each transaction, and makes its commit durable whatever the session is set to (G1).
  CREATE FUNCTION retcon.finish(node text, failures text) RETURNS void LANGUAGE plpgsql AS $$
  DECLARE
    mark text := 'retcon.node_' || node;
  BEGIN
    IF current_setting('synchronous_commit') NOT IN ('on', 'remote_apply') THEN SET LOCAL synchronous_commit = on; END IF;
    -- A warning is the only sign that a commit stopped waiting for the standby.
    SET LOCAL client_min_messages = warning;
    -- A primary that has restarted shows commits that its standby may not have yet. So a backend's first transaction
    -- for a node writes, even if it only read, which makes it wait for the standby. So does its first after a failure.
    IF current_setting(mark, true) IS DISTINCT FROM failures THEN
      UPDATE retcon.format SET version = version;
      PERFORM set_config(mark, failures, false);
    END IF;
  END $$;
  `,
  'ALTER TABLE retcon.format ADD game text',
];

/** Any number that no other program is likely to lock. These are the letters of "retcon". */
const UPGRADE_LOCK = 0x726574636f6e;

export interface Format {
  version: number;
  id: string;
  game?: string | null;
}

async function formatOf(client: ClientBase, where: string): Promise<Format> {
  const { rowCount } = await client.query(
    "SELECT FROM pg_tables WHERE schemaname = 'retcon' AND tablename = 'format'",
  );
  const [format] = rowCount ? (await client.query<Format>('SELECT * FROM retcon.format')).rows : [];
  if (format && format.version > UPGRADES.length)
    throw new StoreUnavailable(tooNew(where, format.version, UPGRADES.length));
  return format ?? { version: 0, id: '' };
}

/** Brings the database up to this version's format. `where` names it in errors. */
export async function upgradeSchema(client: ClientBase, where: string, readOnly: boolean): Promise<Format> {
  const found = await formatOf(client, where);
  // No format so far has changed what is read, so a backup needs no upgrade.
  if (found.version === UPGRADES.length || (readOnly && found.version > 0)) return found;
  if (readOnly)
    throw new StoreUnavailable(
      `${where} holds no Retcon data in this database. Check the URL's database name.`,
    );

  await client.query(`${beginning(0)}; SELECT pg_advisory_xact_lock(${UPGRADE_LOCK})`);
  // Read again under the lock: another node may have upgraded it meanwhile.
  const { version } = await formatOf(client, where);
  // Asked first, since a user who was given the schema may have no right to make one.
  if (!(await client.query("SELECT FROM pg_namespace WHERE nspname = 'retcon'")).rowCount)
    await client.query('CREATE SCHEMA retcon');
  for (const sql of UPGRADES.slice(version)) await client.query(sql);
  await client.query(
    `UPDATE retcon.format SET version = ${UPGRADES.length}; SELECT retcon.finish('', ''); COMMIT`,
  );
  return formatOf(client, where);
}

import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Command } from 'commander';
import type { StoreFlags } from './flags.ts';

const fileIn = (data: string) => resolve(data, 'retcon.db');

async function holdsTables(data: string): Promise<boolean> {
  if (!statSync(fileIn(data), { throwIfNoEntry: false })?.size) return false;
  const { SqliteLog } = await import('../stores/sqlite/log.ts');
  const store = new SqliteLog(data, { serving: false, readOnly: true }, { warn: () => undefined });
  try {
    return (await store.tableIds()).length > 0;
  } finally {
    await store.close();
  }
}

/** A platform sets DATABASE_URL and wipes its files at each deploy, so with no store named, that is the store. */
export async function useDatabaseUrl(command: Command): Promise<void> {
  const url = process.env.DATABASE_URL;
  const { data, postgres, redis } = command.opts<StoreFlags>();
  if (!url || postgres || redis || command.getOptionValueSource('data') !== 'default') return;
  const useFolder = `--data ${resolve(data)} or DATA_DIR=${resolve(data)}`;
  if (!/^postgres(ql)?:/.test(url))
    throw new Error(
      `DATABASE_URL is set, but not to a postgres:// URL. To keep tables in a file, use ${useFolder}`,
    );
  if (await holdsTables(data)) {
    throw new Error(
      `DATABASE_URL is set, but there are tables in ${fileIn(data)}. Name the store to use: ${useFolder} for those, ` +
        'or --postgres or RETCON_POSTGRES_URL for the database. To move the tables, run "retcon backup" with the first, and "retcon restore" with the second.',
    );
  }
  command.setOptionValueWithSource('postgres', url, 'implied');
}

/** For the host, with no password. */
export async function describeStore({ data, postgres, redis }: StoreFlags): Promise<string> {
  if (postgres) {
    const { describeAddress } = await import('../stores/postgres/address.ts');
    return `${describeAddress(postgres)}${postgres === process.env.DATABASE_URL ? ', which DATABASE_URL names' : ''}`;
  }
  if (!redis) return `SQLite at ${fileIn(data)}`;
  const { nameOf, parseTarget } = await import('../stores/redis/address.ts');
  return `Redis at ${nameOf(parseTarget(redis))}`;
}

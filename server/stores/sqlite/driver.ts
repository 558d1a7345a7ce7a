import { createRequire } from 'node:module';
import type Sqlite from 'better-sqlite3';

const require = createRequire(import.meta.url);

/** 13 ships prebuilt, but crashes a Node that lacks N-API 10. 12 is compiled for one version of Node. */
const DRIVER = Number(process.versions.napi) >= 10 ? 'better-sqlite3-13' : 'better-sqlite3';

export const driverFile = () => require.resolve(DRIVER);

/** Throws an error that says what to do, if the driver is missing or was built for another Node. */
export function loadDriver(): typeof Sqlite {
  try {
    const Database = require(DRIVER) as typeof Sqlite;
    new Database(':memory:').close(); // Its native part loads only now.
    return Database;
  } catch (cause) {
    throw new Error(
      `SQLite's driver is not installed for this Node (${process.version}). Reinstall Retcon, as after any ` +
        'upgrade of Node, and let npm run the install script of better-sqlite3. Your tables are untouched.',
      { cause },
    );
  }
}

/** Whether SQLite gave one of these codes, or a finer one such as SQLITE_IOERR_WRITE, here or as a cause. */
export function hasCode(error: unknown, ...codes: string[]): boolean {
  if (!(error instanceof Error)) return false;
  const code = 'code' in error ? String(error.code) : '';
  return codes.some((each) => code.startsWith(`SQLITE_${each}`)) || hasCode(error.cause, ...codes);
}

/** A quota or a limit on a file's size shows as an I/O error. */
export const isOutOfRoom = (error: unknown) => hasCode(error, 'FULL', 'IOERR');

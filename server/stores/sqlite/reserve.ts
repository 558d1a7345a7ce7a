import { randomBytes } from 'node:crypto';
import { appendFileSync, existsSync, rmSync, statfsSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';

const MOST_BYTES = 4 * 1024 * 1024;
/** The WAL starts over once it is this many times the reserve's size. */
export const RESERVES_PER_WAL = 8;
/** Enough for SQLite to open a database, and for an ordinary commit. */
export const WORKING_BYTES = 64 * 1024;

export const sizeOf = (file: string) => statSync(file, { throwIfNoEntry: false })?.size ?? 0;

const fileIn = (folder: string) => join(folder, 'retcon.reserve');

export function freeBytes(folder: string): number {
  const { bavail, bsize } = statfsSync(folder);
  return bavail * bsize;
}

/** How large a database can become on its disk, and still leave its WAL room to grow. */
export function mostBytesOf(file: string): number {
  const { blocks, bavail, bsize } = statfsSync(dirname(file));
  // Some network drives give no size.
  if (blocks === 0) return Infinity;
  const forWal = Math.min(RESERVES_PER_WAL * MOST_BYTES, (blocks * bsize) / 3);
  return sizeOf(file) + bavail * bsize - Math.max(0, forWal - sizeOf(`${file}-wal`));
}

/** So that a server can start on a full disk, and a GM can then delete a table. */
export function makeRoomToOpen(folder: string): void {
  if (existsSync(fileIn(folder)) && freeBytes(folder) < WORKING_BYTES) rmSync(fileIn(folder));
}

/** A file that only holds room on the disk. Deleting a table is a write too, and on a full disk it gets this room. */
export class Reserve {
  /** Its full size, which is less on a very small disk. */
  readonly bytes: number;
  /** The room that it had when last filled, which is less on a disk that is nearly full. */
  room = WORKING_BYTES;
  released = false;
  readonly #file: string;

  constructor(private readonly folder: string) {
    const { blocks, bsize } = statfsSync(folder);
    // Some network drives give no size.
    this.bytes = Math.min(MOST_BYTES, (blocks * bsize) / 8 || MOST_BYTES);
    this.#file = fileIn(folder);
  }

  release(): void {
    this.released = true;
    rmSync(this.#file, { force: true });
  }

  /** Takes at most half of the room that there is, which leaves the rest to play in. */
  fill(): void {
    this.released = false;
    try {
      const held = sizeOf(this.#file);
      const missing = Math.floor(Math.min(this.bytes, (held + freeBytes(this.folder)) / 2) - held);
      // Random, since a file system that compresses would keep no room for zeros.
      if (missing > 0) appendFileSync(this.#file, randomBytes(missing), { mode: 0o600 });
      this.room = Math.max(WORKING_BYTES, held + Math.max(missing, 0));
    } catch {
      // Whatever stops this stops the next commit too, which reports it.
    }
  }
}

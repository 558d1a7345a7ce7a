import { setImmediate } from 'node:timers/promises';
import { LIMITS } from '../../../shared/limits.ts';
import { required } from '../../../shared/required.ts';
import type { AppendResult, Head, NewEntry } from '../store.ts';
import { Connections } from './database.ts';

/** The most text that one commit takes, so that no table waits long behind the rest (G9). */
const MOST_LENGTH = 4 * 1024 * 1024;

type Outcome = AppendResult['type'];

interface Append {
  tableId: string;
  after: Head;
  entries: NewEntry[];
  secret?: string;
  resolve: (outcome: Outcome) => void;
  reject: (error: unknown) => void;
}

/** Entries as columns. Their text goes as one value, which the driver sends as it is. In an array it would be spelled out in hex. */
export function entryColumns(entries: NewEntry[]): unknown[] {
  const texts = entries.map(({ json }) => Buffer.from(json));
  let start = 1;
  return [
    entries.map(({ seq }) => seq),
    entries.map(({ id }) => Buffer.from(id)),
    entries.map(({ commandKey }) => (commandKey === undefined ? null : Buffer.from(commandKey))),
    texts.map(({ length }) => (start += length) - length),
    texts.map(({ length }) => length),
    Buffer.concat(texts),
  ];
}

/** One commit is in flight at a time. The appends that arrive meanwhile, from any table, share the next (G1). */
export class Appends {
  #waiting: Append[] = [];
  #committing: Promise<void> | undefined;

  constructor(private readonly connections: Connections) {}

  add(tableId: string, after: Head, entries: NewEntry[], secret?: string): Promise<Outcome> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ tableId, after, entries, secret, resolve, reject });
      this.#committing ??= this.#commitAll();
    });
  }

  async finish(): Promise<void> {
    await this.#committing;
  }

  async #commitAll(): Promise<void> {
    do {
      await setImmediate();
      const group = this.#takeGroup();
      try {
        const outcomes = await this.#commit(group);
        group.forEach(({ resolve }, index) => resolve(required(outcomes[index], 'outcome').append));
      } catch (error) {
        // Those that wait fail too, or each group would sit through a time-out of its own.
        for (const { reject } of [...group, ...this.#waiting.splice(0)]) reject(error);
      }
    } while (this.#waiting.length > 0);
    this.#committing = undefined;
  }

  /** A second append to one table waits, since it must be judged after the first. */
  #takeGroup(): Append[] {
    const group = new Map<string, Append>();
    let length = 0;
    this.#waiting = this.#waiting.filter((append) => {
      if (group.has(append.tableId) || group.size >= LIMITS.tablesPerCommit || length >= MOST_LENGTH)
        return true;
      group.set(append.tableId, append);
      for (const { json } of append.entries) length += json.length;
      return false;
    });
    return [...group.values()];
  }

  #commit(group: Append[]) {
    const values = [
      group.map(({ tableId }) => tableId),
      group.map(({ after }) => after.seq),
      group.map(({ after }) => Buffer.from(after.id)),
      group.map(({ secret }) => secret),
      group.flatMap(({ entries }, index) => entries.map(() => index + 1)),
      ...entryColumns(group.flatMap(({ entries }) => entries)),
    ];
    return this.connections.query<{ append: Outcome }>(
      'SELECT * FROM retcon.append($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)',
      values,
      'appends',
    );
  }
}

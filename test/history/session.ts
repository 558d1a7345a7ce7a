import type { Archive, Snapshot } from '../../shared/history/archive.ts';
import { Chronicle } from '../../shared/history/chronicle.ts';
import type { Entry } from '../../shared/history/entry.ts';
import { openingEntries } from '../../shared/history/opening.ts';
import type { Stamp } from '../../shared/history/propose.ts';
import { stepForward, type Step } from '../../shared/history/standing.ts';
import { exportHeader } from '../../shared/history/transfer.ts';
import { readEntry, writeEntry } from '../../shared/history/upgrade.ts';
import { anyCommand, type AnyCommand, type Command } from '../../shared/protocol/commands.ts';
import type { Sheet } from '../../shared/rules/characters/sheet.ts';
import { characterOf, present } from '../../shared/rules/game.ts';
import { isRefusal, type Refusal } from '../../shared/rules/refusal.ts';
import { NEW_TABLE, type Sender, type Table, type Viewer } from '../../shared/table/table.ts';
import { viewPage } from '../../shared/views/feed.ts';
import { explain } from '../../shared/views/lens.ts';
import { preview } from '../../shared/views/preview.ts';
import type { CorrectionPreview, FeedEntry } from '../../shared/views/types.ts';
import type { Move } from '../support/random-play.ts';

export const GM = { role: 'gm' } as const;
export const SPECTATOR = { role: 'spectator' } as const;

export const asStored = <Value>(value: Value) => JSON.parse(JSON.stringify(value)) as Value;

type Extras = Omit<Move, 'command'> & { sender?: Sender };

/** A table played through the pure code alone. Its log and snapshots go through JSON, as they do in a store. */
export class Session implements Archive {
  readonly chronicle = new Chronicle(this);
  readonly log: Entry[] = [];
  readonly snapshots = new Map<number, string>();
  table: Table = NEW_TABLE;
  readonly giveWay = () => undefined;
  entriesRead = 0;
  #stamps = 0;

  constructor(private readonly seed: number | string = 0) {
    const opening = openingEntries({ name: 'Ninja Island' }, () => this.#stamp());
    for (const entry of opening) this.#commit(stepForward(this.table, entry));
  }

  read(after: number, upTo: number): Promise<Entry[]> {
    this.entriesRead += upTo - after;
    return Promise.resolve(this.log.slice(after, upTo));
  }

  snapshot(upTo: number): Promise<Snapshot | null> {
    const json = this.snapshots.get(Math.max(...[...this.snapshots.keys()].filter((seq) => seq <= upTo)));
    return Promise.resolve(json ? (JSON.parse(json) as Snapshot) : null);
  }

  keep(snapshot: Snapshot): void {
    this.snapshots.set(snapshot.table.seq, JSON.stringify(snapshot));
  }

  async attempt(command: AnyCommand, { sender = GM, ...extras }: Extras = {}): Promise<Step | Refusal> {
    const proposal = {
      sender,
      command: anyCommand.parse(asStored(command)),
      ...extras,
      stamp: this.#stamp(),
    };
    const step = await this.chronicle.propose(this.table, proposal);
    if (!isRefusal(step)) this.#commit(step);
    return step;
  }

  /** Sends a command that must be accepted, and gives its seq. */
  async do(command: AnyCommand, extras?: Extras): Promise<number> {
    const step = await this.attempt(command, extras);
    if (isRefusal(step))
      throw new Error(`${command.type} was refused: ${explain(step, this.table, GM).message}`);
    return step.entry.seq;
  }

  async refusal(command: AnyCommand, extras?: Extras) {
    const step = await this.attempt(command, extras);
    if (!isRefusal(step)) throw new Error(`${command.type} was accepted`);
    return explain(step, this.table, GM);
  }

  async create(sheet: Sheet, sender?: Sender): Promise<string> {
    return `c${await this.do({ type: 'CreateCharacter', sheet }, { sender })}`;
  }

  async seat(name: string): Promise<Viewer & { role: 'player' }> {
    await this.do({ type: 'TakeSeat', name }, { sender: { role: 'host' } });
    return { role: 'player', seatId: present(Object.keys(this.table.seats).at(-1), 'seat') };
  }

  async consequences(command: Command): Promise<CorrectionPreview> {
    const result = await preview(this.chronicle, this.table, GM, { command });
    if (!('confirm' in result)) throw new Error(`no preview of a correction: ${JSON.stringify(result)}`);
    return result;
  }

  feed(viewer: Viewer = GM, limit = 500): Promise<FeedEntry[]> {
    return viewPage(this.chronicle, this.table.seq, viewer, { limit });
  }

  async entry(seq: number, viewer: Viewer = GM): Promise<FeedEntry> {
    return present(
      (await this.feed(viewer)).find((entry) => entry.seq === seq),
      `#${seq} in that feed`,
    );
  }

  character(id: string) {
    return characterOf(this.table.game, id);
  }

  powersUp(): string[] {
    return Object.values(this.table.game.effects).map(({ power }) => power);
  }

  exportLines(): string[] {
    return [exportHeader(this.table), ...this.log.map((entry) => JSON.stringify(entry))];
  }

  #stamp(): Stamp {
    const number = ++this.#stamps;
    return { id: `${number}`, at: Date.UTC(2026, 0, 1) + number * 1000, seed: `${this.seed}-${number}` };
  }

  #commit(step: Step): void {
    this.log.push(readEntry(writeEntry(step.entry)));
    this.table = step.table;
    this.chronicle.remember(step);
  }
}

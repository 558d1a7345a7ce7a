import { unionOf } from '../../shared/engine/messages/fields.ts';
import type { Mentions } from '../../shared/engine/messages/mentions.ts';
import type { Entry } from '../../shared/engine/model/entry.ts';
import type { EventLog, Page, Snapshot } from '../../shared/engine/history/event-log.ts';
import type { Step } from '../../shared/engine/log/fold.ts';
import { readEntry, writeEntry } from '../../shared/engine/log/formats.ts';
import { TableHistory } from '../../shared/engine/history/history.ts';
import { openingSteps } from '../../shared/engine/log/opening.ts';
import type { Stamp } from '../../shared/engine/log/propose.ts';
import { exportHeader } from '../../shared/engine/history/transfer.ts';
import { isRefusal, type Refusal } from '../../shared/engine/messages/refusal.ts';
import { hostCommand } from '../../shared/engine/model/table-commands.ts';
import { GM, newTable, SPECTATOR, type Sender, type Viewer } from '../../shared/engine/model/table.ts';
import { viewPage } from '../../shared/engine/history/feed-page.ts';
import { preview, type PreviewRequest } from '../../shared/engine/history/preview.ts';
import type { CorrectionPreview } from '../../shared/engine/model/view-types.ts';
import { protocolOf } from '../../shared/engine/protocol/messages.ts';
import { explain } from '../../shared/engine/views/viewpoint.ts';
import { characterOf } from '../../shared/game/model/game.ts';
import type { Sheet } from '../../shared/game/model/sheet.ts';
import { RULES } from '../../shared/game/index.ts';
import { type AnyCommand, type Command, type FeedEntry } from '../../shared/game/protocol.ts';
import { required } from '../../shared/required.ts';
import type { GameEntry, GameTable } from '../support/game-table.ts';
import type { Move } from '../support/random-play.ts';

export { GM, SPECTATOR };

export const asStored = <Value>(value: Value) => JSON.parse(JSON.stringify(value)) as Value;

const ANY_COMMAND = unionOf<Mentions>([...protocolOf(RULES).commands, ...hostCommand.options]);

type Extras = Omit<Move, 'command'> & { sender?: Sender; stamp?: Stamp };

/** A table played through the pure code alone. Its log and snapshots go through JSON, as they do in a store. */
export class Session implements EventLog {
  readonly history: TableHistory;
  readonly log: GameEntry[] = [];
  readonly pages = new Map<string, string>();
  readonly snapshots = new Map<number, string>();
  /** Each is told of every new entry. */
  readonly followers = new Set<{ follow(step: Step): Promise<void> }>();
  table: GameTable = newTable(RULES);
  readonly codeVersion: string;
  readonly pauseIfDue = () => undefined;
  entriesRead = 0;
  #stamps = 0;

  constructor(
    private readonly seed: number | string = 0,
    readonly rules = RULES,
    opening?: Step[],
  ) {
    this.history = new TableHistory(rules, this);
    this.codeVersion = `rules ${rules.version}`;
    opening ??= openingSteps(rules, { name: 'Ninja Island' }, [], () => this.#stamp());
    for (const step of opening) this.#commit(step);
  }

  read(after: number, upTo: number): Promise<Entry[]> {
    this.entriesRead += upTo - after;
    return Promise.resolve(this.log.slice(after, upTo));
  }

  async corrections(after: number, upTo: number): Promise<Entry[]> {
    return (await this.read(after, upTo)).filter(({ revisions }) => revisions);
  }

  snapshot(upTo: number): Promise<Snapshot | null> {
    const json = this.snapshots.get(Math.max(...[...this.snapshots.keys()].filter((seq) => seq <= upTo)));
    return Promise.resolve(json ? (JSON.parse(json) as Snapshot) : null);
  }

  keep(snapshot: Snapshot): void {
    this.snapshots.set(snapshot.table.seq, JSON.stringify(snapshot));
  }

  page(key: string): Promise<Page<unknown> | null> {
    return Promise.resolve(JSON.parse(this.pages.get(key) ?? 'null') as Page<unknown> | null);
  }

  keepPage(key: string, page: Page<unknown>): void {
    this.pages.set(key, JSON.stringify(page));
  }

  async attempt(command: AnyCommand, { sender = GM, ...extras }: Extras = {}): Promise<Step | Refusal> {
    const proposal = {
      sender,
      command: ANY_COMMAND.parse(asStored(command)),
      stamp: this.#stamp(),
      ...extras,
    };
    const step = await this.history.propose(this.table, proposal);
    if (!isRefusal(step)) await this.#announce(step);
    return step;
  }

  /** Takes the next entry from another log, as a store holds it. */
  async follow(json: string): Promise<void> {
    await this.#announce(await this.history.follow(this.table, readEntry(this.rules, json)));
  }

  /** Sends a command that must be accepted, and gives its seq. */
  async do(command: AnyCommand, extras?: Extras): Promise<number> {
    const step = await this.attempt(command, extras);
    if (isRefusal(step))
      throw new Error(`${command.type} was refused: ${explain(RULES, step, this.table, GM).message}`);
    return step.entry.seq;
  }

  /** Amends an entry to its first command with these fields changed, and with these physical dice. */
  amend(seq: number, fields?: object, dice?: Extras['dice']): Promise<number> {
    const command = { ...this.log[seq - 1]?.command, ...fields };
    return this.do({ type: 'Amend', seq, command } as AnyCommand, { dice });
  }

  async refusal(command: AnyCommand, extras?: Extras) {
    const step = await this.attempt(command, extras);
    if (!isRefusal(step)) throw new Error(`${command.type} was accepted`);
    return explain(RULES, step, this.table, GM);
  }

  async create(sheet: Sheet, sender?: Sender): Promise<string> {
    return required(
      this.madeIn(await this.do({ type: 'CreateCharacter', sheet }, { sender }))[0],
      'one made',
    );
  }

  /** The characters whom an entry brought into the game, as it stands. */
  madeIn(seq: number): string[] {
    return Object.keys(this.table.game.characters).filter((id) => parseInt(id.slice(1)) === seq);
  }

  async seat(name: string): Promise<Viewer & { role: 'player' }> {
    await this.do({ type: 'TakeSeat', name }, { sender: { role: 'host' } });
    return { role: 'player', seatId: required(Object.keys(this.table.seats).at(-1), 'seat') };
  }

  async consequences(
    command: Command,
    extras: Omit<PreviewRequest, 'command'> = {},
  ): Promise<CorrectionPreview> {
    const result = await preview(this.history, this.table, GM, { command, ...extras });
    if (!('confirm' in result)) throw new Error(`no preview of a correction: ${JSON.stringify(result)}`);
    return result as CorrectionPreview;
  }

  feed(viewer: Viewer = GM, limit = 500, count?: 'story'): Promise<FeedEntry[]> {
    return viewPage(this.history, this.table, viewer, { limit, count }) as Promise<FeedEntry[]>;
  }

  async entry(seq: number, viewer: Viewer = GM): Promise<FeedEntry> {
    return required(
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

  /** The same log, opened by a server that has other rules. Its snapshots come along, as they would in a store. */
  async under(rules: typeof RULES): Promise<Session> {
    const next = new Session(this.seed, rules, []);
    next.log.push(...this.log);
    for (const [seq, json] of this.snapshots) next.snapshots.set(seq, json);
    next.#stamps = this.#stamps;
    next.table = (await next.history.tableAt(this.table.seq)) as GameTable;
    return next;
  }

  #stamp(): Stamp {
    const number = ++this.#stamps;
    return { id: `${number}`, at: Date.UTC(2026, 0, 1) + number * 1000, seed: `${this.seed}-${number}` };
  }

  async #announce(step: Step): Promise<void> {
    this.#commit(step);
    for (const follower of this.followers) await follower.follow(step);
  }

  #commit(step: Step): void {
    this.log.push(readEntry(this.rules, writeEntry(this.rules, step.entry)) as GameEntry);
    this.table = step.table as GameTable;
    this.history.remember(step);
  }
}

import type { Step } from '../../shared/engine/log/fold.ts';
import { writingEntry } from '../../shared/engine/log/formats.ts';
import { isBeyondImport } from '../../shared/engine/history/transfer.ts';
import { inTurns } from '../../shared/engine/log/work.ts';
import { isRefusal, type Refusal } from '../../shared/engine/messages/refusal.ts';
import { SPECTATOR, type Table } from '../../shared/engine/model/table.ts';
import { explain } from '../../shared/engine/views/viewpoint.ts';
import { LIMITS } from '../../shared/limits.ts';
import { isCurrent } from '../access/tokens.ts';
import type { Node } from './node.ts';
import { toRequestError, STORE_AWAY, UNKNOWN_LINK } from '../access/request-errors.ts';
import { BARRED, type NewEntry } from '../stores/store.ts';
import { BATCH_LENGTH } from '../tables/rows.ts';
import { isErrorReply, type QueuedCommand, type Outcome, type ErrorReply } from './queued-command.ts';
import type { Replica } from './replica.ts';

const REFUSED_BEFORE: ErrorReply = {
  code: 'stale',
  message: 'That was refused, and the reason was lost on the way. You can try it afresh.',
};

const TOO_LARGE: ErrorReply = {
  code: 'invalid',
  message: 'That is too much for one entry. Do it in smaller steps.',
};

/** Past this, the first commands of a burst are answered before the rest are decided. */
const LONGEST_MS = 100;

/** Commands decided one after another, each on the table that the last one left. None of it is real until appended. */
export class Batch {
  readonly steps: Step[] = [];
  readonly entries: NewEntry[] = [];
  readonly outcomes: [QueuedCommand, Outcome][] = [];
  #table: Table;
  #length = 0;

  constructor(
    private readonly replica: Replica,
    private readonly node: Node,
  ) {
    this.#table = replica.table;
  }

  /**
   * A correction reads the log, which holds nothing of this batch yet, so it may only come first.
   * G9: if the commands are heavy, the last of them get no outcome, and are left for the next batch.
   */
  async decide(commands: QueuedCommand[]): Promise<void> {
    const ends = performance.now() + LONGEST_MS;
    for (const queued of commands) {
      let outcome = this.#outcomeWithoutDeciding(queued);
      try {
        const { sender, command, commandId, dice, force } = queued.request;
        const proposal = { sender, command, commandId, dice, force, stamp: this.node.stamp() };
        outcome ??= await this.#take(queued, await this.replica.log.history.propose(this.#table, proposal));
      } catch (error) {
        const failure = toRequestError(error, this.node.log, this.replica.id);
        if (failure === STORE_AWAY) throw error;
        // It would fail the same way again, so it is refused for good, and the others go on.
        outcome = { code: 'invalid', message: failure.message };
      }
      this.outcomes.push([queued, outcome]);
      await this.replica.slicer.pauseIfDue();
      if (this.#length > BATCH_LENGTH || performance.now() > ends) return;
    }
  }

  get refused(): QueuedCommand[] {
    return this.outcomes.filter(([, outcome]) => isErrorReply(outcome)).map(([queued]) => queued);
  }

  /** The outcome of a command that does not reach the rules. */
  #outcomeWithoutDeciding({ key, landedAt, client, overRate }: QueuedCommand): Outcome | undefined {
    const seq = landedAt ?? this.entries.find(({ commandKey }) => key && commandKey === key)?.seq;
    if (seq !== undefined) return seq === BARRED ? REFUSED_BEFORE : { seq };
    // The token was good when this was sent, but the entry that revokes it may have got in first.
    if (!isCurrent(this.#table, client.claims)) return UNKNOWN_LINK;
    // Were it refused while its first sending may still land, a refused command could end up in the log.
    return this.replica.isInDoubt(key) ? undefined : overRate;
  }

  async #take({ key, request: { sender } }: QueuedCommand, result: Step | Refusal): Promise<Outcome> {
    const { rules } = this.node.store;
    if (isRefusal(result))
      return explain(rules, result, this.#table, sender.role === 'host' ? SPECTATOR : sender);
    const { entry, table } = result;
    const { pauseIfDue } = this.replica.slicer;
    const json = result.json ?? (await inTurns(writingEntry(rules, entry), pauseIfDue));
    const bytes = Buffer.byteLength(json);
    if (
      bytes > LIMITS.usualEntryBytes &&
      (await inTurns(isBeyondImport(rules, entry, json, bytes), pauseIfDue))
    )
      return TOO_LARGE;
    this.entries.push({ seq: entry.seq, id: entry.id, json, commandKey: key });
    this.#length += json.length;
    this.steps.push(result);
    this.#table = table;
    return { seq: entry.seq, entry };
  }
}

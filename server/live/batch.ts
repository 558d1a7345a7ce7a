import type { Logger } from 'pino';
import type { Step } from '../../shared/history/standing.ts';
import { inTurns } from '../../shared/history/work.ts';
import { isRefusal, type Refusal } from '../../shared/rules/refusal.ts';
import type { Table } from '../../shared/table/table.ts';
import { explain } from '../../shared/views/lens.ts';
import { isCurrent } from '../access/tokens.ts';
import { failureOf, STORE_AWAY, UNKNOWN_LINK } from '../failures.ts';
import { BARRED, type NewEntry } from '../stores/store.ts';
import { storing } from '../tables/archive.ts';
import { BATCH_LENGTH } from '../tables/rows.ts';
import { newStamp } from '../tables/stamp.ts';
import { isRefused, type Order, type Outcome, type Refused } from './order.ts';
import type { Replica } from './replica.ts';

const REFUSED_BEFORE: Refused = {
  code: 'stale',
  message: 'That was refused, and the reason was lost on the way. You can try it afresh.',
};

/** Past this, the first orders of a burst are answered before the rest are decided. */
const LONGEST_MS = 100;

/** Orders decided one after another, each on the table that the last one left. None of it is real until appended. */
export class Batch {
  readonly steps: Step[] = [];
  readonly entries: NewEntry[] = [];
  readonly outcomes: [Order, Outcome][] = [];
  #table: Table;
  #length = 0;

  constructor(
    private readonly replica: Replica,
    private readonly log: Logger,
  ) {
    this.#table = replica.table;
  }

  /**
   * A correction reads the log, which holds nothing of this batch yet, so it may only come first.
   * G9: if the orders are heavy, the last of them get no outcome, and are left for the next batch.
   */
  async decide(orders: Order[]): Promise<void> {
    const ends = performance.now() + LONGEST_MS;
    for (const order of orders) {
      let outcome = this.#foregone(order);
      try {
        const { sender, command, commandId, dice, force } = order.request;
        const proposal = { sender, command, commandId, dice, force, stamp: newStamp() };
        outcome ??= await this.#take(order, await this.replica.log.chronicle.propose(this.#table, proposal));
      } catch (error) {
        const failure = failureOf(error, this.log, this.replica.id);
        if (failure === STORE_AWAY) throw error;
        // It would fail the same way again, so it is refused for good, and the others go on.
        outcome = { code: 'invalid', message: failure.message };
      }
      this.outcomes.push([order, outcome]);
      await this.replica.pace.giveWay();
      if (this.#length > BATCH_LENGTH || performance.now() > ends) return;
    }
  }

  get refused(): Order[] {
    return this.outcomes.filter(([, outcome]) => isRefused(outcome)).map(([order]) => order);
  }

  /** The outcome of an order that does not reach the rules. */
  #foregone({ key, landedAt, client, overRate }: Order): Outcome | undefined {
    const seq = landedAt ?? this.entries.find(({ commandKey }) => key && commandKey === key)?.seq;
    if (seq !== undefined) return seq === BARRED ? REFUSED_BEFORE : { seq };
    // The token was good when this was sent, but the entry that revokes it may have got in first.
    if (!isCurrent(this.#table, client.pass)) return UNKNOWN_LINK;
    // Were it refused while its first sending may still land, a refused command could end up in the log.
    return this.replica.isInDoubt(key) ? undefined : overRate;
  }

  async #take({ key, request: { sender } }: Order, result: Step | Refusal): Promise<Outcome> {
    if (isRefusal(result))
      return explain(result, this.#table, sender.role === 'host' ? { role: 'spectator' } : sender);
    const { entry, table } = result;
    const stored = await inTurns(storing(entry, key), this.replica.pace.giveWay);
    this.entries.push(stored);
    this.#length += stored.json.length;
    this.steps.push(result);
    this.#table = table;
    return { seq: entry.seq, entry };
  }
}

import { isCorrection } from '../../shared/history/propose.ts';
import { LIMITS } from '../../shared/protocol/limits.ts';
import type { Order, Refused } from './order.ts';

/** Not a refusal for good: it may be a retry, and no one has looked. */
const BUSY: Refused = {
  code: 'unavailable',
  message: 'The table is taking too long. Try again in a moment.',
};

/** A table's unanswered orders, oldest first. Those being committed stay at the front until they are answered. */
export class Queue {
  #orders: Order[] = [];

  get isEmpty(): boolean {
    return this.#orders.length === 0;
  }

  add(order: Order): void {
    if (this.#orders.length < LIMITS.commandsQueuedPerTable) this.#orders.push(order);
    else order.answer(BUSY);
  }

  /** The orders that can share the next commit. A correction starts a new one. */
  nextBatch(): Order[] {
    const orders = this.#orders.slice(0, LIMITS.commandsPerCommit);
    const end = orders.findIndex(({ request }, index) => index > 0 && isCorrection(request.command));
    return end < 0 ? orders : orders.slice(0, end);
  }

  dropAnswered(): void {
    this.#orders = this.#orders.filter(({ answered }) => !answered);
  }

  expire(now: number): void {
    if ((this.#orders[0]?.due ?? Infinity) > now) return;
    for (const order of this.#orders) if (order.due <= now) order.answer(BUSY);
    this.dropAnswered();
  }

  refuseAll(why: Refused): void {
    for (const order of this.#orders.splice(0)) order.answer(why);
  }
}

import { isCorrection } from '../../shared/engine/model/corrections.ts';
import { LIMITS } from '../../shared/limits.ts';
import type { QueuedCommand, ErrorReply } from './queued-command.ts';

/** Not a refusal for good: it may be a retry, and no one has looked. */
const BUSY: ErrorReply = {
  code: 'unavailable',
  message: 'The table is taking too long. Try again in a moment.',
};

/** A table's unanswered commands, oldest first. Those being committed stay at the front until they are answered. */
export class Queue {
  #commands: QueuedCommand[] = [];
  #tickedAt = performance.now();

  get isEmpty(): boolean {
    return this.#commands.length === 0;
  }

  add(queued: QueuedCommand): void {
    if (this.#commands.length < LIMITS.commandsQueuedPerTable) this.#commands.push(queued);
    else queued.answer(BUSY);
  }

  /** The commands that can share the next commit. A correction starts a new one. */
  nextBatch(): QueuedCommand[] {
    const commands = this.#commands.slice(0, LIMITS.commandsPerCommit);
    const end = commands.findIndex(({ request }, index) => index > 0 && isCorrection(request.command));
    return end < 0 ? commands : commands.slice(0, end);
  }

  dropAnswered(): void {
    this.#commands = this.#commands.filter(({ answered }) => !answered);
  }

  /**
   * Gives up on those that have waited too long. A correction takes as long as it takes, and sending it again would
   * only start it afresh. So time does not count while one is at the front, or the table waits for another node's.
   */
  expire(now: number, awaitsCorrection: boolean): void {
    const passed = now - this.#tickedAt;
    this.#tickedAt = now;
    const [first] = this.#commands;
    if (!first) return;
    if (awaitsCorrection || (isCorrection(first.request.command) && first.losses < LIMITS.correctionAttempts))
      for (const queued of this.#commands) queued.due += passed;
    else if (first.due <= now) {
      for (const queued of this.#commands) if (queued.due <= now) queued.answer(BUSY);
      this.dropAnswered();
    }
  }

  refuseAll(why: ErrorReply): void {
    for (const queued of this.#commands.splice(0)) queued.answer(why);
  }
}

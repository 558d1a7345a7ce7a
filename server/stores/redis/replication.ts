import { LIMITS } from '../../../shared/limits.ts';

/** A replica whose link broke is still waited for this long, since its master may be the one that is failing. */
const GRACE_MS = LIMITS.replicaSeconds * 1000;

/** How many replicas of one master must have a write before anyone is told of it (G1). */
export class Replicas {
  wanted = 0;
  #allSeenAt = 0;

  constructor(private readonly onLoss: () => void) {}

  count(attached: number): void {
    const now = performance.now();
    if (attached < this.wanted) {
      if (now - this.#allSeenAt < GRACE_MS) return;
      this.onLoss();
    }
    this.wanted = attached;
    this.#allSeenAt = now;
  }
}

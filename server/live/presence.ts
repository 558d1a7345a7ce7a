import { nanoid } from 'nanoid';
import { sameJson } from '../../shared/json.ts';
import type { NodeMessage } from './node-messages.ts';

interface Online {
  seats: string[];
  spectators: number;
}

/** A node says again who is with it this often, and one that has not for three times as long is taken for dead. */
const REPEAT_MS = 5000;

/** Who is at a table, by seat, on this node and the others. */
export class Presence {
  sockets = 0;
  readonly #name = nanoid(8);
  readonly #here = new Map<string, number>();
  readonly #elsewhere = new Map<string, Online & { until: number }>();
  #changed = false;
  #announceAt = Infinity;
  #told: Online | undefined;
  #quietUntil = 0;

  constructor(private readonly announce: (note: NodeMessage) => void) {}

  socketsOf(link: string): number {
    return this.#here.get(link) ?? 0;
  }

  count(link: string, change: 1 | -1): void {
    const sockets = this.socketsOf(link) + change;
    if (sockets > 0) this.#here.set(link, sockets);
    else this.#here.delete(link);
    this.sockets += change;
    this.#changed = true;
    this.#announceAt = 0;
  }

  hear(note: NodeMessage): void {
    if (note.type === 'roll-call' && this.sockets > 0) this.#announceAt = 0;
    if (note.type !== 'presence') return;
    this.#elsewhere.set(note.node, { ...note, until: performance.now() + 3 * REPEAT_MS });
    this.#changed = true;
  }

  /** Tells the other nodes who is here. */
  report(now: number): void {
    this.announce({ type: 'presence', node: this.#name, ...this.#local() });
    this.#announceAt = this.sockets > 0 ? now + REPEAT_MS : Infinity;
  }

  /** Who is online, if it is time to say. The larger the crowd the rarer that is, or its arrival would be quadratic. */
  news(now: number): Online | undefined {
    if (now >= this.#announceAt) this.report(now);
    for (const [node, { until }] of this.#elsewhere) {
      if (until < now) this.#changed = this.#elsewhere.delete(node);
    }
    if (!this.#changed || now < this.#quietUntil) return undefined;
    this.#changed = false;

    const nodes = [this.#local(), ...this.#elsewhere.values()];
    const online = {
      seats: [...new Set(nodes.flatMap(({ seats }) => seats))].sort(),
      spectators: nodes.reduce((sum, { spectators }) => sum + spectators, 0),
    };
    if (sameJson(online, this.#told)) return undefined;
    this.#quietUntil = now + this.sockets;
    return (this.#told = online);
  }

  #local(): Online {
    const seats = [...this.#here.keys()].filter((link) => link !== 'spectator');
    return { seats, spectators: this.socketsOf('spectator') };
  }
}

import { createHash } from 'node:crypto';

/** Seeded choices, so that a failing run can be played again. */
export class Chance {
  #state: number;

  constructor(readonly seed: number | string) {
    this.#state = createHash('md5').update(`${seed}`).digest().readInt32BE();
  }

  /** From `low` to `high`, both included. */
  int(low: number, high: number): number {
    // A counter, scrambled by MurmurHash3's last step. A real hash for each draw took 7% of the properties' time.
    let bits = (this.#state = (this.#state + 0x9e3779b9) | 0);
    bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return low + (((bits ^ (bits >>> 16)) >>> 0) % (high - low + 1));
  }

  percent(chance: number): boolean {
    return this.int(1, 100) <= chance;
  }

  /** The value this often, and otherwise nothing. */
  maybe<Value>(chance: number, value: Value): Value | undefined {
    return this.percent(chance) ? value : undefined;
  }

  pick<Item>(items: readonly [Item, ...Item[]]): Item;
  pick<Item>(items: readonly Item[]): Item | undefined;
  pick<Item>(items: readonly Item[]): Item | undefined {
    return items[this.int(0, Math.max(0, items.length - 1))];
  }

  /** Up to `most` different items. */
  some<Item>(items: readonly Item[], most: number): Item[] {
    const left = [...items];
    return Array.from({ length: this.int(0, most) }).flatMap(() =>
      left.splice(this.int(0, Math.max(0, left.length - 1)), 1),
    );
  }

  weighted<Item>(options: readonly (readonly [weight: number, item: Item])[]): Item {
    let left = this.int(
      1,
      options.reduce((total, [weight]) => total + weight, 0),
    );
    for (const [weight, item] of options) if ((left -= weight) <= 0) return item;
    throw new Error('there is nothing to choose from');
  }
}

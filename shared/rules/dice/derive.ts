import { sha256 } from '@noble/hashes/sha2.js';

const encoder = new TextEncoder();

/** A face from 1 to `sides` that depends only on the entry's seed and on which die it is (G6). */
export function deriveDie(seed: string, which: string, sides: number): number {
  // Values past the last whole multiple of `sides` would favour the low faces.
  const fairBelow = 2 ** 32 - (2 ** 32 % sides);
  for (let attempt = 0; ; attempt++) {
    const hash = sha256(encoder.encode(`${seed} ${which} ${attempt}`));
    const value = hash.subarray(0, 4).reduce((total, byte) => total * 256 + byte, 0);
    if (value < fairBelow) return (value % sides) + 1;
  }
}

import { sha256 } from '@noble/hashes/sha2.js';

const encoder = new TextEncoder();
/** Reused, since allocating bytes costs more than hashing them. A seed and a die's name are short. */
const scratch = new Uint8Array(1024);

/** A face from 1 to `sides` that depends only on the entry's seed and on which die it is (G6). */
export function deriveDie(seed: string, which: string, sides: number): number {
  // Either would never end the loop below.
  if (!Number.isInteger(sides) || sides < 1 || sides > 2 ** 32)
    throw new RangeError(`No die has ${sides} sides.`);
  if (which.length > 300) throw new RangeError("A die's name has at most 300 characters.");
  // Values past the last whole multiple of `sides` would favour the low faces.
  const fairBelow = 2 ** 32 - (2 ** 32 % sides);
  for (let attempt = 0; ; attempt++) {
    const { written } = encoder.encodeInto(`${seed} ${which} ${attempt}`, scratch);
    const [a = 0, b = 0, c = 0, d = 0] = sha256(scratch.subarray(0, written));
    const value = ((a * 256 + b) * 256 + c) * 256 + d;
    if (value < fairBelow) return (value % sides) + 1;
  }
}

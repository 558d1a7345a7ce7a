import { expect } from 'vitest';
import { asStored } from '../history/session.ts';

/** Equal as JSON. Comparing the text first is many times faster than `toEqual`, which then only has to explain. */
export function expectSame(actual: unknown, expected: unknown, what?: string): void {
  if (JSON.stringify(actual) !== JSON.stringify(expected))
    expect(asStored([actual]), what).toEqual(asStored([expected]));
}

import jsonPatch from 'fast-json-patch';
import { produce } from 'immer';
import type { PatchOperation } from '../../shared/engine/views/update.ts';

/** A patched copy, in which every part that the patch leaves alone is the same object. */
export const patched = <Value extends object>(value: Value, patch: PatchOperation[]): Value =>
  produce(value, (draft) => {
    jsonPatch.applyPatch(draft, patch);
  });

/** `next`, made of the objects of `held` wherever the two agree. */
export const reusing = <Value extends object>(held: Value | null | undefined, next: Value): Value =>
  held ? patched(held, jsonPatch.compare(held, next) as PatchOperation[]) : next;

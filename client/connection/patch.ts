import { patchBetween, type PatchOperation } from '../../shared/engine/views/patch.ts';

type Fields = Record<string, unknown>;

const keysOf = (path: string) =>
  path
    .split('/')
    .slice(1)
    .map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'));

/** A patched copy, in which every part that the patch leaves alone is the same object. A patch never reaches into a list. */
export function patched<Value extends object>(value: Value, patch: PatchOperation[]): Value {
  const copies = new Set<unknown>();
  function apply(held: Fields, [key = '', ...rest]: string[], operation: PatchOperation): Fields {
    const copy = copies.has(held) ? held : { ...held };
    copies.add(copy);
    if (key === '__proto__') return copy;
    if (rest.length > 0) copy[key] = apply(copy[key] as Fields, rest, operation);
    else if (operation.op === 'remove') Reflect.deleteProperty(copy, key);
    else copy[key] = operation.value;
    return copy;
  }
  return patch.reduce((held, each) => apply(held, keysOf(each.path), each), value as Fields) as Value;
}

/** `next`, made of the objects of `held` wherever the two agree. */
export const reusing = <Value extends object>(held: Value | null | undefined, next: Value): Value =>
  held ? patched(held, patchBetween(held, next)) : next;

import { isRecord, sameJson } from '../../json.ts';

/** RFC 6902, as far as Retcon uses it. */
export type PatchOperation =
  { op: 'add' | 'replace'; path: string; value: unknown } | { op: 'remove'; path: string };

const pathTo = (path: string, key: string) =>
  `${path}/${/[~/]/.test(key) ? key.replaceAll('~', '~0').replaceAll('/', '~1') : key}`;

/** A list that changed is replaced whole, and a field that is undefined counts as absent, as it is on the wire. */
export function patchBetween(before: object, after: object): PatchOperation[] {
  const patch: PatchOperation[] = [];
  const compare = (old: unknown, value: unknown, path: string) => {
    if (old === undefined) patch.push({ op: 'add', path, value });
    else if (value === undefined) patch.push({ op: 'remove', path });
    else if (isRecord(old) && isRecord(value)) {
      for (const key in value) if (old[key] !== value[key]) compare(old[key], value[key], pathTo(path, key));
      for (const key in old)
        if (old[key] !== undefined && !Object.hasOwn(value, key))
          compare(old[key], undefined, pathTo(path, key));
    } else if (!sameJson(old, value)) patch.push({ op: 'replace', path, value });
  };
  if (before !== after) compare(before, after, '');
  return patch;
}

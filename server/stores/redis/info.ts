/** The fields of a reply to `INFO`. */
export type Info = Partial<Record<string, string>>;

export function parseInfo(text: string): Info {
  const info: Info = {};
  for (const [, name = '', value] of text.matchAll(/^(\w+):(.*)$/gm)) info[name] = value;
  return info;
}

/**
 * How far each replica has confirmed. One that is still being sent its first copy is left out,
 * as is `redis-cli --rdb`.
 */
export function replicaOffsets(info: Info): number[] {
  return Array.from({ length: Number(info.connected_slaves) }).flatMap((_, n) => {
    const [, offset] = /port=[1-9]\d*,state=online,offset=(\d+)/.exec(info[`slave${n}`] ?? '') ?? [];
    return offset ? Number(offset) : [];
  });
}

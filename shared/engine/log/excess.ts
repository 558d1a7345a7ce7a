import { LIMITS } from '../../limits.ts';
import type { Excess } from '../model/table.ts';
import type { Entry } from '../model/entry.ts';
import type { Work } from './work.ts';

const GM_RESERVES: Record<string, number> = {
  gm: LIMITS.gmReserveBytes,
  corrections: LIMITS.correctionReserveBytes,
  redos: LIMITS.redoReserveBytes,
};

const isSeat = (account: string) => !(account in GM_RESERVES);

/** However short a value's text is, it takes this many bytes once it is parsed. */
const LEAST_PER_VALUE = 8;

/** Its length, or more if it is crowded with short values, which are counted by their commas. */
export function weightOf(json: string): number {
  let values = 0;
  for (let at = json.indexOf(','); at >= 0; at = json.indexOf(',', at + 1)) values++;
  return Math.max(json.length, LEAST_PER_VALUE * values);
}

const weights = new WeakMap<Entry, number>();

/** Any entry but a correction. It is weighed once, by its stored `json` if that is at hand. */
export function weigh(entry: Entry, json?: string): number {
  let weight = weights.get(entry);
  if (weight === undefined) weights.set(entry, (weight = weightOf(json ?? JSON.stringify(entry))));
  return weight;
}

/** A correction's table events are left out, since they are settled after it is folded. */
export function* weighing(entry: Entry): Work<number> {
  if (!entry.revisions) return weigh(entry);
  let weight = weightOf(JSON.stringify({ ...entry, tableEvents: [], revisions: [] }));
  for (const revision of entry.revisions) {
    weight += weightOf(`${JSON.stringify(revision)},`);
    yield;
  }
  return weight;
}

/** By how much an entry on this account may still run over. */
export function roomOf(excess: Excess, account: string): number {
  const used = excess[account] ?? 0;
  const reserve = GM_RESERVES[account];
  if (reserve !== undefined) return reserve - used;
  const common = Object.entries(excess).reduce<number>(
    (left, [each, amount]) => (isSeat(each) ? left - amount : left),
    LIMITS.playersReserveBytes,
  );
  return Math.max(
    0,
    Math.min(LIMITS.seatReserveBytes - used, common),
    // A seat keeps this much whatever the others do.
    Math.min(LIMITS.seatShareBytes - used, common + LIMITS.seatsPerTable * LIMITS.seatShareBytes),
  );
}

/** Whose room an entry of this weight takes, and how much. An Undo counts twice, so that its Redo finds room. */
export function chargeOf({ actor, command, revisions }: Entry, weight: number) {
  const amount = actor === 'host' ? 0 : Math.max(0, weight - LIMITS.usualEntryBytes);
  if (typeof actor !== 'string') return { account: actor.seatId, amount };
  if (command.type === 'Redo') return { account: 'redos', amount };
  return { account: revisions ? 'corrections' : 'gm', amount: command.type === 'Undo' ? 2 * amount : amount };
}

/**
 * Redos recover first, then the entry's sender, then whoever has used least. G7: every entry gives back the same,
 * so that a seat's room tells nothing of the size of a secret one.
 */
function refilled(excess: Excess, sender: string): Excess {
  const rank = ([account, used]: [string, number]) =>
    account === 'redos' ? -1 : account === sender ? 0 : used;
  const left = { seats: LIMITS.refillBytes as number, gm: LIMITS.refillBytes as number };
  const after: Record<string, number> = {};
  for (const [account, used] of Object.entries(excess).sort((one, other) => rank(one) - rank(other))) {
    const side = isSeat(account) ? 'seats' : 'gm';
    if (used > left[side]) after[account] = used - left[side];
    left[side] = Math.max(0, left[side] - used);
  }
  return after;
}

export function excessAfter(excess: Excess, entry: Entry, weight: number): Excess {
  const { account, amount } = chargeOf(entry, weight);
  if (amount === 0) return Object.keys(excess).length === 0 ? excess : refilled(excess, account);
  // A log that was stored under wider limits may hold more than fits, and must not owe it for ever.
  const used = (excess[account] ?? 0) + Math.min(amount, roomOf(excess, account));
  return refilled({ ...excess, [account]: used }, account);
}

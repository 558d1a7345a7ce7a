import type { RollView } from '../../../shared/engine/client.ts';
import {
  DIE_NAMES,
  ROLLS_OPEN_FOR,
  type Command,
  type FeedEntry,
  type WholeView,
} from '../../../shared/game/client.ts';
import type { OfType } from '../../../shared/unions.ts';
import type { Table } from '../../table/index.ts';

export interface OpenEntry {
  entry: FeedEntry;
  isOpenTo: (characterId: string) => boolean;
}

/** V1: the entries whose rolls may still be re-rolled or given a stunt, newest first. The server has the last word. */
export function openEntries(entries: readonly FeedEntry[]): OpenEntry[] {
  const open: OpenEntry[] = [];
  let closed: readonly string[] = [];
  for (const entry of [...entries].reverse()) {
    if (entry.kind !== 'game' || entry.undone) continue;
    const closedSince = closed;
    if (!entry.bookkeeping) open.push({ entry, isOpenTo: (id) => !closedSince.includes(id) });
    if (entry.marker === 'scene' || open.length >= ROLLS_OPEN_FOR) break;
    if (entry.closes) closed = [...closed, ...entry.closes];
  }
  return open;
}

/**
 * Whose rolls get buttons, by entry, as ids with spaces between. A roll that went well gets them only while it is the
 * newest, and the GM's older ones only if they were saves, or the story would be nothing but buttons.
 */
export function claimants(entries: readonly FeedEntry[], { plays, isGm }: Table): Map<number, string> {
  const bySeq = new Map<number, string>();
  for (const [index, { entry, isOpenTo }] of openEntries(entries).entries()) {
    const isNewest = isGm ? index === 0 : bySeq.size === 0;
    const ids = entry.rolls.flatMap(({ characterId = '', success, name }) => {
      const isWorthIt =
        isNewest ||
        (isGm ? success === false && (name === 'save' || name === 'toughness') : success !== true);
      return isWorthIt && !entry.secret && plays(characterId) && isOpenTo(characterId) ? characterId : [];
    });
    if (ids.length > 0) bySeq.set(entry.seq, [...new Set(ids)].join(' '));
  }
  return bySeq;
}

export interface DieChoice {
  value: string;
  label: string;
  roll: RollView;
  command: OfType<Command, 'Reroll'>;
}

/** An entry's d20s, once each. One die may be listed against several Difficulties, and then a failure stands for it. */
export function diceIn({ seq, rolls }: FeedEntry, isMine: (characterId: string) => boolean): DieChoice[] {
  const choices = new Map<string, DieChoice>();
  for (const roll of rolls) {
    const { characterId = '', nth, text = '' } = roll;
    const name = DIE_NAMES.find((each) => each === roll.name);
    const value = `${characterId} ${roll.name} ${nth ?? 0}`;
    if (!name || name === 'percentile' || !isMine(characterId) || choices.get(value)?.roll.success === false)
      continue;
    choices.set(value, {
      value,
      label: text,
      roll,
      command: { type: 'Reroll', seq, characterId, roll: name, nth },
    });
  }
  return [...choices.values()];
}

export const rerollChoices = (entry: FeedEntry, isMine: (characterId: string) => boolean) =>
  diceIn(entry, isMine).filter(({ roll }) => !roll.rerolled && roll.take === undefined);

/** N1: whether a character can pay for a re-roll in an entry. In a fight, one point a round is all, unless disabled. */
export function mayPayIn(
  entries: readonly FeedEntry[],
  { seq }: FeedEntry,
  { id, conviction, damage, sheet }: WholeView,
): boolean {
  if (conviction.current < 1 || sheet.minion) return false;
  const earlier = entries.filter((entry) => entry.seq <= seq && entry.kind === 'game' && !entry.undone);
  const start = earlier.findLastIndex(
    ({ marker, type }) => (marker !== undefined && marker !== 'session') || type === 'EndCombat',
  );
  const isInFight = earlier[start]?.marker === 'round' || earlier[start]?.marker === 'fight';
  const spends = ({ type, characterIds, rolls }: FeedEntry) =>
    (type === 'SpendConviction' && characterIds[0] === id) ||
    rolls.some((roll) => roll.rerolled && roll.characterId === id);
  return !isInFight || damage.disabled > 0 || !earlier.slice(start).some(spends);
}

/** The one that was picked, or else the first that failed. */
export const chosenDie = (choices: readonly DieChoice[], picked?: string) =>
  choices.find(({ value }) => value === picked) ??
  choices.find(({ roll }) => roll.success === false) ??
  choices[0];

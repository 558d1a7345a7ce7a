import { deriveDie } from './derive.ts';

/** Physical dice by `NAME:ID`, or by a bare name for the command's own character. The server rolls each null. */
export type HandDice = Record<string, number | (number | null)[]>;

/** One die of an entry. `nth` is its number among its roller's dice of that name, from 0. */
export interface DieRef {
  characterId: string;
  name: string;
  nth: number;
}

export const whichDie = ({ name, characterId, nth }: DieRef) => `${name}:${characterId}:${nth}`;

export const isSameDie = (one: DieRef, other: DieRef) =>
  one.characterId === other.characterId && one.name === other.name && one.nth === other.nth;

/** A die that its roller has asked to throw again. */
export interface Reroll extends DieRef {
  /** The second face, if it was thrown by hand. */
  die?: number;
}

/** A die that its roller has asked to add to. Its other fields are the game's `stuntTerms`. */
export type Stunt = DieRef & Terms;

type Terms = Record<string, unknown>;

/** Where a claim was made: the entry that carried the die then, and the die's number there. */
interface ClaimedAt {
  seq: number;
  nth: number;
}

/**
 * A die that the game's clock throws, such as a check to stay alive. It belongs to its round, so when a correction
 * moves it to another entry, this is what goes with it. Its roller and `nth` are those in the entry that holds the record.
 */
export interface ClockDie extends DieRef {
  key: string;
  /** Its face is `die` if that was given by hand, and else comes from the `seed` and `which` die it first was. */
  seed: string;
  which: string;
  die?: number;
  reroll?: ClaimedAt & Pick<Reroll, 'die'>;
  stunt?: ClaimedAt & Terms;
}

export interface DiceSource {
  seed: string;
  /** By `NAME:ID` only. */
  hand?: HandDice;
  rerolls?: readonly Reroll[];
  stunts?: readonly Stunt[];
  /** In a correction: the clock's dice that have been thrown before, by their keys. */
  clockDice?: ReadonlyMap<string, ClockDie>;
}

export function handDieOf(
  hand: HandDice | undefined,
  { characterId, name, nth }: DieRef,
): number | undefined {
  const given = hand?.[`${name}:${characterId}`];
  return (typeof given === 'number' ? [given] : given)?.[nth] ?? undefined;
}

interface Faces {
  low: number;
  count: number;
}

/** The dice of one entry. Each is found by who rolls it and why, never by the order of asking (G6). */
export class EntryDice {
  readonly #thrown = new Set<string>();
  readonly #kept: ClockDie[] = [];

  constructor(private readonly source: DiceSource) {}

  hasHandDie(characterId: string, name: string): boolean {
    return handDieOf(this.source.hand, { characterId, name, nth: 0 }) !== undefined;
  }

  /**
   * `nth` is its number among this roller's dice of this name, from 0. A die of the clock's has a `key`, and is
   * numbered `from` past the entry's own, which must not change because it has come.
   */
  throw(
    characterId: string,
    name: string,
    { low, count }: Faces,
    clock?: { key: string; from: number },
  ): { die: number; nth: number; byHand?: boolean } {
    const nth = this.#next(`${name}:${characterId}`, clock?.from);
    const kept = clock && this.source.clockDice?.get(clock.key);
    if (kept) this.#kept.push({ ...kept, characterId, nth });
    const die = kept ? kept.die : handDieOf(this.source.hand, { characterId, name, nth });
    if (die !== undefined) return { die, nth, byHand: true };
    const which = kept?.which ?? whichDie({ characterId, name, nth });
    return { die: deriveDie(kept?.seed ?? this.source.seed, which, count) + low - 1, nth };
  }

  /** The second throw of a die, if its roller has asked for one. */
  rethrow(die: DieRef, { low, count }: Faces) {
    const kept = this.#kept.find((each) => isSameDie(each, die));
    const asked = kept ? kept.reroll : this.source.rerolls?.find((each) => isSameDie(each, die));
    if (!asked) return undefined;
    const which = `reroll:${kept?.which ?? whichDie(die)}`;
    const face = asked.die ?? deriveDie(kept?.seed ?? this.source.seed, which, count) + low - 1;
    return { die: face, nth: die.nth, byHand: asked.die !== undefined };
  }

  stuntOn(die: DieRef): Terms | undefined {
    const kept = this.#kept.find((each) => isSameDie(each, die));
    return kept ? kept.stunt : this.source.stunts?.find((each) => isSameDie(each, die));
  }

  /** Dice that are only added up, and never thrown by hand. */
  faces(characterId: string, name: string, count: number, sides: number): number[] {
    const key = `${name}:${characterId}`;
    return Array.from({ length: count }, () =>
      deriveDie(this.source.seed, `${key}:${this.#next(key)}`, sides),
    );
  }

  #next(key: string, from = 0): number {
    let nth = from;
    while (this.#thrown.has(`${key}:${nth}`)) nth++;
    this.#thrown.add(`${key}:${nth}`);
    return nth;
  }
}

import { deriveDie } from './derive.ts';

/** Physical dice by `NAME:ID`, or by a bare name for the command's own character. The server rolls each null. */
export type HandDice = Record<string, number | (number | null)[]>;

/** One die of an entry. `nth` is its number among its roller's dice of that name, from 0. */
export interface DieRef {
  characterId: string;
  name: string;
  nth: number;
}

export const isSameDie = (one: DieRef, other: DieRef) =>
  one.characterId === other.characterId && one.name === other.name && one.nth === other.nth;

/** A die that its roller has asked to throw again. */
export interface Reroll extends DieRef {
  /** The second face, if it was thrown by hand. */
  die?: number;
}

/** A die that its roller has asked to add to. Only the rules know what `skill` means. */
export interface Stunt extends DieRef {
  skill: string;
  note: string;
}

export interface DiceSource {
  seed: string;
  /** By `NAME:ID` only. */
  hand?: HandDice;
  rerolls?: readonly Reroll[];
}

interface Faces {
  low: number;
  count: number;
}

/** The dice of one entry. Each is found by who rolls it and why, never by the order of asking (G6). */
export class EntryDice {
  readonly #thrown = new Map<string, number>();

  constructor(private readonly source: DiceSource) {}

  hasHandDie(characterId: string, name: string): boolean {
    return this.#handDie(`${name}:${characterId}`, 0) !== undefined;
  }

  /** `nth` is its number among this roller's dice of this name, from 0. */
  throw(
    characterId: string,
    name: string,
    { low, count }: Faces,
  ): { die: number; nth: number; byHand?: boolean } {
    const key = `${name}:${characterId}`;
    const nth = this.#next(key);
    const die = this.#handDie(key, nth);
    if (die !== undefined) return { die, nth, byHand: true };
    return { die: deriveDie(this.source.seed, `${key}:${nth}`, count) + low - 1, nth };
  }

  /** The second throw of a die, if its roller has asked for one. */
  rethrow(characterId: string, name: string, nth: number, { low, count }: Faces) {
    const asked = this.source.rerolls?.find((each) => isSameDie(each, { characterId, name, nth }));
    if (!asked) return undefined;
    const die =
      asked.die ?? deriveDie(this.source.seed, `reroll:${name}:${characterId}:${nth}`, count) + low - 1;
    return { die, nth, byHand: asked.die !== undefined };
  }

  /** Dice that are only added up, and never thrown by hand. */
  faces(characterId: string, name: string, count: number, sides: number): number[] {
    const key = `${name}:${characterId}`;
    return Array.from({ length: count }, () =>
      deriveDie(this.source.seed, `${key}:${this.#next(key)}`, sides),
    );
  }

  #handDie(key: string, nth: number): number | undefined {
    const given = this.source.hand?.[key];
    return (typeof given === 'number' ? [given] : given)?.[nth] ?? undefined;
  }

  #next(key: string): number {
    const nth = this.#thrown.get(key) ?? 0;
    this.#thrown.set(key, nth + 1);
    return nth;
  }
}

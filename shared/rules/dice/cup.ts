import { deriveDie } from './derive.ts';
import { facesOf, type DieName, type Face } from './roll.ts';
import type { HandDice, Reroll } from './schemas.ts';

export interface DiceSource {
  seed: string;
  /** Physical dice, by `NAME:ID`. */
  hand?: HandDice;
  rerolls?: readonly Reroll[];
}

export interface Thrown extends Face {
  /** Its number among this roller's dice of this name, from 0. */
  nth: number;
  byHand?: boolean;
  /** The first and the second face, when Conviction bought a second. */
  rerolled?: [number, number];
}

/** The dice of one entry. Each is found by who rolls it and why, never by the order of asking (G6). */
export class DiceCup {
  readonly #thrown = new Map<string, number>();

  constructor(private readonly source: DiceSource) {}

  hasHandDie(characterId: string, name: DieName): boolean {
    return this.source.hand?.[`${name}:${characterId}`] !== undefined;
  }

  throw(characterId: string, name: DieName): Thrown {
    const key = `${name}:${characterId}`;
    const nth = this.#next(key);
    const given = this.source.hand?.[key];
    const handDie = (typeof given === 'number' ? [given] : given)?.[nth];
    if (handDie !== undefined) return { die: handDie, nth, byHand: true };
    const { low, count } = facesOf(name);
    return { die: deriveDie(this.source.seed, `${key}:${nth}`, count) + low - 1, nth };
  }

  /** N1: the die that stands if its roller asked for a re-roll of it. */
  reroll(characterId: string, name: DieName, first: Thrown): Thrown | undefined {
    const asked = this.source.rerolls?.find(
      (each) => each.characterId === characterId && each.name === name && each.nth === first.nth,
    );
    if (!asked) return undefined;
    const face = asked.die ?? deriveDie(this.source.seed, `reroll:${name}:${characterId}:${first.nth}`, 20);
    const boosted = face <= 10;
    const second = boosted ? face + 10 : face;
    const rerolled: [number, number] = [first.die, face];
    if (second <= first.die) return { ...first, rerolled };
    return { die: second, nth: first.nth, boosted, byHand: asked.die !== undefined, rerolled };
  }

  d6s(characterId: string, name: string, count: number): number[] {
    const key = `${name}:${characterId}`;
    return Array.from({ length: count }, () => deriveDie(this.source.seed, `${key}:${this.#next(key)}`, 6));
  }

  #next(key: string): number {
    const nth = this.#thrown.get(key) ?? 0;
    this.#thrown.set(key, nth + 1);
    return nth;
  }
}

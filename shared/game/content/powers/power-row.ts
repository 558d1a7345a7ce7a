import { idOf } from '../../../english.ts';
import type { Outcome } from '../conditions/outcome.ts';
import type { PowerRules, PowerUse, ResultRow } from '../../model/power.ts';
import type { Modifier, Trait } from '../../model/traits.ts';

export const power = (
  name: string,
  text: string,
  terms: Omit<PowerRules, 'id' | 'name' | 'text'>,
): PowerRules => ({ id: idOf(name), name, text, ...terms });

export const use = (name: string, text: string, terms: Partial<PowerUse> = {}): PowerUse => ({
  id: idOf(name),
  name,
  text,
  ...terms,
});

/** A table with a row for every 5 points of the check, from `first` up. Their amounts count from 1. */
export const everyFive = (first: number, ...rows: (string | Omit<ResultRow, 'from'>)[]): ResultRow[] =>
  rows.map((row, index) => ({
    from: first + 5 * index,
    amount: index + 1,
    ...(typeof row === 'string' ? { text: row } : row),
  }));

/** A condition that goes by the power's name. */
export const boon = (...modifiers: Modifier[]): Outcome => ({ gives: { condition: 'power', modifiers } });

export const knack = (...traits: Trait[]): Outcome => ({ gives: { condition: 'power', traits } });

export const fatiguing = true;
export const area = true;
export const contact = true;
export const familiarity = true;

/** For a use that is over at once, of a power that otherwise lasts. */
export const MOMENTARY = { upkeep: undefined, lasts: undefined };

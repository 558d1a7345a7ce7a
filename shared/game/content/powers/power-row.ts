import { idOf } from '../../../english.ts';
import { ownKey } from '../../model/terms.ts';
import type { Modifier, Trait } from '../../model/traits.ts';
import type { ConditionRules } from '../conditions/condition-rules.ts';
import type { Outcome } from '../conditions/outcome.ts';
import type { PowerRules, PowerUse, ResultRow } from './power-rules.ts';

/** It takes a standard action, unless it gives another `time`. */
export const power = (name: string, text: string, terms: Partial<PowerRules>): PowerRules => ({
  id: idOf(name),
  name,
  text,
  time: 'standard',
  ...terms,
});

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

/** A condition that only this power gives. It lasts for `rounds`, or else for as long as the power. */
export const ownCondition = (rules: ConditionRules, rounds?: number) => ({
  gives: { condition: ownKey(idOf(rules.name)), rounds },
  defines: rules,
});

export const fatiguing = true;
export const area = true;
export const around = { isAround: true, sparesCaster: true };
export const contact = true;
export const familiarity = true;

/** For a use that is over at once, of a power that otherwise lasts. */
export const MOMENTARY = { upkeep: undefined, lasts: undefined };

import type { z } from 'zod';
import { counted, inWords, listed } from '../../english.ts';
import { own } from '../../own.ts';

const TYPES: Record<string, string> = {
  string: 'text',
  int: 'a whole number',
  number: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  tuple: 'a list',
};

function bounded(origin: string, side: 'at least' | 'at most', bound: number): string {
  if (origin !== 'string' && origin !== 'array') return `must be ${side} ${bound.toLocaleString('en')}`;
  if (side === 'at least' && bound === 1) return 'must not be empty';
  return `must have ${side} ${counted(bound, origin === 'string' ? 'character' : 'item')}`;
}

const quoted = (values: readonly unknown[]) => values.map((value) => JSON.stringify(value));

/** What would work, to follow a field's name. A schema's own message is used in place of this, and reads the same way. */
function plainWords(issue: z.core.$ZodRawIssue): string {
  if (issue.input === undefined) return 'must be given';
  switch (issue.code) {
    case 'invalid_type':
      return `must be ${own(TYPES, issue.expected) ?? 'a set of named fields, in { }'}`;
    case 'too_small':
      return bounded(issue.origin, 'at least', Number(issue.minimum));
    case 'too_big':
      return bounded(issue.origin, 'at most', Number(issue.maximum));
    case 'invalid_value':
      return `must be ${listed(quoted(issue.values), 'or')}`;
    case 'unrecognized_keys':
      return `has no field called ${listed(quoted(issue.keys.slice(0, 3)), 'or')}. Check the spelling`;
    case 'invalid_key':
      return issue.issues[0]?.message ?? 'is not known';
    case 'invalid_union': {
      const ways = [...new Set(issue.errors.flatMap(([first]) => first?.message ?? []))];
      return ways.length > 0 ? ways.join(', or ') : 'is not one that Retcon knows';
    }
    default:
      return 'is not in the form that Retcon writes';
  }
}

/**
 * Parse with this, for problems in plain words. It stops at the first,
 * or a long list of wrong items would make a far larger list of problems (G9).
 */
export const FIRST_PROBLEM: z.core.ParseContextInternal<z.core.$ZodIssue> = {
  abortEarly: true,
  error: plainWords,
};

// A message may quote the input, which can be as long as a frame.
export const firstProblem = ({ issues: [issue] }: z.ZodError, nameOf: (path: PropertyKey[]) => string) =>
  `${nameOf(issue?.path ?? [])} ${issue?.message ?? 'cannot be read'}`.slice(0, 300);

/** The first thing wrong with stored data, which no screen shows: a clause that gives the whole path to the field. */
export const locateProblem = (error: z.ZodError) =>
  firstProblem(error, (path) => path.map(String).join('.') || 'it');

/** The first thing wrong with what someone sent, as a sentence that starts with the field's name. */
export const describeProblem = (error: z.ZodError) =>
  `${firstProblem(error, (path) => inWords(path.findLast((each) => typeof each === 'string') ?? 'it'))}.`;

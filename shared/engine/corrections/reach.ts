import { LIMITS } from '../../limits.ts';
import type { Past } from '../log/fold.ts';
import { rule, type Refusal } from '../messages/refusal.ts';
import { isBookkeeping } from '../model/bookkeeping.ts';
import type { RuleSet } from '../model/rule-set.ts';
import type { Table } from '../model/table.ts';

const TOO_OLD = rule`Corrections reach back ${LIMITS.correctionReach} entries, or ${LIMITS.overallReach} with the bookkeeping. To go further, fork the table from there.`;

/** G7: this is all that limits a player's claim, since it goes by the seqs alone, which are no secret. */
export const whyBeyondAllReach = (table: Table, seq: number): Refusal | undefined =>
  table.seq - seq < LIMITS.overallReach ? undefined : TOO_OLD;

/** Why the GM cannot correct the first entry of `past`. */
export const whyTooOld = (rules: RuleSet, { entries }: Past): Refusal | undefined =>
  entries.slice(1).filter(({ entry }) => !isBookkeeping(rules, entry)).length < LIMITS.correctionReach
    ? undefined
    : TOO_OLD;

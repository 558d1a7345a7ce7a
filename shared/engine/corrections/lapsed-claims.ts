import { sameJson } from '../../json.ts';
import type { Revision } from '../model/entry.ts';
import { bodyOf, changeOf, isStruck, type CurrentEntry } from '../log/fold.ts';
import type { RuleSet } from '../model/rule-set.ts';
import { dieOfClaim } from './claims.ts';
import type { Carriers, ClockDice } from './clock-dice.ts';
import { isClaim, type Claim, type Correction } from '../model/corrections.ts';
import { revise } from './revise.ts';

const LAPSED = 'That roll is no longer made, or can no longer have it.';

const isSameClaim = (one: Claim, other: Claim) =>
  one.type === other.type && one.seq === other.seq && sameJson(dieOfClaim(one), dieOfClaim(other));

/**
 * The story's line for a re-roll or a stunt is struck out when the GM takes the claim back, or a correction cancels
 * it, and returns when the claim does. `before` and `after` are the same entries, without this correction and with it.
 */
export function revisedNotices(
  rules: RuleSet,
  command: Correction,
  before: readonly CurrentEntry[],
  after: readonly CurrentEntry[],
  clockDice: ClockDice,
): Revision[] {
  const first = before[0]?.entry.seq ?? 0;
  function isHonoured(claim: Claim, entries: readonly CurrentEntry[], carriers: Carriers): boolean {
    const claimed = { seq: claim.seq, die: dieOfClaim(claim) };
    const keys = clockDice.keysClaimed(claim.type === 'Stunt' ? 'stunt' : 'reroll', claimed.seq, claimed.die);
    return [claimed, ...keys.flatMap((key) => carriers.get(key) ?? [])].some(({ seq, die }) => {
      const rolled = entries[seq - first];
      return rolled && !isStruck(rolled) && rules.claims.find(bodyOf(rolled).events, die)?.[claim.type];
    });
  }

  const named = isClaim(command) ? command : before[command.seq - first]?.entry.command;
  const seen = named && isClaim(named) ? [named] : [];
  // Newest first, since a die's claim that was made again has taken the place of the one before.
  return before.toReversed().flatMap((notice) => {
    const { seq, command: claim } = notice.entry;
    if (!isClaim(claim)) return [];
    if (seq === command.seq) return revise(notice, command.type === 'Undo' ? 'undone' : 'redone');
    if (changeOf(notice) === 'undone' || seen.some((each) => isSameClaim(each, claim))) return [];
    seen.push(claim);
    const stands = isHonoured(claim, after, clockDice.after);
    if (stands === isHonoured(claim, before, clockDice.before) || stands !== isStruck(notice)) return [];
    return stands ? revise(notice, 'restored') : revise(notice, 'dropped', { reason: LAPSED });
  });
}

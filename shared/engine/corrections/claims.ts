import { sameJson } from '../../json.ts';
import { isSameDie, type DieRef, type HandDice } from '../dice/entry-dice.ts';
import { diceByRoller } from '../dice/hand-dice.ts';
import type { Entry, EntryBody, Revision } from '../model/entry.ts';
import { bodyOf, changeOf, isStruck, type CurrentEntry } from '../log/fold.ts';
import { isRefusal, notFound, rule, stale, type Refusal } from '../messages/refusal.ts';
import { isBookkeeping } from '../model/bookkeeping.ts';
import { isGameCommand, type RuleSet } from '../model/rule-set.ts';
import { isClaim, type Claim, type Correction } from '../model/corrections.ts';
import { revise } from './revise.ts';

export const isActiveGameEntry = (rules: RuleSet, current: CurrentEntry) =>
  isGameCommand(rules, current.entry.command) && !isStruck(current);

export const dieOfClaim = ({ characterId, roll: name, nth = 0 }: Claim): DieRef => ({
  characterId,
  name,
  nth,
});

const takenBack = (seq: number) => stale`#${seq} has been taken back.`;

/** The newest claim goes first, which is how `newClaimIn` finds it. */
function withClaim(rolled: CurrentEntry, claim: Claim, dice?: HandDice): Revision {
  const { rerolls, stunts } = withoutClaim(bodyOf(rolled), claim);
  const die = dieOfClaim(claim);
  const { type, seq, characterId, roll, nth, ...terms } = claim;
  if (type === 'Stunt')
    return revise(rolled, 'stunted', { stunts: [{ ...die, ...terms }, ...(stunts ?? [])] });
  const hand = diceByRoller(claim, dice);
  const [face] = [hand?.[`reroll:${die.characterId}`] ?? hand?.[`${die.name}:${die.characterId}`]].flat();
  return revise(rolled, 'rerolled', { rerolls: [{ ...die, die: face ?? undefined }, ...(rerolls ?? [])] });
}

function withoutClaim({ rerolls, stunts }: EntryBody, claim: Claim): Pick<EntryBody, 'rerolls' | 'stunts'> {
  const others = <Die extends DieRef>(dice: Die[] = []) => {
    const kept = dice.filter((each) => !isSameDie(each, dieOfClaim(claim)));
    return kept.length > 0 ? kept : undefined;
  };
  return claim.type === 'Stunt' ? { rerolls, stunts: others(stunts) } : { rerolls: others(rerolls), stunts };
}

/** The claim that a revision is being made for, if it is. */
export function newClaimIn(current: CurrentEntry): Pick<Claim, 'type' | 'characterId'> | undefined {
  const { rerolls: [reroll] = [], stunts: [stunt] = [] } = bodyOf(current);
  if (changeOf(current) === 'rerolled' && reroll) return { type: 'Reroll', characterId: reroll.characterId };
  return changeOf(current) === 'stunted' && stunt
    ? { type: 'Stunt', characterId: stunt.characterId }
    : undefined;
}

function isClosed(rules: RuleSet, later: readonly CurrentEntry[], characterId: string): boolean {
  const since = later.filter((each) => isActiveGameEntry(rules, each));
  return (
    since.filter(({ entry }) => !isBookkeeping(rules, entry)).length >= rules.claims.openFor ||
    since.some((each) => {
      const closed = rules.claims.closedBy(bodyOf(each));
      return closed === 'everyone' || closed.includes(characterId);
    })
  );
}

const TWICE = {
  Reroll: rule`That die has been re-rolled already.`,
  Stunt: rule`That roll has had its stunt already.`,
};

/** A die can have one re-roll and one stunt, for as long as the rules leave it open. */
export function claimIntent(
  rules: RuleSet,
  named: CurrentEntry,
  later: readonly CurrentEntry[],
  claim: Claim,
  dice?: HandDice,
): Revision | Refusal {
  const { type, seq, characterId } = claim;
  const had = rules.claims.find(bodyOf(named).events, dieOfClaim(claim));
  if (!had) return notFound`${{ id: characterId }} made no such roll in #${seq}.`;
  if (isStruck(named)) return takenBack(seq);
  if (isClosed(rules, later, characterId)) return rules.claims.whyClosed(characterId);
  return had[type] ? TWICE[type] : withClaim(named, claim, dice);
}

/**
 * G9: the refusals of a claim that need no deciding. `recent` is the newest game entries that stand, as many as a
 * roll stays open for. `stored` reads an entry that is not among them.
 */
export async function precheckClaim(
  rules: RuleSet,
  game: object,
  recent: readonly CurrentEntry[],
  claim: Claim,
  stored: () => Promise<Entry>,
): Promise<Refusal | undefined> {
  const named = recent.find(({ entry }) => entry.seq === claim.seq);
  const later = recent.filter(({ entry }) => entry.seq > claim.seq);
  const intent = claimIntent(rules, named ?? { entry: await stored() }, later, claim);
  if (isRefusal(intent)) return intent;
  if (!named) return takenBack(claim.seq);
  return rules.claims.whyHopeless(
    game,
    [named, ...later].flatMap((each) => bodyOf(each).events),
    claim,
  );
}

/** The GM takes a claim back, or brings it back. Either is a correction of the entry that rolled. */
export function reviewIntent(
  rolled: CurrentEntry,
  notice: CurrentEntry,
  { type, seq }: Correction,
): Revision | Refusal {
  const { command, dice } = notice.entry;
  if (!isClaim(command) || type === 'Amend')
    return rule`A re-roll or a stunt cannot be amended, only taken back.`;
  const body = bodyOf(rolled);
  // Its notice stands only if the clock has moved the die to an entry that does.
  if (changeOf(rolled) === 'undone' && type === 'Undo' && !isStruck(notice))
    return revise(rolled, 'undone', { ...withoutClaim(body, command), quiet: true });
  if (isStruck(rolled)) return takenBack(command.seq);
  const stands = !sameJson(withoutClaim(body, command), { rerolls: body.rerolls, stunts: body.stunts });
  if (type === 'Undo')
    return isStruck(notice)
      ? stale`#${seq} is struck out already.`
      : revise(rolled, 'reverted', withoutClaim(body, command));
  if (changeOf(notice) !== 'undone') return stale`#${seq} is not undone.`;
  return stands ? TWICE[command.type] : withClaim(rolled, command, dice);
}

import { sameJson } from '../../json.ts';
import type { DiceSource } from '../dice/entry-dice.ts';
import { diceByRoller } from '../dice/hand-dice.ts';
import type { Entry } from '../model/entry.ts';
import { bodyOf, changeOf, folding, isStruck, type CurrentEntry, type Past } from '../log/fold.ts';
import { resumable } from '../log/resumable.ts';
import { UnfitEntry } from '../log/unreadable.ts';
import type { Work } from '../log/work.ts';
import type { Mentions } from '../messages/mentions.ts';
import { isRefusal, rule, type Refusal } from '../messages/refusal.ts';
import type { Decision, DecisionInput, FirstPlayed, Replay, RuleSet } from '../model/rule-set.ts';
import { hiddenAt } from '../table/sight.ts';
import { newTable, SPECTATOR, type Table } from '../model/table.ts';
import { narrate } from '../views/narrate.ts';
import { newClaimIn } from './claims.ts';

/** An entry as it stood in the baseline, and the table just before it there. */
interface Original {
  table: Table;
  current: CurrentEntry;
}

/**
 * G10: the log as it stood at its last entry made under older rules. Later corrections never move it,
 * so Undo then Redo comes back to the same story.
 */
export class Baseline {
  #last: Original | undefined;
  #index = 0;

  constructor(
    private readonly rules: RuleSet,
    private readonly past: Past | undefined,
  ) {}

  /** Nothing, once it has come to the entries of today's rules. */
  *next(): Work<Original | undefined> {
    const current = this.past?.entries[this.#index++];
    if (!this.past || !current) return undefined;
    const table = this.#last
      ? yield* folding(this.rules, this.#last.table, this.#last.current)
      : this.past.table;
    return (this.#last = { table, current });
  }
}

/** What a correction knows of an entry besides its body. */
type Surroundings = Pick<DiceSource, 'clockDice'> & Pick<Replay<Mentions>, 'standing' | 'later'>;

function decidingAgain(
  rules: RuleSet,
  table: Table,
  current: CurrentEntry,
  { again, clockDice, newClaim }: Pick<DecisionInput<object, Mentions>, 'again' | 'clockDice' | 'newClaim'>,
): Work<Decision | Refusal> {
  const { seq, seed, actor } = current.entry;
  const { command, force, dice, rerolls, stunts } = bodyOf(current);
  const [hand, byPlayer, isHidden] = [
    diceByRoller(command, dice),
    typeof actor !== 'string',
    hiddenAt(rules, table),
  ];
  const input = { seq, seed, hand, rerolls, stunts, force, again, clockDice, newClaim, byPlayer, isHidden };
  return resumable(rules, (fold) => rules.decide(table.game, command, { fold, ...input }));
}

/** An entry of format 1 has no clock of its own, so it is read from the baseline. */
export function firstPlayed(rules: RuleSet, entry: Entry, original?: Original): FirstPlayed<Mentions> {
  const { clock, events, participants } = entry;
  const isSecret =
    Object.values(participants).every(({ sight }) => sight === 'hidden') &&
    !narrate({ rules, now: newTable(rules), viewer: SPECTATOR }, entry);
  if (clock || !original) return { clock, events, isSecret };
  return {
    clock: rules.clockOf(original.table.game),
    events: isStruck(original.current) ? [] : bodyOf(original.current).events,
    isSecret,
  };
}

const agree = (one: Decision | Refusal, other: Decision | Refusal) =>
  isRefusal(one) || isRefusal(other)
    ? isRefusal(one) && isRefusal(other)
    : sameJson(one.events, other.events);

/** The game after some old events, if they still fit it and leave it sound. */
function* refitting(rules: RuleSet, table: Table, original: CurrentEntry): Work<object | undefined> {
  try {
    const { game } = yield* folding(rules, table, original);
    return rules.flawIn(game) ? undefined : game;
  } catch (error) {
    if (error instanceof UnfitEntry) return undefined;
    throw error;
  }
}

/**
 * Decides an entry again. No old rules are kept, so one from older rules is decided twice under today's: as it was in
 * the baseline, and as it is now. If the two agree, the correction has not touched it, and it stands as it did there.
 * A new command must be one that today's rules accept.
 */
export function* decidingAcrossVersions(
  rules: RuleSet,
  table: Table,
  current: CurrentEntry,
  original: Original | undefined,
  isNewCommand: boolean,
  { clockDice, standing, later }: Surroundings,
): Work<(Decision & { underNewRules?: true }) | Refusal> {
  const given = { clockDice, again: { standing, later, ...firstPlayed(rules, current.entry, original) } };
  const newClaim = isNewCommand ? newClaimIn(current) : undefined;
  const now = yield* decidingAgain(rules, table, current, { newClaim, ...given });
  if (!original) return now;

  const was = changeOf(original.current);
  const mayStand = was !== 'undone' && !(isNewCommand && (isRefusal(now) || now.refused));
  const diceThen = original.current.revised?.revision.clockDice?.map((die) => [die.key, die] as const);
  const asThen = { ...given, clockDice: new Map(diceThen) };
  if (mayStand && agree(now, yield* decidingAgain(rules, original.table, original.current, asThen))) {
    if (was === 'dropped' && !isNewCommand)
      return isRefusal(now) ? now : rule`${original.current.revised?.revision.reason ?? ''}`;
    const game = was === 'dropped' ? undefined : yield* refitting(rules, table, original.current);
    if (game) return { events: bodyOf(original.current).events, game };
  }
  return isRefusal(now) ? now : { ...now, underNewRules: true };
}

import { sameJson } from '../../json.ts';
import { splitNumber } from '../../names.ts';
import { own } from '../../own.ts';
import type { OfType } from '../../unions.ts';
import { bodyOf, isStruck, type CurrentEntry, type Past, type Step } from '../log/fold.ts';
import { isGameCommand, type RuleSet } from '../model/rule-set.ts';
import type { TableEvent } from '../model/table-events.ts';
import { isWithin, mendedName, type Span } from '../model/mends.ts';
import { hiddenAt, isArrival } from '../table/sight.ts';
import { SPECTATOR, type Table } from '../model/table.ts';
import { narrate, rollsInSecret } from '../views/narrate.ts';

type NameMended = OfType<TableEvent, 'NameMended'>;

const isNamesake = (one: string, other: string) =>
  [one, splitNumber(one)[0]].some((stem) => stem === other || stem === splitNumber(other)[0]);

/**
 * Finds the names that an amendment mends: where an entry gave someone a name, and now gives another. A name that is
 * no longer given at all was a disguise, and the past keeps it (G7).
 */
export class MendedNames {
  readonly found: NameMended[] = [];
  readonly #inUse = new Map<string, NameMended>();

  constructor(
    private readonly rules: RuleSet,
    private readonly now: Table,
  ) {}

  /** Takes each entry as it stood, with the table before it and after it as they will be. */
  readonly watch = (current: CurrentEntry, before: Table, after: Table): void => {
    const { rules, now } = this;
    const { seq, command } = current.entry;
    for (const [characterId, { name, sight }] of Object.entries(bodyOf(current).participants)) {
      const to = rules.character(after.game, characterId)?.name;
      const earlier = this.#inUse.get(characterId);
      const from = mendedName(now.mends, characterId, name, seq);
      const isNew = to !== rules.character(before.game, characterId)?.name;
      // A reveal only numbers a name that was given before it, which may have been a disguise.
      const isNamedHere = isGameCommand(rules, command)
        ? isNew
        : earlier
          ? from !== earlier.from && isNamesake(from, earlier.from)
          : isNew && isNamesake(from, to ?? '');
      if (to !== undefined && isNamedHere) {
        if (earlier) earlier.until = seq;
        this.#inUse.delete(characterId);
        if (from !== to) this.#mend(characterId, from, to, seq);
      } else if (to === undefined && !earlier) {
        // One who is no longer made at all is still in the words that they spoke.
        const sibling = this.found.find((each) => each.since === seq && isNamesake(from, each.from));
        if (sibling) this.#mend(characterId, splitNumber(from)[0], splitNumber(sibling.to)[0], seq);
      }
      const mend = this.#inUse.get(characterId);
      if (mend && sight !== 'hidden') mend.isSeen = true;
    }
  };

  #mend(characterId: string, from: string, to: string, since: number): void {
    const span = { since, until: this.now.seq + 1 };
    const mend: NameMended = { type: 'NameMended', characterId, from, to, ...span, isSeen: false };
    this.found.push(mend);
    this.#inUse.set(characterId, mend);
  }
}

const arrivalsIn = (current: CurrentEntry) =>
  bodyOf(current)
    .tableEvents.filter(isArrival)
    .map(({ characterId }) => characterId);

/** G7: what the players were shown in an entry, and should not have been as it now stands. Or the other way round. */
export function mendsOfSight(
  rules: RuleSet,
  now: Table,
  past: Past,
  corrected: Table,
  { before, after }: Step['changes'][number],
): TableEvent[] {
  const { seq, command } = after.entry;
  if (!isGameCommand(rules, command) || isStruck(after)) return [];
  const [came, comes] = [arrivalsIn(before), arrivalsIn(after)];
  const revealOf = (id: string) =>
    past.entries.find(
      ({ entry }) =>
        entry.seq > seq &&
        entry.tableEvents.some((event) => event.type === 'Revealed' && event.characterIds.includes(id)),
    )?.entry.seq;
  const mended = Object.keys(now.mends.arrivals).filter((id) => now.mends.arrivals[id]?.since === seq);
  const isHiddenNow = came.some((id) => !comes.includes(id) && own(bodyOf(after).participants, id));
  const events = [...new Set([...came, ...comes, ...mended])].flatMap((characterId): TableEvent[] => {
    const mend = (hiddenIn?: Span): TableEvent[] => [{ type: 'ArrivalMended', characterId, hiddenIn }];
    const span = own(now.mends.arrivals, characterId);
    if (comes.includes(characterId)) {
      if (span?.since === seq) return mend();
      return span && isWithin(span, seq) ? mend({ since: span.since, until: seq }) : [];
    }
    // One who was made earlier is still there, though this entry no longer shows them.
    const isUnseen = parseInt(characterId.slice(1)) < seq && hiddenAt(rules, corrected)(characterId);
    if (isHiddenNow || isUnseen) return mend({ since: seq, until: revealOf(characterId) ?? now.seq + 1 });
    // One who no longer arrives is noted with an empty span, in case the rest turn out to have been hidden.
    return came.includes(characterId) ? mend({ since: seq, until: seq }) : [];
  });

  if (sameJson(bodyOf(before).command, bodyOf(after).command)) return events;
  const isSecret = rollsInSecret(rules, now, bodyOf(after));
  const wasShown = narrate({ rules, now, viewer: SPECTATOR }, bodyOf(before)) !== undefined;
  const isMended = now.mends.secrets[seq] === true;
  return (isSecret ? wasShown && !isMended : isMended)
    ? [...events, { type: 'SecrecyMended', seq, isSecret }]
    : events;
}

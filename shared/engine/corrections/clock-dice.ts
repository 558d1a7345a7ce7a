import { required } from '../../required.ts';
import { handDieOf, isSameDie, whichDie, type ClockDie, type DieRef } from '../dice/entry-dice.ts';
import { diceByRoller } from '../dice/hand-dice.ts';
import type { EntryBody, Revision } from '../model/entry.ts';
import { bodyOf, isStruck, type CurrentEntry, type Past } from '../log/fold.ts';
import type { Work } from '../log/work.ts';
import type { Clock, RuleSet } from '../model/rule-set.ts';

type Keyed = DieRef & { key: string; seed?: string };

/** Where each die is thrown, by its key. */
export type Carriers = Map<string, { seq: number; die: DieRef }>;

const physicalFace = ({ command, dice }: EntryBody, die: DieRef) =>
  handDieOf(diceByRoller(command, dice), die);

const firstThrownIn = (seed: string, body: EntryBody, die: Keyed): ClockDie => ({
  ...die,
  seed,
  which: whichDie(die),
  die: physicalFace(body, die),
});

/**
 * G6: the dice that the game's clock has thrown in the entries that a correction decides again. Each keeps its face,
 * its re-roll and its stunt, in whichever entry it now falls.
 */
export class ClockDice {
  /** Those that have not been thrown again yet. */
  readonly waiting = new Map<string, ClockDie>();
  readonly before: Carriers = new Map();
  readonly after: Carriers = new Map();
  readonly #known = new Map<string, ClockDie>();
  /** Each that an entry has ever carried, by the entry's seq, with the number that it had there. */
  readonly #carried = new Map<number, Map<string, Keyed>>();
  /** A key that two entries share, as when someone crashes twice in a round, tells nothing. Each keeps its own die. */
  readonly #repeated = new Set<string>();

  constructor(private readonly rules: RuleSet) {}

  *gathering({ table, entries }: Past, intent: Revision): Work {
    const revs = new Map<string, number>();
    let clock = this.rules.clockOf(table.game);
    for (const current of entries) {
      const { seq, seed } = current.entry;
      const [body, records] = [bodyOf(current), current.revised?.revision.clockDice ?? []];
      const thrown = this.rules.clockDiceIn(isStruck(current) ? [] : body.events, clock);
      clock = thrown.clock;
      // What stands is the last word on a die, and after that whatever was written latest.
      const learn = (die: ClockDie, rev: number) => {
        if (rev <= (revs.get(die.key) ?? 0)) return;
        revs.set(die.key, rev);
        this.#known.set(die.key, die);
      };
      for (const record of records) learn(record, current.revised?.by.seq ?? 0);
      for (const die of thrown.dice) {
        const asked = seq === intent.seq ? intent : body;
        const isAmended = physicalFace(asked, die) !== physicalFace(body, die);
        const record = isAmended ? undefined : records.find(({ key }) => key === die.key);
        learn(record ?? firstThrownIn(seed, asked, die), Infinity);
        if (this.before.has(die.key)) this.#repeated.add(die.key);
        else this.before.set(die.key, { seq, die });
      }
      this.#carry(seq, [...records, ...thrown.dice]);
      yield;
    }
    this.#gatherClaims(entries, intent, table.seq);
    for (const key of this.#repeated) for (const each of [this.#known, this.before]) each.delete(key);
    for (const [key, die] of this.#known) this.waiting.set(key, die);
  }

  /** Notes the dice of an entry as it will stand. */
  settle(current: CurrentEntry, events: EntryBody['events'], clock: Clock | undefined): void {
    const { seq, seed } = current.entry;
    const thrown = this.rules.clockDiceIn(events, clock).dice;
    for (const { key } of thrown) if (this.after.has(key)) this.#repeated.add(key);
    const dice = thrown.filter(({ key }) => !this.#repeated.has(key));
    for (const die of dice) {
      if (!this.#known.has(die.key)) this.#known.set(die.key, firstThrownIn(seed, bodyOf(current), die));
      this.after.set(die.key, { seq, die });
      this.waiting.delete(die.key);
    }
    this.#carry(seq, dice);
  }

  /** What a revision of this entry must keep. */
  recordsOf(seq: number): ClockDie[] | undefined {
    const records = [...(this.#carried.get(seq)?.values() ?? [])]
      .filter(({ key }) => !this.#repeated.has(key) || this.after.get(key)?.seq === seq)
      .map(({ key, characterId, nth }) => ({ ...required(this.#known.get(key), 'die'), characterId, nth }));
    return records.length > 0 ? records : undefined;
  }

  /** The keys of the die that a claim on entry `seq` is for. None, if the clock did not throw it. */
  keysClaimed(type: 'reroll' | 'stunt', seq: number, die: DieRef): string[] {
    return [...this.#known.values()].flatMap((each) => {
      const claim = each[type];
      return claim?.seq === seq && isSameDie({ ...each, nth: claim.nth }, die) ? each.key : [];
    });
  }

  #carry(seq: number, dice: readonly Keyed[]): void {
    if (dice.length === 0) return;
    const carried = this.#carried.get(seq) ?? new Map<string, Keyed>();
    for (const die of dice) carried.set(die.key, die);
    this.#carried.set(seq, carried);
  }

  /** A claim stays in the entry that it was made on. The records speak only for entries up to `outside`, which are not at hand. */
  #gatherClaims(entries: readonly CurrentEntry[], intent: Revision, outside: number): void {
    const ifEarlier = <Claim extends { seq: number }>(claim?: Claim) =>
      claim && claim.seq <= outside ? claim : undefined;
    for (const [key, die] of this.#known)
      this.#known.set(key, { ...die, reroll: ifEarlier(die.reroll), stunt: ifEarlier(die.stunt) });
    for (const current of entries) {
      const { seq } = current.entry;
      const { rerolls, stunts, events } = seq === intent.seq ? intent : bodyOf(current);
      const carried = [...(this.#carried.get(seq)?.values() ?? [])];
      for (const die of carried) {
        const known = required(this.#known.get(die.key), 'die');
        // A claim is on the die that has that number now. One die has two keys if its fight was merged into another.
        const standing = carried.find(
          (each) => isSameDie(each, die) && this.before.get(each.key)?.seq === seq,
        );
        const isClaimable = standing
          ? this.#known.get(standing.key)?.seed === known.seed
          : isStruck(current) || !this.rules.claims.find(events, die);
        // Play after an undo may have thrown the same die afresh, and no old claim is on that one.
        if (!isClaimable || (!standing && (die.seed ?? known.seed) !== known.seed)) continue;
        const reroll = rerolls?.find((each) => isSameDie(each, die));
        const stunt = stunts?.find((each) => isSameDie(each, die));
        if (reroll) known.reroll = { seq, nth: die.nth, die: reroll.die };
        if (!stunt) continue;
        const { characterId, name, ...terms } = stunt;
        known.stunt = { seq, ...terms };
      }
    }
  }
}

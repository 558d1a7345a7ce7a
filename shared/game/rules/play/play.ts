import {
  deriveDie,
  type DecisionInput,
  type EntryDice,
  type Refusal,
  type Viewpoint,
} from '../../../engine/index.ts';
import type { OfType } from '../../../unions.ts';
import type { Character } from '../../model/character.ts';
import type { Condition, ConditionEnding } from '../../model/condition.ts';
import type { Effect } from '../../model/effect.ts';
import { isCaughtUnseen } from '../../model/events/map-events.ts';
import type { SharedEvent } from '../../model/events/shared-events.ts';
import { characterOf, type Game } from '../../model/game.ts';
import type { Area } from '../../model/map.ts';
import { facesOf, opposedBy, succeeds, sum, type Face, type Part, type Roll } from '../../model/roll.ts';
import { withReroll, withStunt } from './after-roll.ts';
import { clockKeyOf } from './clock-dice.ts';
import type { AllHooks } from './hooks.ts';

export interface Thrown extends Face {
  /** Its number among this roller's dice of this name, from 0. */
  nth: number;
  byHand?: boolean;
  /** The first and the second face, when Conviction bought a second. */
  rerolled?: [number, number];
  stunt?: Part;
}

export interface RollResult extends Face {
  total: number;
  success: boolean;
  /** How far the total fell below the Difficulty. */
  shortfall: number;
}

/** What a command that rolls is about to do. A preview shows the rolls, and only a decision calls `resolve`. */
export interface Plan {
  /** The rolls between the actor and success, in order. Those that follow from them, or are secret, are left out. */
  rolls: Roll[];
  /** Throws those very rolls, and emits what comes of them. */
  resolve(): void;
  /** The powers whose upkeep it pays for. */
  keepsUp?: readonly Effect[];
  area?: Area;
  /** Whatever else a preview should show. */
  details?(viewpoint: Viewpoint): object;
}

/** A plan with nothing to preview: its dice decide the order of play, or what follows, and no one's success. */
export const unpreviewed = (resolve: () => void): Plan => ({ rolls: [], resolve });

/** A plan of one roll, with its opponent's if it has one. */
export const planRoll = (play: Play, roll: Roll, then: (result: RollResult) => void): Plan => ({
  rolls: roll.opponent ? [roll, roll.opponent] : [roll],
  resolve: () => then(play.roll(roll)),
});

/**
 * One command being played out: each event is applied as it happens, so that later steps see earlier ones.
 * `Own` is the events of the topic that plays it, which it may emit besides the shared ones.
 */
export class Play<in Own = never> {
  /** Topics' own events are among them, so pick out the types that you want. */
  readonly events: SharedEvent[] = [];
  /** For a command that is being decided again: the round in which it was played, and that in which it must end. */
  firstRound: number | undefined;
  lastRound: number | undefined;
  /** The clock is being brought to where the command was first played. */
  isCatchingUp = false;
  /** How many of the events have had what follows from them worked out. */
  followed = 0;
  /** Why the re-roll or stunt that is being asked for cannot be had. */
  unhonoured: Refusal | undefined;
  #dice: EntryDice | undefined;
  #occasion: string | undefined;

  constructor(
    public game: Game,
    readonly context: DecisionInput<Game, SharedEvent>,
    private readonly evolve: (game: Game, event: SharedEvent) => Game,
    readonly hooks: AllHooks,
  ) {}

  /** One that can go on from here, whatever this one does next. */
  copy(): Play<Own> {
    const { firstRound, lastRound, followed, unhonoured } = this;
    const copy = Object.assign(new Play<Own>(this.game, this.context, this.evolve, this.hooks), {
      firstRound,
      lastRound,
      followed,
      unhonoured,
    });
    copy.events.push(...this.events);
    return copy;
  }

  get forced(): boolean {
    return this.context.force === true;
  }

  /** A decider that rolled outside its plan could refuse by a die, and its preview would show nothing. */
  get dice(): EntryDice {
    if (!this.#dice) throw new Error("Dice are thrown only in a plan's `resolve`.");
    return this.#dice;
  }

  rolling(dice: EntryDice, steps: () => void): void {
    this.#dice = dice;
    steps();
    this.#dice = undefined;
  }

  /**
   * G6: the dice that these steps throw are the clock's, and belong to this round of the fight and not to the entry.
   * Each is its roller's, unless the occasion names whose it is after a colon.
   */
  onTheClock(occasion: string, steps: () => void): void {
    const outer = this.#occasion;
    this.#occasion = this.game.combat ? (outer ?? occasion) : undefined;
    steps();
    this.#occasion = outer;
  }

  isHidden(characterId: string): boolean {
    return this.context.isHidden?.(characterId) ?? false;
  }

  /** G7: whether a character's sheet is secret from whoever sent the command. */
  isSecret({ sheet }: Character): boolean {
    return this.context.byPlayer === true && sheet.kind === 'npc';
  }

  /** This entry's events of a type, as it stands and then as it was first played. Later commands may name their ids. */
  earlier<Type extends SharedEvent['type']>(type: Type): OfType<SharedEvent, Type>[] {
    const { standing = [], events = [] } = this.context.again ?? {};
    return [...new Set([...standing, ...events])].filter(
      (event): event is OfType<SharedEvent, Type> => event.type === type,
    );
  }

  /** G7: an id for something new, from which nothing can be told of what else the entry made. */
  unguessableId(letter: string, what: string): string {
    const { seq, seed } = this.context;
    return `${letter}${seq}-${(deriveDie(seed, `id:${what}`, 36 ** 6) - 1).toString(36).padStart(6, '0')}`;
  }

  character(id: string): Character {
    return characterOf(this.game, id);
  }

  emit(event: SharedEvent | Own): void {
    this.events.push(event as SharedEvent);
    this.game = this.evolve(this.game, event as SharedEvent);
  }

  /** An earlier claim that a correction has made impossible just lapses. A new one is refused. */
  cannotHonour(type: 'Reroll' | 'Stunt', characterId: string, why: Refusal): void {
    const { newClaim } = this.context;
    if (newClaim?.type === type && newClaim.characterId === characterId) this.unhonoured ??= why;
  }

  roll(roll: Roll): RollResult {
    const { opponent } = roll;
    const thrown = this.throwDie(roll);
    if (!opponent) return this.judge(roll, thrown);
    // S3. The actor's roll is told first, though it needs the other's total.
    const theirs = this.throwDie(opponent);
    const result = this.judge(opposedBy(roll, theirs.die + sum(bonusWith(opponent, theirs))), thrown);
    this.judge(opponent, theirs);
    return result;
  }

  throwDie(roll: Roll): Thrown {
    const { characterId, name, take } = roll;
    const face = this.dice.throw(characterId, name, facesOf(name), this.#placeOnClock(roll));
    const first = take === undefined ? face : { die: take, take, nth: face.nth };
    return roll.secret ? first : withStunt(this, roll, withReroll(this, roll, first));
  }

  /** Compares a die with one Difficulty. A die that meets several is judged once for each. */
  judge(planned: Roll, thrown: Thrown): RollResult {
    const roll = thrown.stunt ? { ...planned, bonus: bonusWith(planned, thrown) } : planned;
    const { characterId, bonus, against } = roll;
    const { die, nth, byHand, boosted, rerolled, take } = thrown;
    const success = succeeds(roll, thrown);
    // Field by field: spreading the two costs more than the rest of a roll.
    this.emit({
      type: 'DieRolled',
      characterId,
      kind: roll.kind,
      specialty: roll.specialty,
      name: roll.name,
      purpose: roll.purpose,
      detail: roll.detail,
      bonus,
      against,
      targetId: roll.targetId,
      sourceId: roll.sourceId,
      secret: roll.secret,
      occasion: this.#occasion,
      die,
      nth,
      byHand,
      boosted,
      rerolled,
      take,
      success,
    });
    // G7: a bonus that went missing would show that an area had caught someone unseen.
    for (const used of roll.usesUp ?? [])
      if (used.characterId === roll.targetId || !isCaughtUnseen(this.events, roll.targetId))
        this.endConditions(used.characterId, ({ id }) => id === used.conditionId, 'used');
    const total = die + sum(bonus);
    return { die, boosted, take, total, success: success ?? true, shortfall: sum(against ?? []) - total };
  }

  /** Ends those of a character's conditions that match, if there are any. */
  endConditions(
    characterId: string,
    matches: (condition: Condition) => unknown,
    cause: ConditionEnding,
  ): void {
    const ending = this.character(characterId).conditions.filter(matches);
    if (ending.length === 0) return;
    const conditions = ending.map(({ id, key, detail }) => ({ id, key, detail }));
    this.emit({ type: 'ConditionsEnded', characterId, conditions, cause });
  }

  #placeOnClock({ characterId, name }: Roll) {
    const [occasion, { combat }] = [this.#occasion, this.game];
    if (occasion === undefined || !combat) return undefined;
    // Afterwards the entry's own dice have been thrown, and have their numbers.
    const own = (this.isCatchingUp ? this.earlier('DieRolled') : []).filter(
      (die) => die.characterId === characterId && die.name === name && die.occasion === undefined,
    );
    return {
      key: clockKeyOf(
        { period: combat.id, tick: combat.round },
        { occasion, characterId, name },
        this.events,
      ),
      from: Math.max(-1, ...own.map(({ nth }) => nth)) + 1,
    };
  }
}

const bonusWith = ({ bonus }: Roll, { stunt }: Thrown) => (stunt ? [...bonus, stunt] : bonus);

import type { EntryDice } from '../../engine/dice/entry-dice.ts';
import type { Viewpoint } from '../../engine/views/viewpoint.ts';
import type { DecisionContext } from '../decide.ts';
import type { GameEvent } from '../topics.ts';
import type { RollsPreview } from '../view/types.ts';
import type { Character } from './character.ts';
import { whyNoConviction } from './conviction.ts';
import type { Effect } from './effect.ts';
import { characterOf, type Game } from './game.ts';
import { facesOf, succeeds, sum, type DieName, type Face, type Roll } from './roll.ts';

export interface Thrown extends Face {
  /** Its number among this roller's dice of this name, from 0. */
  nth: number;
  byHand?: boolean;
  /** The first and the second face, when Conviction bought a second. */
  rerolled?: [number, number];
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
  /** Whatever else a preview should show. */
  details?(viewpoint: Viewpoint): Partial<RollsPreview>;
}

/** One command being played out: each event is applied as it happens, so that later steps see earlier ones. */
export class Play {
  readonly events: GameEvent[] = [];
  /** For a command that is being decided again: the round in which it was played, and that in which it must end. */
  firstRound: number | undefined;
  lastRound: number | undefined;
  #dice: EntryDice | undefined;

  constructor(
    public game: Game,
    readonly context: DecisionContext,
    private readonly evolve: (game: Game, event: GameEvent) => Game,
  ) {}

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

  character(id: string): Character {
    return characterOf(this.game, id);
  }

  emit(event: GameEvent): void {
    this.events.push(event);
    this.game = this.evolve(this.game, event);
  }

  roll(roll: Roll): RollResult {
    return this.judge(roll, this.throwDie(roll.characterId, roll.name));
  }

  /** N1: a second die of 10 or less gains 10, and the better of the two stands. */
  throwDie(characterId: string, name: DieName): Thrown {
    const first = this.dice.throw(characterId, name, facesOf(name));
    const second = this.dice.rethrow(characterId, name, first.nth, facesOf(name));
    if (!second || whyNoConviction(this.game, this.character(characterId))) return first;
    this.emit({ type: 'ConvictionSpent', characterId, on: 'reroll' });
    const boosted = second.die <= 10;
    const die = boosted ? second.die + 10 : second.die;
    const rerolled: [number, number] = [first.die, second.die];
    return die <= first.die ? { ...first, rerolled } : { ...second, die, boosted, rerolled };
  }

  /** Compares a die with one Difficulty. A die that meets several is judged once for each. */
  judge(roll: Roll, thrown: Thrown): RollResult {
    const { characterId, kind, name, purpose, detail, bonus, against, targetId, sourceId } = roll;
    const { die, nth, byHand, boosted, rerolled } = thrown;
    const success = succeeds(roll, thrown);
    // Field by field: spreading the two costs more than the rest of a roll.
    this.emit({
      type: 'DieRolled',
      characterId,
      kind,
      name,
      purpose,
      detail,
      bonus,
      against,
      targetId,
      sourceId,
      die,
      nth,
      byHand,
      boosted,
      rerolled,
      success,
    });
    for (const { id: conditionId, on } of this.character(characterId).conditions)
      if (on.includes(kind)) this.emit({ type: 'ConditionEnded', characterId, conditionId });
    const total = die + sum(bonus);
    return { die, boosted, total, success: success ?? true, shortfall: sum(against ?? []) - total };
  }
}

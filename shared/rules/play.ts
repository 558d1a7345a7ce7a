import type { Character } from './characters/character.ts';
import { whyNoConviction } from './conviction/pool.ts';
import { DiceCup, type DiceSource, type Thrown } from './dice/cup.ts';
import { succeeds, sum, type DieName, type Face, type Roll } from './dice/roll.ts';
import type { GameEvent } from './events.ts';
import { evolve } from './evolve.ts';
import { characterOf, type Game } from './game.ts';

/** All that a decision depends on, besides the game and the command. */
export interface Circumstances extends DiceSource {
  /** The entry's seq, from which new ids derive. */
  seq: number;
  force?: boolean;
  /**
   * `again` is a correction deciding the command once more, when turn order gives way to it.
   * `ahead` is a preview that asks as if it were the character's turn.
   */
  pass?: 'again' | 'ahead';
  /** Stands in for `evolve`, with the same results, so that a long decision can be paused. */
  fold?: typeof evolve;
}

export interface Outcome extends Face {
  total: number;
  success: boolean;
  /** How far the total fell below the Difficulty. */
  shortfall: number;
}

/** One command being played out: each event is folded as it happens, so that later steps see earlier ones. */
export class Play {
  readonly events: GameEvent[] = [];
  readonly cup: DiceCup;

  constructor(
    public game: Game,
    readonly circumstances: Circumstances,
  ) {
    this.cup = new DiceCup(circumstances);
  }

  get forced(): boolean {
    return this.circumstances.force === true;
  }

  character(id: string): Character {
    return characterOf(this.game, id);
  }

  emit(event: GameEvent): void {
    this.events.push(event);
    this.game = (this.circumstances.fold ?? evolve)(this.game, event);
  }

  roll(roll: Roll): Outcome {
    return this.judge(roll, this.throwDie(roll.characterId, roll.name));
  }

  throwDie(characterId: string, name: DieName): Thrown {
    const first = this.cup.throw(characterId, name);
    const better = this.cup.reroll(characterId, name, first);
    if (!better || whyNoConviction(this.game, this.character(characterId))) return first;
    this.emit({ type: 'ConvictionSpent', characterId, on: 'reroll' });
    return better;
  }

  /** Compares a die with one Difficulty. A die that meets several is judged once for each. */
  judge(roll: Roll, thrown: Thrown): Outcome {
    const { characterId, name, label, bonus, against, targetId, sourceId } = roll;
    const { die, nth, byHand, boosted, rerolled } = thrown;
    const success = succeeds(roll, thrown);
    // Field by field: spreading the two costs more than the rest of a roll.
    this.emit({
      type: 'DieRolled',
      characterId,
      name,
      label,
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
    const total = die + sum(bonus);
    return { die, boosted, total, success: success ?? true, shortfall: sum(against ?? []) - total };
  }
}

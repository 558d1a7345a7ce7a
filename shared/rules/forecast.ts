import { askedRoll } from './characters/checks.ts';
import type { GameCommand } from './commands.ts';
import { attackRoll } from './damage/harm.ts';
import { decide } from './decide.ts';
import type { Roll } from './dice/roll.ts';
import { characterOf, effectOf, type Game } from './game.ts';
import { planInvention } from './ki/invention.ts';
import { targetOfUse } from './ki/use.ts';
import { Play, type Circumstances } from './play.ts';
import { checkRoll, needsHit, resilienceRoll, targetSave, type Cast } from './powers/cast.ts';
import { beginCast, readyCast } from './powers/decide.ts';
import type { CastTarget } from './powers/schemas.ts';
import { isRefusal, type Refusal } from './refusal.ts';
import { freshSave } from './upkeep/decide.ts';
import { upkeepRoll } from './upkeep/due.ts';
import type { Effect } from './upkeep/effect.ts';
import { leftUnpayable } from './upkeep/unpayable.ts';

export interface Forecast {
  rolls: Roll[];
  cast?: Cast;
  /** The powers whose upkeep is due, and that the command leaves no action for. */
  lapsing: Effect[];
}

/** The rolls that a command is about to make, or why it would be refused. */
export function forecast(game: Game, command: GameCommand, circumstances: Circumstances): Forecast | Refusal {
  const decision = decide(game, command, circumstances);
  if (isRefusal(decision)) return decision;
  const planned = plan(new Play(game, circumstances), command);
  return isRefusal(planned)
    ? planned
    : { ...planned, lapsing: leftUnpayable(game, command, decision.events) };
}

function plan(play: Play, command: GameCommand): Omit<Forecast, 'lapsing'> | Refusal {
  const { game } = play;
  const attack = (attackerId: string, targetId?: string, modifier?: number) =>
    targetId === undefined
      ? []
      : [attackRoll(play.character(attackerId), play.character(targetId), modifier)];

  switch (command.type) {
    case 'CastPower':
    case 'FinishCasting': {
      const cast =
        command.type === 'CastPower' ? beginCast(play, command) : readyCast(play, command.characterId);
      return isRefusal(cast) ? cast : { cast, rolls: castRolls(game, cast) };
    }
    case 'AttemptKiInvention': {
      const invention = planInvention(play, command);
      return isRefusal(invention) ? invention : { rolls: [invention.roll] };
    }
    case 'Attack':
      return { rolls: attack(command.characterId, command.targetId, command.modifiers?.attack) };
    case 'UseTechnique':
      return {
        rolls: attack(command.characterId, targetOfUse(play.character(command.characterId), command)),
      };
    case 'MaintainPower':
      return { rolls: command.action === 'move' ? [upkeepRoll(game, effectOf(game, command.effectId))] : [] };
    case 'ResistPower':
      return { rolls: [freshSave(game, command)] };
    case 'RollCheck':
      return { rolls: [askedRoll(play.character(command.characterId), command)] };
    default:
      return { rolls: [] };
  }
}

function castRolls(game: Game, cast: Cast): Roll[] {
  const aims = cast.targets.length ? cast.targets : [{}];
  const rolls = aims.flatMap((target) => hurdles(game, cast, target));
  return [
    ...(cast.fatiguing ? [resilienceRoll(cast)] : []),
    ...rolls.filter(({ name }) => name === 'check'),
    ...rolls.filter(({ name }) => name !== 'check'),
  ];
}

/** The rolls between a cast and one of its targets: the check, the attack, the save. */
export function hurdles(game: Game, cast: Cast, target: CastTarget): Roll[] {
  const victim = target.characterId === undefined ? undefined : characterOf(game, target.characterId);
  return [
    cast.power.check === undefined ? undefined : checkRoll(game, cast, target),
    victim && needsHit(cast.power) ? attackRoll(cast.caster, victim) : undefined,
    targetSave(game, cast, target),
  ].filter((roll) => roll !== undefined);
}

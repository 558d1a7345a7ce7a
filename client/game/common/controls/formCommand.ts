import type { Command } from '../../../../shared/game/client.ts';
import type { OfType } from '../../../../shared/unions.ts';

/** The commands that are nothing but a roll, and need a form only for physical dice. */
export type BareRoll = OfType<
  Command,
  'FinishCasting' | 'MaintainPower' | 'RollCheck' | 'AnswerCheck' | 'TakeAction' | 'UseFeat'
>;

/** The commands with a form on a player's own screen. The GM amends them with the same one. */
export type ActionType =
  | BareRoll['type']
  | 'CastPower'
  | 'ResistPower'
  | 'Attack'
  | 'Maneuver'
  | 'Feint'
  | 'UseTrait'
  | 'Aid'
  | 'FirstAid'
  | 'DismissCheck'
  | 'TotalDefense'
  | 'TakeStance'
  | 'StandUp'
  | 'Delay'
  | 'Ready'
  | 'SpendConviction'
  | 'AttemptKiInvention'
  | 'LearnFromTeacher'
  | 'UseTechnique'
  | 'ChargeKi'
  | 'GainLevel'
  | 'Buy';

export type FormCommand = OfType<Command, ActionType | 'UpdateCharacter'>;

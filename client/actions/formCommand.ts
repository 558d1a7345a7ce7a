import type { OfType } from '../../shared/unions.ts';
import type { Command } from '../connection/index.ts';

/** The commands that are nothing but a roll, and need a form only for physical dice. */
export type BareRoll = OfType<Command, 'FinishCasting' | 'MaintainPower'>;

export type FormCommand =
  | BareRoll
  | OfType<
      Command,
      | 'CastPower'
      | 'Attack'
      | 'RollCheck'
      | 'Aid'
      | 'ResistPower'
      | 'SpendConviction'
      | 'AttemptKiInvention'
      | 'LearnFromTeacher'
      | 'UseTechnique'
      | 'ChargeKi'
      | 'UpdateCharacter'
    >;

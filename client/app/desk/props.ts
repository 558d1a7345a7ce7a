import type { GameCommand } from '../../../shared/game/client.ts';
import type { OfType } from '../../../shared/unions.ts';

export interface FieldsProps<Type extends GameCommand['type']> {
  command: OfType<GameCommand, Type>;
  change: (fields: Partial<OfType<GameCommand, Type>>) => void;
  /** The command is an old entry's, so the table as it is now says nothing about it. */
  amending?: boolean;
  /** The GM has waived the rules, which a preview must be told. */
  force?: boolean;
}

export const MODIFIER = { min: -100, max: 100 };

import type { OfType } from '../../../shared/unions.ts';
import type { GameCommand } from '../../../shared/rules/commands.ts';

export interface FieldsProps<Type extends GameCommand['type']> {
  command: OfType<GameCommand, Type>;
  change: (fields: Partial<OfType<GameCommand, Type>>) => void;
}

export const MODIFIER = { min: -100, max: 100 };

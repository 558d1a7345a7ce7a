import type { GameCommand } from '../../../shared/game/topics.ts';
import type { OfType } from '../../../shared/unions.ts';

export interface FieldsProps<Type extends GameCommand['type']> {
  command: OfType<GameCommand, Type>;
  change: (fields: Partial<OfType<GameCommand, Type>>) => void;
}

export const MODIFIER = { min: -100, max: 100 };

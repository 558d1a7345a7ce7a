import { characterRef } from '../../../engine/index.ts';
import { conditionRules } from '../../content/conditions/condition-list.ts';
import type { Roller } from '../../model/condition.ts';

/** Retcon fills this in when a player acts for someone whom their hero controls. */
export const controlField = { controllerId: characterRef.optional() };

export const givesControl = (key: string) => conditionRules(key).traits?.includes('controlled') ?? false;

/** W3, W4: whoever has dominated, summoned or bound a character. Of several, the latest. */
export const controllerOf = ({ conditions }: Pick<Roller, 'conditions'>) =>
  conditions.findLast(({ key }) => givesControl(key))?.sourceId;

import { conditionRules } from '../../content/find-condition.ts';
import type { Roller } from '../../model/condition.ts';

export const givesControl = (key: string) => conditionRules(key).traits?.includes('controlled') ?? false;

/** W3, W4: whoever has dominated, summoned or bound a character. Of several, the latest. */
export const controllerOf = ({ conditions }: Pick<Roller, 'conditions'>) =>
  conditions.findLast(({ key }) => givesControl(key))?.sourceId;

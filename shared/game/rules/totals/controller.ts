import { conditionRules } from '../../content/find-condition.ts';
import type { Character } from '../../model/character.ts';

export const givesControl = (key: string) => conditionRules(key).traits?.includes('controlled') ?? false;

/** W3, W4: whoever has dominated, summoned or bound a character. Of several, the latest. With none, their leader (T7). */
export const controllerOf = ({ conditions, leaderId }: Pick<Character, 'conditions' | 'leaderId'>) =>
  conditions.findLast(({ key }) => givesControl(key))?.sourceId ?? leaderId;

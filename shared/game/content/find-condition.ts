import { idOf, titled } from '../../english.ts';
import type { Roller } from '../model/condition.ts';
import { CONDITIONS, type ConditionKey } from './conditions/condition-list.ts';
import type { ConditionRules } from './conditions/condition-rules.ts';
import { POWERS } from './powers/power-list.ts';

export const OWN_CONDITIONS = POWERS.flatMap((power) => [power, ...(power.uses ?? [])])
  .flatMap((use) => [use, ...(use.table ?? [])])
  .flatMap(({ defines }) => (defines ? [[idOf(defines.name), defines] as const] : []));

const BY_KEY = new Map<string, ConditionRules>([...OWN_CONDITIONS, ...Object.entries(CONDITIONS)]);

/** One in no list is a topic's own, or one that today's rules no longer have. It does only what it carries. */
export const conditionRules = (key: string): ConditionRules =>
  BY_KEY.get(key) ?? { name: titled(key), text: '', inward: true };

export const conditionsNamed = ({ conditions }: Pick<Roller, 'conditions'>, key: ConditionKey) =>
  conditions.filter((condition) => condition.key === key);

export const hasCondition = (character: Pick<Roller, 'conditions'>, key: ConditionKey) =>
  conditionsNamed(character, key).length > 0;

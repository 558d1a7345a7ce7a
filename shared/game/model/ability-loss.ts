// Z2: lost points are conditions that lower a score, one for each ability that is damaged and one for each that is drained.
import { memoized } from '../../memoized.ts';
import type { Condition, Roller } from './condition.ts';
import { abilityOf, type Sheet } from './sheet.ts';
import { ABILITIES, type Ability } from './terms.ts';

type LossKey = 'ability-damaged' | 'ability-drained';

export const isAbilityLoss = ({ key }: Pick<Condition, 'key'>) =>
  key === 'ability-damaged' || key === 'ability-drained';

/** The points that an ability has lost, in one way or in both. */
export const pointsLost = ({ conditions }: Pick<Roller, 'conditions'>, ability: Ability, key?: LossKey) =>
  conditions
    .filter((each) => (key ? each.key === key : isAbilityLoss(each)))
    .flatMap(({ modifiers = [] }) => modifiers)
    .reduce((lost, { amount, on }) => lost - (on.includes(`${ability}-score`) ? amount : 0), 0);

const lowered = memoized((sheet: Sheet) =>
  memoized((conditions: Condition[]): Sheet => {
    const scores = ABILITIES.map((each) => [each, abilityOf(sheet, each) - pointsLost({ conditions }, each)]);
    return { ...sheet, abilities: Object.fromEntries(scores) as Sheet['abilities'] };
  }),
);

/** A sheet with its abilities as they now stand. It is for a number with no `-score` tag, which would count the loss twice. */
export const sheetNow = ({ sheet, conditions }: Pick<Roller, 'sheet' | 'conditions'>) =>
  conditions.some(isAbilityLoss) ? lowered(sheet)(conditions) : sheet;

/** The ability with the most damage, which is the first to heal. */
export function worstDamaged(character: Pick<Roller, 'conditions'>, among: readonly Ability[] = ABILITIES) {
  const lost = (ability: Ability) => pointsLost(character, ability, 'ability-damaged');
  return among.filter((each) => lost(each) > 0).sort((one, other) => lost(other) - lost(one))[0];
}

/** The abilities that can heal: a disease keeps the one that it feeds on from it. */
export const healingAbilities = ({ conditions }: Pick<Roller, 'conditions'>) =>
  ABILITIES.filter((each) => !conditions.some(({ dose }) => dose?.pace === 'daily' && dose.ability === each));

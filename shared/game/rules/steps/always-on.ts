import { sameJson } from '../../../json.ts';
import { memoized } from '../../../memoized.ts';
import { own } from '../../../own.ts';
import type { ConditionKey } from '../../content/conditions/condition-list.ts';
import { conditionRules } from '../../content/find-condition.ts';
import { isAlwaysOn, type Condition } from '../../model/condition.ts';
import type { Power } from '../../model/power.ts';
import type { Sheet } from '../../model/sheet.ts';
import type { Tag } from '../../model/tags.ts';
import type { Trait } from '../../model/traits.ts';
import type { Play } from '../play/play.ts';
import { giveCondition, whyNoRoomForCondition } from './give-condition.ts';

type Gift = Pick<Condition, 'detail' | 'ends'> & {
  key: ConditionKey;
  modifiers?: { amount: number; on: Tag[] }[];
  traits?: Trait[];
};

/** What each home-made power that is always on gives, by its id. */
const giftsOf = memoized((homemade: readonly Power[]) => {
  const gifts = new Map<string, Gift>();
  for (const { id, name, time, gives } of homemade) {
    if (time !== 'always-on' || !gives) continue;
    const { condition: key, limits: traits } = gives;
    const modifiers = gives.modifiers?.filter(({ amount }) => amount !== 0) as Gift['modifiers'];
    const detail = conditionRules(key).isUnnamed ? name : undefined;
    gifts.set(id, { key, detail, modifiers, traits, ends: 'power' });
  }
  return gifts;
});

/** W2: the conditions that a sheet's home-made powers give without a cast. The same one counts once. */
export function giftsTo({ powers = [] }: Sheet, homemade: readonly Power[]): Gift[] {
  const gifts = powers.flatMap(({ power }) => giftsOf(homemade).get(power) ?? []);
  return gifts.filter(
    (gift) => gifts.find(({ key, detail }) => key === gift.key && detail === gift.detail) === gift,
  );
}

const isGift = ({ key, detail, modifiers, traits, ends }: Condition, gift: Gift) =>
  sameJson({ key, detail, modifiers, traits, ends }, gift);

/**
 * Gives characters the conditions of their powers that are always on, and ends any whose power has gone or changed.
 * It looks only at those who take part, so that one from an older table gets hers with an entry of her own.
 */
export function keepAlwaysOn(play: Play, named: readonly string[] = []): void {
  const { homemade, characters } = play.game;
  const isRedefined = play.events.some(({ type }) => type === 'PowerDefined' || type === 'PowerRemoved');
  if (giftsOf(homemade).size === 0 && !isRedefined) return;
  const ids = isRedefined
    ? Object.keys(characters)
    : [...named, ...play.events.flatMap((event) => ('characterId' in event && event.characterId) || [])];
  for (const character of [...new Set(ids)].flatMap((id) => own(characters, id) ?? [])) {
    const { id, sheet, conditions } = character;
    const [gifts, held] = [giftsTo(sheet, homemade), conditions.filter(isAlwaysOn)];
    play.endConditions(
      id,
      (each) => held.includes(each) && !gifts.some((gift) => isGift(each, gift)),
      'power',
    );
    for (const gift of gifts)
      if (!held.some((each) => isGift(each, gift)) && !whyNoRoomForCondition(play.character(id)))
        giveCondition(play, id, gift);
  }
}

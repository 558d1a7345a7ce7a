import { invalid, rule, type Refusal } from '../../../engine/index.ts';
import { isSameName } from '../../../names.ts';
import type { OfType } from '../../../unions.ts';
import { listedWare, saleValueOf } from '../../content/gear/ware-list.ts';
import { isFighting } from '../../model/combat.ts';
import { parts, sum } from '../../model/roll.ts';
import { plus } from '../../model/traits.ts';
import type { Plan, Play } from '../../rules/play/play.ts';
import { changedSheet } from '../../rules/sheets/sheet-edits.ts';
import { changeSheet, changeWealth, whyOverfull } from '../../rules/steps/change-sheet.ts';
import { giveCondition } from '../../rules/steps/give-condition.ts';
import { whyCannotAct } from '../../rules/totals/able.ts';
import { wealthOf } from '../../rules/totals/basis.ts';
import { rollOf } from '../../rules/totals/make-roll.ts';
import { craftWords } from '../../rules/wording/gear-wording.ts';
import type { GearCommand } from './commands.ts';
import type { GearEvent } from './events.ts';
import {
  belongingsOf,
  craftsFor,
  goodsOf,
  listedCostOf,
  mayBeOnHand,
  ON_HAND_UP_TO,
  serviceOf,
  wealthGained,
  wealthLost,
} from './prices.ts';

const whyNoTime = (play: Play, characterId: string) =>
  isFighting(play.game, characterId) && !play.forced
    ? rule`Shopping must wait until the fight is over.`
    : undefined;

function whyNotOnSale(order: OfType<GearCommand, 'Buy'>, cost: number): Refusal | undefined {
  const ware = listedWare(order.item);
  const name = ware?.name ?? order.item;
  const unfit = (['mastercraft', 'hooked', 'flashy', 'holdOut'] as const).find(
    (craft) => order[craft] && !craftsFor(ware).includes(craft),
  );
  if (unfit) return rule`${name} cannot be ${craftWords({ [unfit]: order[unfit] }).join()}.`;
  if (ware?.holds && !order.holds && order.cost === undefined)
    return invalid`Say what the ${name.toLowerCase()} holds.`;
  if (order.holds && (ware?.service ?? order.service)) return rule`A service cannot hold a feat or a power.`;
  if (order.service && ware && !ware.service) return rule`${name} is a thing, and not a service.`;
  if (!order.onHand) return undefined;
  if (order.take) return rule`Whether something is on hand is always rolled.`;
  return mayBeOnHand(order, cost)
    ? undefined
    : rule`Only an everyday thing that costs up to ${ON_HAND_UP_TO} can be on hand.`;
}

/** H9, Q1: d20 + Wealth against the cost, with no roll if Wealth reaches it. */
export function planPurchase(play: Play<GearEvent>, command: OfType<GearCommand, 'Buy'>): Refusal | Plan {
  const { characterId, item, onHand, take, modifier = 0 } = command;
  const character = play.character(characterId);
  const cost = command.cost ?? listedCostOf(command);
  if (cost === undefined) return invalid`Give the cost of ${item}. The GM can name it.`;
  const as = onHand ? 'on-hand' : serviceOf(command);
  const { name, changes } = goodsOf(character.sheet, command);
  const refusal =
    whyNotOnSale(command, cost) ??
    (onHand ? undefined : whyNoTime(play, characterId)) ??
    whyCannotAct(play.game, character) ??
    (as ? undefined : whyOverfull(changedSheet(character.sheet, changes)));
  if (refusal) return refusal;

  const wealth = wealthOf(character.sheet);
  const means = parts(['wealth', wealth], ['on-hand', onHand ? -10 : 0]);
  const bonus = [...means, ...parts(['modifier', modifier])];
  const rolls =
    sum(means) >= cost ? [] : [rollOf(character, { kind: 'buying', bonus, take, against: [['cost', cost]] })];
  return {
    rolls,
    resolve() {
      play.emit({ type: 'PurchaseTried', characterId, item: name, cost, as });
      if (rolls.every((roll) => play.roll(roll).success)) {
        if (!as) changeSheet(play, characterId, changes);
        if (!onHand) changeWealth(play, characterId, -wealthLost(wealth, cost));
      } else if (as === 'bribe') {
        const modifiers = [plus(-5, 'bluff', 'diplomacy')];
        giveCondition(play, characterId, { key: 'bribe-fell-short', modifiers, ends: 'scene' });
      }
    },
  };
}

/** Q1: a sale needs no roll. */
export function sell(
  play: Play<GearEvent>,
  { characterId, item, cost: given }: OfType<GearCommand, 'Sell'>,
): Refusal | undefined {
  const character = play.character(characterId);
  const [all, ware] = [belongingsOf(character.sheet), listedWare(item)];
  const sold =
    all.find(({ name }) => isSameName(name, item)) ?? (ware && all.find((each) => each.ware === ware));
  if (!sold) return rule`${character} has no ${ware?.name ?? item} to sell.`;
  if (sold.ware?.service) return rule`A service cannot be sold.`;
  const cost = given ?? sold.cost;
  if (cost === undefined) return invalid`Give what ${sold.name} would cost new. The GM can name it.`;
  const refusal = whyNoTime(play, characterId) ?? whyCannotAct(play.game, character);
  if (refusal) return refusal;
  const gain = wealthGained(wealthOf(character.sheet), cost);
  play.emit({ type: 'Sold', characterId, item: sold.name, cost, value: saleValueOf(cost), gain });
  changeWealth(play, characterId, gain);
  return changeSheet(play, characterId, sold.without);
}

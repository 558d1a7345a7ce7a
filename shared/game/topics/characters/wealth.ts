import { invalid, rule, type Refusal } from '../../../engine/index.ts';
import { idOf, titled } from '../../../english.ts';
import type { OfType } from '../../../unions.ts';
import { listedWeapon } from '../../content/gear/weapon-list.ts';
import { ranksInSkill } from '../../model/checks.ts';
import { isFighting } from '../../model/combat.ts';
import { MOST_WEALTH } from '../../model/terms.ts';
import { planRoll, type Plan, type Play } from '../../rules/play/play.ts';
import { changedSheet } from '../../rules/sheets/sheet-edits.ts';
import { wealthLost, withItem } from '../../rules/sheets/wealth.ts';
import { changeSheet, whyOverfull } from '../../rules/steps/change-sheet.ts';
import { checkOf } from '../../rules/steps/checks.ts';
import { whyCannotAct } from '../../rules/totals/able.ts';
import { wealthOf } from '../../rules/totals/basis.ts';
import { rollOf } from '../../rules/totals/make-roll.ts';
import type { CharacterCommand } from './commands.ts';

function changeWealth(play: Play, characterId: string, by: number): void {
  const from = wealthOf(play.character(characterId).sheet);
  const to = Math.min(MOST_WEALTH, Math.max(0, from + by));
  if (to !== from) play.emit({ type: 'WealthChanged', characterId, from, to });
}

/** H9: d20 + Wealth against the cost, with no roll if Wealth reaches it. */
export function planPurchase(
  play: Play,
  { characterId, item, cost: given }: OfType<CharacterCommand, 'Buy'>,
): Refusal | Plan {
  const character = play.character(characterId);
  const weapon = listedWeapon(idOf(item));
  const cost = given ?? weapon?.cost;
  if (cost === undefined) return invalid`Give the cost of ${item}. The GM can name it.`;
  if (isFighting(play.game, characterId) && !play.forced)
    return rule`Shopping must wait until the fight is over.`;
  const changes = withItem(character.sheet, item);
  const refusal = whyCannotAct(play.game, character) ?? whyOverfull(changedSheet(character.sheet, changes));
  if (refusal) return refusal;

  const wealth = wealthOf(character.sheet);
  const rolls =
    wealth >= cost
      ? []
      : [rollOf(character, { kind: 'buying', bonus: [['wealth', wealth]], against: [['cost', cost]] })];
  return {
    rolls,
    resolve() {
      play.emit({
        type: 'PurchaseTried',
        characterId,
        item: 'gear' in changes ? item : (weapon?.name ?? titled(idOf(item))),
        cost,
      });
      if (!rolls.every((roll) => play.roll(roll).success)) return;
      changeSheet(play, characterId, changes);
      changeWealth(play, characterId, -wealthLost(wealth, cost));
    },
  };
}

/** H9: each level, a hero's trade earns them something. */
export function planEarnings(play: Play, characterId: string): Plan | undefined {
  const character = play.character(characterId);
  const { trade } = character.sheet;
  if (trade === undefined) return undefined;
  const roll = checkOf(
    character,
    { check: trade },
    { purpose: 'earn-a-living', against: [['wealth', wealthOf(character.sheet)]] },
  );
  return planRoll(play, roll, ({ success, shortfall }) => {
    const earned = success ? 1 + Math.floor(-shortfall / 5) : 0;
    changeWealth(play, characterId, earned + Math.ceil(ranksInSkill(character.sheet, trade) / 5));
  });
}

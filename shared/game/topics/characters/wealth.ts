import { ranksInSkill } from '../../model/checks.ts';
import { planRoll, type Plan, type Play } from '../../rules/play/play.ts';
import { changeWealth } from '../../rules/steps/change-sheet.ts';
import { checkOf } from '../../rules/steps/checks.ts';
import { wealthOf } from '../../rules/totals/basis.ts';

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

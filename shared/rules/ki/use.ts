import type { OfType } from '../../unions.ts';
import { whyCannotAct, type Character } from '../characters/character.ts';
import { maxKiOf } from '../characters/numbers.ts';
import { rollToHit, strike, type Blow } from '../damage/harm.ts';
import { totalOf } from '../dice/terms.ts';
import type { Play } from '../play.ts';
import { rule, type Verdict } from '../refusal.ts';
import { takeAction } from '../turns/actions.ts';
import { kiCostOf, type KiDice } from './chart.ts';
import type { KiCommand } from './commands.ts';
import { noSuchTechnique, whyCapped } from './invention.ts';
import type { Technique } from './schemas.ts';

type Use = OfType<KiCommand, 'UseTechnique'>;

/** A re-strike goes after whoever was missed. */
export const targetOfUse = ({ restrike }: Character, { targetId, again }: Use) =>
  again ? (targetId ?? restrike?.targetId) : targetId;

function whyNoRestrike(user: Character, technique: Technique, targetId?: string): Verdict {
  if (!technique.specials.remote)
    return rule`Only a remote attack can strike again, and ${technique.name} is not one.`;
  if (user.restrike?.techniqueId !== technique.id)
    return rule`${technique.name} can strike again only right after a miss.`;
  return user.restrike.targetId === targetId ? undefined : rule`A re-strike goes after the same target.`;
}

function rollPoints(
  play: Play,
  characterId: string,
  name: 'damage' | 'attacks',
  dice: readonly KiDice[],
): number {
  const terms = dice.map(({ count, factor }) => ({
    sides: 6,
    factor,
    faces: play.cup.d6s(characterId, `${name}x${factor}`, count),
  }));
  if (terms.length) play.emit({ type: 'PointsRolled', characterId, name, terms });
  return totalOf(terms);
}

/** K8 */
export function useTechnique(play: Play, command: Use): Verdict {
  const { characterId, techniqueId, again = false } = command;
  const user = play.character(characterId);
  const technique = user.techniques.find(({ id }) => id === techniqueId);
  if (!technique) return noSuchTechnique(user);
  const { name, dice, specials } = technique;
  const targetId = targetOfUse(user, command);
  const lethal = command.lethal ?? (again ? user.restrike?.lethal : undefined) ?? true;
  const refusal =
    whyCapped(user, technique) ??
    (again
      ? (whyCannotAct(play.game, user) ?? whyNoRestrike(user, technique, targetId))
      : takeAction(play, characterId, 'standard', targetId === undefined ? [] : [targetId]));
  if (refusal) return refusal;

  const cost = again ? Math.ceil(kiCostOf(dice) / 2) : kiCostOf(dice);
  if (cost > user.ki) {
    const refill =
      cost > maxKiOf(user.sheet) ? 'It needs a larger Ki pool on the sheet' : 'A rest refills it';
    const remedy = user.sheet.ki?.charge ? 'Charge first' : refill;
    return rule`${name} costs ${cost} Ki, and ${user} has ${user.ki}. ${remedy}.`;
  }
  const risk = user.kiCap && kiCostOf(dice) > user.kiCap.cost ? user.kiCap.reason : undefined;
  play.emit({
    type: 'TechniqueUsed',
    characterId,
    targetId,
    techniqueName: name,
    again,
    cost,
    specials,
    risk,
  });

  const points = rollPoints(play, characterId, 'damage', dice);
  if (specials.multiple) rollPoints(play, characterId, 'attacks', [{ count: specials.multiple, factor: 1 }]);
  const blow: Blow = { lethal, bonus: [[`a tenth of ${points} points`, Math.floor(points / 10)]] };
  const hit =
    targetId !== undefined &&
    (dice.length
      ? strike(play, characterId, targetId, blow)
      : rollToHit(play, characterId, targetId).success);
  if (!hit && specials.remote)
    play.emit({ type: 'RestrikeOpened', characterId, techniqueId, targetId, lethal });
  return undefined;
}

import { totalOf } from '../../engine/dice/terms.ts';
import { rule, type Refusal } from '../../engine/refusal.ts';
import type { OfType } from '../../unions.ts';
import { whyCannotAct, type Character } from '../core/character.ts';
import { kiCostOf, type KiDice } from '../core/ki-chart.ts';
import type { Technique } from '../core/ki-schemas.ts';
import type { Plan, Play } from '../core/play.ts';
import { takeAction } from '../mechanics/actions.ts';
import { attackRoll, landBlow, rollToHit } from '../mechanics/harm.ts';
import type { KiCommand } from './commands.ts';
import { noSuchTechnique, whyCapped } from './invention.ts';

type Use = OfType<KiCommand, 'UseTechnique'>;

/** A re-strike goes after whoever was missed. */
const targetOfUse = ({ restrike }: Character, { targetId, again }: Use) =>
  again ? (targetId ?? restrike?.targetId) : targetId;

function whyNoRestrike(user: Character, technique: Technique, targetId?: string): Refusal | undefined {
  if (!technique.specials.remote)
    return rule`Only a remote attack can strike again, and ${technique.name} is not one.`;
  if (!user.restrike || user.restrike.techniqueId !== technique.id)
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
    faces: play.dice.faces(characterId, `${name}x${factor}`, count, 6),
  }));
  if (terms.length) play.emit({ type: 'PointsRolled', characterId, name, terms });
  return totalOf(terms);
}

/** K8: a use costs Ki and a standard action. With a target it is an attack. */
export function useTechnique(play: Play, command: Use): Refusal | Plan {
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
    const refill = cost > user.allowances.ki ? 'It needs a larger Ki pool on the sheet' : 'A rest refills it';
    const remedy = user.sheet.ki?.charge ? 'Charge first' : refill;
    return rule`${name} costs ${cost} Ki, and ${user} has ${user.ki}. ${remedy}.`;
  }
  const risk = user.kiCap && kiCostOf(dice) > user.kiCap.cost ? user.kiCap.reason : undefined;
  const attack = targetId === undefined ? undefined : attackRoll(user, play.character(targetId));
  return {
    rolls: attack ? [attack] : [],
    resolve() {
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
      if (specials.multiple)
        rollPoints(play, characterId, 'attacks', [{ count: specials.multiple, factor: 1 }]);
      const hit = attack && rollToHit(play, attack);
      if (hit && dice.length > 0)
        landBlow(play, hit, { lethal, bonus: [['points', Math.floor(points / 10), points]] });
      if (!hit && specials.remote)
        play.emit({ type: 'RestrikeOpened', characterId, techniqueId, targetId, lethal });
    },
  };
}

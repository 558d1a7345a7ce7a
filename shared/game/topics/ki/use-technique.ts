import { asTargets, idsOf } from '../../model/targets.ts';
import { rule, totalOf, type Refusal } from '../../../engine/index.ts';
import { required } from '../../../required.ts';
import type { OfType } from '../../../unions.ts';
import { kiCostOf, type KiDice } from '../../content/powers/ki-chart.ts';
import type { Character, Technique } from '../../model/character.ts';
import { parts, type Part } from '../../model/roll.ts';
import type { Plan, Play } from '../../rules/play/play.ts';
import { takeAction } from '../../rules/steps/actions.ts';
import { placeArea, targetsWithin, whyCentreTooFar, whyNoArea } from '../../rules/steps/areas.ts';
import { aimStrike, landBlow, rollsOfStrike, rollToHit, type Hit } from '../../rules/steps/attack.ts';
import { giveCondition } from '../../rules/steps/give-condition.ts';
import { whyBeyondFeet } from '../../rules/steps/reach.ts';
import { whyCannotAct } from '../../rules/totals/able.ts';
import { chosenSwitches, rollOf, whyNoSuchSwitch } from '../../rules/totals/make-roll.ts';
import { reachOf } from '../../rules/totals/movement.ts';
import { radiusOfTechnique, strikeOfTechnique, strikeTags } from '../../rules/totals/strikes.ts';
import type { KiCommand } from './commands.ts';
import type { KiEvent } from './index.ts';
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
export function useTechnique(play: Play<KiEvent>, command: Use): Refusal | Plan {
  const { characterId, techniqueId, again = false } = command;
  const user = play.character(characterId);
  const technique = user.techniques.find(({ id }) => id === techniqueId);
  if (!technique) return noSuchTechnique(user);
  const { name, dice, specials } = technique;
  const targetId = targetOfUse(user, command);
  const named = [
    ...new Set([...(targetId === undefined ? [] : [targetId]), ...idsOf(command.targets ?? [])]),
  ];
  const area = command.at && { at: command.at, radius: radiusOfTechnique(technique) };
  const { seen: targetIds, unseen } = targetsWithin(play, named, area, [
    characterId,
    ...(command.except ?? []),
  ]);
  if ((named.length > 1 || area) && (!specials.wideRadius || again))
    return rule`Only a technique with a wide radius strikes several at once, and not when it strikes again.`;
  const feet = technique.range === 'touch' ? reachOf(user.sheet) : technique.range;
  const lethal = command.lethal ?? (again ? user.restrike?.lethal : undefined) ?? true;
  const refusal =
    whyNoArea(play, command) ??
    whyCapped(user, technique) ??
    (again
      ? (whyCannotAct(play.game, user) ?? whyNoRestrike(user, technique, targetId))
      : takeAction(
          play,
          characterId,
          'standard',
          targetIds,
          targetIds.length > 0 || area ? 'attack' : 'bodily',
        )) ??
    (area
      ? whyCentreTooFar(play, characterId, area, feet)
      : whyBeyondFeet(play, characterId, targetIds, feet));
  if (refusal) return refusal;

  const cost = again ? Math.ceil(kiCostOf(dice) / 2) : kiCostOf(dice);
  if (cost > user.ki) {
    const refill = cost > user.allowances.ki ? 'It needs a larger Ki pool on the sheet' : 'A rest refills it';
    const remedy = user.sheet.ki?.charge ? 'Charge first' : refill;
    return rule`${name} costs ${cost} Ki, and ${user} has ${user.ki}. ${remedy}.`;
  }
  const risk = user.kiCap && kiCostOf(dice) > user.kiCap.cost ? user.kiCap.reason : undefined;
  const strike = strikeOfTechnique(technique);
  const switches = chosenSwitches(user, strikeTags(user, strike), command.switches);
  const unknown = whyNoSuchSwitch(user, switches, command.switches);
  if (unknown) return unknown;
  const piercing = { shield: specials.shieldPiercing, radius: specials.wideRadius };
  const aimAt = (id: string) =>
    aimStrike(play, play.character(characterId), id, strike, { switches, piercing });
  const planned = targetIds.map(aimAt);
  const [firstId] = targetIds;

  return {
    area,
    rolls: planned.flatMap(rollsOfStrike),
    resolve() {
      const whom = targetIds.length > 1 ? { targets: asTargets(targetIds) } : { targetId: firstId };
      play.emit({
        type: 'TechniqueUsed',
        characterId,
        ...whom,
        techniqueName: name,
        again,
        cost,
        specials,
        risk,
      });
      placeArea(play, area, targetIds, unseen);
      const points = rollPoints(play, characterId, 'damage', dice);
      const attacks = specials.multiple
        ? rollPoints(play, characterId, 'attacks', [{ count: specials.multiple, factor: 1 }])
        : 1;
      let hasHit = false;
      // A7: each target is attacked once, and any further attacks are dealt among them in turn.
      for (let index = 0; index < Math.max(attacks, planned.length) && planned.length > 0; index++) {
        const id = required(targetIds[index % targetIds.length], 'target');
        if (index >= planned.length && play.character(id).dead) continue;
        const hit = rollToHit(play, planned[index] ?? aimAt(id));
        if (hit) land(play, hit, technique, points, lethal);
        hasHit ||= hit !== undefined;
      }
      for (const id of unseen) {
        const hit = rollToHit(play, aimAt(id));
        if (hit) land(play, hit, technique, points, lethal);
      }
      if (!hasHit && specials.remote)
        play.emit({ type: 'RestrikeOpened', characterId, techniqueId, targetId: firstId, lethal });
    },
  };
}

/** K8, A7: a hit's damage, and then its stasis. */
function land(
  play: Play,
  hit: Hit,
  { dice, specials: { armorPiercing, stasis } }: Technique,
  points: number,
  lethal: boolean,
): void {
  const bonus: Part[] = [['points', Math.floor(points / 10), points]];
  if (dice.length > 0) landBlow(play, hit, { lethal, bonus, piercesArmour: armorPiercing });
  const target = play.character(hit.targetId);
  if (!stasis || target.dead) return;
  const sourceId = hit.attack.characterId;
  const against = parts(['base', 10], ['strength', stasis.strength]);
  if (!play.roll(rollOf(target, { kind: 'str', purpose: 'break-stasis', against, sourceId })).success)
    giveCondition(play, target.id, { key: 'paralyzed', sourceId, ends: 'rounds', rounds: stasis.rounds });
}

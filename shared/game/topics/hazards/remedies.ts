// What a player can do about flames and poison, and with poison.
import { rule, type Refusal } from '../../../engine/index.ts';
import { idOf } from '../../../english.ts';
import type { OfType } from '../../../unions.ts';
import { conditionsNamed } from '../../content/find-condition.ts';
import { withOneFewer } from '../../content/gear/gear-names.ts';
import { dosesIn, holdsPoison, isForWeapons, listedPoison } from '../../content/gear/poison-list.ts';
import { HAZARDS } from '../../content/hazards/hazard-list.ts';
import { ranksInSkill } from '../../model/checks.ts';
import { isFighting } from '../../model/combat.ts';
import { flat, parts } from '../../model/roll.ts';
import { planRoll, type Plan, type Play } from '../../rules/play/play.ts';
import { takeAction } from '../../rules/steps/actions.ts';
import { changeSheet } from '../../rules/steps/change-sheet.ts';
import { checkOf, throwCheck, whyNoCheck } from '../../rules/steps/checks.ts';
import { closeWith } from '../../rules/steps/closing.ts';
import { give } from '../../rules/steps/deal-outcome.ts';
import { giveCondition, whyNoRoomForCondition } from '../../rules/steps/give-condition.ts';
import { whyBeyondBand, whyBeyondFeet } from '../../rules/steps/reach.ts';
import { reachOf } from '../../rules/totals/movement.ts';
import { findWeapon } from '../../rules/totals/strikes.ts';
import type { HazardCommand } from './commands.ts';
import { courseOf, hazardRoll } from './course.ts';
import type { HazardEvent } from './events.ts';

type Planner<Type extends HazardCommand['type']> = (
  play: Play<HazardEvent>,
  command: OfType<HazardCommand, Type>,
) => Refusal | Plan;

/** A standard action on someone within reach, who may be the character. */
function layHandsOn(
  play: Play,
  characterId: string,
  targetId: string,
  approach?: boolean,
): Refusal | undefined {
  if (targetId === characterId) return takeAction(play, characterId, 'standard');
  const reach = reachOf(play.character(characterId).sheet);
  return (
    (approach ? closeWith(play, characterId, targetId, reach) : undefined) ??
    takeAction(play, characterId, 'standard', [targetId]) ??
    whyBeyondBand(play, characterId, [targetId], 'point-blank') ??
    whyBeyondFeet(play, characterId, [targetId], reach)
  );
}

export const planPutOut: Planner<'PutOutFlames'> = (
  play,
  { characterId, targetId = characterId, approach },
) => {
  const [flames] = conditionsNamed(play.character(targetId), 'burning');
  const refusal = flames && layHandsOn(play, characterId, targetId, approach);
  const roll = flames && hazardRoll(play, play.character(targetId), flames, HAZARDS.burning, 4);
  if (refusal || !roll) return refusal ?? rule`${{ id: targetId }} is not burning.`;
  const save = planRoll(play, roll, ({ success }) => {
    if (success) play.endConditions(targetId, ({ key }) => key === 'burning', 'ended');
  });
  return {
    ...save,
    resolve() {
      play.emit({ type: 'FlamesFought', characterId, targetId });
      save.resolve();
    },
  };
};

export const planTreatment: Planner<'TreatIllness'> = (play, { characterId, targetId, approach }) => {
  const terms = { check: 'medicine' };
  const illsOf = () =>
    play.character(targetId).conditions.filter(({ key }) => key === 'poisoned' || key === 'diseased');
  if (illsOf().length === 0 || play.character(targetId).dead)
    return rule`${{ id: targetId }} has no poison or disease to treat.`;
  const refusal =
    whyNoCheck(play, play.character(characterId), terms) ?? layHandsOn(play, characterId, targetId, approach);
  if (refusal) return refusal;
  const medic = play.character(characterId);
  const bonus = parts(['own-patient', targetId === characterId ? -5 : 0]);
  const roll = checkOf(medic, terms, { against: flat(15), targetId, bonus });
  return {
    rolls: [roll],
    resolve() {
      play.emit({ type: 'PatientTreated', characterId, targetId });
      if (!throwCheck(play, roll, terms).success) return;
      for (const ill of illsOf()) {
        const course = courseOf(play.character(targetId), ill);
        const best = Math.max(course.bonus ?? 0, ranksInSkill(medic.sheet, 'medicine'));
        play.emit({
          type: 'HazardRan',
          characterId: targetId,
          conditionId: ill.id,
          course: { ...course, bonus: best },
        });
      }
    },
  };
};

const POISON_CRAFT = 'craft:poison-crafting';

/** Doing a minute's work in one round is this much harder. */
const HASTE = 10;

export const planEnvenom: Planner<'Envenom'> = (play, { characterId, ...command }) => {
  const handler = play.character(characterId);
  const { sheet } = handler;
  const poison = listedPoison(command.poison);
  const weapon = findWeapon(handler, idOf(command.weapon));
  if (!poison) return rule`There is no poison called ${command.poison}.`;
  if (!weapon) return rule`${handler} carries no weapon called ${command.weapon}.`;
  if (!isForWeapons(poison))
    return rule`${poison.name} must be ${poison.route}, and does nothing on a weapon.`;
  if (conditionsNamed(handler, 'envenomed').some((each) => each.weapon === weapon.id))
    return rule`${handler}'s ${weapon.name} holds a dose already.`;
  const place = dosesIn(sheet).indexOf(poison);
  const ranks = ranksInSkill(sheet, POISON_CRAFT);
  const isHasty = isFighting(play.game, characterId);
  if (!play.forced) {
    if (!holdsPoison(weapon))
      return rule`A ${weapon.name} cannot hold poison. A dart, a knife or an arrow can.`;
    if (place < 0) return rule`${handler} has no ${poison.name}. Buy a dose first.`;
    if (isHasty && ranks === 0)
      return rule`Without a rank in Craft (poison crafting) that takes a minute, which a fight does not leave.`;
  }
  const refusal = whyNoRoomForCondition(handler) ?? takeAction(play, characterId, 'full-round');
  if (refusal) return refusal;
  const harder = (base: number) => parts(['base', base], ['haste', isHasty ? HASTE : 0]);
  const checking = play.character(characterId);
  const care = checkOf(
    checking,
    { check: 'dex' },
    {
      purpose: 'handle-it-safely',
      bonus: parts(['ranks', ranks]),
      against: harder(15),
    },
  );
  const craft = ranks > 0 ? checkOf(checking, { check: POISON_CRAFT }, { against: harder(5) }) : undefined;
  const { dose } = poison;
  return {
    rolls: craft ? [craft, care] : [care],
    resolve() {
      play.emit({ type: 'PoisonHandled', characterId });
      if (place >= 0) changeSheet(play, characterId, { gear: withOneFewer(sheet.gear ?? [], place) });
      const made = craft && throwCheck(play, craft, { check: POISON_CRAFT });
      if (made?.success !== false)
        giveCondition(play, characterId, {
          key: 'envenomed',
          detail: weapon.name,
          weapon: weapon.id,
          ends: 'removal',
          dose: { ...dose, byTouch: poison.route === 'contact' || undefined, isUnsure: !craft || undefined },
        });
      if (!play.roll(care).success || (made?.shortfall ?? 0) >= 10)
        give(play, characterId, { condition: 'poisoned', dose }, {});
    },
  };
};

import { isRefusal, rule, type Refusal } from '../../../engine/index.ts';
import type { OfType } from '../../../unions.ts';
import { holdBetween, isHeldCondition, maneuverTags, OPENERS } from '../../content/actions/maneuver-list.ts';
import type { ConditionKey } from '../../content/conditions/condition-list.ts';
import { carriedWeapons } from '../../content/gear/gear.ts';
import type { Weapon } from '../../content/gear/weapon-list.ts';
import type { Character } from '../../model/character.ts';
import { isFighting } from '../../model/combat.ts';
import type { Condition } from '../../model/condition.ts';
import { abilityOf, abilityPart } from '../../model/sheet.ts';
import type { Part } from '../../model/roll.ts';
import type { ManeuverName } from '../../model/terms.ts';
import type { Plan, Play } from '../../rules/play/play.ts';
import { takeAction, takeAttackAction } from '../../rules/steps/actions.ts';
import { missChanceOf, passesThrough } from '../../rules/steps/attack.ts';
import { closeWith } from '../../rules/steps/closing.ts';
import { driveBack, touch } from '../../rules/steps/deal-outcome.ts';
import { giveCondition } from '../../rules/steps/give-condition.ts';
import { provesImmune, takeBlow, takeMark } from '../../rules/steps/harm.ts';
import { isOfHoldWith, keepHold } from '../../rules/steps/holds.ts';
import { whyBeyondFeet } from '../../rules/steps/reach.ts';
import { payFor } from '../../rules/steps/upkeep.ts';
import { whyCannotAct } from '../../rules/totals/able.ts';
import { basis } from '../../rules/totals/basis.ts';
import { ownLinksTo } from '../../rules/totals/links.ts';
import { chosenSwitches, switchedOn, whyNoSuchSwitch } from '../../rules/totals/make-roll.ts';
import { hasTrait } from '../../rules/totals/modifiers.ts';
import { feetReached } from '../../rules/totals/movement.ts';
import { isFoe } from '../../rules/totals/side.ts';
import { damageParts, obstacleToWeapon, strikeWith } from '../../rules/totals/strikes.ts';
import type { AttackCommand } from './commands.ts';
import type { AttackEvent } from './index.ts';
import { isArmed, isInHold, maneuverRoll, mentalRoll } from './maneuver-rolls.ts';
import { fire, weaponAtHand } from './weapon-at-hand.ts';

type Maneuver = OfType<AttackCommand, 'Maneuver'>;

const NEEDS_HOLD: ManeuverName[] = ['hurt', 'pin', 'throw', 'release'];
/** E3: at this Int or less, a creature makes no maneuver but the grab that it is built for. */
const WITLESS = -4;
const LEAVES: Partial<Record<ManeuverName, ConditionKey>> = { trip: 'prone', grapple: 'grappled' };
const MENTAL: ManeuverName[] = ['grapple', 'hurt', 'pin', 'escape', 'release'];
/** A trip or a disarm that misses by this much turns on its maker. */
const BACKFIRE = 10;

const knockDown = (play: Play, characterId: string, sourceId?: string) =>
  giveCondition(play, characterId, { key: 'prone', sourceId, ends: 'scene' });

/** They drop what they last attacked with, or else the first weapon on the sheet. */
function disarm(play: Play, characterId: string, sourceId?: string, named?: Weapon): void {
  const character = play.character(characterId);
  const held = carriedWeapons(character.sheet).filter(
    (each) => !each.worn && obstacleToWeapon(character, each) !== 'dropped',
  );
  const weapon = named ?? held.find(({ id }) => id === character.wielding) ?? held[0];
  if (!weapon?.worn)
    giveCondition(play, characterId, {
      key: 'disarmed',
      detail: weapon?.name,
      weapon: weapon?.id,
      sourceId,
      ends: 'scene',
    });
}

const letGo = (play: Play, command: Maneuver) =>
  play.endConditions(
    command.characterId,
    (each) => each.isHolder && isOfHoldWith(command.targetId, command)(each),
    'ended',
  );

function squeeze(play: Play, { characterId, targetId, mental, lethal = false }: Maneuver): void {
  const actor = play.character(characterId);
  const ability = mental ? 'wis' : 'str';
  const of = basis(
    'damage',
    mental ? undefined : actor.sheet.damage,
    [abilityPart(actor.sheet, ability)],
    ability,
  );
  const bonus = damageParts(actor, { reach: 'melee', names: mental ? [] : ['grapple'] }, of);
  takeBlow(play, targetId, {
    lethal: lethal && !mental,
    bonus,
    sourceId: characterId,
    isEnemys: isFoe(play.game, actor),
  });
}

function escape(play: Play, command: Maneuver): void {
  const { characterId, targetId, mental } = command;
  const holds = play.character(characterId).conditions.filter((each) => isHeldBy(each, targetId, mental));
  const isPinned = holds.some(({ key }) => key === 'pinned');
  play.endConditions(
    characterId,
    (each) => holds.includes(each) && (each.key === 'pinned') === isPinned,
    'ended',
  );
}

/** A grapple that the GM gave has no other side, and anyone may be named as its holder. */
const isHeldBy = (condition: Condition, holderId: string, mental = false) =>
  isHeldCondition(condition) &&
  (condition.hold === 'mind') === mental &&
  (condition.sourceId === holderId || !condition.hold);

function succeed(play: Play<AttackEvent>, command: Maneuver, shortfall: number): void {
  const { characterId, targetId, maneuver } = command;
  switch (maneuver) {
    case 'trip':
      knockDown(play, targetId, characterId);
      break;
    case 'overrun':
      if (shortfall <= -5) knockDown(play, targetId, characterId);
      break;
    case 'disarm':
      disarm(play, targetId, characterId);
      break;
    case 'bull-rush':
      driveBack(play, targetId, characterId, 5 + 5 * Math.floor(Math.max(0, -shortfall) / 5));
      break;
    case 'grapple':
    case 'pin':
      keepHold(play, command, maneuver === 'pin');
      break;
    case 'hurt':
      keepHold(play, command, false);
      squeeze(play, command);
      break;
    case 'throw':
      letGo(play, command);
      knockDown(play, targetId, characterId);
      break;
    case 'escape':
      escape(play, command);
      break;
    case 'sunder':
    case 'release':
      break;
  }
}

function fail(play: Play, command: Maneuver, shortfall: number, weapon?: Weapon): void {
  const { characterId, maneuver } = command;
  const backfires =
    shortfall >= BACKFIRE && !hasTrait(play.character(characterId), `no-backfire:${maneuver}`);
  if (maneuver === 'grapple' || NEEDS_HOLD.includes(maneuver)) letGo(play, command);
  if (maneuver === 'trip' && backfires) knockDown(play, characterId);
  if (maneuver === 'disarm' && backfires && weapon) disarm(play, characterId, undefined, weapon);
}

function whyNoManeuver(actor: Character, command: Maneuver, weapon?: Weapon): Refusal | undefined {
  const { targetId, maneuver, mental } = command;
  const target = { id: targetId };
  if (targetId === actor.id) return rule`A maneuver is made against someone else.`;
  if (mental && !MENTAL.includes(maneuver)) return rule`A mind can only be grappled, hurt or pinned.`;
  if (NEEDS_HOLD.includes(maneuver) && !holdBetween(actor, targetId, true, mental))
    return rule`${actor} must be holding ${target} first. Grapple them.`;
  if (maneuver === 'escape' && !actor.conditions.some((each) => isHeldBy(each, targetId, mental)))
    return rule`${target} is not holding ${actor}.`;
  if (weapon?.ranged && maneuver !== 'disarm')
    return rule`The only maneuver that a ranged weapon can make is a disarm.`;
  return maneuver === 'sunder' && !isArmed(actor, weapon)
    ? rule`Breaking something takes a weapon, or Improved Strike.`
    : undefined;
}

function takeManeuverAction(
  play: Play,
  { characterId, targetId, maneuver, mental }: Maneuver,
): Refusal | undefined {
  if (maneuver === 'release') return whyCannotAct(play.game, play.character(characterId));
  if (mental === true || maneuver === 'escape')
    return takeAction(play, characterId, 'standard', [targetId], mental ? 'mental' : 'escape');
  const isSlow = maneuver === 'throw' && !hasTrait(play.character(characterId), 'throws-at-once');
  return takeAttackAction(play, characterId, isSlow ? 'full-round' : 'standard', targetId, [
    'maneuver',
    maneuver,
  ]);
}

/** Someone who is held by an unseen foe cannot name them, and so names themselves. */
function aimedAtHolder(actor: Character, command: Maneuver): Maneuver {
  if (command.maneuver !== 'escape' || command.targetId !== actor.id) return command;
  const hold = actor.conditions.find(
    (each) => isHeldCondition(each) && each.hold === (command.mental ? 'mind' : 'body'),
  );
  return { ...command, targetId: hold?.sourceId ?? actor.id };
}

export function planManeuver(play: Play<AttackEvent>, given: Maneuver): Refusal | Plan | undefined {
  const command = aimedAtHolder(play.character(given.characterId), given);
  const { characterId, targetId, maneuver, mental } = command;
  const held = weaponAtHand(play, play.character(characterId), command.weapon);
  if (isRefusal(held)) return held;
  const { weapon } = held;
  const mayGrab = hasTrait(play.character(characterId), 'grabs') && maneuver === 'grapple';
  if (
    abilityOf(play.character(characterId).sheet, 'int') <= WITLESS &&
    OPENERS.includes(maneuver) &&
    !mayGrab &&
    !play.forced
  )
    return rule`${{ id: characterId }} has not the wit for that maneuver.`;
  const feet =
    mental || maneuver === 'escape' ? Infinity : feetReached(play.character(characterId), strikeWith(weapon));
  // Paying comes first, since in a correction it may move the turn past the end of a hold.
  const refusal =
    (command.approach ? closeWith(play, characterId, targetId, feet) : undefined) ??
    takeManeuverAction(play, command) ??
    whyNoManeuver(play.character(characterId), command, weapon) ??
    whyBeyondFeet(play, characterId, [targetId], feet);
  if (refusal) return refusal;
  const announce = () => play.emit({ type: 'Maneuvered', characterId, targetId, maneuver, mental });
  if (maneuver === 'release') {
    announce();
    letGo(play, command);
    return undefined;
  }

  const actor = play.character(characterId);
  const switches = chosenSwitches(actor, maneuverTags(command, weapon), command.switches);
  const isKept =
    (maneuver === 'grapple' || NEEDS_HOLD.includes(maneuver)) && holdBetween(actor, targetId, true, mental);
  const hold: Part = ['hold', isKept ? 5 : 0];
  const roll =
    whyNoSuchSwitch(actor, switches, command.switches) ??
    (mental
      ? mentalRoll(play.game, actor, command, hold)
      : maneuverRoll(play.game, actor, command, weapon, switches, hold));
  if (isRefusal(roll)) return roll;
  const links =
    mental && isFighting(play.game, characterId)
      ? ownLinksTo(play.game, characterId, [{ characterId: targetId }]).filter(({ paid }) => !paid)
      : [];
  const missChance =
    mental === true || isKept || isInHold(command)
      ? undefined
      : missChanceOf(actor, play.character(targetId), weapon?.ranged ? 'ranged' : 'melee', switches);
  return {
    rolls: missChance ? [roll, missChance] : [roll],
    keepsUp: links,
    resolve() {
      announce();
      for (const link of links) payFor(play, link);
      const result = play.roll(roll);
      if (result.success && missChance && !play.roll(missChance).success)
        play.emit({ type: 'Missed', characterId, targetId, isAstray: true });
      else if (!result.success) fail(play, command, result.shortfall, weapon);
      else if (mental === true || maneuver === 'escape') succeed(play, command, result.shortfall);
      else if (
        !passesThrough(play, characterId, targetId) &&
        !provesImmune(play, targetId, LEAVES[maneuver])
      ) {
        succeed(play, command, result.shortfall);
        if (!weapon || weapon.natural) touch(play, characterId, targetId);
      }
      fire(play, characterId, weapon);
      if (switchedOn(switches, 'bruises-self')) takeMark(play, characterId, 1, { lethal: false, bonus: [] });
    },
  };
}

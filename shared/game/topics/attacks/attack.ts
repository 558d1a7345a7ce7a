import { isRefusal, rule, type Refusal } from '../../../engine/index.ts';
import type { OfType } from '../../../unions.ts';
import { UNARMED, type Weapon } from '../../content/gear/weapon-list.ts';
import type { Character } from '../../model/character.ts';
import type { Action } from '../../model/combat.ts';
import type { Game } from '../../model/game.ts';
import { flat, type Part } from '../../model/roll.ts';
import type { Plan, Play } from '../../rules/play/play.ts';
import { takeAttackAction } from '../../rules/steps/actions.ts';
import { aimStrike, passesThrough, rollsOfStrike } from '../../rules/steps/attack.ts';
import { checkOf } from '../../rules/steps/checks.ts';
import { chargeAt, closeWith } from '../../rules/steps/closing.ts';
import { giveCondition, untilTurnOf } from '../../rules/steps/give-condition.ts';
import { takeMark } from '../../rules/steps/harm.ts';
import { areBothMapped, whyBeyondBand, whyBeyondFeet, whyMeasured } from '../../rules/steps/reach.ts';
import { hasOneAction, withImpliedConditions } from '../../rules/totals/able.ts';
import { isHelpless } from '../../rules/totals/guard.ts';
import { chosenSwitches, switchedOn, whyNoSuchSwitch } from '../../rules/totals/make-roll.ts';
import { conditionWith, hasTrait } from '../../rules/totals/modifiers.ts';
import { feetReached } from '../../rules/totals/movement.ts';
import {
  furthestOf,
  mayBeLethal,
  strikeTags,
  strikeWith,
  weaponsOf,
  type Strike,
} from '../../rules/totals/strikes.ts';
import { conditionName } from '../../rules/wording/condition-wording.ts';
import type { AttackCommand } from './commands.ts';
import type { AttackEvent } from './index.ts';
import { landHits } from './hits.ts';
import { strikeAt } from './turn-back.ts';
import { fire, weaponAtHand } from './weapon-at-hand.ts';

type Attack = OfType<AttackCommand, 'Attack'>;

export function whyUnfitWeapon(
  attacker: Character,
  { lethal, thrown, charge, coupDeGrace }: Pick<Attack, 'lethal' | 'thrown' | 'charge' | 'coupDeGrace'>,
  { weapon, reach, range, distance = 0 }: Strike,
): Refusal | undefined {
  const what = weapon ? `The ${weapon.name}` : 'An attack with no weapon';
  if (lethal && !mayBeLethal(attacker, weapon))
    return weapon === UNARMED
      ? rule`Bare hands are lethal only with Improved Strike.`
      : rule`${what} is never lethal.`;
  const wind = reach === 'ranged' ? conditionWith(attacker, 'no-shooting') : undefined;
  if (wind) return rule`${attacker} cannot shoot or throw with the condition ${conditionName(wind)}.`;
  if (thrown && !weapon?.range) return rule`${what} cannot be thrown.`;
  if (reach === 'ranged' && (charge === true || coupDeGrace))
    return rule`A charge or a coup de grace is made in melee.`;
  return range && distance > furthestOf(range)
    ? rule`${what} reaches only ${furthestOf(range)} ft.`
    : undefined;
}

function whyNotSo(
  play: Play,
  attacker: Character,
  { targetId, charge, coupDeGrace, offHand, take }: Attack,
): Refusal | undefined {
  const target = withImpliedConditions(play.game, play.character(targetId));
  const isPounce = charge && hasTrait(attacker, 'pounces');
  if ([charge, coupDeGrace, !isPounce && offHand].filter(Boolean).length > 1)
    return rule`Choose one of a charge, a coup de grace and two weapons.`;
  if (coupDeGrace && !isHelpless(target))
    return rule`A coup de grace needs someone helpless, and ${target} is not.`;
  if (
    take !== undefined &&
    (take !== 10 || attacker.sheet.minion || (!target.sheet.minion && !play.isSecret(target)))
  )
    return rule`An attack is always rolled, except that you may take 10 against a minion.`;
  const slowing = charge ? conditionWith(attacker, 'slow-footed') : undefined;
  return slowing && rule`${attacker} cannot charge with the condition ${conditionName(slowing)}.`;
}

/** A4: someone with only one action can still charge with it. */
function actionOf({ combat }: Game, attacker: Character, { charge, coupDeGrace }: Attack): Action {
  const isShortCharge = charge && combat && hasOneAction(combat, attacker);
  return (charge === true || coupDeGrace) && !isShortCharge ? 'full-round' : 'standard';
}

/** A4: -6 and -10, eased by a light second weapon and by the feat. */
function twoWeaponPenalties(attacker: Character, second: Weapon): number[] {
  if (second.natural && (hasTrait(attacker, 'double-strike') || hasTrait(attacker, 'pounces'))) return [0, 0];
  const eased = second.light ? 2 : 0;
  return hasTrait(attacker, 'two-weapons') ? [eased - 2, eased - 4] : [eased - 6, eased - 10];
}

function strikesOf(play: Play, command: Attack): Strike[] | Refusal {
  const attacker = play.character(command.characterId);
  const isMeasured = areBothMapped(play, attacker.id, command.targetId);
  const typed = whyMeasured(play, isMeasured, command.distance);
  if (typed) return typed;
  const strikes: Strike[] = [];
  for (const id of command.offHand === undefined ? [command.weapon] : [command.weapon, command.offHand]) {
    const held = weaponAtHand(play, attacker, id);
    if (isRefusal(held)) return held;
    const strike = strikeWith(held.weapon, command);
    const unfit = whyUnfitWeapon(attacker, command, isMeasured ? { ...strike, distance: 0 } : strike);
    if (unfit) return unfit;
    strikes.push(strike);
  }
  const [first, second] = strikes.map(({ weapon }) => weapon?.id);
  const copies = weaponsOf(attacker).filter(({ id }) => id === first).length;
  const lacksSecond =
    second !== undefined &&
    first === second &&
    second !== UNARMED.id &&
    !strikes[1]?.weapon?.natural &&
    copies < 2 &&
    !play.forced;
  return lacksSecond ? rule`${attacker} has only one of those. Put a second on the sheet.` : strikes;
}

export function planAttack(play: Play<AttackEvent>, command: Attack): Refusal | Plan {
  const { characterId, targetId, lethal, charge, coupDeGrace, take, modifiers } = command;
  const strikes = whyNotSo(play, play.character(characterId), command) ?? strikesOf(play, command);
  if (isRefusal(strikes)) return strikes;
  const [{ weapon, reach, names }, second] = strikes as [Strike, Strike?];
  const action = actionOf(play.game, play.character(characterId), command);
  const feet = Math.min(...strikes.map((strike) => feetReached(play.character(characterId), strike)));
  const refusal =
    (command.approach && !charge ? closeWith(play, characterId, targetId, feet) : undefined) ??
    takeAttackAction(play, characterId, action, targetId, second || charge ? [] : [reach, ...names]) ??
    (charge ? chargeAt(play, characterId, targetId, feet, action === 'standard') : undefined) ??
    whyBeyondFeet(play, characterId, [targetId], feet, command.distance) ??
    (coupDeGrace ? whyBeyondBand(play, characterId, [targetId], 'point-blank') : undefined);
  if (refusal) return refusal;

  const attacker = play.character(characterId);
  const switches = chosenSwitches(
    attacker,
    strikes.flatMap((strike) => strikeTags(attacker, strike)),
    command.switches,
  );
  const unknown = whyNoSuchSwitch(attacker, switches, command.switches);
  if (unknown) return unknown;
  const penalties = second?.weapon ? twoWeaponPenalties(attacker, second.weapon) : [];
  const aim = (taken?: number) =>
    strikes.map((strike, hand) =>
      aimStrike(play, attacker, targetId, strike, {
        switches,
        take: taken,
        bonus: [
          ['two-weapons', penalties[hand] ?? 0],
          ['modifier', modifiers?.attack ?? 0],
        ],
      }),
    );
  const planned = aim(take);
  // G7: a player finds out that an NPC is no minion only by having to roll.
  const aimed = take === undefined || play.character(targetId).sheet.minion ? planned : aim();
  const tumble =
    charge && hasTrait(attacker, 'acrobatic-charge')
      ? checkOf(attacker, { check: 'acrobatics' }, { purpose: 'tumble-in', against: flat(20) })
      : undefined;

  return {
    rolls: coupDeGrace ? [] : [...planned.flatMap(rollsOfStrike), ...(tumble ? [tumble] : [])],
    resolve() {
      const how = charge ? 'charge' : coupDeGrace ? 'coup-de-grace' : undefined;
      play.emit({
        type: 'Attacked',
        characterId,
        targetId,
        lethal,
        how,
        weapon: weapon?.id,
        weaponName: weapon?.name,
        offHandName: second?.weapon?.name,
      });
      const hits = aimed.flatMap((each) =>
        coupDeGrace
          ? passesThrough(play, characterId, targetId, weapon)
            ? []
            : { ...each, isThreat: false, margin: 0 }
          : (strikeAt(play, each, lethal) ?? []),
      );
      const extra: Part[] = [
        ['modifier', modifiers?.damage ?? 0],
        ['acrobatic-charge', tumble && hits.length > 0 && play.roll(tumble).success ? 1 : 0],
      ];
      landHits(play, hits, { lethal, extra, isCoupDeGrace: coupDeGrace, sweeps: command.sweep ?? true });
      for (const strike of strikes) fire(play, characterId, strike.weapon);
      if (charge) giveCondition(play, characterId, { key: 'charged', ...untilTurnOf(play, characterId) });
      if (switchedOn(switches, 'bruises-self')) takeMark(play, characterId, 1, { lethal: false, bonus: [] });
    },
  };
}

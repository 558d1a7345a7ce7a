import { isRefusal, rule, type Refusal } from '../../../engine/index.ts';
import { required } from '../../../required.ts';
import type { OfType } from '../../../unions.ts';
import { PLAIN_ACTIONS, type PlainAction } from '../../content/actions/action-list.ts';
import type { ConditionKey } from '../../content/conditions/condition-list.ts';
import { conditionsNamed, hasCondition } from '../../content/find-condition.ts';
import { moverOf } from '../../model/carrying.ts';
import type { Character } from '../../model/character.ts';
import { isFighting, usesThisRound } from '../../model/combat.ts';
import type { Condition } from '../../model/condition.ts';
import { flat } from '../../model/roll.ts';
import type { Tag } from '../../model/tags.ts';
import { plus } from '../../model/traits.ts';
import { planRoll, type Plan, type Play } from '../../rules/play/play.ts';
import type { Deciders } from '../../rules/play/topic.ts';
import {
  claimOwnTurn,
  countThisRound,
  isCounted,
  spendAction,
  takeAction,
} from '../../rules/steps/actions.ts';
import { checkOf, whyUntrained } from '../../rules/steps/checks.ts';
import { giveCondition, untilTurnOf } from '../../rules/steps/give-condition.ts';
import { afterMoving, whyNoReins } from '../../rules/steps/moving.ts';
import { actionsLeft } from '../../rules/totals/able.ts';
import { bonusOn, conditionWith } from '../../rules/totals/modifiers.ts';
import { steererOf } from '../../rules/totals/mounts.ts';
import { findWeapon } from '../../rules/totals/strikes.ts';
import { conditionName } from '../../rules/wording/condition-wording.ts';
import type { ActionCommand } from './commands.ts';
import type { ActionEvent } from './index.ts';

type TakeAction = OfType<ActionCommand, 'TakeAction'>;

function reload(play: Play, { characterId }: TakeAction, fired: Condition): Plan {
  const character = play.character(characterId);
  const difficulty = findWeapon(character, fired.weapon ?? '')?.reload?.difficulty ?? 0;
  const roll = checkOf(
    character,
    { check: 'craft:small-arms' },
    { purpose: 'reload', against: flat(difficulty) },
  );
  return planRoll(play, roll, ({ success }) => {
    if (success) play.endConditions(characterId, ({ id }) => id === fired.id, 'used');
  });
}

function whyCannotMove(character: Character, action: PlainAction): Refusal | undefined {
  const trait = action === 'run' ? 'slow-footed' : action === 'move' ? 'in-grapple' : undefined;
  const holding = trait && conditionWith(character, trait);
  return holding && rule`${character} cannot ${action} with the condition ${conditionName(holding)}.`;
}

/** A4: the actions that need no target, and at most one roll. */
function takePlainAction(play: Play<ActionEvent>, command: TakeAction): Refusal | Plan | undefined {
  const { action } = command;
  // Z5: a rider's moving is done by the mount.
  const isMoving = action === 'move' || action === 'run';
  const characterId = isMoving ? moverOf(play.game, command.characterId) : command.characterId;
  const character = play.character(characterId);
  const ofWeapon = (key: ConditionKey) =>
    conditionsNamed(character, key).find(({ weapon }) => weapon === (command.weapon ?? weapon));
  const [dropped, fired] = [ofWeapon('disarmed'), ofWeapon('fired')];
  if (action === 'pick-up' && !dropped) return rule`${character} has dropped no such weapon.`;
  if (action === 'reload' && !fired) return rule`${character} has nothing to reload.`;
  if (action === 'drop-prone' && hasCondition(character, 'prone'))
    return rule`${character} is prone already.`;
  const refusal =
    (isMoving ? whyNoReins(play, command.characterId) : undefined) ??
    (play.forced ? undefined : whyCannotMove(character, action)) ??
    takeAction(play, characterId, PLAIN_ACTIONS[action], [], action === 'command' ? 'mental' : 'bodily');
  if (refusal) return refusal;

  play.emit({ type: 'Acted', characterId, action });
  if (action === 'aim')
    giveCondition(play, characterId, { key: 'aiming', usedBy: ['attack'], ends: 'scene' });
  if (action === 'drop-prone') giveCondition(play, characterId, { key: 'prone', ends: 'scene' });
  if (action === 'pick-up') play.endConditions(characterId, ({ id }) => id === dropped?.id, 'used');
  if (isMoving) afterMoving(play, characterId, action === 'run');
  return action === 'reload' && fired ? reload(play, command, fired) : undefined;
}

function getUp(play: Play<ActionEvent>, characterId: string): void {
  play.emit({ type: 'StoodUp', characterId });
  play.endConditions(characterId, ({ key }) => key === 'prone', 'used');
}

/** A failed spring costs the move action that it would have saved, so that it is tried only once. */
function springUp(play: Play<ActionEvent>, characterId: string): Refusal | Plan {
  const { combat } = play.game;
  const character = play.character(characterId);
  const refusal =
    (play.forced ? undefined : whyUntrained(character, 'acrobatics')) ??
    takeAction(play, characterId, 'free');
  if (refusal) return refusal;
  if (combat && isCounted(play, characterId) && actionsLeft(combat, character).length === 0)
    return rule`${character} needs an action left, in case the spring fails.`;
  const roll = checkOf(
    play.character(characterId),
    { check: 'acrobatics' },
    { purpose: 'spring-up', against: flat(20) },
  );
  return planRoll(play, roll, ({ success }) => {
    if (!success && isCounted(play, characterId))
      play.emit({ type: 'ActionTaken', characterId, action: 'move', straining: false });
    getUp(play, characterId);
  });
}

function standUp(
  play: Play<ActionEvent>,
  characterId: string,
  isAcrobatic = false,
): Refusal | Plan | undefined {
  if (!hasCondition(play.character(characterId), 'prone')) return rule`${{ id: characterId }} is not prone.`;
  if (isAcrobatic) return springUp(play, characterId);
  const refusal = takeAction(play, characterId, 'move');
  if (!refusal) getUp(play, characterId);
  return refusal;
}

/** E2: all who can take the action do so. It is refused only if none can. */
function actTogether(
  play: Play<ActionEvent>,
  { characterIds, action, weapon }: OfType<ActionCommand, 'GroupAction'>,
): Refusal | Plan {
  const plans: Plan[] = [];
  const refusals: Refusal[] = [];
  const isMoving = action === 'move' || action === 'run';
  // A mount that is named with its rider moves once.
  const actors = isMoving ? [...new Set(characterIds.map((id) => steererOf(play.game, id)))] : characterIds;
  for (const characterId of actors) {
    const part =
      action === 'stand-up'
        ? standUp(play, characterId)
        : takePlainAction(play, { type: 'TakeAction', characterId, action, weapon });
    if (part && isRefusal(part)) refusals.push(part);
    else if (part) plans.push(part);
  }
  if (refusals.length === actors.length) return required(refusals[0], 'reason');
  return {
    rolls: plans.flatMap(({ rolls }) => rolls),
    resolve: () => plans.forEach((plan) => plan.resolve()),
  };
}

export const actionDeciders: Deciders<ActionCommand, ActionEvent> = {
  TakeAction: takePlainAction,
  GroupAction: actTogether,

  TotalDefense(play, { characterId }) {
    const refusal = takeAction(play, characterId, 'standard');
    if (refusal) return refusal;
    const character = play.character(characterId);
    const modifiers = [
      plus(4 + bonusOn(character, 'total-defense'), 'dodge', 'parry'),
      plus(bonusOn(character, 'total-parry'), 'parry'),
    ];
    giveCondition(play, characterId, { key: 'total-defense', modifiers, ...untilTurnOf(play, characterId) });
  },

  TakeStance(play, { characterId, stance, bonus }) {
    const refusal = takeAction(play, characterId, 'free', [], 'attack');
    if (refusal) return refusal;
    const { combat } = play.game;
    const hasStruck = combat?.taken.some(
      (each) => each.characterId === characterId && each.action !== 'move',
    );
    if (isCounted(play, characterId) && (hasStruck || usesThisRound(combat, characterId, 'stance') > 0))
      return rule`A stance is chosen once a turn, before its standard action.`;
    play.endConditions(characterId, ({ key }) => key.endsWith('-stance'), 'replaced');
    const [attack, defense] = stance === 'aggressive' ? [bonus, -2 * bonus] : [-2 * bonus, bonus];
    const modifiers = [plus(attack, 'attack', 'maneuver'), plus(defense, 'defense')];
    // Outside a fight the next action ends what lasts a turn, and a stance is meant for that very action.
    const end = isFighting(play.game, characterId)
      ? untilTurnOf(play, characterId)
      : { ends: 'scene' as const, usedBy: ['attack', 'maneuver'] satisfies Tag[] };
    countThisRound(play, characterId, 'stance');
    giveCondition(play, characterId, { key: `${stance}-stance`, modifiers, ...end });
  },

  StandUp: (play, { characterId, acrobatic }) => standUp(play, characterId, acrobatic),

  Ready(play, { characterId }) {
    if (!isFighting(play.game, characterId))
      return rule`Outside a fight there are no turns, and so no need to ready an action.`;
    const refusal = claimOwnTurn(play, characterId) ?? spendAction(play, characterId, 'standard', 'mental');
    if (!refusal) giveCondition(play, characterId, { key: 'readied', ...untilTurnOf(play, characterId) });
    return refusal;
  },
};

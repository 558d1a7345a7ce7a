import { rule, type Refusal } from '../../../engine/index.ts';
import type { OfType } from '../../../unions.ts';
import { PLAIN_ACTIONS, type PlainAction } from '../../content/actions/action-list.ts';
import type { ConditionKey } from '../../content/conditions/condition-list.ts';
import { conditionsNamed, hasCondition } from '../../content/find-condition.ts';
import type { Character } from '../../model/character.ts';
import type { Condition } from '../../model/condition.ts';
import { flat } from '../../model/roll.ts';
import type { Plan, Play } from '../../rules/play/play.ts';
import { takeAction } from '../../rules/steps/actions.ts';
import { checkOf } from '../../rules/steps/checks.ts';
import { giveCondition, untilTurnOf } from '../../rules/steps/give-condition.ts';
import { conditionWith, hasTrait } from '../../rules/totals/modifiers.ts';
import { findWeapon } from '../../rules/totals/strikes.ts';
import { conditionName } from '../../rules/wording/condition-wording.ts';
import type { ActionCommand } from './commands.ts';
import type { ActionEvent } from './events.ts';

type TakeAction = OfType<ActionCommand, 'TakeAction'>;

function reload(play: Play, { characterId }: TakeAction, fired: Condition): Plan {
  const character = play.character(characterId);
  const difficulty = findWeapon(character, fired.weapon ?? '')?.reload?.difficulty ?? 0;
  const roll = checkOf(
    character,
    { check: 'craft:small-arms' },
    { purpose: 'reload', against: flat(difficulty) },
  );
  return {
    rolls: [roll],
    resolve() {
      if (play.roll(roll).success) play.endConditions(characterId, ({ id }) => id === fired.id, 'used');
    },
  };
}

function whyCannotMove(character: Character, action: PlainAction): Refusal | undefined {
  const trait = action === 'run' ? 'slow-footed' : action === 'move' ? 'in-grapple' : undefined;
  const holding = trait && conditionWith(character, trait);
  return holding && rule`${character} cannot ${action} with the condition ${conditionName(holding)}.`;
}

/** A4: the actions that need no target, and at most one roll. */
export function takePlainAction(play: Play<ActionEvent>, command: TakeAction): Refusal | Plan | undefined {
  const { characterId, action } = command;
  const character = play.character(characterId);
  const ofWeapon = (key: ConditionKey) =>
    conditionsNamed(character, key).find(({ weapon }) => weapon === (command.weapon ?? weapon));
  const [dropped, fired] = [ofWeapon('disarmed'), ofWeapon('fired')];
  if (action === 'pick-up' && !dropped) return rule`${character} has dropped no such weapon.`;
  if (action === 'reload' && !fired) return rule`${character} has nothing to reload.`;
  if (action === 'drop-prone' && hasCondition(character, 'prone'))
    return rule`${character} is prone already.`;
  const refusal =
    (play.forced ? undefined : whyCannotMove(character, action)) ??
    takeAction(play, characterId, PLAIN_ACTIONS[action], [], action === 'command' ? 'mental' : 'bodily');
  if (refusal) return refusal;

  play.emit({ type: 'Acted', characterId, action });
  const untilNextTurn = untilTurnOf(play, characterId);
  if (action === 'aim')
    giveCondition(play, characterId, { key: 'aiming', usedBy: ['attack'], ends: 'scene' });
  if (action === 'drop-prone') giveCondition(play, characterId, { key: 'prone', ends: 'scene' });
  if (action === 'pick-up') play.endConditions(characterId, ({ id }) => id === dropped?.id, 'used');
  if (action === 'run') giveCondition(play, characterId, { key: 'running', ...untilNextTurn });
  if ((action === 'move' || action === 'run') && hasTrait(character, 'hidden-while-moving'))
    giveCondition(play, characterId, { key: 'concealed', ...untilNextTurn });
  return action === 'reload' && fired ? reload(play, command, fired) : undefined;
}

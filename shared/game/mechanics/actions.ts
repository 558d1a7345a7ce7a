import { rule, type Refusal } from '../../engine/refusal.ts';
import { whyCannotAct, type Character } from '../core/character.ts';
import { actingIn, actionsLeft, isFighting, placeOf, type Action, type Combat } from '../core/combat.ts';
import { clock } from '../core/game.ts';
import type { Play } from '../core/play.ts';
import { moveTurnTo } from './rounds.ts';

const waivesTurns = (play: Play) => play.forced || play.context.ahead === true;

/** Whether this character's actions are being counted (T2). */
export const isCounted = (play: Play, characterId: string) =>
  isFighting(play.game, characterId) && !waivesTurns(play);

/** T2: checks that it is this character's turn. In a correction the turn comes to them instead. */
export function claimTurn(
  play: Play,
  characterId: string,
  targetIds: readonly string[] = [],
): Refusal | undefined {
  const character = play.character(characterId);
  const { combat } = play.game;
  const refusal = whyCannotAct(play.game, character);
  if (refusal || !combat || waivesTurns(play)) return refusal;

  const again = play.context.again !== undefined;
  const place = placeOf(combat, characterId);
  if (place < 0) {
    const meddles = !again && targetIds.some((id) => isFighting(play.game, id));
    return meddles ? rule`${character} must join the fight before acting on someone in it.` : undefined;
  }
  if (place === combat.turn) return undefined;
  if (!again) return notYourTurn(combat, character);
  moveTurnTo(play, place);
  return undefined;
}

export function notYourTurn(combat: Combat, character: Character): Refusal {
  const [id] = actingIn(combat);
  if (id === undefined) return rule`It is not ${character}'s turn.`;
  return rule`It is ${{ id }}'s turn, not ${character}'s. Only reactions work out of turn.`;
}

/** T2, T3, T4: takes an action out of the turn's budget. */
export function spendAction(play: Play, characterId: string, action: Action): Refusal | undefined {
  const { combat } = play.game;
  if (!combat || !isCounted(play, characterId)) return undefined;
  const character = play.character(characterId);
  const { casting } = character;
  if (casting && casting.timing.rounds > 1 && casting.readyAt >= clock(play.game)) {
    const more = casting.readyAt - clock(play.game);
    const turns = more ? `this turn and ${more} more` : 'this turn';
    return rule`${character}'s cast takes all of ${turns}. Abandon it to do something else.`;
  }
  if (!actionsLeft(combat, character).includes(action)) return noSuchAction(combat, character, action);
  const straining = action === 'standard' && character.damage.disabled > 0;
  play.emit({ type: 'ActionTaken', characterId, action, straining });
  return undefined;
}

function noSuchAction(combat: Combat, character: Character, action: Action): Refusal {
  if (combat.lost.includes(character.id)) {
    return rule`${character} is reeling from a new mark of damage, and has only free actions this turn.`;
  }
  const left = actionsLeft(combat, character);
  if (left.length === 0) return rule`${character} has no action left. End the turn.`;
  return rule`That takes a ${action} action, and ${character} has only a ${left.join(' or ')} action left this turn.`;
}

export const takeAction = (play: Play, characterId: string, action: Action, targetIds?: readonly string[]) =>
  claimTurn(play, characterId, targetIds) ?? spendAction(play, characterId, action);

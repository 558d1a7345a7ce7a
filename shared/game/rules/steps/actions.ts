import { rule, type Refusal } from '../../../engine/index.ts';
import { conditionRules } from '../../content/find-condition.ts';
import type { Character } from '../../model/character.ts';
import {
  actingIn,
  isFighting,
  placeOf,
  type Action,
  type Combat,
  type RoundUse,
} from '../../model/combat.ts';
import { clock } from '../../model/game.ts';
import type { Trait } from '../../model/traits.ts';
import type { Play } from '../play/play.ts';
import { actionsLeft, canAct, isHampered, whyCannotAct } from '../totals/able.ts';
import { conditionWith, hasTrait } from '../totals/modifiers.ts';
import { conditionName } from '../wording/condition-wording.ts';
import { distanceFor } from './reach.ts';
import { moveTurnTo } from './rounds.ts';

const waivesTurns = (play: Play) => play.forced || play.context.ahead === true;

/** Whether this character's actions are being counted (T2). */
export const isCounted = (play: Play, characterId: string) =>
  isFighting(play.game, characterId) && !waivesTurns(play);

/** T2, A6: checks that it is this character's turn, or that they have an action readied. */
export function claimTurn(
  play: Play,
  characterId: string,
  targetIds: readonly string[] = [],
): Refusal | undefined {
  const { combat } = play.game;
  const character = play.character(characterId);
  const [actingId] = combat ? actingIn(combat) : [];
  const readied = conditionWith(character, 'readied');
  if (
    !combat ||
    !readied ||
    actingId === undefined ||
    !isCounted(play, characterId) ||
    actingIn(combat).includes(characterId) ||
    !canAct(play.game, character)
  )
    return claimOwnTurn(play, characterId, targetIds);
  play.endConditions(characterId, ({ id }) => id === readied.id, 'used');
  play.emit({ type: 'MovedInOrder', characterIds: [characterId], targetId: actingId, why: 'readied' });
  return undefined;
}

/** T2: checks that it is this character's turn. In a correction the turn comes to them instead. */
export function claimOwnTurn(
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
  play.emit({ type: 'ClockCaughtUp' });
  return undefined;
}

export function notYourTurn(combat: Combat, character: Character): Refusal {
  const [id] = actingIn(combat);
  if (id === undefined) return rule`It is not ${character}'s turn.`;
  return rule`It is ${{ id }}'s turn, not ${character}'s. Only reactions work out of turn.`;
}

/** What an action asks of whoever takes it, which decides the conditions that bar it. */
export type Effort = 'mental' | 'escape' | 'bodily' | 'attack';

const BARRED_BY: Record<Effort, Trait[]> = {
  mental: ['no-actions'],
  escape: ['no-actions', 'helpless'],
  bodily: ['no-actions', 'helpless', 'pinned'],
  attack: ['no-actions', 'helpless', 'pinned', 'no-attacks'],
};

/** X1: checks that no condition bars an action, and ends those that acting ends. */
export function beginEffort(play: Play, characterId: string, effort: Effort): Refusal | undefined {
  if (play.character(characterId).conditions.length === 0) return undefined;
  // Where no turns are counted, a character's next action stands for their next turn.
  if (!isFighting(play.game, characterId))
    play.endConditions(
      characterId,
      ({ turnOf, usedBy, hold }) => turnOf === characterId && !usedBy && !hold,
      'expired',
    );
  if (effort !== 'attack') play.endConditions(characterId, ({ key }) => conditionRules(key).fragile, 'ended');
  return whyBarred(play, characterId, effort);
}

export function whyBarred(play: Play, characterId: string, effort: Effort): Refusal | undefined {
  const character = play.character(characterId);
  const barring = play.forced
    ? undefined
    : BARRED_BY[effort].map((trait) => conditionWith(character, trait)).find(Boolean);
  return barring && rule`${character} cannot do that with the condition ${conditionName(barring)}.`;
}

/** A6: whether this command is the action that a character readied. */
export const isReadiedNow = ({ events }: Play, characterId: string) =>
  events.some(
    (event) =>
      event.type === 'MovedInOrder' && event.why === 'readied' && event.characterIds.includes(characterId),
  );

/** T2, T3, T4: takes an action out of the turn's budget. */
export function spendAction(
  play: Play,
  characterId: string,
  action: Action | 'free',
  effort: Effort,
): Refusal | undefined {
  const hindered = beginEffort(play, characterId, effort);
  const { combat } = play.game;
  if (hindered || !combat || action === 'free' || !isCounted(play, characterId)) return hindered;
  if (isReadiedNow(play, characterId))
    return action === 'full-round' ? rule`A readied action is one standard or move action.` : undefined;
  const character = play.character(characterId);
  const { casting } = character;
  if (casting && casting.timing.rounds > 1 && casting.readyAt >= clock(play.game)) {
    const more = casting.readyAt - clock(play.game);
    const turns = more ? `this turn and ${more} more` : 'this turn';
    return rule`${character}'s cast takes all of ${turns}. Abandon it to do something else.`;
  }
  if (!actionsLeft(combat, character).includes(action)) return noSuchAction(combat, character, action);
  const straining =
    action === 'standard' &&
    character.damage.disabled > 0 &&
    isHampered(character) &&
    !hasTrait(character, 'unstrained');
  play.emit({ type: 'ActionTaken', characterId, action, straining });
  return undefined;
}

export function noSuchAction(combat: Combat, character: Character, action: Action): Refusal {
  if (combat.lost.includes(character.id)) {
    return rule`${character} is reeling from a new mark of damage, and has only free actions this turn.`;
  }
  const left = actionsLeft(combat, character);
  if (left.length === 0) return rule`${character} has no action left. End the turn.`;
  return rule`That takes a ${action} action, and ${character} has only a ${left.join(' or ')} action left this turn.`;
}

export const takeAction = (
  play: Play,
  characterId: string,
  action: Action | 'free',
  targetIds?: readonly string[],
  effort: Effort = 'bodily',
) =>
  (action === 'free' ? claimOwnTurn : claimTurn)(play, characterId, targetIds) ??
  spendAction(play, characterId, action, effort);

const NEAR = 10;

/** An attack or a maneuver. An opening for one of these `kinds`, such as Cleave gives, pays for it in place of an action. */
export function takeAttackAction(
  play: Play,
  characterId: string,
  action: Action,
  targetId: string,
  kinds: string[],
): Refusal | undefined {
  const character = play.character(characterId);
  const opening = character.conditions.find(
    ({ traits = [], versusId = targetId, sourceId = '' }) =>
      versusId === targetId &&
      kinds.some((kind) => traits.includes(`free:${kind}`)) &&
      (!traits.includes('near-its-source') ||
        play.context.again !== undefined ||
        (distanceFor(play, sourceId, targetId) ?? 0) <= NEAR),
  );
  if (!opening || action === 'full-round') return takeAction(play, characterId, action, [targetId], 'attack');
  play.endConditions(characterId, ({ id }) => id === opening.id, 'used');
  return whyCannotAct(play.game, character) ?? beginEffort(play, characterId, 'attack');
}

export const countThisRound = (play: Play, characterId: string, what: RoundUse) => {
  if (play.game.combat) play.emit({ type: 'UsedThisRound', characterId, what });
};

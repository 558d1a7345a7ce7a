import { invalid, type Refusal } from '../../../engine/index.ts';
import { LIMITS } from '../../../limits.ts';
import { own } from '../../../own.ts';
import type { ConditionKey } from '../../content/conditions/condition-list.ts';
import { conditionRules } from '../../content/find-condition.ts';
import { isAbilityLoss } from '../../model/ability-loss.ts';
import type { Character } from '../../model/character.ts';
import { isFighting, placeOf } from '../../model/combat.ts';
import type { Condition } from '../../model/condition.ts';
import { bearersOf } from '../../model/effect.ts';
import { characterOf, clock, findEffect, type Game } from '../../model/game.ts';
import { asTag, type Tag } from '../../model/tags.ts';
import { plus, type Modifier, type Trait } from '../../model/traits.ts';
import type { Play } from '../play/play.ts';
import { canAct } from '../totals/able.ts';
import { linksBetween } from '../totals/links.ts';

/** A condition as it is given. `rounds` counts from this one, for any end that is on the clock. */
export interface ConditionTerms extends Omit<
  Condition,
  'id' | 'key' | 'modifiers' | 'traits' | 'usedBy' | 'until' | 'anchorId'
> {
  key: ConditionKey;
  /** For one that takes the place of another, whose id later commands may name. */
  conditionId?: string;
  modifiers?: readonly Modifier[];
  traits?: readonly Trait[];
  usedBy?: Tag[];
  rounds?: number;
}

const IDENTITY = ['key', 'detail', 'sourceId', 'versusId', 'ends', 'turnOf', 'effectId', 'isHolder'] as const;

/** A condition's id is its bearer's own: it says nothing of anyone else's, and does not change with them. */
function conditionIdFor(play: Play, characterId: string, key: ConditionKey): string {
  const isFree = (id: string) => !play.character(characterId).conditions.some((each) => each.id === id);
  const earlier = play.earlier('ConditionBegan').filter((each) => each.characterId === characterId);
  const kept = earlier.find((each) => each.key === key && isFree(each.conditionId));
  let id = kept?.conditionId ?? `m${play.context.seq}-${key}`;
  for (let number = 2; !isFree(id); number++) id = `m${play.context.seq}-${key}-${number}`;
  return id;
}

/** A blow cannot be refused for want of room, so the oldest makes way. Lost ability points stay lost. */
export function makeRoomForCondition(play: Play, characterId: string): void {
  const character = play.character(characterId);
  const oldest =
    whyNoRoomForCondition(character) &&
    character.conditions.find((each) => !isAbilityLoss(each) || !each.modifiers);
  if (oldest) play.endConditions(characterId, ({ id }) => id === oldest.id, 'expired');
}

/** X1: the same condition from the same source is renewed, and not doubled. */
export function giveCondition(play: Play, characterId: string, terms: ConditionTerms): void {
  if (!conditionRules(terms.key).stacks)
    play.endConditions(
      characterId,
      (old) => IDENTITY.every((field) => old[field] === terms[field]),
      'replaced',
    );
  makeRoomForCondition(play, characterId);
  const { conditionId = conditionIdFor(play, characterId, terms.key) } = terms;
  const modifiers = terms.modifiers
    ?.filter(({ amount }) => amount !== 0)
    .map(({ amount, on }) => ({ amount, on: [...on] }));
  play.emit({
    type: 'ConditionBegan',
    characterId,
    ...terms,
    conditionId,
    modifiers,
    traits: terms.traits && [...terms.traits],
  });
}

export const whyNoRoomForCondition = (character: Character): Refusal | undefined =>
  character.conditions.length >= LIMITS.conditionsPerCharacter
    ? invalid`${character} has ${LIMITS.conditionsPerCharacter} conditions already, which is the limit.`
    : undefined;

/** 1 if a character's next turn is in the next round, and 0 if it is in this one. */
function roundsUntilTurnOf({ combat }: Game, id: string): number {
  const place = combat ? placeOf(combat, id) : -1;
  if (!combat || place < 0 || combat.owed.includes(id)) return 0;
  return Number(place <= combat.turn || combat.ended.includes(id));
}

export const untilTurnOf = ({ game }: Play, turnOf: string) =>
  ({ ends: 'turn', turnOf, rounds: roundsUntilTurnOf(game, turnOf) }) as const;

export const throughNextTurnOf = (play: Play, turnOf: string) =>
  ({ ...untilTurnOf(play, turnOf), ends: 'turn-end' }) as const;

export const throughThisTurnOf = (turnOf: string) => ({ ends: 'turn-end', turnOf, rounds: 0 }) as const;

/** When a condition or a lasting power runs out: in a round of the game's clock, as a character's turn starts or ends. */
export interface Deadline {
  id: string;
  until: number;
  anchorId: string;
  atEnd: boolean;
}

/** X2: ends what has run out as a turn starts, and gives back the weaker form of any that fades. */
export function expireConditions(
  play: Play,
  isOver: (deadline: Deadline) => boolean,
): [characterId: string, terms: ConditionTerms][] {
  const faded: [string, ConditionTerms][] = [];
  for (const { id, conditions } of Object.values(play.game.characters)) {
    // Rounds that began before the fight have no place in its order, and run out as a round starts.
    const over = conditions.filter(
      ({ id: conditionId, until, ends, turnOf, anchorId = turnOf ?? '' }) =>
        until !== undefined && isOver({ id: conditionId, until, anchorId, atEnd: ends === 'turn-end' }),
    );
    if (over.length > 0) play.endConditions(id, (condition) => over.includes(condition), 'expired');
    for (const { id: conditionId, key, sourceId, modifiers = [] } of over) {
      const weaker = modifiers.map(({ amount, on }) => plus(amount - 1, ...on.map(asTag)));
      if (conditionRules(key).fades && weaker.some(({ amount }) => amount > 0))
        faded.push([
          id,
          { conditionId, key: key as ConditionKey, sourceId, modifiers: weaker, ends: 'rounds', rounds: 1 },
        ]);
    }
  }
  return faded;
}

/**
 * X2: outside a fight, a round passes for a character with each entry in which they roll.
 * A fight's end finishes its round, and whatever was to run out by the next is over.
 */
export function passRoundsOutsideFight(play: Play): void {
  const { game, events } = play;
  // Time that the GM lets pass has counted its own rounds.
  if (game.combat || events.some(({ type }) => type === 'TimePassed')) return;
  const isFightOver = events.some(({ type }) => type === 'CombatEnded');
  const rollers = new Set<string>();
  for (const event of events) if (event.type === 'DieRolled' && !event.secret) rollers.add(event.characterId);
  for (const id of isFightOver ? Object.keys(game.characters) : rollers) {
    for (const condition of own(game.characters, id)?.conditions ?? []) {
      if (condition.ends !== 'rounds' || conditionRules(condition.key).fades) continue;
      const { id: conditionId, until = 0, anchorId, ...terms } = condition;
      const isNew = events.some(
        (event) =>
          event.type === 'ConditionBegan' && event.characterId === id && event.conditionId === conditionId,
      );
      if (isNew && !isFightOver) continue;
      const rounds = until - clock(game) - Number(!isFightOver);
      if (rounds < 1) play.endConditions(id, (each) => each.id === conditionId, 'expired');
      else if (!isFightOver) giveCondition(play, id, { ...(terms as ConditionTerms), conditionId, rounds });
    }
  }
}

function isStillHeld(game: Game, id: string, { hold, isHolder, sourceId = '' }: Condition): boolean {
  const other = own(game.characters, sourceId);
  const holderId = isHolder ? id : sourceId;
  const isPaired = other?.conditions.some(
    (each) =>
      each.hold === hold && each.sourceId === id && each.isHolder !== isHolder && each.key !== 'pinned',
  );
  if (!isPaired || !canAct(game, characterOf(game, holderId))) return false;
  return (
    hold === 'body' || linksBetween(game, holderId, { characterId: isHolder ? sourceId : id }).length > 0
  );
}

/** A condition may be on a power's target, on its caster, or on what it has summoned. */
function isStillUnder(game: Game, id: string, { effectId = '', key }: Condition): boolean {
  const effect = findEffect(game, effectId);
  return (
    effect !== undefined &&
    (effect.casterId === id || bearersOf(effect).includes(id) || conditionRules(key).isAllThatHolds === true)
  );
}

/** Ends the conditions that have lost what they hung on: the other side of a grapple, a power, or a fight. */
export function endLooseConditions(play: Play): void {
  const hasLeft = play.events.some(({ type }) => type === 'CombatEnded' || type === 'LeftCombat');
  for (const { id, conditions } of Object.values(play.game.characters)) {
    if (conditions.length === 0) continue;
    const { game } = play;
    play.endConditions(
      id,
      (condition) => condition.effectId !== undefined && !isStillUnder(game, id, condition),
      'power',
    );
    play.endConditions(
      id,
      (condition) =>
        (condition.hold !== undefined && !isStillHeld(game, id, condition)) ||
        (hasLeft && condition.turnOf !== undefined && !isFighting(game, condition.turnOf)),
      'ended',
    );
  }
}

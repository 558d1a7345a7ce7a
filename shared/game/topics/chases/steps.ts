import { rule, subjectsOf, type Refusal } from '../../../engine/index.ts';
import { own } from '../../../own.ts';
import { conditionsNamed } from '../../content/find-condition.ts';
import { listedPower } from '../../content/powers/find-power.ts';
import { moverOf } from '../../model/carrying.ts';
import { isConscious } from '../../model/character.ts';
import { placeOf, usesThisRound, type Combat } from '../../model/combat.ts';
import type { SharedEvent } from '../../model/events/shared-events.ts';
import { characterOf, type Game } from '../../model/game.ts';
import { flat } from '../../model/roll.ts';
import { ownKey } from '../../model/terms.ts';
import { isObject } from '../../model/sheet.ts';
import type { Play } from '../../rules/play/play.ts';
import { countThisRound } from '../../rules/steps/actions.ts';
import { checkOf } from '../../rules/steps/checks.ts';
import { giveCondition } from '../../rules/steps/give-condition.ts';
import { takeBlow } from '../../rules/steps/harm.ts';
import { ableIn } from '../../rules/steps/rounds.ts';
import { actionsLeft, canAct } from '../../rules/totals/able.ts';
import { bestCheck, mayTry } from '../../rules/totals/basis.ts';
import { controllerOf } from '../../rules/totals/controller.ts';
import { rollOf } from '../../rules/totals/make-roll.ts';
import { conditionWith } from '../../rules/totals/modifiers.ts';
import { mountOf, steererOf, withRiders } from '../../rules/totals/mounts.ts';
import { conditionName } from '../../rules/wording/condition-wording.ts';
import type { ChaseEvent } from './index.ts';
import {
  CHASE_DIFFICULTY,
  chaseState,
  CRASH_DAMAGE,
  FARTHEST,
  OBSTACLE_UNDER,
  placeInChase,
  type Chase,
} from './state.ts';

/** Those who are still in the chase, on one side of it. */
export function runners(game: Game, isQuarry: boolean): [id: string, position: number][] {
  const { combat } = game;
  return Object.entries(chaseState.of(game)?.places ?? {})
    .filter(([id, place]) => place.isQuarry === isQuarry && combat && placeOf(combat, id) >= 0)
    .map(([id, { position }]) => [id, position]);
}

/** Those of one side who can still run. */
export const running = (game: Game, isQuarry: boolean) =>
  runners(game, isQuarry).filter(([id]) => canAct(game, characterOf(game, id)));

/** G7: the positions that a character goes by. One in sight passes over the hidden, if there is anyone else. */
function positionsFor(play: Play, characterId: string, among: ReturnType<typeof runners>): number[] {
  const seen = play.isHidden(characterId) ? [] : among.filter(([id]) => !play.isHidden(id));
  return (seen.length > 0 ? seen : among).map(([, position]) => position);
}

/** The position of whichever of the quarry is in front. No pursuer passes it. */
export const leadFor = (play: Play, characterId: string) =>
  Math.max(...positionsFor(play, characterId, runners(play.game, true)));

export function crash(play: Play<ChaseEvent>, chase: Chase, characterIds: string[]): void {
  if (characterIds.length > 0) play.emit({ type: 'ObstaclePassed', characterIds, isCrash: true });
  for (const id of characterIds) play.onTheClock('crash', () => sufferCrash(play, chase, id));
}

/** R2: the obstacle's damage, and then a roll to stay up. */
function sufferCrash(
  play: Play<ChaseEvent>,
  { obstacles, isMounted = false }: Chase,
  characterId: string,
): void {
  const isRiding = mountOf(play.game, characterId) !== undefined;
  takeBlow(play, characterId, {
    lethal: isMounted || isRiding,
    bonus: [[obstacles, CRASH_DAMAGE[obstacles]]],
    isEnemys: true,
  });
  const runner = play.character(characterId);
  const checks = ['reflex', 'acrobatics', ...(isRiding ? ['ride'] : [])].filter((each) =>
    mayTry(runner, each),
  );
  const best = checkOf(
    runner,
    { check: bestCheck(runner, checks) },
    { purpose: 'stay-up', against: flat(CHASE_DIFFICULTY) },
  );
  if (!isConscious(runner) || play.roll(best).success) return;
  giveCondition(play, characterId, { key: 'prone', ends: 'scene' });
  play.emit({ type: 'ChaseMoved', characterId, by: -1, why: 'fall' });
}

/** Whether an event is of an attack: one that is rolled, a creature's that takes its action, or a widened blast. */
function isAttack(event: SharedEvent | ChaseEvent, events: readonly SharedEvent[]): boolean {
  if (event.type === 'TraitUsed') return events.some(({ type }) => type === 'ActionTaken');
  if (event.type === 'PowerCast')
    return event.targets.length > 0 && listedPower(event.power)?.attack !== undefined;
  return (
    event.type === 'DieRolled' &&
    event.name === 'attack' &&
    event.kind !== 'power' &&
    event.purpose !== 'aid' &&
    event.detail !== 'escape'
  );
}

/** R3: an attack loses a band, unless it trips or grapples. */
function payForAttacks(play: Play<ChaseEvent>): void {
  const events: readonly (SharedEvent | ChaseEvent)[] = play.events;
  const attackers = events.flatMap((event) => (isAttack(event, play.events) ? subjectsOf(event) : []));
  for (const attackerId of new Set(attackers)) {
    if (!own(play.game.characters, attackerId)) continue;
    // Z5: a passenger has both hands free, and costs the mount no ground.
    const id = steererOf(play.game, attackerId);
    if (id !== attackerId && mountOf(play.game, attackerId)) continue;
    const isSettled = events.some(
      (event) =>
        (event.type === 'ChaseMoved' && event.characterId === id && event.why === 'attack') ||
        (event.type === 'ConditionBegan' &&
          event.sourceId === attackerId &&
          (event.key === 'prone' || event.key === 'grappled')),
    );
    if (!isSettled && placeInChase(play.game, id))
      play.emit({ type: 'ChaseMoved', characterId: id, by: -1, why: 'attack' });
  }
}

/** Whoever spends their action or their turn on anything but the obstacle runs into it. */
function crashTheHeedless(play: Play<ChaseEvent>, chase: Chase): void {
  const events: readonly (SharedEvent | ChaseEvent)[] = play.events;
  const since = events.slice(events.findLastIndex(({ type }) => type === 'ObstacleMet') + 1);
  const busy = since.flatMap((event) =>
    event.type === 'ActionTaken' || event.type === 'TurnEnded' ? subjectsOf(event) : [],
  );
  crash(
    play,
    chase,
    [...new Set(busy)].filter((id) => placeInChase(play.game, id)?.isBlocked),
  );
}

/** Z5: a mount and its passengers are wherever the one who steers is. */
function keepTogether(play: Play<ChaseEvent>, { order }: Combat): void {
  for (const id of order.flatMap(({ characterIds }) => characterIds)) {
    const [place, lead] = [placeInChase(play.game, id), placeInChase(play.game, steererOf(play.game, id))];
    if (!lead || place === lead) continue;
    const { position, isQuarry } = lead;
    if (place?.position !== position || place.isQuarry !== isQuarry || place.isBlocked)
      play.emit({ type: 'ChasePlaced', characterIds: [id], position, isQuarry });
  }
}

/** Places latecomers, keeps pursuers behind the lead, and drops those who have lost the trail. */
function closeUp(play: Play<ChaseEvent>, { order }: Combat): void {
  for (const id of order
    .flatMap(({ characterIds }) => characterIds)
    .filter((each) => !placeInChase(play.game, each))) {
    // An object, such as comes with an encounter, cannot run.
    if (isObject(play.character(id).sheet)) {
      play.emit({ type: 'LeftCombat', characterIds: [id] });
      continue;
    }
    const lead = leadFor(play, id);
    const rear = Math.max(
      lead - FARTHEST,
      Math.min(lead, ...positionsFor(play, id, runners(play.game, false))),
    );
    const { position = rear, isQuarry = false } =
      placeInChase(play.game, controllerOf(play.character(id)) ?? '') ?? {};
    play.emit({ type: 'ChasePlaced', characterIds: [id], position, isQuarry });
  }
  // A quarry who lies where they fell leaves no trail to follow.
  const [quarry, trail] = [runners(play.game, true), running(play.game, true)];
  const characterIds: string[] = [];
  for (const [id, position] of runners(play.game, false)) {
    const lead = Math.max(...positionsFor(play, id, quarry));
    if (position > lead)
      play.emit({ type: 'ChaseMoved', characterId: id, by: lead - position, why: 'level' });
    if (position < Math.min(...positionsFor(play, id, trail)) - FARTHEST) characterIds.push(id);
  }
  if (characterIds.length === 0) return;
  play.emit({ type: 'TrailLost', characterIds });
  play.emit({ type: 'LeftCombat', characterIds });
}

/** What follows from any command in a chase. */
export function settleChase(play: Play<ChaseEvent>): void {
  const [{ combat }, chase] = [play.game, chaseState.of(play.game)];
  if (!combat || !chase) return;
  crashTheHeedless(play, chase);
  payForAttacks(play);
  keepTogether(play, combat);
  const isRunning = (isQuarry: boolean) => running(play.game, isQuarry).length > 0;
  if (isRunning(true)) closeUp(play, combat);
  if (isRunning(true) && isRunning(false)) return;
  const isEscape = isRunning(true);
  play.emit({ type: 'ChaseEnded', isEscape });
  if (isEscape) play.emit({ type: 'CombatEnded' });
}

const LOOKED_AHEAD = ownKey('obstacle');

/** R2: one die as each turn starts, for all who share it. Those who are down, held or stunned go nowhere, and meet nothing. */
export function lookAhead(play: Play<ChaseEvent>): void {
  const [{ combat }, chase] = [play.game, chaseState.of(play.game)];
  if (!combat || !chase) return;
  const waiting = ableIn(play.game, combat.order[combat.turn]).filter(
    (id) =>
      usesThisRound(combat, id, LOOKED_AHEAD) === 0 &&
      !combat.taken.some(({ characterId }) => characterId === id) &&
      !combat.ended.includes(id),
  );
  for (const id of waiting) countThisRound(play, id, LOOKED_AHEAD);
  const characterIds = waiting.filter(
    (id) =>
      steererOf(play.game, id) === id &&
      !whyStuck(play, id) &&
      actionsLeft(combat, play.character(id)).length > 0 &&
      !placeInChase(play.game, id)?.isBlocked,
  );
  const first = characterIds.find((id) => !play.isHidden(id)) ?? characterIds[0];
  if (first === undefined) return;
  const roll = rollOf(play.character(first), {
    kind: 'obstacle',
    against: flat(OBSTACLE_UNDER[chase.terrain]),
  });
  // The die is the whole place's, whichever of them is left to throw it.
  play.onTheClock(`obstacle:${combat.order[combat.turn]?.characterIds[0] ?? first}`, () => {
    if (!play.roll(roll).success) play.emit({ type: 'ObstacleMet', characterIds });
  });
}

export function whyStuck(play: Play, id: string): Refusal | undefined {
  const [mover, ...riders] = withRiders(play.game, moverOf(play.game, id), (each) => play.isHidden(each));
  const runner = riders.find((each) => conditionWith(each, 'in-grapple')) ?? mover;
  const condition =
    conditionsNamed(runner, 'prone')[0] ??
    conditionWith(runner, 'slow-footed') ??
    conditionWith(runner, 'helpless');
  return condition && rule`${runner} cannot run with the condition ${conditionName(condition)}.`;
}

// A correction does not reorder what has been played. Were the turn to go to whoever is now next on paper, it would
// start, and end what lasts until then, long before they act.
import { subjectsOf, type FirstPlayed } from '../../../engine/index.ts';
import type { SharedEvent } from '../../model/events/shared-events.ts';
import type { Play } from '../play/play.ts';

/** An entry with none of these does not show whose turn it was, though it may have needed one, as a stance does. */
const OF_A_TURN: SharedEvent['type'][] = [
  'ActionTaken',
  'TurnEnded',
  'TurnStarted',
  'DieRolled',
  'CombatEnded',
];

/** G7: a secret entry that took no turn has no say in the clock, or moving that would give the entry away. */
export const isOffStage = ({ isSecret, events }: FirstPlayed<SharedEvent>) =>
  isSecret && !events.some(({ type }) => type !== 'DieRolled' && OF_A_TURN.includes(type));

/** In format 2 an entry does not record the turn, so it goes by who acted. */
const turnIn = ({ clock, events }: FirstPlayed<SharedEvent>): readonly string[] =>
  clock?.turn !== undefined
    ? [clock.turn]
    : subjectsOf(events.find(({ type }) => type === 'ActionTaken' || type === 'TurnEnded') ?? { type: '' });

interface Undone {
  seq: number;
  undoneBy: number;
  ids: readonly string[];
}

/** An entry that was undone only after play had gone on from it, up to entry `next`, still shows how the turn went. */
function turnsBuiltOn(undone: readonly Undone[], next: number): string[] {
  const turns: string[] = [];
  for (const { seq, undoneBy, ids } of undone.toReversed()) {
    if (undoneBy < next) continue;
    turns.unshift(...ids);
    next = seq;
  }
  return turns;
}

/**
 * For a command that is being decided again: those whose turns came next in this round, as it was played.
 * There are none in a new round in which nothing has been done yet.
 */
export function* turnsAsPlayed(play: Play, round: number): Generator<string> {
  const { again, seq } = play.context;
  if (!again) return;
  const { period, tick: firstTick } = again.clock ?? { period: seq, tick: 0 };
  const tick = round - (play.firstRound ?? firstTick) + firstTick;
  if (play.isCatchingUp) yield* turnIn(again);

  let at = firstTick;
  const given = again.events.flatMap((event) => {
    if (event.type === 'RoundStarted') at = event.round;
    return event.type === 'TurnStarted' && at === tick ? event.characterIds.slice(0, 1) : [];
  });
  const earlier = given.slice(0, -1);
  let undone: Undone[] = [];
  for (const later of again.later()) {
    const isOfATurn = later.events.some(({ type }) => OF_A_TURN.includes(type));
    // One that was played outside this fight may now take a turn in it, however secret it was.
    if (later.clock?.period !== period && (isOfATurn || !isOffStage(later))) break;
    if (!later.clock || isOffStage(later)) continue;
    const { seq, undoneBy } = later;
    // One of format 2 in which no one acted was played in the turn that had been given.
    const acting = turnIn(later);
    const isUntold = acting.length === 0 && later.clock.turn === undefined;
    const ids = !isOfATurn || later.clock.tick !== tick ? [] : isUntold ? given.slice(-1) : acting;
    if (undoneBy !== undefined) {
      undone.push({ seq, undoneBy, ids });
      continue;
    }
    const builtOn = turnsBuiltOn(undone, seq);
    if (isOfATurn || builtOn.length > 0) yield* [...earlier.splice(0), ...builtOn, ...ids];
    if (!isOfATurn) continue;
    undone = [];
    // If play went on in a turn that has now ended, what came after says nothing of who is next here.
    if (later.clock.tick !== tick || ids.some((id) => play.game.combat?.ended.includes(id))) break;
  }
  if (tick === firstTick || tick < at) yield* given;
}

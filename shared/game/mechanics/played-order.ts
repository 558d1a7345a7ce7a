// A correction does not reorder what has been played. Were the turn to go to whoever is now next on paper, it would
// start, and end what lasts until then, long before they act.
import { subjectsOf } from '../../engine/mentions.ts';
import type { FirstPlayed } from '../../engine/rule-set.ts';
import type { Play } from '../core/play.ts';
import type { GameEvent } from '../topics.ts';

/** An entry with none of these would have gone the same in anyone's turn. */
const OF_A_TURN: GameEvent['type'][] = [
  'ActionTaken',
  'TurnEnded',
  'TurnStarted',
  'DieRolled',
  'CombatEnded',
];

/** G7: a secret entry that took no turn has no say in the clock, or moving that would give the entry away. */
export const isOffStage = ({ isSecret, events }: FirstPlayed<GameEvent>) =>
  isSecret && !events.some(({ type }) => type !== 'DieRolled' && OF_A_TURN.includes(type));

/** In format 2 an entry does not record the turn, so it goes by who acted. */
const turnIn = ({ clock, events }: FirstPlayed<GameEvent>): readonly string[] =>
  clock?.turn !== undefined
    ? [clock.turn]
    : subjectsOf(events.find(({ type }) => type === 'ActionTaken' || type === 'TurnEnded') ?? { type: '' });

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
  let undone: { undoneBy: number; ids: readonly string[] }[] = [];
  for (const later of again.later()) {
    if (isOffStage(later)) continue;
    if (later.clock?.period !== period) break;
    if (!later.events.some(({ type }) => OF_A_TURN.includes(type))) continue;
    const ids = later.clock.tick === tick ? turnIn(later) : [];
    if (later.undoneBy !== undefined) {
      undone.push({ undoneBy: later.undoneBy, ids });
      continue;
    }
    // One that was undone only after play had gone on from it still shows how the turn went.
    yield* [
      ...earlier.splice(0),
      ...undone.flatMap((each) => (each.undoneBy > later.seq ? each.ids : [])),
      ...ids,
    ];
    undone = [];
    if (later.clock.tick !== tick) break;
  }
  if (tick === firstTick || tick < at) yield* given;
}

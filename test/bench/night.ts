import { GM, MAP_SIDE, NAMES, ownerOf, STARTING_SPOTS, type Move, type Point } from './party.ts';

const ROUNDS = 3;
const EVERYONE = NAMES.map((_, character) => character);

/** Each character starts at another place in this list, so some cast the lasting power twice in a fight. */
const ACTIONS = ['enhance', 'attack', 'enhance', 'attack', 'cast', 'attack', 'attack'] as const;

/** What the dice have done so far. A server whose rules stop no one has no need to say. */
export interface Sight {
  hasTurn(character: number): boolean;
  canAct(character: number): boolean;
  canMoveAndAct(character: number): boolean;
  isConscious(character: number): boolean;
}

const isNpc = (character: number) => ownerOf(character) === GM;

/** Within reach of a spot, on the side of the map's middle, so that a fight does not wander. */
function beside({ x, y }: Point): Point {
  const inward = (feet: number) => feet + (feet < MAP_SIDE / 2 ? 3 : -3);
  return { x: inward(x), y: inward(y) };
}

function* turn(character: number, round: number, sight?: Sight, spots?: Point[]): Generator<Move> {
  const foes = EVERYONE.filter(
    (each) => isNpc(each) !== isNpc(character) && (sight?.isConscious(each) ?? true),
  );
  const target = foes[(character + round) % foes.length];
  const type = ACTIONS[(character + round) % ACTIONS.length] ?? 'attack';
  if (target !== undefined && (sight?.canAct(character) ?? true)) {
    yield { type: 'check', character };
    const theirs = spots?.[target];
    const walks = theirs && (sight?.canMoveAndAct(character) ?? true);
    if (walks) yield { type: 'walk', character, to: (spots[character] = beside(theirs)) };
    if (type !== 'attack') yield { type, character };
    else if (walks || !spots) yield { type, character, target };
  }
  if (sight?.hasTurn(character) ?? true) yield { type: 'end-turn', character };
}

/**
 * Fight after fight. A turn is a skill check, a move if there is a map, and an action.
 * Each round has a condition and a line of talk.
 */
export function* night(sight: Sight | undefined, { onMap }: { onMap: boolean }): Generator<Move, never> {
  for (;;) {
    const spots = onMap ? [...STARTING_SPOTS] : undefined;
    if (onMap) for (const type of ['lay-map', 'take-places'] as const) yield { type, character: 0 };
    yield { type: 'start-fight', character: 0 };
    for (let round = 0; round < ROUNDS; round++) {
      yield { type: 'shake', character: round * 3 };
      yield { type: 'say', character: round };
      for (const character of EVERYONE)
        if (sight?.hasTurn(character) ?? true) yield* turn(character, round, sight, spots);
    }
    yield { type: 'end-scene', character: 0 };
    yield { type: 'rest-all', character: 0 };
  }
}

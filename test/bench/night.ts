import { GM, NAMES, ownerOf, type Move } from './party.ts';

const ROUNDS = 3;
const EVERYONE = NAMES.map((_, character) => character);

/** Each character starts at another place in this list, so some cast the lasting power twice in a fight. */
const ACTIONS = ['enhance', 'attack', 'enhance', 'attack', 'cast', 'attack', 'attack'] as const;

/** What the dice have done so far. A server whose rules stop no one has no need to say. */
export interface Sight {
  hasTurn(character: number): boolean;
  canAct(character: number): boolean;
  isConscious(character: number): boolean;
}

const isNpc = (character: number) => ownerOf(character) === GM;

function* turn(character: number, round: number, sight: Sight | undefined): Generator<Move> {
  const foes = EVERYONE.filter(
    (each) => isNpc(each) !== isNpc(character) && (sight?.isConscious(each) ?? true),
  );
  const target = foes[(character + round) % foes.length];
  const type = ACTIONS[(character + round) % ACTIONS.length] ?? 'attack';
  if (target !== undefined && (sight?.canAct(character) ?? true)) {
    yield { type: 'check', character };
    yield type === 'attack' ? { type, character, target } : { type, character };
  }
  if (sight?.hasTurn(character) ?? true) yield { type: 'end-turn', character };
}

/** Fight after fight. A turn is a skill check and an action, and each round has a condition and a line of talk. */
export function* night(sight: Sight | undefined): Generator<Move, never> {
  for (;;) {
    yield { type: 'start-fight', character: 0 };
    for (let round = 0; round < ROUNDS; round++) {
      yield { type: 'shake', character: round * 3 };
      yield { type: 'say', character: round };
      for (const character of EVERYONE)
        if (sight?.hasTurn(character) ?? true) yield* turn(character, round, sight);
    }
    yield { type: 'end-scene', character: 0 };
    yield { type: 'rest-all', character: 0 };
  }
}

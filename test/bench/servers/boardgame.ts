import { once } from 'node:events';
import { createRequire } from 'node:module';
import type { Game } from 'boardgame.io';
import type { Move } from '../party.ts';
import { announce, HOST } from './announce.ts';
import { cast, FEED_LENGTH, fight, newCharacters, type Outcome, rest } from './game.ts';

// Its entry points are folders, which only `require` resolves.
const require = createRequire(import.meta.url);
const { Server } =
  require('boardgame.io/server') as typeof import('boardgame.io/dist/types/packages/server.js');
const { ActivePlayers, INVALID_MOVE } =
  require('boardgame.io/core') as typeof import('boardgame.io/dist/types/packages/core.js');

interface State {
  characters: ReturnType<typeof newCharacters>;
  seq: number;
  /** Keyed, since a shifting array would be patched item by item. */
  feed: Record<number, Outcome & { at: number; by: string }>;
}

function tell(G: State, by: string, outcome: Outcome | undefined) {
  if (!outcome) return INVALID_MOVE;
  G.feed[++G.seq] = { at: Date.now(), by, ...outcome };
  delete G.feed[G.seq - FEED_LENGTH];
}

const table: Game<State> = {
  name: 'table',
  deltaState: true,
  disableUndo: true,
  setup: () => ({ characters: newCharacters(), seq: 0, feed: {} }),
  turn: { activePlayers: ActivePlayers.ALL },
  moves: {
    cast({ G, playerID, random }, character: number, power: string) {
      const caster = G.characters[character];
      return tell(G, playerID, caster && cast(caster, Number(playerID), power, () => random.D20()));
    },
    fight: ({ G, playerID, random }, move: Move) =>
      tell(
        G,
        playerID,
        fight(G.characters, Number(playerID), move, () => random.D20()),
      ),
    rest({ G, playerID }, character: number) {
      const resting = G.characters[character];
      return tell(G, playerID, resting && rest(resting, Number(playerID)));
    },
  },
};

// Not `run`, which listens on every interface.
const http = Server({ games: [table], origins: false }).app.listen(0, HOST);
await once(http, 'listening');
announce(http);

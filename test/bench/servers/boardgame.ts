import { once } from 'node:events';
import { createRequire } from 'node:module';
import type { Game } from 'boardgame.io';
import { type Move, senderOf } from '../party.ts';
import { announce, HOST } from './announce.ts';
import { cast, FEED_LENGTH, fight, newCharacters, type Outcome, rest } from './game.ts';

// Its entry points are folders, which only `require` resolves.
const require = createRequire(import.meta.url);
const { Server } =
  require('boardgame.io/server') as typeof import('boardgame.io/dist/types/packages/server.js');
const { ActivePlayers, INVALID_MOVE } =
  require('boardgame.io/core') as typeof import('boardgame.io/dist/types/packages/core.js');

// Its own Immer, whose drafts the rules should not be slowed by.
const { original } = createRequire(require.resolve('boardgame.io/package.json'))('immer') as {
  original: <Value>(draft: Value) => Value;
};

interface Story {
  seq: number;
  /** Keyed, since a shifting array would be patched item by item. */
  feed: Record<number, Outcome & { at: number; by: string }>;
}

function tell(G: Story, by: string, outcome: Outcome | undefined) {
  if (!outcome) return INVALID_MOVE;
  G.feed[++G.seq] = { at: Date.now(), by, ...outcome };
  delete G.feed[G.seq - FEED_LENGTH];
}

const COMMON = {
  name: 'table',
  deltaState: true,
  disableUndo: true,
  turn: { activePlayers: ActivePlayers.ALL },
};

const smallGame: Game<Story & { characters: ReturnType<typeof newCharacters> }> = {
  ...COMMON,
  setup: () => ({ characters: newCharacters(), seq: 0, feed: {} }),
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

/** Retcon's rules and sentences, with no views and no secrets. */
async function wholeGame(): Promise<Game<Story & { game: object }>> {
  const { newGame, play } = await import('./whole-game.ts');
  function move(G: Story & { game: object }, playerID: string, asked: Move, seed: number) {
    const played = Number(playerID) === senderOf(asked) && play(original(G.game), asked, G.seq, `${seed}`);
    if (played) G.game = played.game;
    return tell(G, playerID, played ? { text: played.text } : undefined);
  }
  return {
    ...COMMON,
    setup: () => ({ game: newGame(), seq: 100, feed: {} }),
    moves: {
      fight: ({ G, playerID, random }, asked: Move) => move(G, playerID, asked, random.Number()),
      rest: ({ G, playerID, random }, character: number) =>
        move(G, playerID, { type: 'rest', character }, random.Number()),
    },
  };
}

const game = process.argv.includes('--whole-game') ? await wholeGame() : smallGame;
// Not `run`, which listens on every interface.
const http = Server({ games: [game], origins: false }).app.listen(0, HOST);
await once(http, 'listening');
announce(http);

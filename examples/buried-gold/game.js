// Buried Gold. The GM buries chests along a beach, and the pirates dig for them until the tide comes in.
import { characterRef, defineGame, deriveDie, name, rule, tagged, whole, z } from 'retcon-table/engine';

const PACES = 8;
const DIGS_BEFORE_TIDE = 20;

const pace = whole(1, PACES);
const chest = { name, pace, depth: whole(1, 12), gold: whole(1, 100) };

/**
 * @typedef {{ isHero: true, name: string, gold: number }} Pirate
 * @typedef {{ isHero: false, name: string, gold: number, pace: number, depth: number, isFound?: true }} Chest
 * @type {{ pieces: Record<string, Pirate | Chest>, holes: number[], digs: number, lastDigger?: string }}
 */
const newGame = { pieces: {}, holes: Array(PACES).fill(0), digs: 0 };

export default defineGame({
  name: 'buried-gold',
  newGame,
  characters: (game) => game.pieces,

  commands: [
    tagged('Bury', chest),
    tagged('Land', { name }),
    tagged('Dig', { characterId: characterRef, pace }),
  ],
  whoMay: { Bury: 'gm', Land: 'player', Dig: 'owner' },

  events: [
    tagged('Buried', { chestId: characterRef, ...chest }),
    tagged('Landed', { characterId: characterRef, name }),
    tagged('Dug', { characterId: characterRef, pace, feet: z.int() }),
    tagged('Found', { characterId: characterRef, chestId: characterRef, gold: z.int() }),
  ],

  decide: {
    Bury: (game, command, { seq }) => [{ ...command, type: 'Buried', chestId: `c${seq}` }],
    Land: (game, { name }, { seq }) => [{ type: 'Landed', characterId: `p${seq}`, name }],
    Dig(game, { characterId, pace }, { seed }) {
      const pieces = Object.entries(game.pieces);
      const isAlone = pieces.filter(([, piece]) => piece.isHero).length === 1;
      if (!game.pieces[characterId].isHero) return rule`Only a pirate can dig.`;
      if (game.digs >= DIGS_BEFORE_TIDE) return rule`The tide is in.`;
      if (game.lastDigger === characterId && !isAlone)
        return rule`${{ id: characterId }} must rest while someone else digs.`;

      // The same seed and name give the same face, so a correction throws no die anew.
      const feet = deriveDie(seed, 'spade', 6);
      const reached = game.holes[pace - 1] + feet;
      const found = pieces.filter(
        ([, piece]) => !piece.isHero && !piece.isFound && piece.pace === pace && piece.depth <= reached,
      );
      return [
        { type: 'Dug', characterId, pace, feet },
        ...found.map(
          ([chestId, { gold }]) => /** @type {const} */ ({ type: 'Found', characterId, chestId, gold }),
        ),
      ];
    },
  },

  evolve: {
    Buried(game, { chestId, name, pace, depth, gold }) {
      game.pieces[chestId] = { isHero: false, name, pace, depth, gold };
    },
    Landed(game, { characterId, name }) {
      game.pieces[characterId] = { isHero: true, name, gold: 0 };
    },
    Dug(game, { characterId, pace, feet }) {
      game.holes[pace - 1] += feet;
      game.digs += 1;
      game.lastDigger = characterId;
    },
    Found(game, { characterId, chestId, gold }) {
      Object.assign(game.pieces[chestId], { isFound: true });
      game.pieces[characterId].gold += gold;
    },
  },

  // A chest that is dug up comes into sight. The GM can also reveal one sooner, as a rumour.
  arrivalIn: (event) => (event.type === 'Found' ? { characterId: event.chestId } : undefined),

  narrate: {
    Buried: (viewpoint, { name, pace, depth, gold }) =>
      `${name} lies ${depth} ft down at pace ${pace}, with ${gold} gold.`,
    Landed: (viewpoint, { name }) => `${name} wades ashore.`,
    Dug: (viewpoint, { characterId, pace, feet }) =>
      `${viewpoint.name(characterId)} digs ${feet} ft at pace ${pace}.`,
    Found: (viewpoint, { chestId, gold }) => `There is ${viewpoint.name(chestId)}, with ${gold} gold!`,
  },

  view(game, viewpoint) {
    const seen = Object.entries(game.pieces).filter(([id]) => viewpoint.sight(id) !== 'hidden');
    return {
      holes: game.holes,
      digsLeft: DIGS_BEFORE_TIDE - game.digs,
      pirates: seen.flatMap(([id, { isHero, name, gold }]) => (isHero ? { id, name, gold } : [])),
      chests: seen.flatMap(([id, piece]) => {
        if (piece.isHero) return [];
        const { name, pace, depth, isFound } = piece;
        const rumour = pace <= PACES / 2 ? 'somewhere to the west' : 'somewhere to the east';
        const where = viewpoint.isGm ? `${depth} ft down at pace ${pace}` : rumour;
        return { id, name, where: isFound ? 'dug up' : where };
      }),
    };
  },
});

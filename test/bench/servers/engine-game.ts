// The peers' small game for Retcon's engine, written as the guide to building a game has it.
import type * as Engine from '../../../shared/engine/index.ts';
import { required } from '../../../shared/required.ts';
import { GM, NAMES, POWER } from '../party.ts';
import { built } from './built.ts';
import { cast, enhance, newCharacters, rest } from './game.ts';

const { characterRef, defineGame, deriveDie, rule, tagged, whole, z } =
  await built<typeof Engine>('shared/engine/index.js');

type Piece = ReturnType<typeof newCharacters>[number] & { id: string; isHero: boolean };

const PARTY = newCharacters();
const place = whole(0, NAMES.length - 1);

function play(piece: Piece | undefined, type: 'cast' | 'enhance' | 'rest', seed: string) {
  const actor = { ...required(piece, 'piece') };
  let dice = 0;
  const d20 = () => deriveDie(seed, `d${dice++}`, 20);
  // The engine has checked the sender already.
  const outcome =
    type === 'rest'
      ? rest(actor, GM)
      : type === 'cast'
        ? cast(actor, GM, POWER, d20)
        : enhance(actor, GM, d20);
  if (!outcome) return rule`${actor} cannot do that.`;
  const { id: characterId, fatigue, conscious, enhanced } = actor;
  return [{ type: 'Played' as const, characterId, fatigue, conscious, enhanced, ...outcome }];
}

export default defineGame({
  name: 'small',
  newGame: { characters: {} as Record<string, Piece> },
  characters: (game) => game.characters,
  commands: [
    tagged('Enter', { character: place }),
    tagged('Cast', { characterId: characterRef, move: z.enum(['cast', 'enhance']) }),
    tagged('Recover', { characterId: characterRef }),
  ],
  whoMay: { Cast: 'owner' },
  events: [
    tagged('Entered', { characterId: characterRef, character: place }),
    tagged('Played', {
      characterId: characterRef,
      text: z.string(),
      resilienceDie: z.int().optional(),
      checkDie: z.int().optional(),
      fatigue: z.string(),
      conscious: z.boolean(),
      enhanced: z.int(),
    }),
  ],
  decide: {
    Enter: (_, { character }, { seq }) => [{ type: 'Entered', characterId: `c${seq}`, character }],
    Cast: (game, { characterId, move }, { seed }) => play(game.characters[characterId], move, seed),
    Recover: (game, { characterId }, { seed }) => play(game.characters[characterId], 'rest', seed),
  },
  evolve: {
    Entered(game, { characterId: id, character }) {
      const piece = required(PARTY[character], 'character');
      game.characters[id] = { ...piece, id, isHero: piece.owner !== GM };
    },
    Played(game, { characterId, fatigue, conscious, enhanced }) {
      Object.assign(required(game.characters[characterId], 'piece'), { fatigue, conscious, enhanced });
    },
  },
  narrate: {
    Entered: (viewpoint, { characterId }) => `${viewpoint.name(characterId)} enters.`,
    Played: (_, { text }) => text,
  },
  view: ({ characters }, viewpoint) => ({
    characters: Object.fromEntries(
      Object.entries(characters).filter(([id]) => viewpoint.sight(id) !== 'hidden'),
    ),
  }),
});

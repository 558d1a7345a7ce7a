import { characterRef, defineGame, name, tagged, z } from '../../shared/engine/index.ts';

interface Yard {
  animals: Record<string, { name: string; isHero: boolean }>;
  fed: Record<string, number>;
}

const newGame: Yard = { animals: {}, fed: {} };

/** A second game, with only the members that every game must have, and its pieces. */
const TOY = {
  name: 'farmyard',
  newGame,
  characters: (yard: Yard) => yard.animals,
  commands: [
    tagged('Add', { name, isHero: z.boolean() }),
    tagged('Feed', { animalId: characterRef, kilos: z.number().max(10) }),
  ],
  events: [
    tagged('Added', { animalId: characterRef, name, isHero: z.boolean() }),
    tagged('Fed', { animalId: characterRef, kilos: z.number() }),
  ],
};

export const toyGame = (changes?: object) =>
  defineGame({
    ...TOY,
    whoMay: { Feed: 'player' },
    decide: {
      Add: (_, { name, isHero }, { seq }) => [{ type: 'Added', animalId: `a${seq}`, name, isHero }],
      Feed: (_, { animalId, kilos }) => [{ type: 'Fed', animalId, kilos }],
    },
    evolve: {
      Added(yard, { animalId, name, isHero }) {
        yard.animals[animalId] = { name, isHero };
      },
      Fed(yard, { animalId, kilos }) {
        const { name = '' } = yard.animals[animalId] ?? {};
        yard.fed[name] = (yard.fed[name] ?? 0) + kilos;
      },
    },
    narrate: {
      Added: (_, { name }) => `${name} arrives.`,
      Fed: (viewpoint, { animalId }) => `${viewpoint.name(animalId)} eats.`,
    },
    view: ({ fed }) => ({ fed }),
    ...changes,
  });

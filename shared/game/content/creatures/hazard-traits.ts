// Z1, Z2: the traits by which creatures poison, sicken and drain, and those that change what a hazard does to them.
import { capitalise } from '../../../english.ts';
import type { Dose } from '../../model/condition.ts';
import { ABILITIES } from '../../model/terms.ts';
import { threatOfDose } from '../conditions/outcome.ts';
import type { CreatureTrait, TraitTerms } from './creature-trait.ts';

/** `of` says what a failed save costs, such as "2 Str" or "1 Con, and 2 the second time". Any other words mean 1 Con. */
function doseOf({ of = '', difficulty = 15 }: TraitTerms, pace: Dose['pace']): Dose {
  const [, points = 1, name = ''] = /\b(\d\d?) *(str|dex|con|int|wis|cha)/i.exec(of) ?? [];
  const [, second] = /\b(\d\d?) the second/i.exec(of) ?? [];
  const ability = ABILITIES.find((each) => each === name.toLowerCase()) ?? 'con';
  return { difficulty, ability, points: Number(points), second: second ? Number(second) : undefined, pace };
}

const costOf = ({ points, ability, second }: Dose) =>
  `${points} ${capitalise(ability)}${second ? `, or ${second} the second time` : ''}`;

const ASKS = { of: 'What it costs, such as 2 Str', difficulty: 'Difficulty' };
const DAILY = 'A day later, and for each daily save that fails, it costs';

export const HAZARD_TRAITS: readonly CreatureTrait[] = [
  {
    id: 'poison',
    name: 'Poison',
    asks: ASKS,
    text(terms) {
      const dose = doseOf(terms, 'minute');
      return `Whoever it harms rolls Fortitude ${dose.difficulty} at once, and again a minute on. A failure costs ${costOf(dose)}.`;
    },
    effects: (terms) => ({
      rider: { ...threatOfDose(doseOf(terms, 'minute')), on: ['attack'], needsMark: 'any' },
    }),
  },
  {
    id: 'disease',
    name: 'Disease',
    asks: { ...ASKS, amount: 'Chance in 20, if not always' },
    // With no Difficulty it is only words, as it is on older sheets.
    text: (terms) =>
      terms.difficulty === undefined
        ? `${terms.of ?? 'Its bite may infect'}. The GM judges it.`
        : `${terms.amount ? `${terms.amount} times in 20, whoever` : 'Whoever'} it harms rolls Fortitude ${terms.difficulty}, or falls ill. ${DAILY} ${costOf(doseOf(terms, 'daily'))}.`,
    effects: (terms) =>
      terms.difficulty === undefined
        ? {}
        : {
            rider: {
              ...threatOfDose(doseOf(terms, 'daily')),
              on: ['attack'],
              needsMark: 'any',
              needsDie: terms.amount ? 21 - terms.amount : undefined,
            },
          },
  },
  {
    id: 'curse',
    name: 'Curse',
    asks: { of: 'What it does', difficulty: 'Difficulty' },
    text: ({ of = 'is cursed', difficulty = 15 }) =>
      `Whoever it wounds in melee rolls Fortitude ${difficulty}, or ${of}.`,
    effects: ({ difficulty = 15 }) => ({
      rider: {
        on: ['melee-attack'],
        needsMark: 'wound',
        save: { kind: 'fortitude', difficulty },
        gives: { condition: 'under-a-curse' },
      },
    }),
  },
  {
    id: 'fever',
    name: 'Fever',
    asks: ASKS,
    text: (terms) =>
      `On someone whom it has haunted for two nights. Will ${doseOf(terms, 'daily').difficulty}, or they fall ill. ${DAILY} ${costOf(doseOf(terms, 'daily'))}. At -5 they hunt people.`,
    attack: (terms) => ({
      ...threatOfDose({ ...doseOf(terms, 'daily'), save: 'will' }),
      action: 'free',
      band: 'extreme',
    }),
  },
  {
    id: 'blood-drain',
    name: 'Blood Drain',
    text: () => 'Once a round, someone whom it holds loses 1 Con. It takes no action.',
    attack: () => ({
      action: 'free',
      band: 'point-blank',
      needsHold: true,
      loses: { ability: 'con', points: 1 },
    }),
  },
  {
    id: 'aquatic',
    name: 'Aquatic',
    text: () => 'It breathes water, and needs no check to swim.',
    effects: () => ({ traits: ['immune:under-water', 'immune:rapids', 'immune:deep-water'] }),
  },
  {
    id: 'burned-by-sunlight',
    name: 'Burned by Sunlight',
    text: () => 'Give it the hazard Sunlight, and it takes +2 fire damage each round.',
    effects: () => ({ traits: ['burns-in-sunlight'] }),
  },
  {
    id: 'withering',
    name: 'Withering',
    text: () =>
      'Its hits leave no wound. Their damage comes off the victim’s Str, twice over on a critical hit.',
    effects: () => ({ rider: { on: ['attack'], harmless: true, withers: 'str' } }),
  },
];

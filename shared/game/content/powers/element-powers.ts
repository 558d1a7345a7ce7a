import { counted } from '../../../english.ts';
import { ELEMENTS, type Element } from '../../model/power.ts';
import { powerRanksOf, type Sheet } from '../../model/sheet.ts';
import type { DamageType } from '../../model/terms.ts';
import { plus } from '../../model/traits.ts';
import type { Effects } from '../conditions/grants.ts';
import type { Damage } from '../conditions/outcome.ts';
import {
  area,
  around,
  boon,
  everyFive,
  fatiguing,
  knack,
  MOMENTARY,
  ownCondition,
  power,
  use,
} from './power-row.ts';
import type { PowerRules, ResultRow } from './power-rules.ts';

const A_SHAPING = { anyOf: ['cold-shaping', 'fire-shaping', 'water-shaping', 'wind-shaping'] };
const ANY_SHAPING = { anyOf: [...A_SHAPING.anyOf, 'earth-shaping'] };

/** What an aura of each element burns with. */
const ENERGY: Record<Element, DamageType> = {
  cold: 'cold',
  fire: 'fire',
  water: 'acid',
  wind: 'electricity',
  earth: 'earth',
};

/** It guards against the element of the first Shaping power on the sheet. */
function resistance({ powers = [], ...sheet }: Sheet): Effects {
  const element = powers
    .map(({ power: id }) => ELEMENTS.find((each) => id === `${each}-shaping`))
    .find(Boolean);
  if (!element) return {};
  const types = [element, ENERGY[element]];
  const ranks =
    powerRanksOf(sheet) + (powers.find((each) => each.power === 'elemental-resistance')?.bonusRanks ?? 0);
  return {
    modifiers: [
      {
        ...plus(Math.max(0, ranks - 3), ...types.map((type) => `save-against:${type}` as const)),
        special: true,
      },
    ],
    traits: types.map((type) => `endures:${type}` as const),
  };
}

const over = (check: number, difficulty: number, each = 1) =>
  Math.max(0, Math.floor((check - difficulty) / each));

const gale = (text: string, shots: number, notice: number, damage?: Damage): Omit<ResultRow, 'from'> => ({
  text,
  damage,
  gives: {
    condition: 'windblown',
    modifiers: [plus(shots, 'ranged-attack'), plus(notice, 'notice')],
    traits: shots === 0 ? ['no-shooting'] : undefined,
  },
});

const WINDS = everyFive(
  10,
  'A breeze, or a change of direction',
  'A steady wind, which may put out candles',
  gale('A strong wind: -2 to shoot and to listen', -2, -2),
  gale('A gale that halts a walker: -4 to shoot and to listen', -4, -4),
  gale('A storm that tears off branches: no shooting, and -8 to listen', 0, -8),
  gale('A hurricane that fells trees: no shooting or listening', 0, -20),
  gale('A tornado: no shooting or listening, and +12 damage', 0, -20, {
    bonus: 12,
    lethal: true,
    type: 'wind',
  }),
);

/** Each is for those whom it names, and not for all in the wind's reach. */
const finesse = (name: string, text: string, terms: Partial<PowerRules>) =>
  use(name, text, {
    needsFeat: 'wind-finesse',
    area: undefined,
    radius: undefined,
    sparesCaster: undefined,
    ...terms,
  });

const WIND_FINESSE = [
  finesse('Fly', 'The wind carries you, or whoever you name. A kite or the like is +2.', {
    check: 25,
    ...ownCondition({ name: 'Borne on the wind', text: 'Flies at their own speed.' }),
  }),
  finesse('Whirlwind', 'A wall of wind around you, or whoever you name.', {
    check: 30,
    ...ownCondition({
      name: 'In a whirlwind',
      text: 'Cannot shoot or throw. Ranged attacks on them are -20, and one hit in five misses.',
      modifiers: [plus(-20, 'ranged-attackers')],
      traits: ['no-shooting', 'concealed'],
    }),
  }),
  finesse('Volley', 'A dozen loose arrows fly at those whom you name. Each saves, or takes +2 damage.', {
    ...MOMENTARY,
    check: 30,
    save: 'reflex',
    damage: { bonus: 2, lethal: true },
  }),
  finesse('Dust devil', 'It sucks up whoever fails the save, for 2 rounds.', {
    check: 35,
    save: 'reflex',
    harm: 'wind',
    ...ownCondition(
      {
        name: 'Whirled about',
        text: 'Takes no actions, and +4 damage each turn. The caster can move them 100 ft a round.',
        traits: ['no-actions'],
      },
      2,
    ),
  }),
];

const POUNDS = [2, 5, 10, 25, 50, 100, 200];
const lifting = (times: number) =>
  everyFive(10, ...POUNDS.map((pounds) => `It lifts up to ${times * pounds} lb`));

/** The radius of light, or of darkness. */
const lit = ({ check }: { check: number }) => 20 + 10 * over(check, 5, 5);

export const ELEMENT_POWERS: readonly PowerRules[] = [
  power('Cold Shaping', 'Drains the warmth from a thing, a body or a fire.', {
    fatiguing,
    upkeep: 'maintenance',
    check: 15,
    save: 'fortitude',
    element: 'cold',
    harm: 'cold',
    result: 'bruise',
    usual: 'chill',
    uses: [
      use('Chill', 'A failed save is a bruise, whatever they wear.'),
      use('Freeze', 'A gallon of water, and one more for each 2 over.', {
        save: undefined,
        result: undefined,
        does: ({ check }) => ({ text: `It freezes ${counted(1 + over(check, 15, 2), 'gallon')} a round` }),
      }),
      use(
        'Quench',
        'Each 2 over 10 takes a square foot and a point of damage from a fire, and puts out whoever is burning.',
        {
          check: 12,
          area,
          save: undefined,
          result: 'quench',
          does: ({ check }) => ({ text: `The fire shrinks by ${over(check, 10, 2)}` }),
        },
      ),
    ],
  }),
  power('Earth Shaping', 'Heaves, softens or moulds soil and unworked stone.', {
    fatiguing,
    check: 10,
    save: 'reflex',
    element: 'earth',
    uses: [
      use(
        'Soften',
        'Ground turns to mud, 10 ft square and another square for each 5 over. Whoever fails the save is stuck, and helpless for a round.',
        {
          area,
          radius: ({ check }) => Math.round(5 * Math.sqrt(1 + over(check, 10, 5))),
          gives: { condition: 'helpless', rounds: 1 },
          does: ({ check }) => ({ text: `It softens ${counted(1 + over(check, 10, 5), '10 ft square')}` }),
        },
      ),
      use('Move earth', 'Soil flows, too slowly to trap anyone. Each 150 ft square takes ten minutes.', {
        area,
        time: 'minute',
        save: undefined,
        does: ({ check }) => ({ text: `It can reshape ${counted(1 + over(check, 10, 5), '150 ft square')}` }),
      }),
      use(
        'Mould stone',
        'A cubic foot for each point of the check. Fine work takes Craft too, in minutes for hours.',
        { save: undefined, does: ({ check }) => ({ text: `It moulds ${check} cubic feet` }) },
      ),
      use(
        'Earthquake',
        'Open ground heaves for 10 ft a level around you. Whoever fails a Reflex save against 15 falls.',
        {
          check: 30,
          area,
          ...around,
          radius: ({ level }) => 10 * level,
          saveAgainst: 15,
          gives: { condition: 'prone' },
        },
      ),
      use(
        'Collapse',
        'A quake brings down a roof, a cliff or a house, for +16 damage. Reflex against 15 halves it. Whoever fails is pinned.',
        {
          check: 30,
          area,
          radius: () => 15,
          saveAgainst: 15,
          halves: true,
          damage: { bonus: 16, lethal: true, type: 'earth' },
          gives: { condition: 'pinned' },
        },
      ),
    ],
  }),
  power(
    'Elemental Aura',
    'Wraps you in cold, fire, acid (water) or lightning (wind). Whoever hits you bare-handed, bites you or wrestles you faces +2 damage.',
    {
      fatiguing,
      needs: A_SHAPING,
      lasts: 'rounds',
      options: ['element'],
      on: 'caster',
      does: ({ element = 'fire' }) => knack(`aura:${ENERGY[element]}`),
    },
  ),
  power(
    'Elemental Blast',
    'Hurls an element, as a ranged attack. A hit calls for Toughness against 10 + your ranks. Water and wind are not lethal. Each 5 ft a rank of range is -2. If it is widened, it needs no attack roll, and a Reflex save halves it.',
    {
      fatiguing,
      needs: ANY_SHAPING,
      attack: 'ranged',
      options: ['element'],
      range: { feet: 5, increments: 10 },
      widened: { attack: undefined, area, save: 'reflex', halves: true },
      does: ({ ranks, element }) => ({
        damage: {
          bonus: ranks - 5,
          lethal: element !== 'water' && element !== 'wind',
          type: element,
          label: `${element ?? 'elemental'}-blast`,
        },
      }),
    },
  ),
  power(
    'Elemental Resistance',
    'Adds your ranks less 3 to saves against the element of the first Shaping power on your sheet. While you are awake, its damage is never lethal.',
    {
      time: 'always-on',
      needs: ANY_SHAPING,
      always: resistance,
    },
  ),
  power('Elemental Weapon', 'Sheathes your melee weapon in an element, for +1 damage for every 5 ranks.', {
    fatiguing,
    needs: A_SHAPING,
    lasts: 'rounds',
    on: 'caster',
    does: ({ ranks }) => boon(plus(Math.floor(ranks / 5), 'melee-damage')),
  }),
  power('Fire Shaping', 'Kindles or feeds a flame, anywhere that you can see.', {
    fatiguing,
    check: 15,
    element: 'fire',
    uses: [
      use(
        'Ignite',
        'Whoever fails a Reflex save against 15 faces +2 fire damage, and again each turn until they make one.',
        {
          save: 'reflex',
          saveAgainst: 15,
          damage: { bonus: 2, lethal: true, type: 'fire' },
          gives: { condition: 'burning' },
        },
      ),
      use(
        'Feed a fire',
        'A fire grows a square foot for each point over 10. Those in it face +1 damage for every two.',
        {
          check: 11,
          area,
          upkeep: 'concentration',
          does: ({ check }) => ({
            text: `The fire spreads over ${over(check, 10)} sq ft more`,
            damage: { bonus: over(check, 10, 2), lethal: true, type: 'fire' },
          }),
        },
      ),
      use('Light', 'A heatless glow that goes where you send it.', {
        time: 'move',
        fatiguing: false,
        check: 5,
        does: ({ check }) => ({ text: `It lights ${lit({ check })} ft around` }),
      }),
    ],
  }),
  power('Light Shaping', 'Brightens, dims or bends light, anywhere that you can see.', {
    fatiguing,
    upkeep: 'maintenance',
    check: 'open',
    uses: [
      use('Blur', 'Blows go astray, on you or on whoever you name.', {
        check: 15,
        table: everyFive(
          15,
          { text: 'One hit in five will miss', gives: { condition: 'concealed' } },
          {
            text: 'Half of all hits will miss',
            ...ownCondition({
              name: 'Blurred',
              text: 'Half of all hits on them miss.',
              traits: ['half-hidden'],
            }),
          },
        ),
      }),
      use('Invisibility', 'You, or whoever you name, cannot be seen.', {
        check: 25,
        gives: { condition: 'invisible' },
      }),
      use('Darkness', 'One hit in five misses those who are in it.', {
        check: 5,
        area,
        radius: lit,
        on: 'others',
        gives: { condition: 'concealed', traits: ['in-the-dark'] },
        does: ({ check }) => ({ text: `It darkens ${lit({ check })} ft around` }),
      }),
      use('Image', 'A silent picture in the air. Whoever has reason to doubt it gets a Will save.', {
        check: 10,
        area,
        laterSave: 'will',
        does: ({ check }) => ({ text: `It fills up to ${counted(1 + over(check, 10, 5), '10 ft cube')}` }),
      }),
      use('Illuminate', 'A lamp that lights 20 ft around.', {
        check: 5,
        area,
        radius: () => 20,
        fatiguing: false,
        does: () => ({ text: 'It lights 20 ft around' }),
      }),
      use('Floodlight', 'It lights 10 ft further for each 5 over 5.', {
        check: 10,
        area,
        radius: lit,
        does: ({ check }) => ({ text: `It lights ${lit({ check })} ft around` }),
      }),
    ],
  }),
  power(
    'Manipulate Object',
    'Unseen fingers work a small thing that you can see. A skill or a weapon used so is -4, and 1 better for each 5 over 10. Claim "From afar" on that roll.',
    {
      time: 'move',
      fatiguing,
      upkeep: 'maintenance',
      check: 10,
      lasts: 'rounds',
      on: 'caster',
      table: lifting(1).slice(0, 3),
      does({ check }) {
        const penalty = Math.min(0, over(check, 10, 5) - 4);
        return penalty < 0
          ? { gives: { condition: 'from-afar', modifiers: [plus(penalty, 'skills', 'attack')] } }
          : {};
      },
    },
  ),
  power(
    'Move Object',
    'Lifts what you can see by will alone, and carries it 5 ft a rank with each move action.',
    {
      time: 'move',
      fatiguing,
      upkeep: 'maintenance',
      check: 10,
      lasts: 'scene',
      table: lifting(10),
      usual: 'heave',
      uses: [
        use('Heave', 'With all your might.'),
        use('Nudge', 'A tenth of the weight, with no risk of fatigue.', {
          fatiguing: false,
          table: lifting(1),
        }),
        use('Hurl', 'A ranged attack with whatever is at hand.', {
          ...MOMENTARY,
          time: 'full-round',
          attack: 'ranged',
          table: everyFive(
            10,
            ...POUNDS.map((pounds, index) => ({
              text: `It hurls ${10 * pounds} lb, for +${2 * index + 2} damage`,
              damage: { bonus: 2 * index + 2, lethal: true },
            })),
          ),
        }),
        use(
          'Seize',
          'Whoever fails a Reflex save against your check is grappled, and may spend a turn on a fresh one.',
          {
            time: 'standard',
            save: 'reflex',
            saveAgainst: 'check',
            table: undefined,
            gives: { condition: 'grappled' },
          },
        ),
      ],
    },
  ),
  power('Plant Shaping', 'Makes plants grow, grasp and mend, and wood take a shape.', {
    fatiguing,
    check: 'open',
    save: 'reflex',
    uses: [
      use(
        'Entangle',
        'Within 20 ft of one spot, whoever fails the save is bound fast, until a Str or Escape Artist check reaches 20.',
        {
          area,
          radius: () => 20,
          ...ownCondition({
            name: 'Ensnared',
            text: 'Helpless, until a Str or Escape Artist check reaches 20.',
            escape: { checks: ['str', 'escape-artist'], difficulty: 20 },
            traits: ['helpless'],
          }),
        },
      ),
      use('Overgrow', 'Thickets spring up, or the crops of a whole valley yield half as much again.', {
        area,
        radius: ({ ranks }) => 20 * ranks,
        save: undefined,
        does: ({ ranks }) => ({ text: `It chokes ${20 * ranks} ft around, or enriches ${200 * ranks} ft` }),
      }),
      use('Heal a plant', 'A touch restores one that is sick or cut.', {
        time: 'full-round',
        check: 15,
        save: undefined,
        does: () => ({ text: 'The plant is whole again' }),
      }),
      use('Work wood', 'The check stands for Craft, in minutes for hours.', {
        time: 'minute',
        save: undefined,
        does: ({ check }) => ({ text: `It counts as a Craft check of ${check}` }),
      }),
    ],
  }),
  power('Water Shaping', 'Throws, steers, raises or lowers water.', {
    fatiguing,
    upkeep: 'maintenance',
    check: 10,
    element: 'water',
    uses: [
      use(
        'Splash',
        'A ranged attack out to 10 ft a rank, which douses flames. Whoever fails the save is dazed for a round.',
        {
          ...MOMENTARY,
          check: undefined,
          attack: 'ranged',
          range: { feet: 10, increments: 1 },
          save: 'fortitude',
          harm: 'water',
          gives: { condition: 'dazed', rounds: 1 },
        },
      ),
      use('Steer a current', 'A vessel goes a fifth faster or slower for each 5 over.', {
        does: ({ check }) => ({
          text: `A vessel's speed changes by up to ${Math.min(100, 20 * over(check, 10, 5))}%`,
        }),
      }),
      use(
        'Raise or lower',
        'By a foot for each point over, for 10 ft a rank around. At sea that is a swell or a whirlpool.',
        {
          area,
          radius: ({ ranks }) => 10 * ranks,
          does: ({ check, ranks }) => ({
            text: `The water rises or falls up to ${over(check, 10)} ft, for ${10 * ranks} ft around`,
          }),
        },
      ),
    ],
  }),
  power(
    'Wind Shaping',
    'Turns, stills or raises the wind, for 20 ft a rank around. You may keep a calm at its centre.',
    {
      time: 'full-round',
      fatiguing,
      upkeep: 'maintenance',
      check: 10,
      area,
      sparesCaster: true,
      radius: ({ ranks }) => 20 * ranks,
      element: 'wind',
      uses: [
        use('Raise a wind', 'It hampers whoever fails the save, which comes again in each of your turns.', {
          recurs: true,
          save: 'fortitude',
          harm: 'wind',
          table: WINDS,
        }),
        use('Still the wind', 'It drops one step for each 5 over.', {
          does: ({ check }) => ({ text: `The wind drops by ${counted(over(check, 10, 5), 'step')}` }),
        }),
        ...WIND_FINESSE,
      ],
    },
  ),
];

import { counted, idOf } from '../../../english.ts';
import { levelOf } from '../../model/sheet.ts';
import { MOST_LEVELS } from '../../model/terms.ts';
import { area, around, fatiguing, ownCondition, power, use } from './power-row.ts';
import type { PowerRules } from './power-rules.ts';

/** The Toughness of the usual material. */
const WOOD = 5;

const animating = (name: string, text: string, level: number, [str, dex]: [number, number], damage: number) =>
  use(name, `${text} It takes ${counted(level, 'rank')}.`, {
    least: { ranks: level },
    does: () => ({
      summons: {
        name: 'animated object',
        condition: 'summoned',
        sheet: {
          levels: { creature: level },
          abilities: { str, dex, wis: -5, cha: -5 },
          mind: 'none',
          damage: damage + str,
          saves: { toughness: WOOD + str, reflex: Math.floor(level / 3) + dex },
          traits: [{ trait: 'construct' }],
        },
      },
    }),
  });

const mindlessDead = (name: string, template: 'skeleton' | 'zombie') =>
  use(
    name,
    `From a check of 10, a ${template} for each rank, and 5 more for each 5 over. They are minions, and obey until destroyed. You can hold two of the dead for each rank.`,
    {
      options: ['count'],
      does: ({ check, ranks, has }) =>
        check < 10
          ? { text: 'Nothing stirs' }
          : {
              summons: {
                name: template,
                template,
                sheet: { levels: { creature: 1 }, minion: true },
                condition: 'bound',
                count: ranks + 5 * Math.floor((check - 10) / 5),
                limit: ranks * (has('holds-more-dead') ? 4 : 2),
                countsWith: ['skeleton', 'zombie'],
              },
            },
    },
  );

const spiritFamiliar = (name: string, time: PowerRules['time'], level: number) =>
  use(
    name,
    `Your own spirit, a minion of your level, comes with no check or fatigue.${level > 1 ? ` It takes level ${level}.` : ''}`,
    {
      needsFeat: 'spirit-familiar',
      time,
      least: { level },
      fatiguing: undefined,
      check: undefined,
      does: ({ caster }) => ({
        summons: {
          name: 'spirit',
          condition: 'summoned',
          sheet: {
            levels: { creature: Math.min(MOST_LEVELS, levelOf(caster.sheet)) },
            abilities: { int: -2 },
            minion: true,
            traits: [{ trait: 'spirit' }],
          },
        },
      }),
    },
  );

const thinkingDead = (name: string) =>
  use(name, 'It has a will of its own, and is the GM’s to play.', {
    check: 18,
    table: undefined,
    options: undefined,
    does: () => ({ summons: { name, sheet: idOf(name) } }),
  });

export const SPIRIT_POWERS: readonly PowerRules[] = [
  power(
    'Animate Object',
    'A lifeless thing wakes and obeys you, and you act for it. It moves only as its wheels, hinges or legs allow.',
    {
      time: 'full-round',
      fatiguing,
      upkeep: 'maintenance',
      usual: 'tiny',
      uses: [
        animating('Tiny', 'A kettle or a boot.', 1, [-2, 2], 0),
        animating('Small', 'A stool or a keg.', 2, [-1, 1], 1),
        animating('Man-sized', 'A suit of armour or a door.', 4, [0, 0], 2),
        animating('Large', 'A cart or a cannon.', 7, [2, -1], 3),
        animating('Huge', 'A hut or a longboat.', 15, [4, -2], 4),
        animating('Vast', 'A ship.', 20, [8, -4], 8),
      ],
    },
  ),
  power(
    'Bind Spirit',
    'Shuts a spirit in a fetish that you have made, and you act for it from then on. Its level adds to the Difficulty. A fine fetish adds 1 to the save for each 5 of its Craft check over 15.',
    {
      time: 'full-round',
      fatiguing,
      check: 15,
      save: 'will',
      targetLevelAdds: true,
      onlyFor: 'spirit',
      gives: { condition: 'bound' },
    },
  ),
  power(
    'Imbue Unlife',
    'Sets corpses walking, if there are enough at hand. One that fails to rise never will for you.',
    {
      time: 'minute',
      fatiguing,
      check: 'open',
      usual: 'mindless',
      uses: [
        // Stored casts know it by this id.
        { ...mindlessDead('Skeletons', 'skeleton'), id: 'mindless' },
        mindlessDead('Zombies', 'zombie'),
        thinkingDead('Crypt Wight'),
        thinkingDead('Hopping Vampire'),
      ],
    },
  ),
  power('Summon Spirit', 'Calls a spirit to your side, which goes when the power ends.', {
    time: 'full-round',
    fatiguing,
    upkeep: 'concentration',
    check: 'open',
    lasts: 'rounds',
    usual: 'fighter',
    uses: [
      use('Fighter', 'A minion, of a level 15 under your check. You act for it.', {
        does({ check }) {
          const level = Math.min(MOST_LEVELS, Math.max(1, check - 15));
          return {
            text: `The spirit is of level ${level}`,
            summons: {
              name: 'spirit',
              condition: 'summoned',
              sheet: { levels: { creature: level }, minion: true, traits: [{ trait: 'spirit' }] },
            },
          };
        },
      }),
      use(
        'Helper',
        'It has one power of your choice, with 10 ranks fewer than your check. The GM casts for it.',
        {
          does: ({ check }) => ({
            text: `The spirit has ${counted(check - 10, 'rank')}. Each favour takes Diplomacy or Intimidate against ${check}`,
          }),
        },
      ),
      use(
        'Great spirit',
        'One with a will of its own, which the GM brings on. You must talk it round, or bind it.',
        {
          check: 11,
          does: ({ check }) => ({ text: `It can call a spirit of up to level ${check - 10}` }),
        },
      ),
      spiritFamiliar('Familiar', 'standard', 1),
      spiritFamiliar('Familiar, quickly', 'move', 5),
      spiritFamiliar('Familiar, at once', 'free', 10),
    ],
  }),
  power('Ward', 'Holds the uncanny at bay, on those whom you name, or else for 5 ft a rank around you.', {
    time: 'move',
    upkeep: 'concentration',
    check: 'open',
    area,
    ...around,
    radius: ({ ranks }) => 5 * ranks,
    wards: true,
    usual: 'against-powers',
    uses: [
      use(
        'Against powers',
        'Whoever is under it must reach your check to use a power, and pays the fatigue either way. If you name no one, the GM marks who is under it.',
      ),
      use(
        'Against creatures',
        'A spirit or one of the undead that fails a Will save against your check cannot cross it, or strike across it.',
        {
          save: 'will',
          saveAgainst: 'check',
          wards: false,
          ...ownCondition({
            name: 'Kept out',
            text: 'Cannot cross the ward, or attack across it.',
            traits: ['no-attacks'],
          }),
        },
      ),
    ],
  }),
];

import { signed } from '../../../english.ts';
import { abilityOf } from '../../model/sheet.ts';
import type { Tag } from '../../model/tags.ts';
import { USUAL_SPEED } from '../../model/terms.ts';
import { plus } from '../../model/traits.ts';
import type { Outcome } from '../conditions/outcome.ts';
import {
  boon,
  everyFive,
  familiarity,
  fatiguing,
  knack,
  MOMENTARY,
  ownCondition,
  power,
  use,
} from './power-row.ts';
import type { Achievement, CastNumbers, PowerRules } from './power-rules.ts';

const enhancing = (condition: 'power' | 'lent') => {
  const by = (str: number, dex: number): Outcome => ({
    gives: { condition, modifiers: [plus(str, 'str-score'), plus(dex, 'dex-score')] },
  });
  return {
    fatiguing,
    check: 15,
    lasts: 'scene',
    table: everyFive(15, '+1', '+2', '+3', '+4', '+5'),
    usual: 'str',
    uses: [
      use('Str', 'Damage, maneuvers, Parry, and Str checks and skills.', {
        does: ({ amount }) => ({ text: '', ...by(amount, 0) }),
      }),
      use('Dex', 'Attacks, Dodge, Reflex, initiative, and Dex checks and skills.', {
        does: ({ amount }) => ({ text: '', ...by(0, amount) }),
      }),
      use('Both', 'Half each, and any odd point to Str.', {
        does: ({ amount }) => ({ ...by(Math.ceil(amount / 2), Math.floor(amount / 2)), text: '' }),
      }),
    ],
  } satisfies Partial<PowerRules>;
};

const sensing = (name: string, tag: Tag) =>
  use(name, `The whole bonus goes to ${name === 'Defense' ? name : `${tag}s`}.`, {
    does: ({ amount }) => ({ ...boon(plus(amount, tag)), text: '' }),
  });

const form = (
  name: string,
  level: number,
  [str, dex, con]: [number, number, number],
  bite: number,
  text: string,
) =>
  use(name, `Str ${signed(str)}, Dex ${signed(dex)}, Con ${signed(con)}. ${text} It takes level ${level}.`, {
    least: { level },
    does: ({ caster: { sheet } }) => ({
      text: `The new shape is that of ${/^[aeiou]/i.test(name) ? 'an' : 'a'} ${name.toLowerCase()}`,
      gives: {
        condition: 'power',
        traits: ['lethal-unarmed'],
        modifiers: [
          plus(str - abilityOf(sheet, 'str'), 'str-score'),
          plus(dex - abilityOf(sheet, 'dex'), 'dex-score'),
          plus(con - abilityOf(sheet, 'con'), 'con-score'),
          plus(bite, 'fist-damage'),
        ],
      },
    }),
  });

function speeding({ check, ranks }: CastNumbers): Achievement {
  const gain = 10 * Math.max(1, Math.ceil(check / 5));
  return {
    text: `Speed is ${gain} ft more for a round, and a jump goes ${Math.max(1, Math.floor(ranks / 2))} times as far`,
    gives: {
      condition: 'power',
      rounds: 2,
      modifiers: [plus(gain, 'speed'), plus(gain >= USUAL_SPEED ? 4 : 2, 'sprint')],
    },
  };
}

const carrying = (first: number) =>
  everyFive(first, ...[10, 20, 50, 100, 250].map((pounds) => `Up to ${pounds} lb comes along`));

export const BODY_POWERS: readonly PowerRules[] = [
  power('Body Control', 'Takes command of your own breath, pulse and pain.', {
    time: 'full-round',
    upkeep: 'maintenance',
    check: 'open',
    on: 'caster',
    uses: [
      use('Rest and breath', 'Sleep through anything, make the air last, or heal sooner.', {
        check: 5,
        does: ({ check }) =>
          check < 10 ? {} : knack(check < 15 ? 'needs-half-the-air' : 'needs-a-quarter-of-the-air'),
        table: everyFive(
          5,
          'Enough to sleep through noise',
          'Enough to sleep through a storm, or to need half the air',
          'Enough to ignore pain, feel a touch while in a trance, heal in half the time, or need a quarter of the air',
        ),
      }),
      use('Willpower', 'Acting while disabled no longer leaves you dying.', {
        check: 15,
        ...knack('unstrained'),
      }),
      use('Resist fear', 'You earn a fresh save against fear, at +4.', {
        check: 15,
        ...MOMENTARY,
        gives: { condition: 'steeled', modifiers: [plus(4, 'will')] },
      }),
      use('Feign death', 'You seem a corpse, and any poison or disease waits.', {
        check: 20,
        does: ({ check }) => ({
          text: `It takes Notice against ${check} to find a sign of life`,
          ...knack('seems-dead'),
        }),
      }),
      use('Fight poison', 'The check stands for your next Fortitude save against a poison or a disease.', {
        ...MOMENTARY,
        does: ({ check }) => ({
          text: `It counts as a Fortitude save of ${check}`,
          gives: { condition: 'fighting-poison', modifiers: [plus(check, 'poison-check')] },
        }),
      }),
    ],
  }),
  power(
    'Combat Sense',
    'You feel each blow before it is swung. Before you act in a turn, you may move the bonus.',
    {
      time: 'move',
      fatiguing,
      check: 'open',
      lasts: 'rounds',
      on: 'caster',
      shifts: true,
      table: [
        { from: -Infinity, amount: 1, text: '+1' },
        ...[2, 3, 4, 5].map((amount) => ({ from: 10 * amount - 15, amount, text: `+${amount}` })),
      ],
      usual: 'attack',
      uses: [sensing('Attack', 'attack'), sensing('Defense', 'defense'), sensing('Maneuver', 'maneuver')],
    },
  ),
  power(
    'Cure',
    "A touch treats someone's worst mark, or pulls the dying back from the edge. A lethal mark turns non-lethal, and a non-lethal one goes.",
    {
      time: 'full-round',
      fatiguing,
      check: 10,
      touches: true,
      heals: true,
    },
  ),
  power('Enhance Ability', 'Lends your own body more strength or grace, with all that follows from it.', {
    ...enhancing('power'),
    on: 'caster',
  }),
  power(
    'Enhance Other',
    'A touch lends someone else more strength or grace. When it ends, they make a Fortitude save or take fatigue.',
    { ...enhancing('lent'), on: 'others', touches: true },
  ),
  power(
    'Flesh Shaping',
    'Remoulds a willing or helpless body, for good. Only a better check, of this or of Cure, undoes it.',
    {
      time: 'minute',
      fatiguing,
      check: 15,
      does: ({ check }) => ({ text: `As a disguise it is worth ${check}` }),
      uses: [
        use('A face', 'Features, hair, eyes or markings.'),
        use('A figure', 'The whole look and build. It takes the rest of the scene.', { check: 20 }),
        use('A double', 'The very likeness of someone. It is done between scenes.', { check: 30 }),
      ],
    },
  ),
  power('Ghost Touch', 'Your hands and weapons strike what has no body as if it were solid.', {
    fatiguing,
    lasts: 'rounds',
    on: 'caster',
    ...knack('ghost-touch'),
  }),
  power(
    'Imbue Life',
    'Calls back someone who has been dead no more than a minute for each rank. They return disabled and unconscious. The more ranks, the harder it is to withstand.',
    {
      time: 'minute',
      fatiguing,
      check: 25,
      needs: { anyOf: ['cure'], ranks: 12 },
      again: 'no',
      strain: 19,
      result: 'revive',
    },
  ),
  power(
    'Phase',
    'You drift through walls, at half speed. Nothing solid can harm you, or be harmed by you, but powers of the mind work both ways.',
    {
      time: 'move',
      fatiguing,
      upkeep: 'maintenance',
      lasts: 'rounds',
      ...ownCondition({
        name: 'Phased',
        text: 'Solid things and they pass through each other. Powers of the mind still work.',
        traits: ['incorporeal', 'half-speed'],
      }),
      usual: 'alone',
      uses: [
        use('Alone', 'You, and what you wear.', { on: 'caster' }),
        use(
          'With a load',
          'What you touch comes too, if the check can bear its weight. The unwilling save.',
          { check: 15, save: 'will', on: 'both', touches: true, table: carrying(15) },
        ),
      ],
    },
  ),
  power('Pressure Points', 'A precise touch that works from within. It must hit first.', {
    fatiguing,
    save: 'fortitude',
    attack: 'melee',
    options: ['lethal'],
    result: 'strike',
    usual: 'harm',
    uses: [
      use('Harm', 'A failed save is a mark, as a failed Toughness save would be.'),
      use('Immobilise', 'They are paralyzed, and may spend each turn on a fresh save.', {
        save: 'will',
        options: undefined,
        result: undefined,
        lasts: 'scene',
        gives: { condition: 'paralyzed' },
      }),
    ],
  }),
  power(
    'Self-Shaping',
    "You take another's form and its Str, Dex and Con, for up to an hour a rank. Your gear stays as it is. Each hour as a beast, the GM calls for Will against 15, or you lose a point of Int.",
    {
      time: 'full-round',
      fatiguing,
      lasts: 'scene',
      on: 'caster',
      needs: { anyOf: ['body-control'], ranks: 12 },
      usual: 'someone-else',
      uses: [
        use(
          'Someone else',
          '+10 to Disguise. For a form that is not here, the GM makes up a condition.',
          boon(plus(10, 'disguise')),
        ),
        form('Shark', 3, [1, 2, 1], 2, 'It swims.'),
        form('Ape', 4, [3, 2, 2], 2, 'It climbs.'),
        form('Deinonychus', 4, [4, 2, 4], 4, 'It runs.'),
        form('Pteranodon', 8, [2, 2, 1], 3, 'It flies.'),
        form('Allosaurus', 15, [7, 1, 4], 7, 'It is huge.'),
      ],
    },
  ),
  power(
    'Supernatural Speed',
    'For a round you are 10 ft faster for every 5 points of the check, and jump much further. In a chase, your next try to gain ground is +2, or +4 from a check of 11.',
    {
      time: 'move',
      fatiguing,
      check: 'open',
      needs: { anyOf: ['body-control'] },
      on: 'caster',
      does: speeding,
    },
  ),
  power(
    'Teleport',
    'You step to a place that you know, and cross nothing between. Whoever you touch comes too, if the check can bear their weight. The unwilling save.',
    {
      time: 'full-round',
      fatiguing,
      check: 20,
      familiarity,
      save: 'will',
      touches: true,
      table: carrying(20),
    },
  ),
];

import { counted } from '../../../english.ts';
import { sheetNow } from '../../model/ability-loss.ts';
import { keyAbilityPart } from '../../model/sheet.ts';
import { plus, type Modifier } from '../../model/traits.ts';
import type { ConditionKey } from '../conditions/condition-list.ts';
import { rageModifiers } from '../conditions/grants.ts';
import { area, contact, everyFive, familiarity, fatiguing, MOMENTARY, power, use } from './power-row.ts';
import type { PowerRules } from './power-rules.ts';

const feeling = (name: string, text: string, condition: ConditionKey, modifiers?: Modifier[]) =>
  use(name, text, { gives: { condition, modifiers } });

const illusion = (name: string, check: number) =>
  use(name, `Difficulty ${check}, or more for what moves or speaks.`, {
    check,
    table: everyFive(
      check,
      'It can be still, or a mere noise',
      'It can move and speak',
      'It can be a whole scene at once',
    ),
  });

export const MIND_POWERS: readonly PowerRules[] = [
  power(
    'Beast Link',
    "Opens a channel to an animal's mind. You share its senses and can coax it, but it need not obey. If it dies, you may be dazed.",
    {
      time: 'move',
      fatiguing,
      upkeep: 'concentration',
      check: 10,
      familiarity,
      lasts: 'scene',
      link: { mind: 'animal' },
    },
  ),
  power(
    'Cloud Minds',
    'Those who fail the save cannot notice you by any sense, until you attack them. A warning, or anything plain that you do, earns them a fresh save.',
    {
      fatiguing,
      upkeep: 'maintenance',
      save: 'will',
      gives: { condition: 'clouded', traits: ['overlooks'] },
    },
  ),
  power(
    'Dominate',
    'Takes the reins of a linked mind. You act for them on their turn. An order against their nature earns a fresh save, at +1 to +4.',
    {
      time: 'full-round',
      fatiguing,
      upkeep: 'concentration',
      contact,
      save: 'will',
      dominates: true,
      gives: { condition: 'dominated' },
    },
  ),
  power('Heart Shaping', 'Fills someone with a feeling of your choosing, which drives out its opposite.', {
    fatiguing,
    upkeep: 'concentration',
    save: 'will',
    lasts: 'scene',
    uses: [
      feeling('Despair', '-2 on attacks, saves, checks and damage.', 'despairing'),
      feeling('Hope', '+2 on attacks, saves, checks and damage.', 'hopeful'),
      feeling(
        'Calm',
        'They cannot attack, until they are harmed. It ends a rage, and any other feeling.',
        'calm',
      ),
      feeling('Fear', 'They flee from whatever you name, and cannot attack.', 'afraid'),
      feeling(
        'Rage',
        'They must fight, with +2 to Str, Fortitude and Will, and -2 Defense.',
        'raging',
        rageModifiers(2),
      ),
      feeling('Friendship', 'They like you one step better, though not enough to stop a fight.', 'friendly'),
      feeling('Hatred', 'They like you one step less.', 'hateful'),
    ],
  }),
  power(
    'Illusion',
    'Shows a linked mind something that is not there, of any size. It can do no harm. Whoever studies or touches it gets a Will save.',
    {
      time: 'full-round',
      fatiguing,
      upkeep: 'concentration',
      contact,
      check: 10,
      again: 'no',
      laterSave: 'will',
      usual: 'one-sense',
      uses: [illusion('One sense', 10), illusion('Two senses', 15), illusion('Every sense', 20)],
    },
  ),
  power(
    'Mind Link',
    'Opens a two-way channel to a thinking mind, for silent talk and for powers that need Mental Contact. If one of you dies, the other may be dazed.',
    {
      time: 'move',
      upkeep: 'concentration',
      check: 10,
      familiarity,
      save: 'will',
      lasts: 'scene',
      again: 'fatiguing',
      link: { mind: 'sentient', mutual: true },
    },
  ),
  power('Mind Reading', 'Listens for thoughts, in any language.', {
    fatiguing,
    upkeep: 'maintenance',
    contact,
    save: 'will',
    again: '+1',
    usual: 'read-thoughts',
    uses: [
      use(
        'Read thoughts',
        'You hear what a linked mind is thinking now. Bluff against its Sense Motive steers it to what you want.',
      ),
      use('Sense minds', 'You learn roughly how many minds are near, of what kind, and where.', {
        ...MOMENTARY,
        fatiguing: false,
        contact: false,
        save: undefined,
        again: undefined,
        area,
        check: 15,
        table: everyFive(
          15,
          ...['30 ft', '300 ft', 'half a mile', '5 miles', '50 miles', '500 miles'].map(
            (reach) => `Minds are sensed out to ${reach}`,
          ),
        ),
      }),
    ],
  }),
  power(
    'Psychic Blast',
    'Batters a mind that you can see or are linked to. A failed save is a bruise, and each 5 that it fails by makes the mark one worse.',
    {
      fatiguing,
      save: 'will',
      result: 'stun',
    },
  ),
  power(
    'Psychic Reflection',
    'When your Psychic Shield blocks a power, this rolls by itself. If it beats the same check, the power falls on its caster, and is yours to keep up.',
    {
      time: 'reaction',
      check: 'open',
      needs: { anyOf: ['psychic-shield'] },
      reflects: true,
    },
  ),
  power(
    'Psychic Shield',
    'Guards your mind. It rolls by itself against any power that calls for your Will save, unless that comes through a link.',
    {
      time: 'reaction',
      check: 'open',
      shield: true,
    },
  ),
  power(
    'Psychic Trap',
    'When your Psychic Shield blocks a power, you may at once cast a standard or move power at its caster. That takes no action, and needs no link.',
    {
      time: 'reaction',
      needs: { anyOf: ['psychic-shield'] },
      always: () => ({ traits: ['traps-minds'] }),
    },
  ),
  power(
    'Psychic Weapon',
    'Forms a blade of pure will, which appears among your weapons. Its damage is a quarter of your ranks, plus your key ability. It ignores armour, and harms only what has a mind.',
    {
      time: 'move',
      fatiguing,
      upkeep: 'maintenance',
      lasts: 'rounds',
      on: 'caster',
      does: ({ ranks, caster }) => ({
        gives: {
          condition: 'power',
          traits: ['psychic-weapon'],
          modifiers: [
            plus(Math.floor(ranks / 4) + keyAbilityPart(sheetNow(caster))[1], 'damage:psychic-weapon'),
          ],
        },
      }),
    },
  ),
  power(
    'Scrying',
    'You watch a far person or place as if you stood there, and notice nothing where you really are.',
    {
      time: 'full-round',
      fatiguing,
      upkeep: 'concentration',
      check: 10,
      familiarity,
      does: ({ check }) => ({
        text: `Those watched can feel it, with Sense Motive or Second Sight against ${check}`,
      }),
    },
  ),
  power('Second Sight', 'Notices powers at work, what they leave behind, and spirits.', {
    time: 'reaction',
    check: 10,
    again: 'no',
    usual: 'sense-a-power',
    uses: [
      use('Sense a power', 'One that is being used nearby. Take 1 off for each 10 ft.', {
        table: everyFive(
          10,
          'It shows where the power is',
          'It shows where the power is, and which',
          'It shows where the power is, which, and whose',
        ),
      }),
      use('Read old traces', 'Powers that were used here in the past.', {
        time: 'full-round',
        fatiguing,
        check: 15,
        table: everyFive(
          15,
          'It shows whether any were used',
          'It shows which were used, and about when',
          'It shows which were used, when, and on whom',
        ),
      }),
      use('Find spirits', 'Any that are close by.', {
        time: 'full-round',
        check: 15,
        table: [
          { from: 15, text: 'It shows whether there are any' },
          { from: 25, text: 'It shows their names, their gifts and their friends' },
        ],
      }),
    ],
  }),
  power('Severance', 'Cuts a linked mind off from its powers.', {
    time: 'full-round',
    fatiguing,
    contact,
    check: 30,
    save: 'will',
    needs: { anyOf: ['ward'], ranks: 13 },
    usual: 'sever',
    uses: [
      use('Sever', 'They can cast nothing, and what they kept up ends. The GM allows a Will save each day.', {
        gives: { condition: 'severed' },
      }),
      use('Restore', 'Undoes a severance.', { save: undefined, result: 'restore' }),
    ],
  }),
  power(
    'Sleep',
    'Puts a linked mind to sleep, and so leaves it helpless. A mark of damage wakes it, and so does a shaking, but noise does not.',
    {
      fatiguing,
      contact,
      save: 'will',
      lasts: 'scene',
      sleep: true,
    },
  ),
  power(
    'Suggestion',
    'Plants a course of action that its hearer takes for their own. It must sound reasonable, and do them no plain harm.',
    {
      time: 'full-round',
      fatiguing,
      save: 'will',
      again: 'no',
      lasts: 'scene',
      does: ({ ranks }) => ({
        text: `They follow it until it is done, for up to ${counted(ranks / 2, 'hour')}`,
      }),
    },
  ),
  power(
    'Truth-Reading',
    'You know each outright lie that a thinking creature tells you, though not a half-truth or an honest mistake. The GM tells you of them.',
    {
      fatiguing,
      lasts: 'rounds',
      does: ({ ranks }) => ({ text: `For ${counted(ranks, 'round')}, no outright lie gets past` }),
    },
  ),
];

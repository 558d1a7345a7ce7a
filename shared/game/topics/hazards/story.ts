import type { Mentions } from '../../../engine/index.ts';
import { capitalise, listed } from '../../../english.ts';
import type { OfType } from '../../../unions.ts';
import { conditionRules } from '../../content/find-condition.ts';
import { inTime } from '../../rules/wording/condition-wording.ts';
import { allDo, atLeast, fitted, weightiest, whatBefell, type Result } from '../../rules/wording/outcome.ts';
import { who } from '../../rules/wording/phrases.ts';
import {
  BARE_FACT,
  type Headlines,
  type NarrationContext,
  type Results,
  type Sentences,
  type Story,
} from '../../rules/wording/story.ts';
import type { HazardCommand } from './commands.ts';
import type { HazardEvent } from './events.ts';

const disclosure = {
  Fell: { revealed: ['feet', 'onto', 'how'] },
  AbilityLowered: { revealed: ['ability', 'drained'] },
  AbilityRestored: { revealed: ['ability'] },
  HazardMet: { revealed: ['key', 'passed'] },
  Dosed: { revealed: ['isDisease'] },
  Overcome: BARE_FACT,
  StillWeak: { revealed: ['key'] },
  TimePassed: 'public',
  TimeStopped: 'public',
  FlamesFought: { revealed: ['targetId'] },
  PatientTreated: { revealed: ['targetId'] },
} as const;

type Of<Type extends HazardEvent['type']> = OfType<HazardEvent, Type>;

const LANDINGS = { soft: ' onto soft ground', water: ' into water' };
const drop = ({ feet, onto, how }: Of<'Fell'>) =>
  `${how === 'dived' ? 'dives' : how ? 'jumps' : 'falls'} ${feet} ft${onto ? LANDINGS[onto] : ''}`;

const scoreOf = ({ ability, points }: Pick<Of<'AbilityRestored'>, 'ability'> & { points?: number }) =>
  `${points ?? 'some'} ${capitalise(ability)}`;

const timeText = (events: Of<'TimePassed'>[]) => {
  const time = inTime(events.reduce((total, { rounds }) => total + rounds, 0));
  return `${capitalise(time)} ${/^1 \w+$/.test(time) ? 'passes' : 'pass'}.`;
};

const groupedBy = (events: Of<'HazardMet'>[], field: 'key' | 'characterId') =>
  [...new Set(events.map((each) => each[field]))].map(
    (value) => [value, events.filter((each) => each[field] === value)] as const,
  );

/** "Heat: Kana fails 2 of 8 rolls and Goran makes all 8." */
function tallies(context: NarrationContext, events: Of<'HazardMet'>[]): string {
  return groupedBy(events, 'key')
    .map(([key, ofHazard]) => {
      const counts = groupedBy(ofHazard, 'characterId').map(([id, all]) => {
        const [{ length }, failed] = [all, all.filter(({ passed }) => !passed).length];
        const how = failed > 0 ? 'fails' : 'makes';
        const count =
          length === 1 ? 'the roll' : `${failed % length === 0 ? 'all' : `${failed} of`} ${length} rolls`;
        return `${context.name(id)} ${how} ${count}`;
      });
      return `${conditionRules(key).name}: ${listed(counts)}.`;
    })
    .join(' ');
}

const upon = (context: NarrationContext, { characterId, targetId }: Of<'FlamesFought' | 'PatientTreated'>) =>
  targetId === characterId ? undefined : context.name(targetId);

const sentences: Sentences<HazardEvent, typeof disclosure> = {
  Fell: (context, event) => `${who(context, event)} ${drop(event)}.`,
  AbilityLowered: (context, event) =>
    `${who(context, event)} loses ${scoreOf(event)}${event.drained ? ' for good' : ''}.`,
  AbilityRestored: (context, event) => `${who(context, event)} regains ${scoreOf(event)}.`,
  HazardRan: () => undefined,
  Dosed: (context, event) =>
    `${who(context, event)} is exposed to ${event.isDisease ? 'a disease' : 'poison'}.`,
  HazardMet: (context, event) => tallies(context, [event]),
  Overcome: (context, event) => `${who(context, event)} falls unconscious.`,
  StillWeak: (context, event) => `But ${who(context, event)} is still weak from ${event.key}.`,
  TimePassed: (_context, event) => timeText([event]),
  TimeStopped: (_context, { why }) =>
    why === 'hero-down'
      ? 'Time stops there, so that the others can act.'
      : 'Time stops there, since one entry holds no more rolls.',
  FlamesFought(context, event) {
    const other = upon(context, event);
    return `${who(context, event)} ${other ? `beats at the flames on ${other}` : 'rolls on the ground'}.`;
  },
  PatientTreated: (context, event) =>
    `${who(context, event)} treats ${upon(context, event) ?? 'their own sickness'}.`,
  PoisonHandled: (context, event) => `${who(context, event)} opens a dose of poison.`,
};

/** The least that comes of a fall or a dose, by which a headline knows whom it befell. */
const [UNHURT, DOSED] = ['is unhurt', 'is exposed'];

const results: Results<HazardEvent, typeof disclosure> = {
  Dosed: (_context, { characterId }) => ({ characterId, weight: 'touched', is: DOSED }),
  Fell: (_context, { characterId }) => ({ characterId, weight: 'touched', degree: -1, is: UNHURT }),
  AbilityLowered: (_context, event) => ({
    characterId: event.characterId,
    weight: 'hurt',
    degree: 1.5,
    is: `loses ${scoreOf(event)}`,
    does: `costs % ${scoreOf(event)}`,
  }),
  AbilityRestored: (_context, event) => ({
    characterId: event.characterId,
    weight: 'affected',
    is: `regains ${scoreOf(event)}`,
  }),
  Overcome: (_context, { characterId }) => ({ characterId, weight: 'down', is: 'collapses' }),
};

const headlines: Headlines<HazardEvent, typeof disclosure> = {
  Fell(context, event, { results }) {
    const fallen = new Set(results.flatMap(({ characterId, is }) => (is === UNHURT ? characterId : [])));
    const ends = weightiest(
      results.filter(({ characterId, weight }) => fallen.has(characterId) && weight !== 'withstood'),
    );
    const fall = allDo(context, [...fallen], drop(event));
    const [first] = ends;
    if (fallen.size === 1 && first?.is) return `${fall}, and ${first.is}.`;
    return fitted([`${fall}.`, whatBefell(context, atLeast('hurt', ends)) ?? 'No one is hurt.'], (each) =>
      each.join(' '),
    );
  },
  Dosed(context, event, { results }) {
    const struck = new Set(results.flatMap(({ characterId, is }) => (is === DOSED ? characterId : [])));
    const own = results.filter(({ characterId }) => struck.has(characterId));
    const made = own.filter(({ weight }) => weight === 'withstood');
    const isOver = ({ characterId, weight }: Result) =>
      weight === 'changed' && made.some((each) => each.characterId === characterId);
    const is = event.isDisease ? 'does not fall ill' : 'resists the poison, for now';
    return whatBefell(
      context,
      own.filter((each) => !isOver(each)).map((each) => (made.includes(each) ? { ...each, is } : each)),
    );
  },
  FlamesFought: (context, event, { rolls: [save] }) =>
    `${who(context, event)} ${save?.success ? 'puts' : 'fails to put'} out the flames${upon(context, event) ? ` on ${upon(context, event)}` : ''}.`,
  PatientTreated: (context, event, { rolls }) =>
    `${who(context, event)} ${rolls.some(({ success }) => success) ? 'eases' : 'fails to ease'} ${upon(context, event)?.concat("'s") ?? 'their own'} sickness.`,
  PoisonHandled: (context, event, { results }) =>
    whatBefell(context, atLeast('changed', results)) ?? `${who(context, event)} wastes a dose of poison.`,
};

/** What passing time brings is told as counts and marks, and each roll is still listed under them. */
const UNTOLD_IN_TIME = ['DieRolled', 'Unaffected'];

export const hazardStory: Story<HazardCommand, HazardEvent> = {
  disclosure,
  sentences,
  results,
  headlines,
  joint: {
    TimePassed: (_context, events: Of<'TimePassed'>[]) => timeText(events),
    HazardMet: tallies,
    Fell: (context, events: [Of<'Fell'>, ...Of<'Fell'>[]]) =>
      `${allDo(
        context,
        events.map(({ characterId }) => characterId),
        drop(events[0]),
      )}.`,
  },
  omits: (command: Mentions, event: Mentions) =>
    command.type === 'PassTime' && UNTOLD_IN_TIME.includes(event.type),
  highlight: ({ type }: HazardEvent) => (type === 'Overcome' ? { kind: 'down', how: 'out' } : undefined),
  labels: {
    parts: {
      fall: (feet) => `${feet} ft fall`,
      'own-patient': 'their own patient',
    },
    rolls: {
      withstand: (plain, what) => `${plain} against ${what}`,
      'ability-recovery': (plain) => `${plain} to heal an ability`,
      taint: 'roll for the hit to carry it',
    },
  },
};

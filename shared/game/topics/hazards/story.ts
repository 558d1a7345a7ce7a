import { subjectsOf, type Mentions } from '../../../engine/index.ts';
import { capitalise, listed } from '../../../english.ts';
import type { OfType } from '../../../unions.ts';
import { conditionRules } from '../../content/find-condition.ts';
import { agreeing } from '../../rules/wording/groups.ts';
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
  Exposed: { revealed: ['to'] },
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

const groupedBy = <Event>(events: Event[], keyOf: (event: Event) => string) =>
  [...new Set(events.map(keyOf))].map((key) => [key, events.filter((each) => keyOf(each) === key)] as const);

/** "Heat: Kana fails 2 of 8 rolls and Goran makes all 8." */
function tallies(context: NarrationContext, events: Of<'HazardMet'>[]): string {
  return groupedBy(events, ({ key }) => key)
    .map(([key, ofHazard]) => {
      const counts = groupedBy(ofHazard, ({ characterId }) => characterId).map(([id, all]) => {
        const [{ length }, failed] = [all, all.filter(({ passed }) => !passed).length];
        const how = failed > 0 ? 'fails' : 'makes';
        const every = ['the roll', 'both rolls'][length - 1] ?? `all ${length} rolls`;
        const count = failed % length === 0 ? every : `${failed} of ${length} rolls`;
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
  Exposed: (context, event) => `${who(context, event)} is exposed to ${event.to}.`,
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

/** The least that comes of a fall or an exposure, by which a headline knows whom it befell. */
const [UNHURT, EXPOSED] = ['is unhurt', 'is exposed'];

const results: Results<HazardEvent, typeof disclosure> = {
  Exposed: (_context, { characterId }) => ({ characterId, weight: 'touched', is: EXPOSED }),
  Fell: (_context, { characterId }) => ({ characterId, weight: 'touched', degree: -1, is: UNHURT }),
  AbilityLowered(_context, { characterId, ability, points, inAll = points }) {
    const score = scoreOf({ ability, points: inAll });
    return { characterId, weight: 'hurt', degree: 1.5, is: `loses ${score}`, does: `takes ${score} from %` };
  },
  AbilityRestored: (_context, event) => ({
    characterId: event.characterId,
    weight: 'affected',
    is: `regains ${scoreOf(event)}`,
  }),
  Overcome: (_context, { characterId }) => ({ characterId, weight: 'down', is: 'collapses' }),
};

/** The results of those who have this one among them. */
function ofThoseWho(least: string, results: readonly Result[]): Result[] {
  const ids = new Set(results.flatMap(({ characterId, is }) => (is === least ? characterId : [])));
  return results.filter(({ characterId }) => ids.has(characterId));
}

/** "Kana and Goran fall 20 ft, and are hurt." If their fates differ, those have sentences of their own. */
function withFates(context: NarrationContext, ids: string[], what: string, fates: Result[]): string {
  const [opening, { is } = { is: undefined }] = [allDo(context, ids, what), fates[0]];
  return is && fates.length === ids.length && fates.every((each) => each.is === is)
    ? `${opening}, and ${agreeing(ids.length, is)}.`
    : fitted([`${opening}.`, whatBefell(context, atLeast('hurt', fates))].filter(Boolean), (each) =>
        each.join(' '),
      );
}

const SPARED: Partial<Record<string, string>> = {
  poison: 'resists the poison, for now',
  disease: 'does not fall ill',
};

const headlines: Headlines<HazardEvent, typeof disclosure> = {
  Fell(context, event, { results }) {
    const fates = weightiest(ofThoseWho(UNHURT, results).filter(({ weight }) => weight !== 'withstood'));
    const fallen = results.flatMap(({ characterId, is }) => (is === UNHURT ? characterId : []));
    return withFates(context, fallen, drop(event), fates);
  },
  Exposed(context, { to }, { results }) {
    const own = ofThoseWho(EXPOSED, results);
    const caught = own.filter(({ weight }) => weight === 'changed');
    const ids = [...new Set(caught.map(({ characterId }) => characterId))];
    const is = SPARED[to];
    if (!is && caught[0]?.is) {
      const fates = weightiest(atLeast('hurt', own)).filter(({ characterId }) => ids.includes(characterId));
      return withFates(context, ids, caught[0].is, fates);
    }
    // A save that is made says more than the dose that it was made against.
    const made = own
      .filter(({ weight }) => weight === 'withstood')
      .map((each) => ({ ...each, is: is ?? `escapes the ${to}` }));
    const isSpared = ({ characterId }: Result) => made.some((each) => each.characterId === characterId);
    return whatBefell(context, [...own.filter((each) => !isSpared(each)), ...made]);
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
    Fell: (context, events: Of<'Fell'>[]) =>
      groupedBy(events, drop)
        .map(([what, alike]) => `${allDo(context, alike.flatMap(subjectsOf), what)}.`)
        .join(' '),
  },
  omits: (command: Mentions, event: Mentions) =>
    command.type === 'PassTime' ? UNTOLD_IN_TIME.includes(event.type) : event.type === 'SheetChanged',
  highlight: ({ type }: HazardEvent) => (type === 'Overcome' ? { kind: 'down', how: 'out' } : undefined),
  labels: {
    parts: {
      fall: (feet) => `${feet} ft fall`,
      'own-patient': 'their own patient',
    },
    rolls: {
      withstand: (plain, what) => `${plain} against ${what}`,
      'ability-recovery': (plain) => `${plain} to heal an ability`,
      taint: 'roll to pass on the dose',
      'wear-off': (save, condition) => `${save} to stop being ${condition}`,
    },
  },
};

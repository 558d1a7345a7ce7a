import { allWho, subjectsOf, type Mentions } from '../../../engine/index.ts';
import { signed } from '../../../english.ts';
import type { DamageEvent } from '../../model/events/damage-events.ts';
import type { Mark } from '../../model/tracks.ts';
import {
  BARE_FACT,
  type Highlight,
  type Headlines,
  type Results,
  type Sentences,
  type Story,
  type Told,
} from '../../rules/wording/story.ts';
import { whatBefell, type Result, type Weight } from '../../rules/wording/outcome.ts';
import { who } from '../../rules/wording/phrases.ts';
import type { DamageCommand } from './commands.ts';

const disclosure = {
  EditionChosen: 'public',
  FatigueTaken: BARE_FACT,
  Collapsed: BARE_FACT,
  FatigueEased: { revealed: ['to'] },
  Wearied: { revealed: ['to'] },
  HurtsLingered: BARE_FACT,
  DamageDealt: { revealed: ['lethal'] },
  Unaffected: { revealed: ['why'] },
  Marked: { revealed: ['mark'] },
  MarkHealed: { revealed: ['mark', 'to'] },
  DamageCleared: BARE_FACT,
  Stabilised: BARE_FACT,
  Died: BARE_FACT,
  Revived: BARE_FACT,
} as const;

const harm = (lethal: boolean) => (lethal ? 'lethal' : 'non-lethal');

const sentences: Sentences<DamageEvent, typeof disclosure> = {
  EditionChosen: (_context, { edition }) =>
    `Failing Resilience costs ${edition === 'track' ? 'a step of fatigue' : 'a mark of non-lethal damage'}.`,
  FatigueTaken: (context, event) => `${who(context, event)} takes a step of fatigue.`,
  Collapsed: (context, event) => `${who(context, event)} falls unconscious, and the power comes to nothing.`,
  FatigueEased: (context, event) =>
    `${who(context, event)} is ${event.to === 'fresh' ? 'fresh again' : `now only ${event.to}`}.`,
  Wearied: (context, event) => `The rage leaves ${who(context, event)} ${event.to}.`,
  HurtsLingered: (context, event) => `${who(context, event)} is still hurt from that close call.`,
  DamageDealt: (context, event) =>
    `${who(context, event)} takes a ${harm(event.lethal)} blow${event.damageBonus === undefined ? '' : ` (${signed(event.damageBonus)} damage)`}.`,
  Unaffected: (context, event) =>
    event.why === 'immune'
      ? `It has no effect on ${who(context, event)}.`
      : `It passes right through ${who(context, event)}.`,
  Marked: (context, event) =>
    `${who(context, event)} is ${event.mark === 'unconscious' ? 'knocked unconscious' : event.mark}.`,
  MarkHealed: (context, event) =>
    `${who(context, event)}'s ${event.mark} mark ${event.to ? `eases to ${event.to}` : 'is gone'}.`,
  DamageCleared: (context, event) => `${who(context, event)} shakes off all damage.`,
  Stabilised: (context, event) => `${who(context, event)} is no longer dying, but disabled and unconscious.`,
  Died: (context, event) => `${who(context, event)} dies.`,
  Revived: (context, event) => `${who(context, event)} lives again, disabled and unconscious.`,
};

function highlight(event: Told<DamageEvent, typeof disclosure>): Highlight | undefined {
  if (event.type === 'Died') return { kind: 'down', how: 'dead' };
  if (event.type === 'Revived') return { kind: 'deed' };
  const mark = event.type === 'Marked' && event.mark;
  if (mark === 'dying' || mark === 'disabled') return { kind: 'down', how: mark };
  return mark === 'unconscious' || event.type === 'Collapsed' ? { kind: 'down', how: 'out' } : undefined;
}

/** Mildest first. */
const MARKED: Record<Mark, [weight: Weight, does: string, is?: string]> = {
  bruised: ['hurt', 'bruises %'],
  hurt: ['hurt', 'hurts %'],
  dazed: ['hurt', 'dazes %'],
  wounded: ['hurt', 'wounds %'],
  staggered: ['grave', 'staggers %'],
  disabled: ['grave', 'disables %'],
  unconscious: ['down', 'knocks out %', 'is knocked out'],
  dying: ['down', 'cuts down %'],
};

const always =
  (result: Omit<Result, 'characterId'>) =>
  (_context: unknown, { characterId }: { characterId: string }) => ({ characterId, ...result });

const results: Results<DamageEvent, typeof disclosure> = {
  Marked(_context, { characterId, mark }) {
    const [weight, does, is = `is ${mark}`] = MARKED[mark];
    return { characterId, weight, degree: Object.keys(MARKED).indexOf(mark), does, is, struck: true };
  },
  DamageDealt: always({ weight: 'touched', is: 'takes a blow' }),
  Died: always({ weight: 'dead', is: 'dies', does: 'kills %', struck: true }),
  Collapsed: always({ weight: 'down', is: 'collapses' }),
  FatigueTaken: always({ weight: 'tired', is: 'tires' }),
  Unaffected: always({ weight: 'stopped', is: 'is unaffected', struck: false }),
  MarkHealed: always({ weight: 'affected', is: 'is on the mend', does: 'heals %' }),
  DamageCleared: always({ weight: 'affected', is: 'shakes off all damage', does: 'heals %' }),
  Stabilised: always({ weight: 'grave', is: 'is no longer dying', does: 'saves % from dying' }),
  Revived: always({ weight: 'grave', is: 'lives again', does: 'brings % back to life' }),
};

/** Whoever only feels the blow through a link saves too, but is not struck. */
const isStruck = ({ characterId }: Result, results: Result[]) =>
  results.some((each) => each.characterId === characterId && each.weight === 'touched');

const headlines: Headlines<DamageEvent, typeof disclosure> = {
  DamageDealt: (context, _event, { results }) =>
    whatBefell(
      context,
      results.flatMap((each) =>
        each.weight !== 'withstood'
          ? each
          : isStruck(each, results)
            ? { ...each, is: 'shrugs off a blow' }
            : [],
      ),
    ),
};

export const damageStory: Story<DamageCommand, DamageEvent> = {
  disclosure,
  sentences,
  headlines,
  results,
  // Whoever gave first aid is the news.
  asides: ['MarkHealed', 'Stabilised'],
  joint: {
    DamageCleared: (context, events: Mentions[]) =>
      `${allWho(context, { characterIds: events.flatMap(subjectsOf) }, 'shake')} off all damage.`,
  },
  highlight,
};

import { allWho, subjectsOf, type Mentions } from '../../../engine/index.ts';
import { signed } from '../../../english.ts';
import type { DamageEvent } from '../../model/events/damage-events.ts';
import {
  BARE_FACT,
  type Highlight,
  type Sentences,
  type Story,
  type Told,
} from '../../rules/wording/story.ts';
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

export const damageStory: Story<DamageCommand, DamageEvent> = {
  disclosure,
  sentences,
  joint: {
    DamageCleared: (context, events: Mentions[]) =>
      `${allWho(context, { characterIds: events.flatMap(subjectsOf) }, 'shake')} off all damage.`,
  },
  highlight,
};

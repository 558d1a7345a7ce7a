import { allWho } from '../../../engine/index.ts';
import { listedNames } from '../../../names.ts';
import type { OfType } from '../../../unions.ts';
import { allDo, atLeast, namesOf, whatBefell, fitted } from '../../rules/wording/outcome.ts';
import { who } from '../../rules/wording/phrases.ts';
import {
  BARE_FACT,
  type Headlines,
  type NarrationContext,
  type Results,
  type Sentences,
  type Story,
} from '../../rules/wording/story.ts';
import type { RidingCommand } from './commands.ts';
import type { RidingEvent } from './events.ts';

const disclosure = {
  Mounted: { revealed: ['mountId'] },
  Dismounted: BARE_FACT,
  Unseated: { revealed: ['why'] },
  Swerved: BARE_FACT,
  Trampled: BARE_FACT,
} as const;

const FALLS = {
  'mount-fell': 'goes down with the mount',
  fell: 'falls from the saddle',
  thrown: 'is thrown',
};

const idsOf = (events: { characterId: string }[]) => events.map(({ characterId }) => characterId);

function allMount(context: NarrationContext, events: OfType<RidingEvent, 'Mounted'>[]): string {
  const mounts = [...new Set(events.map(({ mountId }) => context.name(mountId)))];
  return `${allWho(context, { characterIds: idsOf(events) }, 'mount')} ${listedNames(mounts)}.`;
}

const sentences: Sentences<RidingEvent, typeof disclosure> = {
  Mounted: (context, event) => allMount(context, [event]),
  Dismounted: (context, event) => `${who(context, event)} dismounts.`,
  Unseated: (context, event) => `${who(context, event)} ${FALLS[event.why]}.`,
  Swerved: (context, event) => `${who(context, event)} swerves out of the way.`,
  Trampled: (context, event) => `${who(context, event)} is trampled.`,
};

const results: Results<RidingEvent, typeof disclosure> = {
  Mounted: (_context, { characterId }) => ({ characterId, weight: 'changed', is: 'mounts up' }),
  Dismounted: (_context, { characterId }) => ({ characterId, weight: 'changed', is: 'dismounts' }),
  // It says more than the bruise or the hurt that may come with it.
  Unseated: (_context, { characterId, why }) => ({
    characterId,
    weight: 'hurt',
    degree: 1.5,
    is: why === 'thrown' ? 'is thrown' : 'is unseated',
  }),
  Swerved: (_context, { characterId }) => ({
    characterId,
    weight: 'stopped',
    is: 'swerves aside',
    struck: false,
  }),
};

const headlines: Headlines<RidingEvent, typeof disclosure> = {
  Mounted(context, event, { results: all }) {
    const riders = idsOf(all.filter(({ is }) => is === 'mounts up'));
    const deed =
      riders.length > 1
        ? `${allDo(context, riders, 'mounts up')}.`
        : `${who(context, event)} mounts ${namesOf(context, [event.mountId])}.`;
    return fitted([deed, whatBefell(context, atLeast('hurt', all))].filter(Boolean), (each) =>
      each.join(' '),
    );
  },
};

export const ridingStory: Story<RidingCommand, RidingEvent> = {
  disclosure,
  sentences,
  results,
  headlines,
  joint: {
    Mounted: allMount,
    Dismounted: (context, events: { characterId: string }[]) =>
      `${allWho(context, { characterIds: idsOf(events) }, 'dismount')}.`,
  },
  labels: { rolls: { 'stay-slumped': 'roll to stay in the saddle' } },
};

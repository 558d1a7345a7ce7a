import { subjectsOf } from '../../engine/mentions.ts';
import { allWho } from '../../engine/views/viewpoint.ts';
import { BARE_FACT, switchChoices, who, type Disclosure, type Sentences, type Story } from '../core/story.ts';
import type { ChaseCommand } from './commands.ts';
import type { ChaseEvent } from './events.ts';

const disclosure = {
  ChaseBegan: 'public',
  TerrainChanged: 'public',
  ChaseEnded: 'public',
  ChasePlaced: { revealed: ['isQuarry', 'range'] },
  ChaseMoved: { revealed: ['isQuarry', 'why'] },
  ObstacleMet: BARE_FACT,
  ObstaclePassed: { revealed: ['isCrash'] },
  TrailLost: BARE_FACT,
} as const satisfies Disclosure<ChaseEvent>;

const sentences: Sentences<ChaseEvent, typeof disclosure> = {
  ChaseBegan: (_context, { terrain }) => `The chase is on, over ${terrain} ground.`,
  TerrainChanged: (_context, { terrain, obstacles }) =>
    `The chase runs on over ${terrain} ground, among ${obstacles}.`,
  ChaseEnded: (_context, { isEscape }) => (isEscape ? 'The quarry gets away.' : 'The chase is over.'),
  ChasePlaced(context, event) {
    if (event.range === undefined) return undefined;
    return event.isQuarry
      ? `${allWho(context, event, 'flee')}.`
      : `${allWho(context, event, 'follow')} at ${event.range} range.`;
  },
  ChaseMoved(context, event) {
    if (event.why === 'level') return undefined;
    if (event.why !== 'sprint') return `${who(context, event)} loses ground.`;
    return `${who(context, event)} ${event.isQuarry ? 'pulls away' : 'gains ground'}.`;
  },
  ObstacleMet: (context, event) => `${allWho(context, event, 'meet')} an obstacle.`,
  ObstaclePassed: (context, event) =>
    `${who(context, event)} ${event.isCrash ? 'crashes into it' : 'gets past'}.`,
  TrailLost: (context, event) => `${allWho(context, event, 'lose')} the trail.`,
};

export const chaseStory: Story<ChaseCommand, ChaseEvent> = {
  disclosure,
  sentences,
  // A crowd's checks are told by what came of them.
  omits: (command, { type }) => type === 'DieRolled' && subjectsOf(command).length > 1,
  choices: (_context, command) => (command.type === 'Sprint' ? switchChoices(command.switches) : []),
};

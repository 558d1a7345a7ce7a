import { allWho } from '../../../engine/index.ts';
import { BARE_FACT, type Sentences, type Story } from '../../rules/wording/story.ts';
import { switchChoices, who } from '../../rules/wording/phrases.ts';
import type { ChaseCommand } from './commands.ts';
import type { ChaseEvent } from './index.ts';

const disclosure = {
  ChaseBegan: 'public',
  TerrainChanged: 'public',
  ChaseEnded: 'public',
  ChasePlaced: { revealed: ['isQuarry', 'range', 'isMoved'] },
  ChaseMoved: { revealed: ['why'] },
  Sprinted: { revealed: ['isQuarry', 'success'] },
  ObstacleMet: BARE_FACT,
  ObstaclePassed: { revealed: ['isCrash'] },
  TrailLost: BARE_FACT,
} as const;

const ESCAPE = 'The quarry gets away.';

const sentences: Sentences<ChaseEvent, typeof disclosure> = {
  ChaseBegan: (_context, { terrain }) => `The chase is on, over ${terrain} ground.`,
  TerrainChanged: (_context, { terrain, obstacles }) =>
    `The chase runs on over ${terrain} ground, among ${obstacles}.`,
  ChaseEnded: (_context, { isEscape }) => (isEscape ? ESCAPE : 'The chase is over.'),
  ChasePlaced(context, event) {
    if (event.isMoved) return `${allWho(context, event, 'take')} a new place in the chase.`;
    if (event.range === undefined) return undefined;
    return event.isQuarry
      ? `${allWho(context, event, 'flee')}.`
      : `${allWho(context, event, 'follow')} at ${event.range} range.`;
  },
  ChaseMoved: (context, event) =>
    event.why === 'attack' || event.why === 'fall' ? `${who(context, event)} loses ground.` : undefined,
  Sprinted(context, event) {
    const [verb, rest] = event.isQuarry ? ['pull', 'away'] : ['gain', 'ground'];
    return event.success
      ? `${allWho(context, event, verb)} ${rest}.`
      : `${allWho(context, event, 'fail')} to ${verb} ${rest}.`;
  },
  ObstacleMet: (context, event) => `${allWho(context, event, 'meet')} an obstacle.`,
  ObstaclePassed: (context, event) =>
    event.isCrash
      ? `${allWho(context, event, 'run')} into the obstacle.`
      : `${allWho(context, event, 'get')} past the obstacle.`,
  TrailLost: (context, event) => `${allWho(context, event, 'lose')} the trail.`,
};

export const chaseStory: Story<ChaseCommand, ChaseEvent> = {
  disclosure,
  sentences,
  // It is the news even at a turn's end.
  headlines: { ChaseEnded: sentences.ChaseEnded },
  labels: { kinds: { obstacle: 'roll for a clear way' } },
  // Every event counts, since a chase may have begun in an earlier session.
  highlight: (event: ChaseEvent) => ({
    kind: 'fight-is',
    what: 'chase',
    outcome: event.type === 'ChaseEnded' && event.isEscape ? ESCAPE : undefined,
  }),
  // The checks are told by what came of them, so that a group's make one sentence.
  omits: (command, event) =>
    (command.type === 'Sprint' || command.type === 'AvoidObstacle') && event.type === 'DieRolled',
  choices: (_context, command) => (command.type === 'Sprint' ? switchChoices(command.switches) : []),
};

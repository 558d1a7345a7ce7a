import { listed, spaced } from '../../english.ts';
import type { ManeuverName } from '../core/maneuvers.ts';
import {
  BARE_FACT,
  modifierChoices,
  switchChoices,
  who,
  type Disclosure,
  type Sentences,
  type Story,
} from '../core/story.ts';
import { UNARMED } from '../core/weapon-list.ts';
import type { AttackCommand } from './commands.ts';
import type { AttackEvent } from './events.ts';

const disclosure = {
  Attacked: {
    revealed: ['targetId', 'lethal', 'how', 'weapon', 'weaponName', 'offHandName'],
    hidden: ['targetId', 'lethal'],
  },
  Missed: { revealed: ['targetId', 'isAstray'], hidden: ['targetId'] },
  Deflected: BARE_FACT,
  Maneuvered: { revealed: ['targetId', 'maneuver', 'mental'], hidden: ['targetId', 'maneuver', 'mental'] },
  Shoved: { revealed: ['feet'] },
  Feinted: { revealed: ['targetId'], hidden: ['targetId'] },
} as const satisfies Disclosure<AttackEvent>;

const TRIES: Record<ManeuverName, string> = {
  trip: 'tries to trip',
  disarm: 'tries to disarm',
  grapple: 'grapples with',
  'bull-rush': 'tries to shove',
  overrun: 'tries to overrun',
  sunder: 'strikes at something carried by',
  hurt: 'tightens the hold on',
  pin: 'tries to pin',
  throw: 'tries to throw',
  escape: 'struggles to get free of',
  release: 'lets go of',
};

const sentences: Sentences<AttackEvent, typeof disclosure> = {
  Attacked(context, event) {
    const { how, lethal, weapon, weaponName, offHandName } = event;
    const harm = lethal ? 'lethal' : 'non-lethal';
    const names = [weapon === UNARMED.id ? 'bare hands' : weaponName, offHandName].filter(
      (name) => name !== undefined,
    );
    return `${who(context, event)} makes a ${harm} ${how ? spaced(how) : 'attack'} on ${context.name(event.targetId)}${names.length > 0 ? `, with ${listed(names)}` : ''}.`;
  },
  Missed: (context, { targetId, isAstray }) =>
    isAstray
      ? `But ${context.name(targetId)} is not where it falls.`
      : `The attack misses ${context.name(targetId)}.`,
  Deflected: (context, event) => `${who(context, event)} bats it aside.`,
  Maneuvered: (context, event) =>
    `${who(context, event)} ${TRIES[event.maneuver]} ${context.name(event.targetId)}${event.mental ? ', mind to mind' : ''}.`,
  Shoved: (context, event) => `${who(context, event)} is driven back ${event.feet} ft.`,
  Feinted: (context, event) => `${who(context, event)} feints at ${context.name(event.targetId)}.`,
};

export const attackStory: Story<AttackCommand, AttackEvent> = {
  disclosure,
  sentences,
  labels: { rolls: { critical: 'roll for a critical hit', maneuver: (_plain, name) => `${name} maneuver` } },
  choices: (_context, command) => [
    ...(command.type === 'Attack'
      ? [
          command.thrown && 'a throw',
          command.distance !== undefined && `a range of ${command.distance} ft`,
          ...modifierChoices(command.modifiers),
        ]
      : modifierChoices({ roll: command.modifier })),
    ...switchChoices(command.switches),
  ],
};

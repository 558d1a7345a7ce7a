import { idsOf } from '../../model/targets.ts';
import { counted, listed, spaced } from '../../../english.ts';
import { listedNames } from '../../../names.ts';
import { UNARMED } from '../../content/gear/weapon-list.ts';
import type { ManeuverName } from '../../model/terms.ts';
import {
  BARE_FACT,
  type Headlines,
  type Results,
  type Sentences,
  type Story,
} from '../../rules/wording/story.ts';
import { atLeast, namesOf, openingWith, whatCameOf } from '../../rules/wording/outcome.ts';
import { doer, modifierChoices, switchChoices, who } from '../../rules/wording/phrases.ts';
import type { AttackCommand } from './commands.ts';
import type { AttackEvent } from './index.ts';

const disclosure = {
  Attacked: {
    revealed: ['targetId', 'lethal', 'how', 'weapon', 'weaponName', 'offHandName'],
    hidden: ['targetId', 'lethal'],
  },
  Missed: { revealed: ['targetId', 'isAstray'], hidden: ['targetId'] },
  GroupAttacked: { revealed: ['targets', 'weaponName'], hidden: ['targets'] },
  GroupHit: { revealed: ['targets'], hidden: ['targets'] },
  SweptUp: BARE_FACT,
  AuraTouched: { revealed: ['targetId'] },
  Deflected: BARE_FACT,
  TurnedBack: { revealed: ['targetId', 'isCaught'] },
  Maneuvered: { revealed: ['targetId', 'maneuver', 'mental'], hidden: ['targetId', 'maneuver', 'mental'] },
  Shoved: { revealed: ['feet'] },
  Feinted: { revealed: ['targetId'], hidden: ['targetId'] },
} as const;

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
  GroupAttacked(context, event) {
    const seen = event.characterIds.map((id) => context.name(id));
    // Whoever strikes from hiding is known to have struck, and no more (G7).
    const others = event.targets.length > seen.length ? ', with others unseen,' : '';
    const attackers =
      seen.length > 0
        ? `${listedNames(seen)}${others} ${seen.length > 1 ? 'attack' : 'attacks'}`
        : 'Unseen, some attack';
    const targets = listedNames([...new Set(idsOf(event.targets))].map((id) => context.name(id)));
    return `${attackers} ${targets}${event.weaponName ? `, with ${event.weaponName}` : ''}.`;
  },
  GroupFellShort: () => undefined,
  GroupHit(context, { targets }) {
    const ids = idsOf(targets);
    const tallies = [...new Set(ids)].map(
      (id) => `${counted(ids.filter((each) => each === id).length, 'hit')} on ${context.name(id)}`,
    );
    return tallies.length > 0 ? `They land ${listed(tallies)}.` : 'None of them hits.';
  },
  SweptUp: (context, { characterIds }) =>
    `The blow carries on into ${listedNames(characterIds.map((id) => context.name(id)))}.`,
  AuraTouched: (context, event) =>
    `It hurts ${who(context, event)} to touch ${context.name(event.targetId)}.`,
  Deflected: (context, event) => `${who(context, event)} bats it aside.`,
  TurnedBack: (context, event) =>
    `${who(context, event)} ${event.isCaught ? 'catches it, and throws it back at' : 'turns the blow on'} ${context.name(event.targetId)}.`,
  Maneuvered: (context, event) =>
    `${who(context, event)} ${TRIES[event.maneuver]} ${context.name(event.targetId)}${event.mental ? ', mind to mind' : ''}.`,
  Shoved: (context, event) => `${who(context, event)} is driven back ${event.feet} ft.`,
  Feinted: (context, event) => `${who(context, event)} feints at ${context.name(event.targetId)}.`,
};

/** What a maneuver does when it works. */
const DOES: Record<ManeuverName, string> = {
  trip: 'trips',
  disarm: 'disarms',
  grapple: 'gets a hold on',
  'bull-rush': 'shoves',
  overrun: 'overruns',
  sunder: 'lands a blow on something carried by',
  hurt: 'tightens the hold on',
  pin: 'pins',
  throw: 'throws',
  escape: 'breaks free of',
  release: 'lets go of',
};

const FAILS: Partial<Record<ManeuverName, string>> = {
  'bull-rush': 'shove',
  sunder: 'break something carried by',
  escape: 'break free of',
};

const headlines: Headlines<AttackEvent, typeof disclosure> = {
  Attacked: (context, event, { results }) =>
    whatCameOf(
      context,
      { tries: `attacks ${context.name(event.targetId)}`, ...doer(context, event) },
      results,
    ),
  GroupAttacked(context, { characterIds: ids, targets }, { rolls, results }) {
    const tries = `attacks ${namesOf(context, idsOf(targets))}`;
    if (ids.length === 0) return whatCameOf(context, { ids, who: 'Someone unseen', tries }, results);
    // No one is told how the unseen rolled, so the deed is the whole group's.
    if (targets.length > ids.length) {
      const all = `${openingWith(context, ids)}, with others unseen,`;
      return whatCameOf(context, { ids, who: all, tries }, results);
    }
    const hitters = ids.filter((id) =>
      rolls.some(({ characterId, name, success }) => characterId === id && name === 'attack' && success),
    );
    const [doers, told] = hitters.length > 0 ? [hitters, atLeast('touched', results)] : [ids, results];
    return whatCameOf(context, { ids: doers, who: openingWith(context, doers), tries }, told);
  },
  Maneuvered(context, event, { rolls, results }) {
    const { maneuver, characterId, targetId } = event;
    // No one is told how someone hidden rolled.
    const roll = rolls.find((each) => each.characterId === characterId && each.purpose === 'maneuver');
    const stopped = results.filter((each) => each.characterId === targetId && each.weight === 'stopped');
    const verb =
      !roll || stopped.length > 0
        ? TRIES[maneuver]
        : roll.success
          ? DOES[maneuver]
          : `fails to ${FAILS[maneuver] ?? maneuver}`;
    const deed = { tries: `${verb} ${context.name(targetId)}`, ...doer(context, event) };
    return whatCameOf(context, deed, [...stopped, ...atLeast('hurt', results)]);
  },
  Feinted(context, event, { rolls }) {
    const { success } = rolls.find(({ characterId }) => characterId === event.characterId) ?? {};
    if (typeof success !== 'boolean') return undefined;
    return `${who(context, event)} ${success ? 'fools' : 'fails to fool'} ${context.name(event.targetId)} with a feint.`;
  },
};

const results: Results<AttackEvent, typeof disclosure> = {
  Missed: (_context, { targetId }) => ({
    characterId: targetId,
    weight: 'missed',
    does: 'misses %',
    struck: false,
  }),
  GroupHit: (_context, { targets }) =>
    idsOf(targets).map((characterId) => ({ characterId, weight: 'touched', does: 'hits %', struck: true })),
  Deflected: (_context, { characterId }) => ({
    characterId,
    weight: 'stopped',
    is: 'bats it aside',
    struck: false,
  }),
  TurnedBack: (_context, { characterId, isCaught }) => ({
    characterId,
    weight: 'stopped',
    is: isCaught ? 'throws it back' : 'turns the blow',
    struck: false,
  }),
  Shoved: (_context, { characterId, feet }) => ({
    characterId,
    weight: 'changed',
    is: `is driven back ${feet} ft`,
    does: `drives % back ${feet} ft`,
  }),
};

export const attackStory: Story<AttackCommand, AttackEvent> = {
  disclosure,
  sentences,
  headlines,
  results,
  // A group's attacks are told as a tally. Each die is still there to open.
  omits: ({ type }, event) =>
    type === 'GroupAttack' && ['DieRolled', 'Missed', 'TurnEnded'].includes(event.type),
  labels: { rolls: { critical: 'roll for a critical hit', maneuver: (_plain, name) => `${name} maneuver` } },
  choices: (_context, command) => [
    ...(command.type === 'Attack'
      ? [
          command.thrown && 'a throw',
          command.distance !== undefined && `a range of ${command.distance} ft`,
          ...modifierChoices(command.modifiers),
        ]
      : modifierChoices({ roll: command.modifier })),
    ...switchChoices('switches' in command ? command.switches : []),
  ],
};

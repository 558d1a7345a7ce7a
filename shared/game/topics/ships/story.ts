import { allWho, ifSeen } from '../../../engine/index.ts';
import { counted, listed } from '../../../english.ts';
import type { OfType } from '../../../unions.ts';
import { SHIP_MARKS, type ShipMark } from '../../content/ships/ship-rules.ts';
import { toFives } from '../../model/geometry.ts';
import type { Arc, Station, Track } from '../../model/ship.ts';
import { atLeast, fitted, allDo, whatBefell, whatCameOf, type Weight } from '../../rules/wording/outcome.ts';
import { doer, who } from '../../rules/wording/phrases.ts';
import {
  BARE_FACT,
  type Aftermath,
  type Headlines,
  type NarrationContext,
  type Results,
  type Sentences,
  type Story,
  type Told,
} from '../../rules/wording/story.ts';
import { COMPASS, isSide } from './bearings.ts';
import type { ShipCommand } from './commands.ts';
import type { ShipEvent } from './events.ts';

const disclosure = {
  CommandChanged: { revealed: ['targetId', 'isGivenUp'] },
  WentAboard: { revealed: ['targetId', 'station', 'isMove'] },
  ShipHelped: { revealed: ['targetId', 'work'] },
  RuseTried: { revealed: ['targetId', 'ruse'] },
  GunsFired: { revealed: ['targetId', 'arc', 'aim', 'raking'], hidden: ['targetId', 'aim'] },
  Steered: { revealed: ['heading', 'feet'] },
  TackTried: BARE_FACT,
  TackEnded: { revealed: ['failedTacks'] },
  Rammed: { revealed: ['targetId', 'angle'], hidden: ['targetId', 'angle'] },
  Boarded: { revealed: ['targetId'], hidden: ['targetId'] },
  ShipMarked: { revealed: ['track', 'mark'] },
  CrewLost: BARE_FACT,
  GunsLost: { revealed: ['arc'] },
  LeakChanged: { revealed: ['leak'] },
  MoraleChanged: { revealed: ['hasStruck'] },
  ShipRefitted: { revealed: ['only'] },
  WindSet: 'public',
} as const;

type Of<Type extends ShipEvent['type']> = OfType<Told<ShipEvent, typeof disclosure>, Type>;

/** What a mark is called, with the ship as the subject and with whoever dealt it. */
const MARK_WORDS: Record<Track, Record<ShipMark, [is: string, does: string]>> = {
  hull: {
    hurt: ['is scarred', 'scars %'],
    wounded: ['is battered', 'batters %'],
    disabled: ['is holed', 'holes %'],
    dying: ['is foundering', 'leaves % foundering'],
    dead: ['sinks', 'sinks %'],
  },
  rigging: {
    hurt: ['has torn sails', 'tears the sails of %'],
    wounded: ['loses a yard', 'brings down a yard of %'],
    disabled: ['loses a mast', 'brings down a mast of %'],
    dying: ['loses its masts', 'brings down the masts of %'],
    dead: ['is left adrift', 'leaves % adrift'],
  },
};

const WEIGHTS: Record<ShipMark, Weight> = {
  hurt: 'hurt',
  wounded: 'hurt',
  disabled: 'grave',
  dying: 'grave',
  dead: 'down',
};

const STATION_WORDS: Record<Station, string> = {
  deck: 'on deck',
  rigging: 'into the rigging',
  below: 'below decks',
};

const WORK_WORDS = {
  rouse: ['rouse the crew of', 'rouses the crew of'],
  lay: ['lay the guns of', 'lays the guns of'],
  pump: ['slow the leak in', 'slows the leak in'],
  mend: ['stop the leak in', 'stops the leak in'],
} as const;

const RUSE_WORDS = {
  confuse: ['wrong-foot %', 'wrong-foots %'],
  hide: ['hide the ship from %', 'hides the ship from %'],
  reef: ['lure % onto a reef', 'lures % onto a reef'],
} as const;

const RAM_WORDS = { side: 'amidships', bow: 'head on', stern: 'from astern' };

const gunsIn = (arc?: Arc) => (arc ? (isSide(arc) ? `${arc} broadside` : `${arc} guns`) : 'guns');

const isWon = ({ characterId }: { characterId: string }, { rolls }: Aftermath) =>
  rolls.some((roll) => roll.characterId === characterId && roll.name === 'check' && roll.success);

const ruseOn = (context: NarrationContext, { ruse, targetId }: Of<'RuseTried'>, isDone: boolean) =>
  RUSE_WORDS[ruse][isDone ? 1 : 0].replace('%', () => context.name(targetId));

function aboardPhrase(context: NarrationContext, { targetId, station, isMove }: Of<'WentAboard'>) {
  if (!station) return ['leave', context.name(targetId)] as const;
  const where = STATION_WORDS[station];
  return [
    'move',
    isMove ? where : `aboard ${context.name(targetId)}${station === 'deck' ? '' : `, ${where}`}`,
  ] as const;
}

function adjustments({
  heading,
  hull,
  rigging,
  crewLost,
  leak,
  hasStruck,
  loaded,
}: Of<'ShipAdjusted'>): string {
  const changes = Object.entries({
    heading,
    hull,
    rigging,
    crew: crewLost,
    leak,
    morale: hasStruck,
    guns: loaded,
  });
  return listed(changes.flatMap(([what, value]) => (value === undefined ? [] : what)));
}

// G7: what someone does about a ship that is hidden goes untold, and an attack on one does not say how it lies.
const sentences: Sentences<ShipEvent, typeof disclosure> = {
  CommandChanged: (context, event) =>
    ifSeen(context, event.targetId) &&
    `${who(context, event)} ${event.isGivenUp ? 'gives up' : 'takes'} command of ${context.name(event.targetId)}.`,
  WentAboard(context, event) {
    const [verb, rest] = aboardPhrase(context, event);
    return ifSeen(context, event.targetId) && `${allWho(context, event, verb)} ${rest}.`;
  },
  ShipHelped: (context, event) =>
    ifSeen(context, event.targetId) &&
    `${who(context, event)} tries to ${WORK_WORDS[event.work][0]} ${context.name(event.targetId)}.`,
  RuseTried: (context, event) => `${who(context, event)} tries to ${ruseOn(context, event, false)}.`,
  GunsFired(context, event) {
    const isSeen = ifSeen(context, event.targetId);
    const at = `${isSeen && event.aim === 'rigging' ? 'the rigging of ' : ''}${context.name(event.targetId)}`;
    return `${who(context, event)} fires ${event.arc ? `its ${gunsIn(event.arc)} ` : ''}at ${at}${isSeen && event.raking ? ', raking it' : ''}.`;
  },
  Steered(context, event) {
    const way = COMPASS[event.heading] ?? '';
    return `${who(context, event)} ${toFives(event.feet) > 0 ? `sails ${toFives(event.feet)} ft, heading ${way}` : `turns ${way}`}.`;
  },
  TackTried: (context, event) => `${who(context, event)} tries to tack.`,
  TackEnded: (context, event) =>
    `${who(context, event)} ${event.failedTacks > 0 ? 'is caught in irons, head to wind' : 'can sail through the wind this round'}.`,
  Rammed: (context, event) =>
    `${who(context, event)} rams ${context.name(event.targetId)}${ifSeen(context, event.targetId) ? ` ${RAM_WORDS[event.angle]}` : ''}.`,
  Boarded: (context, event) => `${who(context, event)} grapples and boards ${context.name(event.targetId)}.`,
  ShipMarked(context, event) {
    const { track, mark } = event;
    const more =
      mark !== 'dead' ? ` (${track} ${mark})` : track === 'hull' ? ', and anyone aboard is in the water' : '';
    return `${who(context, event)} ${MARK_WORDS[track][mark][0]}${more}.`;
  },
  CrewLost: (context, event) => `${who(context, event)} loses ${event.hands ?? 'some'} of its crew.`,
  GunsLost: (context, event) =>
    `${who(context, event)} loses ${event.count === undefined ? `some ${event.arc} guns` : counted(event.count, `${event.arc} gun`)}.`,
  LeakChanged: (context, event) =>
    `${who(context, event)} ${event.leak ? `springs a ${event.leak} leak` : 'stops leaking'}.`,
  MoraleChanged: (context, event) =>
    `The crew of ${context.name(event.characterId)} ${event.hasStruck ? 'stops fighting' : 'rallies'}.`,
  ShipAdjusted: (context, event) =>
    `The GM sets the ${adjustments(event)} of ${context.name(event.characterId)}.`,
  ShipRefitted: (context, event) =>
    `${who(context, event)} ${listed([...(event.only === 'crew' ? [] : ['is repaired']), ...(event.only === 'repairs' ? [] : ['takes on a full crew'])])}.`,
  WindSet: (_context, { from }) =>
    from === null ? 'The wind no longer matters.' : `The wind blows from the ${COMPASS[from] ?? ''}.`,
  StationTaken: () => undefined,
  CrewCalledUp: () => undefined,
  SpeechesCounted: () => undefined,
};

const headlines: Headlines<ShipEvent, typeof disclosure> = {
  WentAboard(context, event) {
    const [verb, rest] = aboardPhrase(context, event);
    return `${allDo(context, event.characterIds, `${verb}s`)} ${rest}.`;
  },
  ShipHelped: (context, event, after) =>
    `${who(context, event)} ${isWon(event, after) ? WORK_WORDS[event.work][1] : `fails to ${WORK_WORDS[event.work][0]}`} ${context.name(event.targetId)}.`,
  RuseTried(context, event, after) {
    const isDone = isWon(event, after);
    const harm = whatBefell(
      context,
      after.results.filter(({ struck, characterId }) => struck && characterId === event.targetId),
    );
    const deed = `${who(context, event)} ${isDone ? '' : 'fails to '}${ruseOn(context, event, isDone)}.`;
    return fitted([deed, harm].filter(Boolean), (each) => each.join(' '));
  },
  GunsFired: (context, event, { results }) =>
    whatCameOf(
      context,
      {
        tries: `fires at ${context.name(event.targetId)}`,
        means: event.arc && (isSide(event.arc) ? 'broadside' : 'volley'),
        ...doer(context, event),
      },
      results,
    ),
  TackTried: (context, event, after) =>
    isWon(event, after)
      ? `${who(context, event)} tacks, and can sail through the wind.`
      : whatCameOf(context, { tries: 'fails to tack', ...doer(context, event) }, after.results),
  Rammed(context, event, { results }) {
    const deed = `${doer(context, event).who} rams ${context.name(event.targetId)}`;
    const harm = whatBefell(context, atLeast('hurt', results));
    return harm ? fitted([`${deed}.`, harm], (each) => each.join(' ')) : `${deed}, to no effect.`;
  },
};

const results: Results<ShipEvent, typeof disclosure> = {
  ShipMarked(_context, { characterId, track, mark }) {
    const [is, does] = MARK_WORDS[track][mark];
    return { characterId, weight: WEIGHTS[mark], degree: SHIP_MARKS.indexOf(mark), is, does, struck: true };
  },
  // It outweighs the mark that brought it about.
  MoraleChanged: (_context, { characterId, hasStruck }) =>
    hasStruck
      ? {
          characterId,
          weight: 'grave',
          degree: SHIP_MARKS.length,
          is: 'gives up the fight',
          does: 'breaks the crew of %',
          struck: true,
        }
      : undefined,
  TackEnded: (_context, { characterId, failedTacks }) =>
    failedTacks > 0 ? { characterId, weight: 'affected', is: 'is caught in irons' } : undefined,
};

export const shipStory: Story<ShipCommand, ShipEvent> = {
  disclosure,
  sentences,
  headlines,
  results,
  asides: ['Steered', 'CrewLost'],
  routine: ['Steered', 'WentAboard'],
  // A ship's own sentence says how far it sails. A ramming is told without its last yards.
  omits: ({ type }, event) =>
    (type === 'Sail' && event.type === 'Moved') ||
    (type === 'Ram' && (event.type === 'Moved' || event.type === 'Steered')),
  highlight(event: ShipEvent) {
    if (event.type === 'ShipMarked' && event.track === 'hull' && event.mark === 'dead')
      return { kind: 'down', how: 'sunk' };
    return event.type === 'Boarded' || event.type === 'Rammed' ? { kind: 'deed' } : undefined;
  },
  labels: {
    parts: {
      guns: 'half the guns',
      margin: 'half the margin',
      'short-handed': 'short-handed',
    },
    kinds: { seamanship: 'roll' },
  },
};

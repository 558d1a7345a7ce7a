import { counted, spaced } from '../../../english.ts';
import type { OfType } from '../../../unions.ts';
import type { Cause } from '../../model/distraction-causes.ts';
import type { Ending } from '../../model/effect.ts';
import type { UpkeepEvent } from '../../model/events/upkeep-events.ts';
import { idsOf } from '../../model/targets.ts';
import {
  BARE_FACT,
  type NarrationContext,
  type Headlines,
  type Results,
  type Sentences,
  type Story,
  type Told,
} from '../../rules/wording/story.ts';
import { allDo } from '../../rules/wording/outcome.ts';
import { modifierChoices, onTargets, who } from '../../rules/wording/phrases.ts';
import type { UpkeepCommand } from './commands.ts';

const disclosure = {
  EffectBegan: { revealed: ['powerName', 'targets'], hidden: ['powerName', 'targets'] },
  TargetsFreed: { revealed: ['powerName', 'targets', 'cause'], hidden: ['powerName', 'targets'] },
  EffectEnded: { revealed: ['powerName', 'targets', 'cause'], hidden: ['powerName', 'targets'] },
  WardMarked: { revealed: ['powerName', 'targets'], hidden: ['powerName', 'targets'] },
  UpkeepPaid: { revealed: ['powerName'] },
  DeathFelt: BARE_FACT,
  Distracted: { revealed: ['cause'] },
} as const;

const ENDS: Record<Exclude<Ending, 'replaced' | 'dropped'>, string> = {
  dismissed: 'is ended by the GM',
  lapsed: 'lapses',
  distracted: 'slips away',
  helpless: 'ends',
  unlinked: 'ends with its link',
  expired: 'runs out',
  scene: 'ends with the scene',
  resisted: 'is shaken off',
  woken: 'is broken by the pain',
  broken: 'is broken by the attack',
  removed: 'ends',
};

function ending(
  context: NarrationContext,
  event: OfType<Told<UpkeepEvent, typeof disclosure>, 'EffectEnded' | 'TargetsFreed'>,
): string | undefined {
  const { cause, powerName, characterId, targets } = event;
  const power = `${powerName}${onTargets(context, targets)}`;
  if (cause === undefined) return `${power} ends.`;
  if (cause === 'replaced') return undefined;
  return cause === 'dropped'
    ? `${who(context, event)} drops ${power}.`
    : `${context.name(characterId)}'s ${power} ${ENDS[cause]}.`;
}

const DISTRACTIONS: Partial<Record<Cause, string>> = { earthquake: 'an earthquake', grappled: 'a grapple' };

const shakenBy = (cause: Cause) => `is shaken by ${DISTRACTIONS[cause] ?? spaced(cause)}`;

const sentences: Sentences<UpkeepEvent, typeof disclosure> = {
  EffectBegan: (context, event) => `${event.powerName} takes hold${onTargets(context, event.targets)}.`,
  TargetsFreed: ending,
  EffectEnded: ending,
  WardMarked: (context, { powerName, targets }) =>
    `${powerName} now lies${onTargets(context, targets) || ' on no one'}.`,
  BonusShifted: (context, event) => `${who(context, event)} moves the bonus of ${event.powerName}.`,
  UpkeepPaid: (context, event) => `${who(context, event)} keeps ${event.powerName} up.`,
  DeathFelt: (context, event) => `${who(context, event)} feels the death through the link.`,
  Distracted: (context, event) => `${who(context, event)} ${shakenBy(event.cause)}.`,
};

const headlines: Headlines<UpkeepEvent, typeof disclosure> = {
  Distracted(context, _event, { rolls }) {
    const lost = rolls.filter(({ success }) => success === false);
    const ids = (lost.length > 0 ? lost : rolls).map(({ characterId }) => characterId);
    return ids.length > 0
      ? `${allDo(context, ids, lost.length > 0 ? 'loses' : 'keeps')} concentration.`
      : undefined;
  },
};

const results: Results<UpkeepEvent, typeof disclosure> = {
  Distracted: (_context, { characterId, cause }) => ({ characterId, weight: 'touched', is: shakenBy(cause) }),
  EffectBegan: (_context, { targets }) =>
    idsOf(targets).map((characterId) => ({ characterId, weight: 'affected', does: 'takes hold on %' })),
};

export const upkeepStory: Story<UpkeepCommand, UpkeepEvent> = {
  disclosure,
  sentences,
  headlines,
  results,
  asides: ['EffectEnded', 'TargetsFreed'],
  labels: {
    parts: { 'powers-up': (count) => counted(Number(count), 'power') },
    rolls: { resist: (save, power) => `${save} against ${power}` },
  },
  choices: (_context, command) =>
    command.type === 'ResistPower' ? modifierChoices({ roll: command.modifier }) : [],
};

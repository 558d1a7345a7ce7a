import { listed, spaced } from '../../english.ts';
import type { OfType } from '../../unions.ts';
import type { PowerEvent } from '../../rules/powers/events.ts';
import { describeTime } from '../../rules/powers/timing.ts';
import type { Cause } from '../../rules/upkeep/causes.ts';
import type { Ending } from '../../rules/upkeep/ending.ts';
import type { UpkeepEvent } from '../../rules/upkeep/events.ts';
import type { Told } from '../disclose.ts';
import type { Lens } from '../lens.ts';
import { onTargets, who, type Wording } from './names.ts';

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
  removed: 'ends',
};

function ending(lens: Lens, event: OfType<Told, 'EffectEnded' | 'TargetsFreed'>): string | undefined {
  const { cause, powerName, characterId, targets } = event;
  const power = `${powerName}${onTargets(lens, targets)}`;
  if (cause === undefined) return `${power} ends.`;
  if (cause === 'replaced') return undefined;
  return cause === 'dropped'
    ? `${who(lens, event)} drops ${power}.`
    : `${lens.name(characterId)}'s ${power} ${ENDS[cause]}.`;
}

const LOST = {
  abandoned: 'abandons',
  broken: 'loses the thread of',
  helpless: 'never finishes',
  targetless: 'has no target left for',
  scene: 'runs out of time for',
};

const DISTRACTIONS: Partial<Record<Cause, string>> = { earthquake: 'an earthquake', grappled: 'a grapple' };

export const powerWording: Wording<PowerEvent | UpkeepEvent> = {
  RanksSpentOnResilience: (lens, event) =>
    `${who(lens, event)} puts ${event.ranks || 'no'} ${event.ranks === 1 ? 'rank' : 'ranks'} into Resilience.`,
  CastBegun: (lens, event) =>
    `${who(lens, event)} begins casting ${event.powerName}${onTargets(lens, event.targets)}${
      event.casting ? `, which takes ${describeTime(event.casting.timing)}` : ''
    }.`,
  CastLost: (lens, event) => `${who(lens, event)} ${LOST[event.cause]} ${event.powerName}.`,
  PowerCast: (lens, event) =>
    `${who(lens, event)} casts ${event.powerName}${onTargets(lens, event.targets)}.`,
  Shielded: (lens, event) => `${event.powerName} breaks against ${who(lens, event)}'s shield.`,
  PowerDefined: (_lens, { power }) => `The GM defines the power ${power.name}.`,
  PowerRenamed: (_lens, { from, to }) => `${from} is now called ${to}.`,
  PowerRemoved: (_lens, { powerName }) => `The GM removes the power ${powerName}.`,
  PowersOffered: (lens, event) =>
    `${who(lens, event)} brings ${listed(event.offers.map(({ power }) => power.name))}, for the GM to accept.`,
  OffersAnswered: (lens, event) =>
    event.declined.length > 0
      ? `The GM declines ${who(lens, event)}'s ${listed(event.declined)}.`
      : `The GM accepts ${who(lens, event)}'s home-made powers.`,

  EffectBegan: (lens, event) => `${event.powerName} takes hold${onTargets(lens, event.targets)}.`,
  TargetsFreed: ending,
  EffectEnded: ending,
  UpkeepPaid: (lens, event) => `${who(lens, event)} keeps ${event.powerName} up.`,
  Distracted: (lens, event) =>
    `${who(lens, event)} is shaken by ${DISTRACTIONS[event.cause] ?? spaced(event.cause)}.`,
};

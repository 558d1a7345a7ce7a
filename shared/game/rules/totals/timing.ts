import { isRefusal, rule, type Refusal } from '../../../engine/index.ts';
import { counted, listed, titled } from '../../../english.ts';
import { featsUsedIn } from '../../content/feats/casting-feats.ts';
import { philosophyOf } from '../../content/heroes/philosophies.ts';
import type { PowerRules } from '../../content/powers/power-rules.ts';
import type { CastRequest, Timing } from '../../model/casting.ts';
import { CASTING_TIMES, type CastingTime } from '../../model/power.ts';
import type { Sheet } from '../../model/sheet.ts';
import { coversArea } from './casting.ts';

const ROUNDS: Record<CastingTime, number> = {
  free: 0,
  move: 0,
  standard: 0,
  'full-round': 1,
  minute: 10,
  hour: 600,
  day: 14_400,
};

interface Span {
  time: CastingTime;
  rounds: number;
}

const spanOf = (time: CastingTime): Span => ({ time, rounds: ROUNDS[time] });
const rank = (time: CastingTime) => CASTING_TIMES.indexOf(time);
const shifted = ({ time }: Span, steps: number) => spanOf(CASTING_TIMES[rank(time) + steps] ?? time);

/** The targets after the first, unless an area or a feat makes them free (P8, P9). */
export const extraTargets = (power: PowerRules, request: CastRequest) =>
  coversArea(power, request) ? 0 : Math.max(0, (request.targets?.length ?? 0) - 1);

/** How long a cast takes: the philosophy, then several targets, feats, and either haste or patience. */
export function timeCast(sheet: Sheet, power: PowerRules, request: CastRequest): Timing | Refusal {
  const quickening = featsUsedIn(request).find(({ quickens }) => quickens);
  if (power.time === 'always-on') return rule`${power.name} is always on, and is never cast.`;
  if (power.time === 'reaction') {
    const altered = request.fast === true || quickening !== undefined || request.time !== undefined;
    return altered
      ? rule`A reaction is neither hurried nor extended.`
      : { time: 'reaction', rounds: 0, extension: 0 };
  }

  // Q3: an item takes a standard action, whatever it holds.
  let span = spanOf(request.item ? 'standard' : power.time);
  if (!request.item && philosophyOf(sheet)?.slow && span.rounds < ROUNDS.minute) span = shifted(span, 1);
  if (extraTargets(power, request) > 0)
    span = span.rounds ? { ...span, rounds: span.rounds + 1 } : spanOf('full-round');
  if (quickening) {
    if (span.time !== 'standard' && span.rounds !== 1) {
      return rule`${titled(quickening.id)} works on a full-round or standard cast, and this one takes ${describeTime(span)}.`;
    }
    span = shifted(span, -1);
  }

  const extension = request.time === undefined ? 0 : rank(request.time) - rank(span.time);
  if (extension < 0) return rule`This cast takes at least ${describeTime(span)}. A Fast Task can shorten it.`;
  if (extension > 0) {
    return request.fast
      ? rule`A cast is either hurried or extended, not both.`
      : { ...shifted(span, extension), extension };
  }
  const final = request.fast ? hurried(span) : span;
  return isRefusal(final) ? final : { time: final.time, rounds: final.rounds, extension };
}

/** P12: a Fast Task is one category quicker, or a quarter off anything longer than a round. */
function hurried(span: Span): Span | Refusal {
  if (span.time === 'free') return rule`This cast is a free action already, and needs no Fast Task.`;
  return span.rounds > 1 ? { ...span, rounds: Math.ceil(span.rounds * 0.75) } : shifted(span, -1);
}

/** P11: such a cast is in progress until it is finished, and rolls then. */
export const isLongCast = ({ extension, rounds }: Timing) => extension > 0 || rounds > 1;

/** P11: outside combat the GM keeps the clock. */
export const takesMinutes = ({ rounds }: Timing) => rounds >= ROUNDS.minute;

export function describeTime({ time, rounds }: Pick<Timing, 'time' | 'rounds'>): string {
  if (time === 'reaction') return 'a reaction';
  if (rounds <= 1) return `a ${time} action`;
  let left = rounds;
  const spans = (['day', 'hour', 'minute', 'full-round'] as const).flatMap((unit) => {
    const count = Math.floor(left / ROUNDS[unit]);
    left %= ROUNDS[unit];
    return count ? [counted(count, unit === 'full-round' ? 'round' : unit)] : [];
  });
  return listed(spans);
}

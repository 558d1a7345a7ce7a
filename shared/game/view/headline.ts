// An entry's outcome in one line. G7: all of it is made from the events as they were disclosed to the viewer.
import { ifSeen, subjectsOf, type GameNarration, type Mentions } from '../../engine/index.ts';
import { splitNumber } from '../../names.ts';
import { naturalFace } from '../model/roll.ts';
import { atLeast, fitted, weightiest, whatBefell, type Result } from '../rules/wording/outcome.ts';
import type { NarrationContext, ToldRoll } from '../rules/wording/story.ts';
import { topicOfCommand, topicOfEvent, type GameEvent } from '../topics/index.ts';
import { storyOf } from './stories.ts';

/** An event that a viewer is told of, with its sentence in the entry's text. */
export interface Step {
  event: GameEvent;
  sentence?: string;
}

const CLOCK = ['TurnEnded', 'TurnStarted', 'RoundStarted', 'ClockCaughtUp'];

const CRIES = { critical: 'Critical! ', 'natural-20': 'Natural 20! ', 'natural-1': 'Natural 1! ' };

/** The dice on which a deed hangs, unlike those that only tire or heal whoever does it. */
const DECIDING = ['attack', 'check'];

/** What such a die may be thrown for, without the deed hanging on it. */
const BESIDE = ['critical', 'earn-a-living', 'land-safely', 'regain-conviction', 'stay-up', 'tumble-in'];

const SAVES = ['save', 'toughness'];

const isAside = ({ event }: Step) => storyOf(event).isAside;

const rollsIn = (steps: readonly Step[]) =>
  steps.map(({ event }) => event).filter((event) => event.type === 'DieRolled');

function resultsOf(context: NarrationContext, steps: readonly Step[]): Result[] {
  const results: Result[] = [];
  for (const { event } of steps) {
    const found = storyOf(event).results?.(context, event as never);
    if (found) results.push(...(Array.isArray(found) ? found : [found]));
  }
  return results;
}

/** A hit that concealment then sends astray counts as a miss. */
function withStraysMissing(steps: readonly Step[]): readonly Step[] {
  const rolls = rollsIn(steps);
  if (!rolls.some(({ name }) => name === 'concealment')) return steps;
  const strays = new Set<GameEvent>(
    rolls.filter((_, index) => rolls[index + 1]?.name === 'concealment' && !rolls[index + 1]?.success),
  );
  return steps.map((step) =>
    strays.has(step.event) ? { ...step, event: { ...step.event, success: false } as GameEvent } : step,
  );
}

/**
 * An NPC's check to stay alive, and the end of it for one of a numbered group. Who is a minion is on a secret
 * sheet (G7), so this goes by the name.
 */
export function isDyingMinions(
  context: NarrationContext,
  event: GameEvent,
  before: GameEvent | undefined,
  isHero: (id: string) => boolean,
): boolean {
  const isCheck = (each?: GameEvent) => each?.type === 'DieRolled' && each.purpose === 'stay-alive';
  const isEnd = (event.type === 'Died' || event.type === 'Stabilised') && isCheck(before);
  const [id = ''] = subjectsOf(event);
  return (isEnd ? splitNumber(context.name(id))[1] !== undefined : isCheck(event)) && !isHero(id);
}

function luckIn(rolls: readonly ToldRoll[], doerIds: readonly string[]): keyof typeof CRIES | undefined {
  if (rolls.some(({ purpose, success }) => purpose === 'critical' && success)) return 'critical';
  const all = rolls.filter(({ characterId }) => doerIds.length === 1 && characterId === doerIds[0]);
  const deciding = all.filter(
    ({ name, purpose = '' }) => DECIDING.includes(name) && !BESIDE.includes(purpose),
  );
  // A save counts only for one who did nothing but suffer, and it is the last that settles their fate.
  const own = (deciding.length > 0 ? deciding : all.filter(({ name }) => SAVES.includes(name)).slice(-1))
    // A power that cannot fail does much the same on any die.
    .filter(({ kind, success }) => kind !== 'power' || success !== null);
  const showing = (face: number) => own.filter((roll) => naturalFace(roll) === face);
  if (showing(20).some(({ success }) => success !== false)) return 'natural-20';
  return showing(1).length > 0 && !own.some(({ success }) => success) ? 'natural-1' : undefined;
}

/** Who struck whom: each attack that was rolled, and then whoever else the deed reached. */
function blowsIn(
  context: NarrationContext,
  rolls: ToldRoll[],
  results: Result[],
  doerIds: readonly string[],
) {
  const struck = weightiest(
    results.filter((result) => result.struck !== undefined && ifSeen(context, result.characterId)),
  );
  const isStopped = (id: string) =>
    struck.some((each) => each.characterId === id && each.weight === 'stopped');
  const aimed = rolls.flatMap(({ name, purpose = '', characterId: from, targetId, success }) => {
    const to = name === 'attack' && !['critical', 'aid'].includes(purpose) && ifSeen(context, targetId);
    return to ? { from, to, hit: success === true && !isStopped(to) } : [];
  });
  const from = doerIds.length === 1 ? ifSeen(context, doerIds[0]) : undefined;
  const others = struck
    .filter((each) => !aimed.some(({ to, hit }) => to === each.characterId && (hit || !each.struck)))
    .map(({ characterId: to, struck: hit = false }) => ({ from: from === to ? undefined : from, to, hit }));
  return aimed.length + others.length > 0 ? [...aimed, ...others] : undefined;
}

/** What the command did, and what the clock then brought. The `lead` is the step that says the most of the first. */
function split(command: Mentions, steps: readonly Step[]) {
  const isClock = ({ event }: Step) => CLOCK.includes(event.type);
  const isMain = (step: Step) => step.sentence !== undefined && !isAside(step) && !isClock(step);
  const ownAt = steps.findIndex(
    (step) => isMain(step) && topicOfEvent(step.event) === topicOfCommand(command),
  );
  const clockAt = steps.findIndex((step, index) => index > ownAt && isClock(step));
  const deed = clockAt < 0 ? steps : steps.slice(0, clockAt);
  const lead = steps[ownAt] ?? deed.find(isMain) ?? deed.find(({ sentence }) => sentence);
  if (lead) return { lead, deed, later: steps.slice(deed.length) };

  // A turn's end may itself bring a deed about, as when a slow cast comes due.
  const dueAt = steps.findIndex(
    (step) => isMain(step) && step.event.type !== 'DieRolled' && storyOf(step.event).headline,
  );
  const due = dueAt < 0 ? [] : steps.slice(dueAt).filter((step) => !isClock(step));
  return { lead: due[0], deed: due, later: steps.filter((step) => !due.includes(step)) };
}

/** `opening` is the sentence that the command's topic puts first, if it has one. */
export function outcomeOf(
  context: NarrationContext,
  command: Mentions,
  steps: readonly Step[],
  opening?: string,
): Pick<GameNarration, 'headline' | 'standout' | 'blows'> {
  const { lead, deed, later } = split(command, withStraysMissing(steps));
  const rolls: ToldRoll[] = rollsIn(deed);
  const results = resultsOf(context, deed);
  const own = lead && storyOf(lead.event).headline?.(context, lead.event as never, { rolls, results });
  const isResult = lead && lead.event.type !== 'DieRolled' && resultsOf(context, [lead]).length > 0;
  const told = opening ?? own ?? (isResult ? whatBefell(context, results) : undefined);

  const afterwards = resultsOf(context, later);
  const untold = told === undefined || opening ? [...results, ...afterwards] : afterwards;
  const doerIds = lead && !opening ? subjectsOf(lead.event) : [];
  // When several make the same roll, or take the same blow, a cry would not say whose die it was.
  const isShared = deed.some(
    ({ event }) =>
      event.type === lead?.event.type &&
      !('kind' in event && 'kind' in lead.event && event.kind !== lead.event.kind) &&
      subjectsOf(event).some((id) => !doerIds.includes(id)),
  );
  const luck = luckIn(rolls, isShared ? [] : doerIds);
  const did = told ?? lead?.sentence;
  const sentenceOf = (type: string) => {
    const { event, sentence } = later.findLast((step) => step.sentence && step.event.type === type) ?? {};
    const short = event && storyOf(event).headline;
    return short?.(context, event as never, { rolls, results }) ?? sentence;
  };
  const round = lead?.event.type === 'CombatStarted' ? undefined : sentenceOf('RoundStarted');
  const turn = sentenceOf('TurnStarted');
  const clock = [!turn && !did && sentenceOf('TurnEnded'), round, turn].filter(Boolean).join(' ');
  const befell = whatBefell(context, atLeast('hurt', untold));
  const parts = [did && `${luck ? CRIES[luck] : ''}${did}`, befell].filter(Boolean);

  const isKnockout = atLeast('down', [...results, ...afterwards]).length > 0;
  return {
    // A turn's end says whose turn it is, however much else it has to say.
    headline: `${fitted(parts, (each) => each.join(' '))} ${clock}`.trim() || undefined,
    standout:
      (lead && storyOf(lead.event).standout?.(lead.event as never)) ??
      (luck === 'critical' || !isKnockout ? luck : 'knockout'),
    // Of a group, some may be unseen, so only a roll says who struck.
    blows: blowsIn(context, rolls, results, own && !('characterIds' in lead.event) ? doerIds : []),
  };
}

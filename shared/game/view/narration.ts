import type { Target } from '../model/effect.ts';
import { asTargets, targetsOf, THE_AREA } from '../model/targets.ts';
import {
  seenAmong,
  subjectsOf,
  type GameNarration,
  type Mentions,
  type NarrationInput,
  type Viewpoint,
} from '../../engine/index.ts';
import { listed } from '../../english.ts';
import { CORE_LABELS, type Labels } from '../rules/wording/labels.ts';
import type { NarrationContext } from '../rules/wording/story.ts';
import { charactersIn, gather, topicOfCommand, type GameCommand, type GameEvent } from '../topics/index.ts';
import { closedIn } from '../topics/senders.ts';
import { isDyingMinions, outcomeOf, type Step } from './headline.ts';
import { storyOf } from './stories.ts';

export const LABELS: Labels = {
  parts: { ...CORE_LABELS.parts, ...gather<Labels['parts']>(({ story }) => story.labels?.parts) },
  kinds: gather(({ story }) => story.labels?.kinds),
  rolls: gather(({ story }) => story.labels?.rolls),
};

export const narrationContextOf = ({ isGm, sight, isHidden, name }: Viewpoint): NarrationContext => ({
  isGm,
  sight,
  isHidden,
  name,
  labels: LABELS,
});

const isSecret = (event: GameEvent) => 'secret' in event && event.secret === true;

/** An event about no character, such as a new home-made power, is the GM's secret unless it is public. So is a secret roll. */
export const isForGmAlone = (event: GameEvent) =>
  isSecret(event) || (subjectsOf(event).length === 0 && storyOf(event).disclosure !== 'public');

/** G7: as much of an event as the viewer may know, or nothing. Wording is given only this. */
function disclose(event: GameEvent, viewpoint: Viewpoint): GameEvent | undefined {
  if (viewpoint.isGm) return event;
  if (isForGmAlone(event)) return undefined;
  const subjects = subjectsOf(event);
  const rule = storyOf(event).disclosure;
  if (rule === 'public' || subjects.every((id) => viewpoint.sight(id) === 'whole')) return event;
  if (typeof rule !== 'object' || rule.only?.(event as never) === false) return undefined;

  const seen = seenAmong(viewpoint, subjects);
  if (seen.length > 0)
    return pick(event, rule.revealed, 'characterIds' in event ? { characterIds: seen } : {});
  const touched = seenAmong(viewpoint, targetsOf(event));
  if (!rule.hidden || touched.length === 0) return undefined;
  return pick(event, rule.hidden, {
    ...('characterIds' in event && { characterIds: [] }),
    ...('targets' in event && event.targets && { targets: asTargets(touched) }),
  });
}

/** The result lacks fields. Each topic's wording is typed to expect that, by `Told`. */
function pick(event: GameEvent, fields: readonly string[], narrowed: object): GameEvent {
  const whole: Record<string, unknown> = event;
  const kept: Record<string, unknown> = { type: event.type, characterId: whole.characterId };
  for (const field of fields) kept[field] = whole[field];
  return Object.assign(kept, narrowed) as GameEvent;
}

/**
 * G7: an area catches the hidden unawares, so what someone in sight does is told without them. One who is named in the
 * command was aimed at, and stays as "someone", until a power lets them go. The area is a target only when no one else is.
 */
function withoutUnseen(event: GameEvent, viewpoint: Viewpoint, command: Mentions, isArea: boolean) {
  const isFreeing = event.type === 'TargetsFreed';
  const isUnseen = (id?: string) =>
    id !== undefined &&
    viewpoint.sight(id) === 'hidden' &&
    (isFreeing || !charactersIn(command).includes(id));
  if (isArea && 'targetId' in event && isUnseen(event.targetId)) return undefined;
  const all: readonly Target[] = ('targets' in event && event.targets) || [];
  if (!all.some((each) => each.label === THE_AREA.label || isUnseen(each.characterId))) return event;
  const seen = all.filter(({ characterId }) => !isUnseen(characterId));
  const targets = seen.length > 1 ? seen.filter(({ label }) => label !== THE_AREA.label) : seen;
  return targets.length > 0 ? ({ ...event, targets } as GameEvent) : isFreeing ? undefined : event;
}

/** An NPC who becomes a hero is seen whole from that entry on, but what their sheet said before stays secret. */
const withoutNpcSheet = (event: GameEvent, changedKind: readonly string[]): GameEvent =>
  event.type === 'SheetChanged' && changedKind.includes(event.characterId)
    ? { type: event.type, characterId: event.characterId, from: { kind: 'npc' }, to: { kind: 'hero' } }
    : event;

function choicesSentence(context: NarrationContext, command: Mentions): string | undefined {
  if (context.sight(command.characterId ?? '') !== 'whole' || command.characterId === undefined)
    return undefined;
  const choices = topicOfCommand(command)?.story.choices?.(context, command as GameCommand) ?? [];
  const made = choices.filter((choice) => typeof choice === 'string');
  return made.length > 0 ? `(With ${listed(made)}.)` : undefined;
}

/** `joined` holds the types that have had their one sentence, so that a long entry is searched once for each. */
function sentenceFor(
  context: NarrationContext,
  event: GameEvent,
  told: GameEvent[],
  joined: Set<string>,
): string | undefined {
  if (joined.has(event.type)) return undefined;
  const { sentence, joint: together } = storyOf(event);
  const alike = together ? told.filter(({ type }) => type === event.type) : [];
  if (!together || alike.length < 2) return sentence(context, event as never);
  joined.add(event.type);
  return together(context, alike as never);
}

/** "Goran is bruised (×2).", for the same sentence twice running. */
function withoutRepeats(sentences: string[]): string[] {
  const told: string[] = [];
  let times = 0;
  for (const [index, sentence] of sentences.entries()) {
    times++;
    if (sentence === sentences[index + 1]) continue;
    told.push(times > 1 ? `${sentence.slice(0, -1)} (×${times}).` : sentence);
    times = 0;
  }
  return told;
}

/** What the command did, and after that whatever came of bringing the clock to it. Whose turn it was goes without saying. */
function ownFirst(events: readonly GameEvent[]): readonly GameEvent[] {
  const end = events.findLastIndex(({ type }) => type === 'ClockCaughtUp');
  if (end < 0 || end === events.length - 1) return events;
  const earlier = events
    .slice(0, end)
    .filter(({ type }) => type !== 'TurnStarted' && type !== 'ClockCaughtUp');
  return [...events.slice(end + 1), { type: 'ClockCaughtUp' }, ...earlier];
}

export function narrateGame(
  { command, events, changedKind, isHero = () => false }: NarrationInput<GameEvent>,
  viewpoint: Viewpoint,
): GameNarration {
  const context = narrationContextOf(viewpoint);
  const isArea = events.some(({ type }) => type === 'AreaPlaced');
  const told = ownFirst(events)
    .map((event) => disclose(viewpoint.isGm ? event : withoutNpcSheet(event, changedKind), viewpoint))
    .map((event) => event && withoutUnseen(event, viewpoint, command, isArea))
    .filter((event) => event !== undefined);
  const closes = closedIn(command, events).filter((id) => viewpoint.sight(id) === 'whole');
  const narration: GameNarration = {
    sentences: [],
    rolls: [],
    characterIds: charactersIn(...told),
    suffix: choicesSentence(context, command),
    secret: told.some(isSecret) || undefined,
    closes: closes.length > 0 ? closes : undefined,
    routine: true,
  };
  const joined = new Set<string>();
  const ofCommand = topicOfCommand(command)?.story;
  const opening = ofCommand?.opening?.(command as GameCommand);
  if (opening) Object.assign(narration, { sentences: [opening], routine: false });
  let ownSentences = Infinity;
  const steps: Step[] = [];
  for (const [index, event] of told.entries()) {
    const story = storyOf(event);
    if (event.type === 'ClockCaughtUp') ownSentences = narration.sentences.length;
    const sentence = ofCommand?.omits?.(command, event)
      ? undefined
      : sentenceFor(context, event, told, joined);
    const { roll, notes, marker } = story.annotate?.(context, event as never) ?? {};
    const isFirstEarlier = ownSentences > 0 && narration.sentences.length === ownSentences;
    if (sentence) narration.sentences.push(isFirstEarlier ? `Before that: ${sentence}` : sentence);
    const isMinions = isDyingMinions(context, event, told[index - 1], isHero);
    if (!isMinions) steps.push({ event, sentence });
    if (roll) narration.rolls.push(isMinions ? { ...roll, routine: true } : roll);
    if ((sentence ?? roll) && !isMinions && !story.isRoutine) narration.routine = false;
    narration.notes ??= notes;
    narration.marker ??= marker;
  }
  narration.sentences = withoutRepeats(narration.sentences);
  return Object.assign(narration, outcomeOf(context, command, steps, opening));
}

/** G7: what a recap may make of some events, each with its characters and its sentence as this viewer knows them. */
export function highlightsOf(events: readonly GameEvent[], viewpoint: Viewpoint) {
  return events.flatMap((whole) => {
    const story = storyOf(whole);
    const event = story.highlight && disclose(whole, viewpoint);
    const highlight = event && story.highlight?.(event as never);
    if (!highlight) return [];
    const text =
      highlight.kind === 'deed' ? story.sentence(narrationContextOf(viewpoint), event as never) : undefined;
    return { ...highlight, characterIds: subjectsOf(event), text };
  });
}

import { allWho, subjectsOf, type Mentions } from '../../../engine/index.ts';
import { counted, listed } from '../../../english.ts';
import { listedNames, numbered, splitNumber } from '../../../names.ts';
import type { OfType } from '../../../unions.ts';
import {
  BARE_FACT,
  type Disclosure,
  type Highlight,
  type NarrationContext,
  type Headlines,
  type Sentences,
  type Story,
  type Told,
} from '../../rules/wording/story.ts';
import { HEADLINE_LENGTH } from '../../rules/wording/outcome.ts';
import { who } from '../../rules/wording/phrases.ts';
import type { CharacterCommand } from './commands.ts';
import type { CharacterEvent } from '../../model/events/character-events.ts';
import { sheetChangesIn } from './sheet-wording.ts';

const disclosure = {
  CharacterCreated: { ...BARE_FACT, only: ({ inSight }) => inSight === true },
  CharacterRemoved: BARE_FACT,
  CharacterAdjusted: { revealed: ['fatigue', 'damage', 'dead'] },
} as const satisfies Disclosure<CharacterEvent>;

/** For the GM, who has known them by other numbers. */
function renumbering(
  context: NarrationContext,
  events: OfType<CharacterEvent, 'Renumbered'>[],
): string | undefined {
  const changed = events.filter(({ was, number }) => context.isGm && was !== number);
  const to = changed.map(({ characterId }) => context.name(characterId));
  const from = changed.map(({ was, number }, index) => {
    const name = to[index] ?? '';
    return numbered(number === undefined ? name : splitNumber(name)[0], was);
  });
  return changed.length > 0
    ? `(${listedNames(from)} ${from.length > 1 ? 'are' : 'is'} now ${listedNames(to)}.)`
    : undefined;
}

const sentences: Sentences<CharacterEvent, typeof disclosure> = {
  CharacterCreated: (context, event) => `${who(context, event)} enters the story.`,
  CharacterRemoved: (context, event) => `${who(context, event)} leaves the story.`,

  Renumbered: (context, event) => renumbering(context, [event]),

  LevelGained: (context, event) =>
    `${who(context, event)} reaches level ${event.level}, as ${/^[ae]/.test(event.role) ? 'an' : 'a'} ${event.role}.`,
  WealthChanged: (context, event) =>
    `${who(context, event)}'s Wealth ${event.to > event.from ? 'rises' : 'falls'} to ${event.to}.`,

  SheetChanged(context, event) {
    const changes = sheetChangesIn(event);
    if (event.to.kind === 'hero' && changes.length === 1) return `${who(context, event)} joins the party.`;
    return `${who(context, event)}'s sheet ${changes.length ? `changes: ${changes.join('; ')}` : 'stays as it was'}.`;
  },

  ProgressBrought(context, event) {
    const spent = event.triesSpent.reduce((total, { tries }) => total + tries, 0);
    const facts = [
      event.conviction !== undefined && `${event.conviction} Conviction`,
      spent !== 0 && `${counted(Math.abs(spent), 'Ki try', 'Ki tries')} ${spent > 0 ? 'spent' : 'granted'}`,
    ].filter((fact) => fact !== false);
    return facts.length ? `${who(context, event)} comes with ${listed(facts)}.` : undefined;
  },

  CharacterAdjusted(context, event) {
    const { fatigue, damage, dead, ki, tries, conviction } = event;
    const marks = Object.entries(damage ?? {}).flatMap(([mark, count]) =>
      count ? [count > 1 ? `${mark} ×${count}` : mark] : [],
    );
    const settings = [
      fatigue,
      damage && (marks.length ? marks.join(', ') : 'unhurt'),
      dead === undefined ? undefined : dead ? 'dead' : 'alive',
      ki === undefined ? undefined : `${ki} Ki`,
      tries === undefined ? undefined : counted(tries, 'Ki try', 'Ki tries'),
      conviction === undefined ? undefined : `${conviction} Conviction`,
    ].filter((setting) => setting !== undefined);
    return settings.length ? `The GM sets ${who(context, event)} to ${listed(settings)}.` : undefined;
  },
};

function highlight(event: Told<CharacterEvent, typeof disclosure>): Highlight | undefined {
  if (event.type === 'LevelGained') return { kind: 'deed' };
  if (event.type !== 'CharacterAdjusted') return undefined;
  const { dead, damage, fatigue } = event;
  if (dead) return { kind: 'down', how: 'dead' };
  if (damage?.dying) return { kind: 'down', how: 'dying' };
  if (damage?.unconscious || fatigue === 'unconscious') return { kind: 'down', how: 'out' };
  return damage?.disabled ? { kind: 'down', how: 'disabled' } : undefined;
}

const headlines: Headlines<CharacterEvent, typeof disclosure> = {
  SheetChanged(context, event) {
    const changes = sheetChangesIn(event);
    const line = `${who(context, event)}'s sheet changes: ${changes.join('; ')}.`;
    return line.length > HEADLINE_LENGTH ? `${who(context, event)}'s sheet changes.` : undefined;
  },
};

export const characterStory: Story<CharacterCommand, CharacterEvent> = {
  disclosure,
  sentences,
  headlines,
  asides: ['Renumbered'],
  highlight,
  joint: {
    Renumbered: renumbering,
    CharacterCreated: (context, events: Mentions[]) =>
      `${allWho(context, { characterIds: events.flatMap(subjectsOf) }, 'enter')} the story.`,
    CharacterRemoved: (context, events: Mentions[]) =>
      `${allWho(context, { characterIds: events.flatMap(subjectsOf) }, 'leave')} the story.`,
  },
};

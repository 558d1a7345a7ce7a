import { ifSeen, totalOf, viewTally, type RollView } from '../../../engine/index.ts';
import { counted, listed, stopped } from '../../../english.ts';
import type { OfType } from '../../../unions.ts';
import { checkName, joinCheck } from '../../model/checks.ts';
import type { RollEvent } from '../../model/events/roll-events.ts';
import { isNatural20, naturalFace, sum } from '../../model/roll.ts';
import { takesStunts } from '../../rules/totals/stunts.ts';
import { rollLabel } from '../../rules/wording/labels.ts';
import { addends, againstText, dieText, knownDifficulty } from '../../rules/wording/roll-wording.ts';
import { allDo, atLeast, fitted, whatBefell, whatCameOf } from '../../rules/wording/outcome.ts';
import { doer, modifierChoices, switchChoices, who } from '../../rules/wording/phrases.ts';
import type {
  Aftermath,
  Headlines,
  NarrationContext,
  Results,
  Sentences,
  Story,
  Told,
} from '../../rules/wording/story.ts';
import type { RollCommand } from './commands.ts';

const disclosure = {
  DieRolled: { revealed: ['kind', 'specialty', 'name', 'purpose', 'detail', 'targetId', 'success'] },
  StuntMade: { revealed: ['skill', 'note'] },
} as const;

type ToldEvent = Told<RollEvent, typeof disclosure>;
type ToldRoll = OfType<ToldEvent, 'DieRolled'>;

/** "Will save", or "power check on the T-Rex" */
function aimedLabel(context: NarrationContext, roll: ToldRoll): string {
  const { characterId, targetId = characterId } = roll;
  const label = rollLabel(context.labels, roll);
  return targetId === characterId ? label : `${label} on ${context.name(targetId)}`;
}

function viewRoll(context: NarrationContext, roll: ToldRoll): RollView {
  const { name, success, characterId, die, bonus, nth, rerolled, byHand = false } = roll;
  const target = ifSeen(context, roll.targetId);
  if (die === undefined || !bonus) return { name, target, success };

  const total = die + sum(bonus);
  const reroll = rerolled ? ` (${rerolled.join(', re-rolled ')}${rerolled[1] <= 10 ? ' + 10' : ''})` : '';
  const added = bonus.length ? `${addends(context, bonus)} = ${total}` : '';
  const arithmetic = `${dieText(roll)} ${die}${reroll}${byHand ? ' by hand' : ''}${added}`;
  return {
    name,
    target,
    characterId,
    nth,
    die,
    bonus: sum(bonus),
    total,
    difficulty: knownDifficulty(context, roll),
    success,
    byHand,
    rerolled: rerolled && true,
    kind: joinCheck(roll),
    take: roll.take,
    natural: (name !== 'percentile' && [1, 20].includes(naturalFace(roll) ?? 0)) || undefined,
    stunt: bonus.some(([key]) => key === 'stunt')
      ? 'made'
      : takesStunts(roll) && !roll.secret
        ? 'open'
        : undefined,
    label: rollLabel(context.labels, roll),
    text: `${context.name(characterId)}'s ${aimedLabel(context, roll)}: ${arithmetic}${againstText(context, roll)}`,
  };
}

const showsNatural20 = ({ die, boosted, take }: ToldRoll) =>
  die !== undefined && isNatural20({ die, boosted, take });

/** A miss has an event, and so a sentence, of its own. */
function attackSentence(context: NarrationContext, roll: ToldRoll): string | undefined {
  const { purpose, success, targetId = '', die } = roll;
  if (purpose === 'critical') return success ? 'It is a critical hit.' : undefined;
  if (!success) return die === 1 ? 'The die shows a natural 1.' : undefined;
  const how = showsNatural20(roll) ? ' on a natural 20' : '';
  return `The attack hits ${context.name(targetId)}${how}.`;
}

function rollSentence(context: NarrationContext, roll: ToldRoll): string | undefined {
  const { name, success, die, bonus = [] } = roll;
  // What came of these is told by the events that follow them.
  if (name === 'initiative' || name === 'percentile' || name === 'concealment' || name === 'obstacle')
    return undefined;
  if (name === 'attack' && roll.purpose === 'maneuver') return success ? 'It works.' : 'It fails.';
  if (name === 'attack' && roll.purpose !== 'aid') return attackSentence(context, roll);
  const total = die === undefined ? undefined : die + sum(bonus);
  const difficulty = knownDifficulty(context, roll);
  const what = aimedLabel(context, roll);
  if (success === null) {
    return total === undefined
      ? `${who(context, roll)} rolls the ${what}.`
      : `${who(context, roll)}'s ${what} comes to ${total}.`;
  }
  if (success) return `${who(context, roll)} makes the ${what}${roll.take ? `, taking ${roll.take}` : ''}.`;
  // The margin of a save decides how bad the mark is (D2).
  const isSave = name === 'save' || name === 'toughness';
  const margin =
    isSave && total !== undefined && typeof difficulty === 'number' ? ` by ${difficulty - total}` : '';
  const spared = name === 'toughness' && showsNatural20(roll);
  return `${who(context, roll)} fails the ${what}${margin}${spared ? ', though with a natural 20' : ''}.`;
}

const sentences: Sentences<RollEvent, typeof disclosure> = {
  DieRolled: rollSentence,
  PointsRolled: (_context, { name, terms }) =>
    name === 'damage'
      ? `It carries ${counted(totalOf(terms), 'point')} of damage.`
      : `It makes ${counted(totalOf(terms), 'attack')}.`,
  StuntMade: (context, event) =>
    stopped(`${who(context, event)} adds a stunt with ${checkName(event.skill)}: ${event.note}`),
  CouldNotTry: (context, event) =>
    event.isUnable
      ? `${who(context, event)} is in no state to roll ${checkName(event.check)}.`
      : `${who(context, event)} has no rank in ${checkName(event.check)}, and cannot try.`,
  CheckAsked: (context, event) => `The GM asks ${who(context, event)} to roll ${checkName(event.check)}.`,
  AskClosed: (context, event) =>
    event.isDismissed ? `${who(context, event)} does not roll ${checkName(event.check)}.` : undefined,
};

/** One sentence for those who make a roll and one for those who fail, when several roll the same. */
function tally(context: NarrationContext, first: ToldRoll, rolls: Aftermath['rolls']): string | undefined {
  const alike = rolls.filter(({ kind, purpose }) => kind === first.kind && purpose === first.purpose);
  if (alike.every(({ characterId }) => characterId === first.characterId)) return undefined;
  const what = ` the ${rollLabel(context.labels, first)}`;
  const verbs = [
    [true, 'makes'],
    [false, 'fails'],
    [null, 'rolls'],
  ] as const;
  return verbs
    .map(([success, verb]) => ({
      verb,
      ids: alike.flatMap((each) => (each.success === success ? each.characterId : [])),
    }))
    .filter(({ ids }) => ids.length > 0)
    .map(({ verb, ids }, index) => `${allDo(context, ids, verb)}${index > 0 ? '' : what}.`)
    .join(' ');
}

const headlines: Headlines<RollEvent, typeof disclosure> = {
  DieRolled(context, first, { rolls, results }) {
    const { characterId, targetId = characterId } = first;
    const changes = atLeast('affected', results);
    if (targetId !== characterId && changes.some(({ does }) => does))
      return whatCameOf(context, { tries: 'rolls', ...doer(context, first) }, changes);
    const sentences = [
      tally(context, first, rolls) ?? rollSentence(context, first),
      whatBefell(context, changes),
    ];
    return fitted(sentences.filter(Boolean), (each) => each.join(' '));
  },
};

const results: Results<RollEvent, typeof disclosure> = {
  DieRolled(_context, { name, purpose, success, characterId, targetId }) {
    // If a mark comes of it, that outweighs this.
    if (name === 'toughness')
      return success
        ? { characterId, weight: 'withstood', is: 'shrugs it off', does: 'hits % to no effect', struck: true }
        : { characterId, weight: 'touched', is: 'takes a blow', does: 'hits %', struck: true };
    if (!success) return undefined;
    if (name === 'save') return { characterId, weight: 'withstood', is: 'resists', struck: false };
    return name === 'attack' && purpose === undefined && targetId !== undefined
      ? { characterId: targetId, weight: 'touched', does: 'hits %', struck: true }
      : undefined;
  },
};

export const rollStory: Story<RollCommand, RollEvent> = {
  disclosure,
  sentences,
  headlines,
  results,
  asides: ['StuntMade', 'CouldNotTry'],
  highlight: ({ type }: RollEvent) => (type === 'StuntMade' ? { kind: 'deed', isMinor: true } : undefined),
  joint: {
    CheckAsked: (context, asks: [OfType<RollEvent, 'CheckAsked'>]) =>
      `The GM asks ${listed(asks.map((each) => who(context, each)))} to roll ${checkName(asks[0].check)}.`,
  },
  annotate(context, event: ToldEvent) {
    if (event.type === 'DieRolled') return { roll: viewRoll(context, event) };
    return event.type === 'PointsRolled' ? { roll: viewTally(event.name, event.terms) } : undefined;
  },
  labels: {
    parts: { challenges: (count) => counted(Number(count), 'challenge') },
    rolls: { 'second-chance': (check) => `second ${check}` },
  },
  choices: (_context, command) => [
    'difficulty' in command && command.difficulty !== undefined && `Difficulty ${command.difficulty}`,
    ...modifierChoices({ roll: 'modifier' in command ? command.modifier : undefined }),
    ...switchChoices('switches' in command ? command.switches : []),
  ],
};

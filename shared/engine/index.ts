// `retcon-table/engine`: what a game is written with.
export { z } from 'zod';
export { defineGame, type GameDefinition } from './define-game.ts';
export { deriveDie } from './dice/derive.ts';
export { EntryDice, isSameDie } from './dice/entry-dice.ts';
export { parseNotation } from './dice/notation.ts';
export { viewTally, type RollView } from './dice/tally.ts';
export { totalOf } from './dice/terms.ts';
export {
  aboutOneOrMore,
  characterRef,
  distinctBy,
  id,
  ids,
  name,
  seq,
  tagged,
  unionOf,
  pictureId,
  whole,
  type MessageSchema,
} from './messages/fields.ts';
export { subjectsOf, type Mentions } from './messages/mentions.ts';
export { characterFinder } from './messages/character-finder.ts';
export { FIRST_PROBLEM, firstProblem } from './messages/problems.ts';
export {
  forbidden,
  invalid,
  isRefusal,
  NO_SUCH_CHARACTER,
  notFound,
  rule,
  stale,
  type Refusal,
} from './messages/refusal.ts';
export type {
  ClaimRules,
  Clock,
  Decision,
  DecisionInput,
  FirstPlayed,
  GameNarration,
  NarrationInput,
  PlayerRights,
  RuleSet,
  WhoMay,
} from './model/rule-set.ts';
export { defineSignal, type SignalRule } from './model/signal-rule.ts';
export { storedField, storedTerms } from './messages/stored-fields.ts';
export type { Narration, Viewpoint } from './model/view-types.ts';
export { viewPart, viewParts } from './views/parts.ts';
export { allWho, ifSeen, seenAmong } from './views/viewpoint.ts';

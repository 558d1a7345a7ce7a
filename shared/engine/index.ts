// `retcon-table/engine`: what a game is written with.
export { deriveDie } from './dice/derive.ts';
export { EntryDice, isSameDie } from './dice/entry-dice.ts';
export { parseNotation } from './dice/notation.ts';
export { viewTally, type RollView } from './dice/tally.ts';
export { totalOf } from './dice/terms.ts';
export {
  aboutOneOrMore,
  characterRef,
  distinctBy,
  eachNullable,
  id,
  ids,
  modifier,
  name,
  note,
  pictureId,
  seq,
  tagged,
  unionOf,
  whole,
  type MessageSchema,
} from './fields.ts';
export { asTargets, idsOf, subjectsOf, targetsOf, type Mentions } from './mentions.ts';
export { characterFinder } from './character-finder.ts';
export { FIRST_PROBLEM, firstProblem } from './problems.ts';
export {
  forbidden,
  invalid,
  isRefusal,
  NO_SUCH_CHARACTER,
  notFound,
  rule,
  stale,
  type Refusal,
} from './refusal.ts';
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
} from './rule-set.ts';
export { storedField, storedTerms } from './stored-fields.ts';
export type { TableCommand } from './table/commands.ts';
export type { Narration, Viewpoint } from './views/types.ts';
export { allWho, ifSeen, seenAmong } from './views/viewpoint.ts';

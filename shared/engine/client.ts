// All of the engine that the screens use.
export { isClaim } from './corrections/commands.ts';
export type { HandDice } from './dice/entry-dice.ts';
export { diceByRoller, rollerOf } from './dice/hand-dice.ts';
export { parseNotation } from './dice/notation.ts';
export { asTargets, idsOf, subjectsOf, targetsOf, type Mentions } from './mentions.ts';
export { PARTY_PAGE, type Note, type NoteKind } from './notes/notes.ts';
export { isRefusal } from './refusal.ts';
export { passesForGm } from './table/seat-names.ts';
export type { Viewer } from './table/table.ts';
export type { RollView } from './dice/tally.ts';
export type { CorrectionPreview } from './views/types.ts';
export { DELETED_REASON, RESTORED_REASON } from '../protocol/codes.ts';
export type {
  NewSeat,
  NewTable,
  PublicAddress,
  SeatList,
  SeatTicket,
  StateAt,
  TableAddress,
  Visit,
  VisitList,
} from '../protocol/http.ts';

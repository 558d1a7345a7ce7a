// All of the engine that the screens use.
export { isFullPage } from './model/bookkeeping.ts';
export { isClaim } from './model/corrections.ts';
export type { HandDice } from './dice/entry-dice.ts';
export { diceByRoller, rollerOf } from './dice/hand-dice.ts';
export { parseNotation } from './dice/notation.ts';
export { subjectsOf, type Mentions } from './messages/mentions.ts';
export { byTitle, linkTo, NOTE_LINK } from './model/note-links.ts';
export { isForEveryone, PARTY_PAGE, type Note, type NoteKind } from './model/notes.ts';
export { isRefusal } from './messages/refusal.ts';
export { passesForGm } from './model/seat-names.ts';
export type { Viewer } from './model/table.ts';
export type { RollView } from './dice/tally.ts';
export type { CorrectionPreview } from './model/view-types.ts';
export { whyClosedBy, whyNotOwnMove } from './views/take-back.ts';
export { DELETED_REASON, RESTORED_REASON } from './protocol/codes.ts';
export type {
  NewSeat,
  NewTable,
  PublicAddress,
  SeatList,
  SeatTicket,
  TableAddress,
  Visit,
  VisitList,
} from './protocol/http.ts';

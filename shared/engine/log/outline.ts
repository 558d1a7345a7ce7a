import { UnreadableEntry } from './unreadable.ts';
import type { Work } from './work.ts';

/** A part is an entry without its revisions, or one revision. */
export const NO_SHAPE_LIMITS = {
  importLineValues: Infinity,
  importPartBytes: Infinity,
  importPartValues: Infinity,
  importListItems: Infinity,
  importRecordKeys: Infinity,
};
export type ShapeLimits = typeof NO_SHAPE_LIMITS;

/** An entry's JSON, cut into parts that can each be parsed in a moment. */
export interface Outline {
  /** With an empty list in place of its revisions. */
  entry: string;
  revisions: string[];
  /** Counted by commas and opening brackets. */
  values: number;
}

const REVISIONS_KEY = /"revisions" ?: ?$/;
const CHARACTERS_AT_A_TIME = 65_536;

function bound(count: number, limit: number, what: string, unit: string): void {
  if (count > limit) throw new UnreadableEntry(`${what} more than the limit of ${limit} ${unit}`);
}

/**
 * G9: measures every list and record before anything is parsed, since a parse cannot be paused, and its result can
 * take twenty times the memory of its text. Whether the text is JSON at all is left to the parser.
 */
export function* outlineOf(json: string, limits: ShapeLimits): Work<Outline> {
  const open: { isList: boolean; members: number; isRevisions: boolean }[] = [];
  const revisions: string[] = [];
  const cut = { from: 0, to: 0, values: 0 };
  let part = { from: 0, values: 0 };
  let values = 0;

  function checkPart(length: number, partValues: number): void {
    bound(length, limits.importPartBytes, 'one entry or revision is', 'bytes long');
    bound(partValues, limits.importPartValues, 'one entry or revision holds', 'values');
  }
  function endRevision(at: number): void {
    checkPart(at - part.from, values - part.values);
    revisions.push(json.slice(part.from, at));
    cut.values += values - part.values;
    part = { from: at + 1, values };
  }

  for (let at = 0, pauseAt = CHARACTERS_AT_A_TIME, inString = false; at < json.length; at++) {
    if (at >= pauseAt) {
      pauseAt += CHARACTERS_AT_A_TIME;
      yield;
    }
    const sign = json[at];
    if (sign === '"') inString = !inString;
    else if (inString) {
      if (sign === '\\') at++;
    } else if (sign === '{' || sign === '[') {
      bound(++values, limits.importLineValues, 'it holds', 'values');
      const isList = sign === '[';
      const isRevisions =
        isList &&
        open.length === 1 &&
        cut.from === 0 &&
        REVISIONS_KEY.test(json.slice(Math.max(0, at - 14), at));
      open.push({ isList, members: 1, isRevisions });
      if (isRevisions) part = { from: (cut.from = at + 1), values };
    } else if (sign === ',') {
      bound(++values, limits.importLineValues, 'it holds', 'values');
      const inner = open.at(-1);
      if (inner?.isList) bound(++inner.members, limits.importListItems, 'a list in it has', 'items');
      else if (inner) bound(++inner.members, limits.importRecordKeys, 'a record in it has', 'keys');
      if (inner?.isRevisions) endRevision(at);
    } else if ((sign === '}' || sign === ']') && open.pop()?.isRevisions) endRevision((cut.to = at));
  }

  const entry = cut.to > 0 ? json.slice(0, cut.from) + json.slice(cut.to) : json;
  checkPart(entry.length, values - cut.values);
  return { entry, revisions, values };
}

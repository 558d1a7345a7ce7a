// What a recap keeps when a session will not fit its page.
import { LIMITS } from '../../limits.ts';
import type { Recap } from './types.ts';

/** The lines of a lower rank are kept first. */
export const RANKS = { starred: 0, turningPoint: 1, setting: 2, detail: 3, speech: 4 };

/** No line is cut shorter than this. */
const SHORTEST_CUT = 280;

export type Scene = Recap['scenes'][number];

export interface Line {
  scene: Scene;
  seq: number;
  /** Empty for a scene's name, which stands by itself. */
  text: string;
  kind: 'name' | 'narration' | 'speech' | 'handout' | 'deed' | 'fight' | 'fall';
  rank: number;
  /** Its number among the scene's lines of its kind, so that no one scene or kind takes all the room. */
  nth: number;
}

const KEY_LINES = 4;

const isNarration = ({ kind }: Line) => kind === 'narration';
export const isStarred = ({ rank }: Line) => rank === RANKS.starred;

/** What a returning player most needs, the most needed first. Each takes the last line that it fits. */
const WANTED: ((line: Line) => boolean)[] = [
  isNarration,
  ({ kind }) => kind === 'fight',
  ({ kind, rank }) => kind === 'fall' && rank === RANKS.turningPoint,
  isNarration,
];

/** The few lines that say where a session got to. An NPC's words count only if there is nothing else. */
export function keyLines(lines: Line[]): Set<Line> {
  const told = lines.filter(({ text }) => text !== '');
  // The last stars, with room left for the closing narration.
  const key = new Set(told.filter(isStarred).slice(1 - KEY_LINES));
  for (const isWanted of WANTED) {
    const line = told.findLast((each) => isWanted(each) && !key.has(each));
    if (line) key.add(line);
  }
  const rankOf = (line: Line) => (isNarration(line) ? Math.min(line.rank, RANKS.setting) : line.rank);
  const rest = told.reverse().sort((one, other) => rankOf(one) - rankOf(other));
  const unspoken = rest.filter(({ kind }) => kind !== 'speech');
  return new Set([...new Set([...key, ...(unspoken.length > 0 ? unspoken : rest)])].slice(0, KEY_LINES));
}

/** The lines that matter most, as many as fit a page with their scenes' headings, and how long each may be. */
export function choose(lines: Line[], key: Set<Line>): Map<Line, number> {
  const lengths = new Map<Line, number>();
  const headed = new Set<Scene>();
  let room: number = LIMITS.recapLength;
  let count = 0;

  function fill(wanted: Line[]): void {
    for (const line of wanted) {
      const heading = headed.has(line.scene) ? '' : `Scene: ${line.scene.name ?? ''}`;
      const length = Math.min(line.text.length, SHORTEST_CUT);
      const more = count + Number(heading !== '') + Number(line.text !== '');
      if (heading.length + length > room || more > LIMITS.recapLines) continue;
      room -= heading.length + length;
      count = more;
      lengths.set(line, length);
      headed.add(line.scene);
    }
    // The room that is left goes back to the lines that were cut, in equal shares.
    const cut = [...lengths]
      .filter(([{ text }, length]) => length < text.length)
      .sort(([one], [other]) => one.text.length - other.text.length);
    for (const [index, [line, length]] of cut.entries()) {
      const share = Math.min(line.text.length - length, Math.floor(room / (cut.length - index)));
      lengths.set(line, length + share);
      room -= share;
    }
  }

  const ranked = lines
    .filter((line) => !key.has(line))
    .sort((one, other) => one.rank - other.rank || one.nth - other.nth);
  fill([...key, ...ranked.filter(({ rank }) => rank < RANKS.speech)]);
  fill(ranked.filter(({ rank }) => rank === RANKS.speech));
  return lengths;
}

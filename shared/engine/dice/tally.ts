import { capitalise } from '../../english.ts';
import { sortFaces, totalOf, type RolledTerm } from './terms.ts';

/** Of a revealed NPC's roll there is only `name`, `target` and `success`. */
export interface RollView {
  name: string;
  target?: string;
  success: boolean | null;
  characterId?: string;
  nth?: number;
  die?: number;
  bonus?: number;
  total?: number;
  /** Left out when it comes from a sheet that the viewer may not see. */
  difficulty?: number | null;
  byHand?: boolean;
  rerolled?: boolean;
  /** The game's word for what is rolled, such as a skill. */
  kind?: string;
  /** The die was not thrown, and this number stood for it. */
  take?: number;
  /** Whether a stunt could still be added, or has been. Left out of a roll that takes none. */
  stunt?: 'open' | 'made';
  /** The die itself showed its best face or its worst. */
  natural?: boolean;
  /** The story reads the same without it. */
  routine?: boolean;
  /** What the roll is called, and all of its arithmetic. */
  label?: string;
  text?: string;
}

function writeFaces(term: RolledTerm): string {
  const [kept, dropped] = sortFaces(term);
  return ` (${kept.join(', ')}${dropped.length ? `; not ${dropped.join(', ')}` : ''})`;
}

/** "4d6kh3 - 1", and with faces "4d6kh3 (5, 4, 4; not 2) - 1" */
export function writeTerms(terms: readonly RolledTerm[], withFaces = false): string {
  const written = terms.map((term) => {
    const { sides, factor, faces, keep } = term;
    const size = Math.abs(factor);
    const kept = keep ? `k${keep.lowest ? 'l' : 'h'}${keep.count}` : '';
    const dice = `${faces.length > 1 ? faces.length : ''}d${sides}${kept}${size === 1 ? '' : `x${size}`}`;
    return `${factor < 0 ? '-' : '+'} ${faces.length ? `${dice}${withFaces ? writeFaces(term) : ''}` : size}`;
  });
  return written.join(' ').replace(/^\+ /, '');
}

/** Dice that are only added up: a plain roll, or points of some kind. */
export function viewTally(name: string, terms: readonly RolledTerm[]): RollView {
  const total = totalOf(terms);
  const die = totalOf(terms.filter(({ faces }) => faces.length));
  const text = `${name === 'roll' ? '' : `${capitalise(name)}: `}${writeTerms(terms, true)} = ${total}`;
  return { name, die, bonus: total - die, total, difficulty: null, success: null, byHand: false, text };
}

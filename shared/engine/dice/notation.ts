import { LIMITS } from '../../limits.ts';
import { invalid, isRefusal, type Refusal } from '../messages/refusal.ts';
import type { Term } from './terms.ts';

export interface Notation {
  terms: Term[];
  /** What the roll is for, in the roller's words. */
  label?: string;
}

const EXAMPLES = 'Try d20+5 Stealth, 2d20kh1, (2d6+3)*2 or d%.';

const DICE = /(\d*)d(\d+|%)(?:(kh|kl|k|dh|dl|d(?=\d))(\d*))?/iy;
const NUMBER = /\d+/y;
const SIGN = /[+-]/y;
/** An x that no number follows starts a label, as in "d20 x-ray". */
const TIMES = /\*|x(?=\s*[\d(])/iy;
const OPENING = /\(/y;
const CLOSING = /\)/y;
const BRACKETED_WORDS = /\[([^\]]*)\]/y;
/** Read as a label, any of these would be left out of the total in silence. */
const STRAY_START =
  /^(?:[/÷!<>=^%.)[\]]|\d(?!\d*(?:st|nd|rd|th)\b)|\(\W*\d|(?:[kd][hl]?|ro?|cs|cf)[\d%]|[kd][hl]\b)/i;
const STRAY_TERM = /[+*]\s*[\d(]|(?:^|\s)-\s*\d|\b\d*d(?:\d|%)/i;

/** Letter for letter, so that a place in the result is the same place in the text. */
const inAscii = (text: string) =>
  text
    .replace(/[！-～]/g, (wide) => wide.normalize('NFKC'))
    .replace(/[−‐-—ー]/g, '-')
    .replace(/[×·]/g, '*');

const hasDice = (terms: readonly Term[]) => terms.some(({ count }) => count > 0);

const scaled = (terms: readonly Term[], by: number): Term[] =>
  // Adding 0 turns a -0, which JSON would not keep, into 0.
  terms.map((term) => ({ ...term, factor: term.factor * by + 0 }));

/** Recursive descent. Every call takes at least one character, so the text's length bounds the work. */
class Parser {
  readonly labels: string[] = [];
  readonly #text: string;
  #at = 0;

  constructor(private readonly typed: string) {
    this.#text = inAscii(typed);
  }

  /** The whole text: a sum, then perhaps a label. */
  roll(): Term[] | Refusal {
    const terms = this.#sum();
    if (isRefusal(terms)) return terms;
    if (!this.#take(/#/y)) {
      const isSetApart = this.#take(/[,:](?=\s)/y) ?? /^(?:\s|$)/.test(this.#text.slice(this.#at));
      const rest = this.#text.slice(this.#at).trim();
      if (!isSetApart || STRAY_START.test(rest)) return this.#stuck();
      if (STRAY_TERM.test(rest))
        return invalid`"${rest}" has more of the roll in it. Put words last, or in brackets: d8[cut] + 2d6[fire].`;
    }
    this.labels.push(this.typed.slice(this.#at));
    return terms;
  }

  #sum(): Term[] | Refusal {
    const terms: Term[] = [];
    do {
      const product = this.#product();
      if (isRefusal(product)) return product;
      terms.push(...product);
    } while (/^\s*[+-]/.test(this.#text.slice(this.#at)));
    return terms;
  }

  #product(): Term[] | Refusal {
    let left = this.#signed();
    while (!isRefusal(left) && this.#take(TIMES)) {
      const right = this.#signed();
      if (isRefusal(right)) return right;
      if (hasDice(left) && hasDice(right)) return invalid`Dice can be multiplied only by a number.`;
      const [terms, numbers]: [Term[], Term[]] = hasDice(right) ? [right, left] : [left, right];
      left = scaled(
        terms,
        numbers.reduce((total, { factor }) => total + factor, 0),
      );
    }
    return left;
  }

  #signed(): Term[] | Refusal {
    const sign = this.#take(SIGN);
    const terms = sign ? this.#signed() : this.#operand();
    if (isRefusal(terms)) return terms;
    const words = this.#take(BRACKETED_WORDS)?.[1];
    if (words) this.labels.push(this.typed.slice(this.#at - words.length - 1, this.#at - 1));
    return sign?.[0] === '-' ? scaled(terms, -1) : terms;
  }

  #operand(): Term[] | Refusal {
    if (this.#take(OPENING)) {
      const terms = this.#sum();
      return isRefusal(terms) || this.#take(CLOSING) ? terms : invalid`A bracket is not closed. Add a ")".`;
    }
    const dice = this.#take(DICE);
    if (dice) return diceIn(dice);
    const number = this.#take(NUMBER);
    return number ? [{ count: 0, sides: 0, factor: Number(number[0]) }] : this.#stuck();
  }

  /** Moves past a sticky pattern, and the spaces before it, if it comes next. */
  #take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.#text.length - this.#text.slice(this.#at).trimStart().length;
    const match = pattern.exec(this.#text);
    if (match) this.#at = pattern.lastIndex;
    return match;
  }

  #stuck(): Refusal {
    const rest = this.typed.slice(this.#at).trim();
    return rest
      ? invalid`"${rest}" is not dice notation. ${EXAMPLES}`
      : invalid`That roll is unfinished. ${EXAMPLES}`;
  }
}

function diceIn([written, times, size, choice, howMany]: RegExpExecArray): Term[] | Refusal {
  const count = times ? Number(times) : 1;
  const sides = size === '%' ? 100 : Number(size);
  if (count < 1) return invalid`"${written}" rolls no dice.`;
  if (sides < 1 || sides > LIMITS.sidesPerDie) return invalid`A die has 1 to ${LIMITS.sidesPerDie} sides.`;
  if (!choice) return [{ count, sides, factor: 1 }];

  const chosen = howMany ? Number(howMany) : 1;
  const isKeeping = /^k/i.test(choice);
  const kept = isKeeping ? chosen : count - chosen;
  if (kept < 1 || kept > count) return invalid`"${written}" must keep from 1 to ${count} of its dice.`;
  return [{ count, sides, factor: 1, keep: { count: kept, lowest: /^(kl|dh)$/i.test(choice) } }];
}

/** Reads dice as people type them: `d20+5 Stealth`, `3d6x10`, `4d6dl1 # Str`, `(2d6+3)*2`. */
export function parseNotation(notation: string): Notation | Refusal {
  if (notation.length > LIMITS.notationLength) {
    return invalid`A roll is at most ${LIMITS.notationLength} characters long, with its label.`;
  }
  const parser = new Parser(notation);
  const terms = parser.roll();
  if (isRefusal(terms)) return terms;
  if (!terms.every(({ factor }) => Math.abs(factor) <= LIMITS.numberInRoll))
    return invalid`Numbers in a roll go up to ${LIMITS.numberInRoll}.`;
  const dice = terms.reduce((total, term) => total + term.count, 0);
  if (dice === 0) return invalid`There is no die in that. ${EXAMPLES}`;
  if (dice > LIMITS.dicePerRoll) return invalid`One roll takes at most ${LIMITS.dicePerRoll} dice.`;
  const label = parser.labels
    .join(' ')
    .replace(/^\s*\((.*)\)\s*$/, '$1')
    .replace(/[\s\p{Cc}]+/gu, ' ');
  return { terms, label: label.trim() || undefined };
}

import { counted } from '../english.ts';
import { listedNames } from '../names.ts';
import type { Figure } from './moments.ts';

/** More foes than this are counted, not named. */
const MOST_NAMES_LENGTH = 120;

function named(figures: Figure[]): string {
  const names = listedNames(figures.map(({ name }) => name));
  return names.length > MOST_NAMES_LENGTH ? counted(figures.length, 'foe') : names;
}

/** A fight, gathered moment by moment into a line or two. */
export class FightSummary {
  round: number;
  #isChase = false;
  #isEscape = false;
  readonly #fighters = new Map<string, Figure>();
  readonly #down = new Set<string>();

  /** `resumedIn` is the round that it had reached, if it began in an earlier session. */
  constructor(
    readonly seq: number,
    private readonly resumedIn?: number,
  ) {
    this.round = resumedIn ?? 1;
  }

  add(figures: readonly Figure[], isDown: boolean): void {
    for (const figure of figures) {
      this.#fighters.set(figure.id, figure);
      if (isDown) this.#down.add(figure.id);
    }
  }

  addChase(isEscape: boolean): void {
    this.#isChase = true;
    this.#isEscape ||= isEscape;
  }

  text(isOver: boolean): string {
    const [heroes, foes] = [true, false].map((isHero) =>
      [...this.#fighters.values()].filter((each) => each.isHero === isHero),
    ) as [Figure[], Figure[]];
    const what = `${this.resumedIn === undefined ? 'A' : 'The'} ${this.#isChase ? 'chase' : 'fight'}${foes.length > 0 ? ` with ${named(foes)}` : ''}`;
    const course = isOver ? `ends in round ${this.round}` : `is still going on, in round ${this.round}`;
    return [`${what} ${course}.`, this.#outcome(heroes, foes, isOver)].filter(Boolean).join(' ');
  }

  #outcome(heroes: Figure[], foes: Figure[], isOver: boolean): string {
    if (this.#isEscape) return 'The quarry gets away.';
    const fallen = foes.filter(({ id }) => this.#down.has(id));
    if (fallen.length > 1 && fallen.length === foes.length) return 'They all go down.';
    const losses = fallen.length > 0 ? `${named(fallen)} ${fallen.length > 1 ? 'go' : 'goes'} down.` : '';
    if (heroes.length > 1 && heroes.every(({ id }) => this.#down.has(id)))
      return `${losses} Every hero falls.`.trim();
    // Of a fight that was resumed, only this session's part is known.
    const isWhole = isOver && this.resumedIn === undefined;
    return losses || (isWhole && foes.length > 0 && !this.#isChase ? 'No foe goes down.' : '');
  }
}

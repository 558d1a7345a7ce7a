import { counted } from '../../english.ts';
import { listedNames } from '../../names.ts';
import type { Figure } from './moments.ts';

/** Past this, they are counted and not named. */
const MOST_NAMES_LENGTH = 120;

function named(figures: Figure[]): string {
  const names = listedNames(figures.map(({ name }) => name));
  return names.length > MOST_NAMES_LENGTH ? counted(figures.length, 'NPC') : names;
}

/** A fight, gathered moment by moment into a line or two. The NPCs in it are the foes. */
export class FightSummary {
  round: number;
  #what = 'fight';
  #told: string | undefined;
  readonly #fighters = new Map<string, Figure>();
  readonly #down = new Set<string>();

  /** `resumedIn` is the round that it had reached, if it began in an earlier session. */
  constructor(private readonly resumedIn?: number) {
    this.round = resumedIn ?? 1;
  }

  add(figures: readonly Figure[], isDown: boolean): void {
    for (const figure of figures) {
      this.#fighters.set(figure.id, figure);
      if (isDown) this.#down.add(figure.id);
    }
  }

  rename(what: string, outcome?: string): void {
    this.#what = what;
    this.#told ??= outcome;
  }

  text(isOver: boolean): string {
    const [heroes, npcs] = [true, false].map((isHero) =>
      [...this.#fighters.values()].filter((each) => each.isHero === isHero),
    ) as [Figure[], Figure[]];
    const what = `${this.resumedIn === undefined ? 'A' : 'The'} ${this.#what}${npcs.length > 0 ? ` with ${named(npcs)}` : ''}`;
    const course = isOver ? `ends in round ${this.round}` : `is still going on, in round ${this.round}`;
    return [`${what} ${course}.`, this.#outcome(heroes, npcs, isOver)].filter(Boolean).join(' ');
  }

  #outcome(heroes: Figure[], npcs: Figure[], isOver: boolean): string {
    if (this.#told) return this.#told;
    const fallen = npcs.filter(({ id }) => this.#down.has(id));
    if (fallen.length > 1 && fallen.length === npcs.length) return 'They all go down.';
    const losses = fallen.length > 0 ? `${named(fallen)} ${fallen.length > 1 ? 'go' : 'goes'} down.` : '';
    if (heroes.length > 1 && heroes.every(({ id }) => this.#down.has(id)))
      return `${losses} Every hero falls.`.trim();
    // Of a fight that was resumed, only this session's part is known.
    const isWhole = isOver && this.resumedIn === undefined;
    if (losses || !isWhole || npcs.length === 0 || this.#what !== 'fight') return losses;
    return npcs.length > 1 ? 'None of them goes down.' : `${named(npcs)} does not go down.`;
  }
}

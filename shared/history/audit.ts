import { LIMITS } from '../protocol/limits.ts';
import { isGameCommand } from '../rules/decide.ts';
import type { GameEvent } from '../rules/events.ts';
import { flawIn } from '../rules/soundness.ts';
import { RULES_VERSION } from '../rules/versions.ts';
import { NEW_TABLE, type Table } from '../table/table.ts';
import type { Entry } from './entry.ts';
import { largestChanged } from './growth.ts';
import { isTalk } from './intent.ts';
import { isCorrection } from './propose.ts';
import { accountOf, folding, outOfReach, overlay, reachOf, type Standing } from './standing.ts';
import { UnreadableEntry } from './unreadable.ts';
import { atOnce, type Work } from './work.ts';

function demand(condition: boolean, otherwise: string): void {
  if (!condition) throw new UnreadableEntry(otherwise);
}

const demandFit = (condition: boolean, otherwise: string) =>
  demand(condition, `it does not fit the game so far: ${otherwise}`);

/**
 * Folds a log that is not trusted, from its first entry and without snapshots, and checks every step.
 * It holds only what a correction can reach.
 */
export class Audit {
  table = NEW_TABLE;
  /** The entries folded so far: a crowded one counts for more, and a correction counts again all it reaches. */
  work = 0;
  /** The most that any of the table's growing lists and records has held. */
  largest = 0;
  #inReach: { before: Table; standing: Standing }[] = [];

  /** Throws `UnreadableEntry` if the entry cannot follow those before it. */
  add(entry: Entry): void {
    atOnce(this.adding(entry));
  }

  *adding(entry: Entry): Work {
    const expected = this.table.seq + 1;
    demand(
      entry.seq === expected,
      `it is out of order: entry ${expected} should come here, not ${entry.seq}`,
    );
    demand(
      (entry.command.type === 'OpenTable') === (expected === 1),
      'a table opens with its first entry only',
    );
    demand(entry.rules <= RULES_VERSION, 'its rules are from a newer version of Retcon');
    demand(
      isCorrection(entry.command) === 'revisions' in entry,
      'corrections, and only they, revise other entries',
    );
    demand(entry.id !== this.#inReach.at(-1)?.standing.entry.id, 'it has the id of the entry before it');
    yield* this.#refold(entry);
    yield* this.#fold({ entry });
    if (this.#inReach.length > LIMITS.correctionReach) this.#inReach.shift();
  }

  *#refold(correction: Entry): Work {
    const reach = reachOf(correction);
    if (reach === undefined) return;
    const index = this.#inReach.findLastIndex(({ standing }) => standing.entry.seq === reach);
    const before = this.#inReach[index]?.before;
    if (!before) throw outOfReach(correction);

    const past = { table: before, standings: this.#inReach.splice(index).map(({ standing }) => standing) };
    const { standings, changes } = overlay(past, correction);
    for (const { after } of changes) {
      const { command } = after.entry;
      const correctable = isGameCommand(command) || isTalk(after.entry);
      demandFit(
        correctable && accountOf(after).command.type === command.type,
        'it revises what cannot be corrected',
      );
    }
    this.table = before;
    for (const standing of standings) yield* this.#fold(standing);
  }

  *#fold(standing: Standing): Work {
    const { seq, tableEvents, billing } = standing.entry;
    const before = this.table;
    const { events } = accountOf(standing);
    const idsFit = events.map(idMadeBy).every((id) => id === undefined || parseInt(id.slice(1)) === seq);
    demandFit(idsFit, 'it makes an id that is not its own');
    this.table = yield* folding(before, standing);
    yield;
    const flaw = this.table.game === before.game ? undefined : flawIn(this.table.game);
    demandFit(!flaw, flaw ?? '');
    demandFit(Object.keys(this.table.seats).length <= LIMITS.seatsPerTable, 'there are too many seats');
    demandFit(this.table.bulk <= LIMITS.eventsInReserve, 'there are too many very large entries in a row');
    this.#inReach.push({ before, standing });

    const { characters, effects } = this.table.game;
    const steps = events.length + tableEvents.length;
    const keys = [billing, characters, effects].reduce((sum, each) => sum + Object.keys(each).length, 0);
    const copied = largestChanged(before, this.table);
    this.largest = Math.max(this.largest, copied);
    this.work += 1 + (steps + keys) / 20 + ((1 + steps) * copied) / 500;
    yield;
  }
}

function idMadeBy(event: GameEvent): string | undefined {
  if (event.type === 'CharacterCreated') return event.characterId;
  if (event.type === 'EffectBegan') return event.effectId;
  return event.type === 'TechniqueLearned' && event.how !== 'improved' ? event.technique.id : undefined;
}

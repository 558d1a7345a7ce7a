import { LIMITS } from '../protocol/limits.ts';
import { isGameCommand } from '../rules/decide.ts';
import type { GameEvent } from '../rules/events.ts';
import { flawIn } from '../rules/soundness.ts';
import { RULES_VERSION } from '../rules/versions.ts';
import { NEW_TABLE, type Table } from '../table/table.ts';
import type { Entry } from './entry.ts';
import { isTalk } from './intent.ts';
import { isCorrection } from './propose.ts';
import { accountOf, fold, overlay, reachOf, type Standing } from './standing.ts';
import { UnreadableEntry } from './upgrade.ts';

function demand(condition: boolean, otherwise: string): void {
  if (!condition) throw new UnreadableEntry(otherwise);
}

/**
 * Folds a log that is not trusted, from its first entry and without snapshots, and checks every step.
 * It holds only what a correction can reach.
 */
export class Audit {
  table = NEW_TABLE;
  /** The entries folded so far: a crowded one counts for more, and a correction counts again all it reaches. */
  work = 0;
  #inReach: { before: Table; standing: Standing }[] = [];

  /** Throws `UnreadableEntry` if the entry cannot follow those before it. */
  add(entry: Entry): void {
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
    try {
      this.#refold(entry);
      this.#fold({ entry });
    } catch (error) {
      throw new UnreadableEntry(`it does not fit the game so far: ${(error as Error).message}`);
    }
    if (this.#inReach.length > LIMITS.correctionReach) this.#inReach.shift();
  }

  #refold(correction: Entry): void {
    const reach = reachOf(correction);
    if (reach === undefined) return;
    const index = this.#inReach.findLastIndex(({ standing }) => standing.entry.seq === reach);
    const before = this.#inReach[index]?.before;
    if (!before) throw new Error('it corrects an entry that is out of reach');

    const past = { table: before, standings: this.#inReach.splice(index).map(({ standing }) => standing) };
    const { standings, changes } = overlay(past, correction);
    for (const { after } of changes) {
      const { command } = after.entry;
      const correctable = isGameCommand(command) || isTalk(after.entry);
      demand(
        correctable && accountOf(after).command.type === command.type,
        'it revises what cannot be corrected',
      );
    }
    this.table = before;
    for (const standing of standings) this.#fold(standing);
  }

  #fold(standing: Standing): void {
    const { seq } = standing.entry;
    const before = this.table;
    const { events } = accountOf(standing);
    const idsFit = events.map(idMadeBy).every((id) => id === undefined || parseInt(id.slice(1)) === seq);
    demand(idsFit, 'it makes an id that is not its own');
    this.table = fold(before, standing);
    const flaw = this.table.game === before.game ? undefined : flawIn(this.table.game);
    demand(!flaw, flaw ?? '');
    demand(Object.keys(this.table.seats).length <= LIMITS.seatsPerTable, 'there are too many seats');
    demand(this.table.bulk <= LIMITS.eventsInReserve, 'there are too many very large entries in a row');
    this.#inReach.push({ before, standing });
    const { characters, effects } = this.table.game;
    this.work += 1 + (events.length + Object.keys(characters).length + Object.keys(effects).length) / 20;
  }
}

function idMadeBy(event: GameEvent): string | undefined {
  if (event.type === 'CharacterCreated') return event.characterId;
  if (event.type === 'EffectBegan') return event.effectId;
  return event.type === 'TechniqueLearned' && event.how !== 'improved' ? event.technique.id : undefined;
}

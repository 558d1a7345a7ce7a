import type { Entry } from '../../engine/model/entry.ts';
import { TableHistory } from '../../engine/history/history.ts';
import type { Work } from '../../engine/log/work.ts';
import { forEachAudience, type ByAudience } from '../../engine/projections/by-audience.ts';
import { openPage, type Span } from '../../engine/projections/pages.ts';
import { forReplay } from '../../engine/table/sight.ts';
import { SPECTATOR, type Table } from '../../engine/model/table.ts';
import { narrate, type FeedContext } from '../../engine/views/narrate.ts';
import { changedBy } from '../../engine/views/notice.ts';
import { viewTable } from '../../engine/views/table.ts';
import { patchBetween } from '../../engine/views/patch.ts';
import type { Character } from '../model/character.ts';
import type { Game } from '../model/game.ts';
import { isObject, kindOf } from '../model/sheet.ts';
import { countMarks, DAMAGE_BOXES, FATIGUE_STEPS, furthestBox } from '../model/tracks.ts';
import { sameJson } from '../../json.ts';

type Seen = 1 | 'bookkeeping';

/** What the timeline plots of a hero. */
export interface Reading {
  name: string;
  fatigue: number;
  wounds: number;
  conviction: number;
}

/** Where play stood after an entry. */
export interface Situation {
  scene: number;
  sceneName: string | null;
  /** 0 outside a fight. */
  round: number;
  heroes: Record<string, Reading | null>;
}

/** One entry: who saw it or saw it change something, and what it changed. A page's first row says everything. */
export interface TimelineRow extends Partial<Situation> {
  seen: ByAudience<Seen>;
}

export const newSituation = (): Situation => ({ scene: 0, sceneName: null, round: -1, heroes: {} });

export function applyRow(situation: Situation, { scene, sceneName, round, heroes }: TimelineRow): void {
  situation.scene = scene ?? situation.scene;
  situation.round = round ?? situation.round;
  if (sceneName !== undefined) situation.sceneName = sceneName;
  if (heroes) Object.assign(situation.heroes, heroes);
}

function readingOf({ edition }: Game, character: Character): Reading {
  const { sheet, fatigue, damage, dead, conviction } = character;
  const steps = edition === 'track' ? FATIGUE_STEPS.indexOf(fatigue) : countMarks(damage);
  return {
    name: sheet.name,
    fatigue: steps,
    wounds: dead ? DAMAGE_BOXES + 1 : furthestBox(damage),
    conviction,
  };
}

function changesFrom(situation: Situation, game: Game): Partial<Situation> {
  const changes: Partial<Situation> = {};
  const round = game.combat?.round ?? 0;
  if (game.scene !== situation.scene) changes.scene = game.scene;
  if (game.sceneName !== situation.sceneName || changes.scene) changes.sceneName = game.sceneName;
  if (round !== situation.round) changes.round = round;
  for (const id of new Set([...Object.keys(situation.heroes), ...Object.keys(game.characters)])) {
    const character = game.characters[id];
    const reading =
      character && kindOf(character.sheet) === 'hero' && !isObject(character.sheet)
        ? readingOf(game, character)
        : null;
    if (!sameJson(reading, situation.heroes[id] ?? null)) (changes.heroes ??= {})[id] = reading;
  }
  return changes;
}

/** A correction shows if any part of it does, and wording the whole of a large one would take long (G9). */
function* isTold(context: FeedContext, entry: Entry): Work<Seen | undefined> {
  let seen: Seen | undefined;
  for (const body of entry.revisions ? changedBy(entry.revisions, context.viewer) : [entry]) {
    const told = narrate(context, body);
    if (told && !told.bookkeeping) return 1;
    if (told) seen = 'bookkeeping';
    yield;
  }
  return seen;
}

/** G7: an entry that the party was not told of is on their timeline only if it changed what they saw. */
function changesPartysView({ rules }: TableHistory, now: Table, before: Table, after: Table): boolean {
  const viewOf = (table: Table) => viewTable(rules, forReplay(table, now), SPECTATOR);
  return patchBetween(viewOf(before), viewOf(after)).length > 0;
}

/**
 * A page's rows, at least as far as entry `upTo`. They tell of play as it was seen live, so a correction only adds one.
 */
export async function timelineRows(
  history: TableHistory,
  now: Table,
  span: Span,
  upTo: number,
): Promise<TimelineRow[]> {
  const { rows, asOf, keep } = await openPage<TimelineRow>(history, now, 'timeline', span);
  if (asOf >= upTo) return rows;

  const situation = newSituation();
  for (const row of rows) applyRow(situation, row);
  // The newest entry's table is at hand, so adding only that one mostly needs no fold.
  let table: Table | undefined;
  for await (const entry of history.entries(asOf, upTo)) {
    const before = async () => (table ??= await history.tableAt(entry.seq - 1));
    const after = entry.seq === now.seq ? now : (await history.follow(await before(), entry)).table;
    const seen = await history.inTurns(
      forEachAudience(history.rules, now, { entry }, (context) => isTold(context, entry)),
    );
    seen.gm ??= 1;
    if (!seen.party && changesPartysView(history, now, await before(), after)) seen.party = { value: 1 };

    const row = { seen, ...changesFrom(situation, after.game as Game) };
    applyRow(situation, row);
    rows.push(row);
    table = after;
    if (entry.seq === upTo) keep(rows, entry);
  }
  return rows;
}

import { sameJson } from '../json.ts';
import { canAct } from '../rules/characters/character.ts';
import { knownPower } from '../rules/characters/numbers.ts';
import { characterOf, clock, type Game } from '../rules/game.ts';
import { actingIn, actionsLeft, type Combat } from '../rules/turns/combat.ts';
import { dueNow } from '../rules/upkeep/due.ts';
import { bearersOf } from '../rules/upkeep/effect.ts';
import { asPlayerName } from '../table/seat-names.ts';
import { sightOf } from '../table/sight.ts';
import { heroesOf, type Table, type Viewer } from '../table/table.ts';
import { viewCharacter, viewEffect } from './character.ts';
import { seenAmong, tableLens, type Lens } from './lens.ts';
import type { TableView } from './types.ts';

/** A table and one audience's view of it. */
export interface Viewed {
  table: Table;
  view: TableView;
}

/**
 * G7: the state as one audience may see it. Players and spectators all get the same.
 * Given that audience's `earlier` view, it reuses what has not changed, which makes the patch cheap to find.
 */
export function viewTable(table: Table, viewer: Viewer, earlier?: Viewed): TableView {
  const { game } = table;
  const seated = earlier && hasSameSeating(earlier.table, table) ? earlier : undefined;
  if (seated?.table.game === game) return seated.view;
  const lens = tableLens(table, viewer);
  const kept = seated && isSameMoment(seated.table.game, game) ? seated : undefined;
  const touched = kept ? touchedByEffects(kept.table.game, game) : [];

  const characters: TableView['characters'] = {};
  for (const character of Object.values(game.characters)) {
    const { id } = character;
    const same = kept?.table.game.characters[id] === character && !touched.includes(id);
    const view = same ? kept.view.characters[id] : viewCharacter(game, character, lens);
    if (view) characters[id] = view;
  }
  const effects: TableView['effects'] = {};
  for (const effect of Object.values(game.effects)) {
    const view =
      kept?.table.game.effects[effect.id] === effect
        ? kept.view.effects[effect.id]
        : viewEffect(game, effect, lens);
    if (view) effects[effect.id] = view;
  }

  const ids = Object.keys(game.characters);
  const isKnown = (power: string) =>
    ids.some((id) => lens.sight(id) === 'whole' && knownPower(characterOf(game, id).sheet, power));
  const { combat, turn } = game.combat ? viewCombat(game, game.combat, lens) : { combat: null, turn: null };
  return {
    name: table.name,
    origin: table.origin,
    settings: { fatigue: game.edition, handDice: table.handDice, lockedSheets: table.lockedSheets },
    seats:
      seated && sameJson(ids, Object.keys(seated.table.game.characters))
        ? seated.view.seats
        : viewSeats(table),
    seatRequests: lens.isGm
      ? table.seatRequests.flatMap(({ granted, ...request }) => (granted ? [] : request))
      : [],
    scene: game.scene,
    combat,
    turn,
    characters,
    effects,
    homemade: game.homemade.filter(({ id }) => lens.isGm || isKnown(id)),
    hidden: lens.isGm ? ids.filter((id) => sightOf(table, id) === 'hidden') : [],
  };
}

/** Whether all that a view reads of a table, besides its game, is the same. */
const hasSameSeating = (one: Table, other: Table) =>
  one.seats === other.seats &&
  one.seatRequests === other.seatRequests &&
  one.origin === other.origin &&
  one.owners === other.owners &&
  one.sight === other.sight &&
  one.name === other.name &&
  one.handDice === other.handDice &&
  one.lockedSheets === other.lockedSheets;

/** A character's view reads the clock, and who is fighting. */
const isSameMoment = (one: Game, other: Game) =>
  clock(one) === clock(other) && one.combat?.order === other.combat?.order;

function touchedByEffects({ effects: one }: Game, { effects: other }: Game): string[] {
  if (one === other) return [];
  return [...Object.values(one), ...Object.values(other)]
    .filter((effect) => one[effect.id] !== other[effect.id])
    .flatMap((effect) => [effect.casterId, ...bearersOf(effect)]);
}

const viewSeats = (table: Table): TableView['seats'] =>
  Object.fromEntries(
    Object.values(table.seats).map(({ id, name, made }) => [
      id,
      { id, name: asPlayerName(name), characterIds: heroesOf(table, id), made },
    ]),
  );

function viewCombat(game: Game, combat: Combat, lens: Lens): Pick<TableView, 'combat' | 'turn'> {
  const isWhole = (id: string) => lens.sight(id) === 'whole';
  const acting = seenAmong(lens, actingIn(combat)).filter((id) => canAct(game, characterOf(game, id)));
  return {
    combat: {
      round: combat.round,
      current: acting[0] ?? null,
      order: combat.order.flatMap((place) => seenAmong(lens, place.characterIds)),
    },
    turn: {
      acting,
      actionsLeft: Object.fromEntries(
        acting.filter(isWhole).map((id) => [id, actionsLeft(combat, characterOf(game, id))]),
      ),
      upkeepDue: dueNow(game)
        .filter(({ casterId }) => isWhole(casterId))
        .map(({ id }) => id),
      initiative: Object.fromEntries(
        combat.order.flatMap((place) =>
          place.characterIds.filter(isWhole).map((id) => [id, place.initiative]),
        ),
      ),
    },
  };
}

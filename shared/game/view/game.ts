import { seenAmong, viewPart, type Viewpoint } from '../../engine/index.ts';
import { required } from '../../required.ts';
import { moverOf } from '../model/carrying.ts';
import { actingIn, type Combat } from '../model/combat.ts';
import { characterOf, type Game } from '../model/game.ts';
import { knownPower } from '../model/sheet.ts';
import { isMapSetAside, mappedToken } from '../rules/steps/reach.ts';
import { dueNow } from '../rules/steps/upkeep.ts';
import { actionsLeft, canAct } from '../rules/totals/able.ts';
import { movementOf } from '../rules/totals/movement.ts';
import { heroControlling } from '../rules/totals/side.ts';
import { HOOKS } from '../topics/index.ts';
import { viewCharacters, viewEffects } from './character.ts';
import { viewTopics, viewTurnTopics } from './topic-views.ts';
import type { GameView, TurnView } from './types.ts';

/** G7: the game as one audience may see it. */
export function viewGame(game: Game, viewpoint: Viewpoint): GameView {
  const isKnown = (power: string) =>
    Object.values(game.characters).some(
      ({ id, sheet }) => viewpoint.sight(id) === 'whole' && knownPower(sheet, power),
    );
  const { combat, turn } = game.combat
    ? viewCombat(game, game.combat, viewpoint)
    : { combat: null, turn: null };
  return {
    settings: { fatigue: game.edition },
    scene: game.scene,
    sceneName: game.sceneName,
    scenePicture: game.scenePicture,
    map: game.map,
    session: viewSession(game),
    combat,
    turn,
    characters: viewCharacters(game, viewpoint),
    effects: viewEffects(game, viewpoint),
    homemade: game.homemade.filter(({ id }) => viewpoint.isGm || isKnown(id)),
    ...viewTopics(game, viewpoint),
  };
}

function viewSession({ sessions }: Game): GameView['session'] {
  const { title, date, from } = required(sessions.at(-1), 'session');
  return { number: sessions.length, title, date, from };
}

const viewOrder = viewPart(({ order }: Pick<Combat, 'order'>, viewpoint) => {
  const seen = order.map((place) => seenAmong(viewpoint, place.characterIds));
  let count = 0;
  /** How many of those in sight have come up, once each place has. */
  const passed = seen.map((ids) => (count += ids.length));
  const initiative: TurnView['initiative'] = {};
  for (const place of order) {
    if (place.isMoved && !viewpoint.isGm) continue;
    for (const id of place.characterIds)
      if (viewpoint.sight(id) === 'whole') initiative[id] = place.initiative;
  }
  return { places: seen.filter((ids) => ids.length > 0), order: seen.flat(), initiative, passed };
});

function viewMovement(game: Game, combat: Combat, acting: string[], viewpoint: Viewpoint) {
  const movement: TurnView['movement'] = {};
  for (const id of acting) {
    // Z5: a rider goes as far as the mount can.
    const character = characterOf(game, moverOf(game, id));
    const isPlayed =
      viewpoint.sight(character.id) === 'whole' || heroControlling(game, character) !== undefined;
    if (!isPlayed || !mappedToken({ game, hooks: HOOKS }, id)) continue;
    const { feet, limits } = movementOf(combat, character);
    movement[id] = { feet, limits: limits.map(({ actions, ...limit }) => limit) };
  }
  return movement;
}

function viewCombat(game: Game, combat: Combat, viewpoint: Viewpoint): Pick<GameView, 'combat' | 'turn'> {
  const isWhole = (id: string) => viewpoint.sight(id) === 'whole';
  const acting = seenAmong(viewpoint, actingIn(combat)).filter((id) => canAct(game, characterOf(game, id)));
  const actions: TurnView['actionsLeft'] = {};
  for (const id of acting) if (isWhole(id)) actions[id] = actionsLeft(combat, characterOf(game, id));
  const { places, order, initiative, passed } = viewOrder({ order: combat.order }, viewpoint);
  return {
    combat: { round: combat.round, current: acting[0] ?? null, order },
    turn: {
      acting,
      actionsLeft: actions,
      movement: game.map ? viewMovement(game, combat, acting, viewpoint) : {},
      movesAreFree: (game.map && isMapSetAside({ game, hooks: HOOKS })) || undefined,
      upkeepDue: dueNow(game)
        .filter(({ casterId }) => isWhole(casterId))
        .map(({ id }) => id),
      initiative,
      toCome: order.slice(passed[combat.turn] ?? 0).filter((id) => !combat.ended.includes(id)),
      reeling: [...new Set([...combat.reeling, ...combat.lost])].filter(isWhole),
      isSurpriseRound: combat.isSurpriseRound,
      places,
      ...viewTurnTopics(game, viewpoint),
    },
  };
}

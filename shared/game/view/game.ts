import { seenAmong, type Viewpoint } from '../../engine/index.ts';
import { required } from '../../required.ts';
import { canAct, type Character } from '../model/character.ts';
import type { Chase } from '../topics/chases/state.ts';
import { actingIn, actionsLeft, isUnready, type Combat } from '../model/combat.ts';
import { controllerOf } from '../rules/totals/controller.ts';
import { bearersOf } from '../model/effect.ts';
import { characterOf, clock, type Game } from '../model/game.ts';
import { knownPower } from '../model/levels.ts';
import { dueNow } from '../rules/steps/upkeep.ts';
import { viewCharacter, viewEffect } from './character.ts';
import type { ChaseView, GameView } from './types.ts';

/** G7: the game as one audience may see it. It reuses what has not changed since their `earlier` view. */
export function viewGame(
  game: Game,
  viewpoint: Viewpoint,
  earlier?: { game: Game; view: GameView },
): GameView {
  const touched = earlier ? touchedByEffects(earlier.game, game) : [];
  const isSameRound = earlier && clock(earlier.game) === clock(game);

  const characters: GameView['characters'] = {};
  for (const character of Object.values(game.characters)) {
    const { id } = character;
    const same = earlier && !touched.includes(id) && looksTheSame(character, earlier.game, game);
    const view = same ? earlier.view.characters[id] : viewCharacter(game, character, viewpoint);
    if (view) characters[id] = view;
  }
  const effects: GameView['effects'] = {};
  for (const effect of Object.values(game.effects)) {
    const view =
      earlier?.game.effects[effect.id] === effect && (isSameRound || effect.until === undefined)
        ? earlier.view.effects[effect.id]
        : viewEffect(game, effect, viewpoint);
    if (view) effects[effect.id] = view;
  }

  const ids = Object.keys(game.characters);
  const isKnown = (power: string) =>
    ids.some((id) => viewpoint.sight(id) === 'whole' && knownPower(characterOf(game, id).sheet, power));
  const { combat, turn } = game.combat
    ? viewCombat(
        game,
        game.combat,
        viewpoint,
        earlier?.game.combat?.order === game.combat.order ? earlier.view : undefined,
      )
    : { combat: null, turn: null };
  return {
    settings: { fatigue: game.edition },
    scene: game.scene,
    sceneName: game.sceneName,
    scenePicture: game.scenePicture,
    session: earlier?.game.sessions === game.sessions ? earlier.view.session : viewSession(game),
    combat,
    turn,
    characters,
    effects,
    homemade: game.homemade.filter(({ id }) => viewpoint.isGm || isKnown(id)),
    encounters: viewpoint.isGm ? game.encounters : [],
  };
}

function viewSession({ sessions }: Game): GameView['session'] {
  const { title, date, from } = required(sessions.at(-1), 'session');
  return { number: sessions.length, title, date, from };
}

/** Besides the character and the effects, their view reads the clock, the fight and any controller's sheet. */
function looksTheSame(character: Character, then: Game, now: Game): boolean {
  const { id, casting, conditions } = character;
  return (
    then.characters[id] === character &&
    casting === null &&
    controllerOf(character) === undefined &&
    (clock(then) === clock(now) || conditions.every(({ until }) => until === undefined)) &&
    isUnready(then.combat, id) === isUnready(now.combat, id)
  );
}

function touchedByEffects({ effects: one }: Game, { effects: other }: Game): string[] {
  if (one === other) return [];
  return [...Object.values(one), ...Object.values(other)]
    .filter((effect) => one[effect.id] !== other[effect.id])
    .flatMap((effect) => [effect.casterId, ...bearersOf(effect)]);
}

/** `sameOrder` is an earlier view of a fight with this very order, which seldom changes. */
function viewCombat(
  game: Game,
  combat: Combat,
  viewpoint: Viewpoint,
  sameOrder: GameView | undefined,
): Pick<GameView, 'combat' | 'turn'> {
  const isWhole = (id: string) => viewpoint.sight(id) === 'whole';
  const acting = seenAmong(viewpoint, actingIn(combat)).filter((id) => canAct(game, characterOf(game, id)));
  const places =
    sameOrder?.turn?.places ??
    combat.order.map((place) => seenAmong(viewpoint, place.characterIds)).filter((ids) => ids.length > 0);
  return {
    combat: {
      round: combat.round,
      current: acting[0] ?? null,
      order: sameOrder?.combat?.order ?? places.flat(),
    },
    turn: {
      acting,
      actionsLeft: Object.fromEntries(
        acting.filter(isWhole).map((id) => [id, actionsLeft(combat, characterOf(game, id))]),
      ),
      upkeepDue: dueNow(game)
        .filter(({ casterId }) => isWhole(casterId))
        .map(({ id }) => id),
      initiative:
        sameOrder?.turn?.initiative ??
        Object.fromEntries(
          combat.order.flatMap((place) =>
            place.isMoved && !viewpoint.isGm
              ? []
              : place.characterIds.filter(isWhole).map((id) => [id, place.initiative]),
          ),
        ),
      toCome: combat.order
        .slice(combat.turn + 1)
        .flatMap((place) => seenAmong(viewpoint, place.characterIds))
        .filter((id) => !combat.ended.includes(id)),
      reeling: [...new Set([...combat.reeling, ...combat.lost])].filter(isWhole),
      isSurpriseRound: combat.isSurpriseRound,
      places,
      chase: combat.chase && viewChase(combat.chase, viewpoint),
    },
  };
}

function viewChase({ places, ...ground }: Chase, viewpoint: Viewpoint): ChaseView {
  const seen = Object.entries(places).filter(([id]) => viewpoint.sight(id) !== 'hidden');
  const front = Math.max(...seen.map(([, { position }]) => position));
  return {
    ...ground,
    runners: seen.map(([characterId, { position, ...place }]) => ({
      characterId,
      behind: front - position,
      ...place,
    })),
  };
}

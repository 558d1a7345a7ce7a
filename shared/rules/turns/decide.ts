import { whyCannotAct, whyDead } from '../characters/character.ts';
import type { Deciders } from '../decide.ts';
import type { Game } from '../game.ts';
import { subjectsOf } from '../mentions.ts';
import type { Play } from '../play.ts';
import { loseCast } from '../powers/interrupt.ts';
import { rule, type Verdict } from '../refusal.ts';
import { endEffect } from '../upkeep/ending.ts';
import { dueNow } from '../upkeep/due.ts';
import { notYourTurn } from './actions.ts';
import { isFighting, placeOf } from './combat.ts';
import type { TurnCommand } from './commands.ts';
import { joinFight } from './initiative.ts';
import { recover } from './recovery.ts';
import { ableIn, canTakeTurn, passTurn, skipTo, startRound } from './rounds.ts';

const NO_FIGHT = rule`There is no fight going on. The GM can start one.`;

const living = (game: Game) => Object.values(game.characters).filter(({ dead }) => !dead);

const livingAmong = (game: Game, characterIds?: readonly string[]) =>
  living(game)
    .map(({ id }) => id)
    .filter((id) => characterIds?.includes(id) ?? true);

function whyNotFighting(play: Play, characterIds: readonly string[]): Verdict {
  if (!play.game.combat) return NO_FIGHT;
  const id = characterIds.find((each) => !isFighting(play.game, each));
  return id === undefined ? undefined : rule`${{ id }} is not in this fight.`;
}

export const turnDeciders: Deciders<TurnCommand> = {
  StartCombat(play, { characterIds }) {
    if (play.game.combat) return rule`A fight is already going on. Latecomers can join it.`;
    const fighters = livingAmong(play.game, characterIds);
    if (fighters.length === 0) return rule`A fight needs someone alive to be in it.`;
    play.emit({ type: 'CombatStarted' });
    joinFight(play, fighters);
    startRound(play);
  },

  JoinCombat(play, command) {
    if (!play.game.combat) return NO_FIGHT;
    for (const id of subjectsOf(command)) {
      if (isFighting(play.game, id)) return rule`${{ id }} is in the fight already.`;
      const refusal = whyDead(play.character(id));
      if (refusal) return refusal;
    }
    joinFight(play, subjectsOf(command));
  },

  LeaveCombat(play, command) {
    const characterIds = [...subjectsOf(command)];
    const refusal = whyNotFighting(play, characterIds);
    if (refusal) return refusal;
    play.emit({ type: 'LeftCombat', characterIds });
  },

  EndTurn(play, { characterId }) {
    const { combat } = play.game;
    const refusal = whyNotFighting(play, [characterId]);
    if (refusal || !combat) return refusal;
    // With everyone down there is no turn to end, and the GM still needs the rounds to pass for the dying.
    if (!combat.order.some((place) => canTakeTurn(play.game, place))) {
      if (!play.forced)
        return rule`No one in the fight can act. The GM can end it, or force this to pass a round.`;
      startRound(play);
      return;
    }
    const character = play.character(characterId);
    const unable = whyCannotAct(play.game, character);
    if (unable) return unable;

    const place = placeOf(combat, characterId);
    if (place !== combat.turn) {
      if (!play.forced && play.circumstances.pass !== 'again') return notYourTurn(combat, character);
      skipTo(play, place);
    }
    play.emit({ type: 'TurnEnded', characterIds: ableIn(play.game, combat.order[place]) });
    for (const effect of dueNow(play.game)) endEffect(play, effect, 'lapsed');
    passTurn(play);
  },

  EndCombat(play) {
    if (!play.game.combat) return NO_FIGHT;
    play.emit({ type: 'CombatEnded' });
  },

  EndScene(play) {
    // As they were before the scene's end forgot who spent Conviction in it.
    const survivors = living(play.game);
    if (play.game.combat) play.emit({ type: 'CombatEnded' });
    play.emit({ type: 'SceneEnded' });
    for (const { id } of survivors) loseCast(play, id, 'scene');
    for (const effect of Object.values(play.game.effects)) if (effect.lasts) endEffect(play, effect, 'scene');
    for (const character of survivors) recover(play, character);
  },

  Rest(play, { characterIds }) {
    const resting = livingAmong(play.game, characterIds);
    if (resting.length === 0) return rule`There is no one alive to rest. A rest does not undo death.`;
    play.emit({ type: 'Rested', characterIds: resting });
  },
};

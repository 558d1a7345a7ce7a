import { rule, subjectsOf, type Refusal } from '../../../engine/index.ts';
import { required } from '../../../required.ts';
import type { OfType } from '../../../unions.ts';
import { isLeftBehind } from '../../model/carrying.ts';
import { whyDead } from '../../model/character.ts';
import { isFighting, placeOf, usesThisRound } from '../../model/combat.ts';
import { clock, type Game } from '../../model/game.ts';
import { isObject, kindOf } from '../../model/sheet.ts';
import { unpreviewed, type Play } from '../../rules/play/play.ts';
import type { Deciders } from '../../rules/play/topic.ts';
import { kindOfScene, recover } from '../../rules/recovery/recovery.ts';
import { claimOwnTurn, notYourTurn } from '../../rules/steps/actions.ts';
import { endEffect } from '../../rules/steps/ending.ts';
import { endTurn, isSharedTurn, joinFight, startFight } from '../../rules/steps/fight.ts';
import { loseCast } from '../../rules/steps/distraction.ts';
import { removeCharacter } from '../../rules/steps/roster.ts';
import { canTakeTurn, isToCome, passTurn, putOff, startRoundsUpTo } from '../../rules/steps/rounds.ts';
import { actionsLeft, isDeparted, whyCannotAct } from '../../rules/totals/able.ts';
import type { TurnCommand } from './commands.ts';

const NO_FIGHT = rule`There is no fight going on. The GM can start one.`;

const living = (game: Game) => Object.values(game.characters).filter(({ dead }) => !dead);

const livingAmong = (game: Game, characterIds?: readonly string[]) =>
  living(game)
    .filter((each) => characterIds?.includes(each.id) ?? !isLeftBehind(game, each))
    .map(({ id }) => id);

function whyNotFighting(play: Play, characterIds: readonly string[]): Refusal | undefined {
  if (!play.game.combat) return NO_FIGHT;
  const id = characterIds.find((each) => !isFighting(play.game, each));
  return id === undefined ? undefined : rule`${{ id }} is not in this fight.`;
}

/** A6: the whole place moves, and its turn comes again there. */
function delay(play: Play, { characterId, afterId }: OfType<TurnCommand, 'Delay'>): Refusal | undefined {
  const refusal = whyNotFighting(play, [characterId, afterId]) ?? claimOwnTurn(play, characterId);
  if (refusal) return refusal;
  const combat = required(play.game.combat, 'fight');
  const [place, after] = [placeOf(combat, characterId), placeOf(combat, afterId)];
  const { characterIds } = required(combat.order[place], 'place');
  const hasActed = (id: string) =>
    combat.ended.includes(id) ||
    combat.taken.some((each) => each.characterId === id) ||
    usesThisRound(combat, id, 'stance') + usesThisRound(combat, id, 'surge') > 0;
  if (characterIds.some(hasActed))
    return rule`${{ id: characterId }} has acted this turn, and so cannot delay.`;
  if (actionsLeft(combat, play.character(characterId)).length === 0)
    return rule`${{ id: characterId }} has no action this turn to put off.`;
  if (play.context.again ? after === place : after <= place || !isToCome(play.game, combat, after))
    return rule`${{ id: afterId }} has no turn still to come this round. Choose someone later.`;
  // What was to last through this turn does not stretch to its new place.
  const now = clock(play.game);
  for (const { id } of Object.values(play.game.characters))
    play.endConditions(
      id,
      ({ turnOf = '', until }) => characterIds.includes(turnOf) && until === now,
      'expired',
    );
  play.emit({ type: 'MovedInOrder', characterIds, targetId: afterId, why: 'delayed' });
  if (after < place) putOff(play, [combat.order[place]]);
  return undefined;
}

function endScene(play: Play, cleared: readonly string[]): void {
  for (const { id, sheet } of Object.values(play.game.characters))
    if (cleared.includes(id) && kindOf(sheet) === 'npc') removeCharacter(play, id);
  // As it was before the scene's end forgot what happened in it.
  const scene = play.game;
  if (scene.combat) play.emit({ type: 'CombatEnded' });
  play.emit({ type: 'SceneEnded' });
  for (const { id } of living(scene)) loseCast(play, id, 'scene');
  for (const effect of play.game.effects) if (effect.lasts) endEffect(play, effect, 'scene');
  for (const { id } of Object.values(scene.characters))
    play.endConditions(id, ({ ends }) => ends !== 'removal' && ends !== 'power', 'scene');
  const kind = kindOfScene(scene);
  for (const character of living(scene)) if (!isDeparted(character)) recover(play, character, kind);
}

export const turnDeciders: Deciders<TurnCommand> = {
  Delay: delay,

  StartCombat(play, { characterIds, surprised = [] }) {
    if (play.game.combat) return rule`A fight is already going on. Latecomers can join it.`;
    const fighters = livingAmong(play.game, characterIds).filter((id) => !isDeparted(play.character(id)));
    if (fighters.length === 0) return rule`A fight needs someone alive to be in it.`;
    const absent = surprised.find((id) => !fighters.includes(id));
    if (absent !== undefined)
      return rule`${{ id: absent }} is not in this fight, and so cannot be surprised by it.`;
    if (surprised.length === fighters.length) return rule`Someone must be aware, to do the surprising.`;
    return unpreviewed(() => startFight(play, fighters, surprised));
  },

  JoinCombat(play, command) {
    if (!play.game.combat) return NO_FIGHT;
    for (const id of subjectsOf(command)) {
      if (isFighting(play.game, id)) return rule`${{ id }} is in the fight already.`;
      const joiner = play.character(id);
      const refusal = isDeparted(joiner) ? whyCannotAct(play.game, joiner) : whyDead(joiner);
      if (refusal) return refusal;
    }
    return unpreviewed(() => joinFight(play, subjectsOf(command)));
  },

  LeaveCombat(play, command) {
    const characterIds = [...subjectsOf(command)];
    const refusal = whyNotFighting(play, characterIds);
    if (refusal) return refusal;
    play.emit({ type: 'LeftCombat', characterIds });
  },

  EndTurn(play, { characterId, controllerId }) {
    const { combat } = play.game;
    const refusal = whyNotFighting(play, [characterId]);
    if (refusal || !combat) return refusal;
    if (isSharedTurn(play.game, characterId, controllerId))
      return rule`${{ id: characterId }} shares this turn with others, so the GM ends it.`;
    if (combat.round > (play.firstRound ?? Infinity)) return rule`The round that this turn was in is over.`;
    // With everyone down there is no turn to end, and the GM still needs the rounds to pass for the dying.
    if (!combat.order.some((place) => canTakeTurn(play.game, place))) {
      if (!play.forced)
        return rule`No one in the fight can act. The GM can end it, or waive the rules to pass a round.`;
      return unpreviewed(() => startRoundsUpTo(play, play.lastRound ?? combat.round + 1));
    }
    const character = play.character(characterId);
    const unable = whyCannotAct(play.game, character);
    // A correction has left the turn with someone who cannot end it, and no one else is to come.
    if (!canTakeTurn(play.game, combat.order[combat.turn]) && (play.forced || !unable))
      return unpreviewed(() => passTurn(play));
    if (unable) return unable;

    const isTheirs = placeOf(combat, characterId) === combat.turn;
    if (!isTheirs && !play.forced && !play.context.again) return notYourTurn(combat, character);
    return unpreviewed(() => endTurn(play, characterId));
  },

  EndCombat(play) {
    if (!play.game.combat) return NO_FIGHT;
    play.emit({ type: 'CombatEnded' });
  },

  EndScene: (play, { clear = [], next }) =>
    unpreviewed(() => {
      endScene(play, clear);
      if (next !== undefined) play.emit({ type: 'SceneNamed', name: next });
    }),

  Rest(play, { characterIds }) {
    const resting = livingAmong(play.game, characterIds).filter((id) => !isObject(play.character(id).sheet));
    if (resting.length === 0) return rule`There is no one alive to rest. A rest does not undo death.`;
    play.emit({ type: 'Rested', characterIds: resting });
  },
};

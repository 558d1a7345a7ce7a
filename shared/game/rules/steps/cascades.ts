import { own } from '../../../own.ts';
import { required } from '../../../required.ts';
import type { SharedEvent } from '../../model/events/shared-events.ts';
import type { Play } from '../play/play.ts';
import { canAct } from '../totals/able.ts';
import { cutOffFrom } from '../totals/links.ts';
import { conditionWith } from '../totals/modifiers.ts';
import { faceOrdeals } from './ordeals.ts';
import { keepAlwaysOn } from './always-on.ts';
import { endEffect, freeFrom } from './ending.ts';
import { endLooseConditions, passRoundsOutsideFight } from './give-condition.ts';
import { takeMark } from './harm.ts';
import { loseCast } from './distraction.ts';
import { canTakeTurn, passTurn } from './rounds.ts';

/** What follows from any command: a knockout ends powers, which end links, which end what rode on them. */
export function settle(play: Play): void {
  payForStrain(play);
  let before;
  do {
    before = play.events.length;
    while (play.followed < play.events.length)
      followEvent(play, required(play.events[play.followed++], 'event'));
    endWhatTheHelplessHeld(play);
    endWhatLostItsLink(play);
    endLooseConditions(play);
    keepAlwaysOn(play);
    for (const step of play.hooks.settle ?? []) step(play);
    passRoundsOutsideFight(play);
    for (const step of [keepTheFightMoving, faceOrdeals]) if (play.events.length === before) step(play);
    for (const step of play.hooks.whenSettled ?? []) if (play.events.length === before) step(play);
  } while (play.events.length > before);
}

/** What one event sets off. One about a character who has gone since sets off nothing. */
function followEvent(play: Play, event: SharedEvent): void {
  const steps = play.hooks.after.get(event.type);
  if (!steps || ('characterId' in event && !own(play.game.characters, event.characterId))) return;
  for (const step of steps) step(play, event);
}

/** T4: a standard action leaves the disabled dying. */
function payForStrain(play: Play): void {
  const strain = play.events.find((event) => event.type === 'ActionTaken' && event.straining);
  if (strain?.type !== 'ActionTaken' || play.character(strain.characterId).damage.dying) return;
  takeMark(play, strain.characterId, 4, { lethal: true, bonus: [] });
}

/** M2, and the same for sleepers. */
function endWhatTheHelplessHeld(play: Play): void {
  for (const effect of play.game.effects) {
    const caster = effect.upkeep && play.character(effect.casterId);
    if (caster && (!canAct(play.game, caster) || conditionWith(caster, 'no-powers')))
      endEffect(play, effect, 'helpless');
  }
  for (const character of Object.values(play.game.characters)) {
    if (character.casting && !canAct(play.game, character)) loseCast(play, character.id, 'helpless');
  }
}

const MAY_BREAK_A_LINK = new Set<SharedEvent['type']>([
  'EffectEnded',
  'TargetsFreed',
  'SheetChanged',
  'CharacterRemoved',
]);

/** M3: a power that reached someone through a link lets go of them once the link is gone. */
function endWhatLostItsLink(play: Play): void {
  // Looking at every power after every command would hold up other tables (G9).
  if (!play.events.some(({ type }) => MAY_BREAK_A_LINK.has(type))) return;
  for (const effect of play.game.effects) {
    const cutOff = cutOffFrom(play.game, effect);
    if (cutOff.length > 0) freeFrom(play, effect, cutOff, 'unlinked');
  }
}

/** T1: turns skip those who cannot act, and a fight that everyone has left is over. */
function keepTheFightMoving(play: Play): void {
  const { game } = play;
  if (!game.combat) return;
  const { order, turn } = game.combat;
  if (order.every((place) => place.characterIds.length === 0)) play.emit({ type: 'CombatEnded' });
  else if (!canTakeTurn(game, order[turn]) && order.some((place) => canTakeTurn(game, place))) passTurn(play);
}

import { counted } from '../../english.ts';
import type { OfType } from '../../unions.ts';
import { canAct, whyCannotAct } from '../characters/character.ts';
import { powerRanksOf } from '../characters/numbers.ts';
import type { Deciders } from '../decide.ts';
import { clock } from '../game.ts';
import { idsOf } from '../mentions.ts';
import type { Play } from '../play.ts';
import { isRefusal, rule, type Refusal } from '../refusal.ts';
import { claimTurn, isCounted, spendAction } from '../turns/actions.ts';
import { isFighting } from '../turns/combat.ts';
import { payFor } from '../upkeep/decide.ts';
import { bareTarget } from '../upkeep/effect.ts';
import { ownLinksTo } from '../upkeep/links.ts';
import { planCast, type Cast } from './cast.ts';
import { findPower, powerName, unknownPower } from './catalog.ts';
import type { PowerCommand } from './commands.ts';
import { definePower, removePower } from './homemade.ts';
import { loseCast } from './interrupt.ts';
import { acceptPowers } from './offers.ts';
import { whyNotCast } from './requirements.ts';
import { resolveCast } from './resolve.ts';
import { isLongCast, timeCast } from './timing.ts';

/** Checks a new cast, and pays its action. */
export function beginCast(play: Play, command: OfType<PowerCommand, 'CastPower'>): Cast | Refusal {
  const { type, characterId, ...order } = command;
  const power = findPower(play.game.homemade, order.power);
  if (!power) return unknownPower(order.power);
  const caster = play.character(characterId);
  const unready =
    power.time === 'reaction'
      ? whyCannotAct(play.game, caster)
      : claimTurn(play, characterId, idsOf(order.targets ?? []));
  if (unready) return unready;
  if (caster.casting) {
    const begun = powerName(play.game.homemade, caster.casting.order.power);
    return rule`${caster} is still casting ${begun}. Finish or abandon it first.`;
  }

  const timing = timeCast(caster.sheet, power, order);
  if (isRefusal(timing)) return timing;
  const cast = planCast(play.game, characterId, { order, timing, forced: play.forced });
  const refusal = whyNotCast(play.game, cast);
  if (refusal) return refusal;
  if (timing.time === 'reaction' || timing.time === 'free') return cast;
  const action = timing.time === 'move' || timing.time === 'standard' ? timing.time : 'full-round';
  return spendAction(play, characterId, action) ?? cast;
}

/** Checks that the cast in progress can finish now (T3). */
export function readyCast(play: Play, characterId: string): Cast | Refusal {
  const caster = play.character(characterId);
  const { casting } = caster;
  if (!casting) return rule`${caster} has no cast in progress.`;
  const cast = planCast(play.game, characterId, { ...casting, forced: casting.forced || play.forced });
  const refusal = claimTurn(play, characterId, idsOf(cast.targets)) ?? whyNotCast(play.game, cast);
  if (refusal) return refusal;
  const roundsLeft = casting.readyAt - clock(play.game);
  if (isCounted(play, characterId) && casting.timing.rounds > 1) {
    if (roundsLeft > 0)
      return rule`${cast.power.name} needs ${counted(roundsLeft, 'more round')}. End the turn to go on casting.`;
    if (roundsLeft === 0)
      play.emit({ type: 'ActionTaken', characterId, action: 'full-round', straining: false });
  }
  return cast;
}

function startLongCast(
  play: Play,
  { caster, power, targets, timing, forced, order, ranksSpent }: Cast,
): void {
  play.emit({
    type: 'CastBegun',
    characterId: caster.id,
    powerName: power.name,
    targets: targets.map(bareTarget),
    // The standing ranks may change before it finishes, and the cast keeps those that it began with (P5).
    casting: { order: { ...order, ranksOnResilience: ranksSpent }, timing, forced },
  });
}

/** M6: a turn spent casting a Mental Contact power keeps the links that it rides on. */
function keepLinks(play: Play, { caster, power, targets }: Cast): void {
  if (!power.contact || !isFighting(play.game, caster.id) || !canAct(play.game, play.character(caster.id)))
    return;
  for (const link of ownLinksTo(play.game, caster.id, targets)) if (!link.paid) payFor(play, link);
}

export const powerDeciders: Deciders<PowerCommand> = {
  SpendRanksOnResilience(play, { characterId, ranks }) {
    const character = play.character(characterId);
    const powerRanks = powerRanksOf(character.sheet);
    if (ranks > 0 && powerRanks === 0) return rule`${character} has no power ranks to spend.`;
    const most = Math.max(0, powerRanks - 1);
    if (ranks > most)
      return rule`One rank must stay with the power, so ${character} can spend at most ${most}.`;
    play.emit({ type: 'RanksSpentOnResilience', characterId, ranks });
  },

  CastPower(play, command) {
    const cast = beginCast(play, command);
    if (isRefusal(cast)) return cast;
    if (isLongCast(cast.timing)) startLongCast(play, cast);
    else resolveCast(play, cast);
    keepLinks(play, cast);
  },

  FinishCasting(play, { characterId }) {
    const cast = readyCast(play, characterId);
    if (isRefusal(cast)) return cast;
    resolveCast(play, cast);
    keepLinks(play, cast);
  },

  AbandonCasting(play, { characterId }) {
    const caster = play.character(characterId);
    if (!caster.casting) return rule`${caster} has no cast in progress.`;
    loseCast(play, characterId, 'abandoned');
  },

  DefinePower: definePower,
  RemovePower: removePower,
  AcceptPowers: acceptPowers,
};

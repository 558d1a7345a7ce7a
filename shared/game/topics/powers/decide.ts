import { idsOf } from '../../model/targets.ts';
import { isRefusal, rule, type Refusal } from '../../../engine/index.ts';
import { counted } from '../../../english.ts';
import type { OfType } from '../../../unions.ts';
import { powerAs, powerName, unknownPower, whyNoSuchUse } from '../../content/powers/find-power.ts';
import { isFighting } from '../../model/combat.ts';
import { bareTarget } from '../../model/effect.ts';
import { characterOf, clock, type Game } from '../../model/game.ts';
import { powerRanksOf } from '../../model/sheet.ts';
import { convictionSpent, whyNoConviction } from '../../rules/play/conviction.ts';
import type { Plan, Play } from '../../rules/play/play.ts';
import type { Deciders } from '../../rules/play/topic.ts';
import { beginEffort, claimTurn, isCounted, spendAction } from '../../rules/steps/actions.ts';
import { type Cast } from '../../rules/steps/cast.ts';
import { loseCast } from '../../rules/steps/distraction.ts';
import { areBothMapped, mappedToken, whyMeasured } from '../../rules/steps/reach.ts';
import { powerKnownTo } from '../../rules/steps/roster.ts';
import { payFor } from '../../rules/steps/upkeep.ts';
import { canAct, whyCannotAct } from '../../rules/totals/able.ts';
import { ownLinksTo } from '../../rules/totals/links.ts';
import { isLongCast, timeCast } from '../../rules/totals/timing.ts';
import { areaOf, castOnMap } from './on-map.ts';
import { trapFor } from './barriers.ts';
import type { PowerCommand } from './commands.ts';
import { acceptPowers, definePower, removePower } from './homemade.ts';
import { inOrder, planRolls } from './plan.ts';
import { previewCast } from './preview.ts';
import { whyNotCast } from './requirements.ts';
import { resolveCast } from './resolve.ts';

/** Checks a new cast, and pays its action. */
function beginCast(play: Play, command: OfType<PowerCommand, 'CastPower'>): Cast | Refusal {
  const { type, characterId, controllerId, ...request } = command;
  const known = powerKnownTo(play, request.power);
  if (!known) return unknownPower(request.power);
  const power = powerAs(known, request.choice);
  const trap = trapFor(play.character(characterId), power, request);
  const unready =
    power.time === 'reaction' || trap
      ? whyCannotAct(play.game, play.character(characterId))
      : claimTurn(play, characterId, idsOf(request.targets ?? []));
  const unclear = whyNoSuchUse(known, request.choice) ?? unready;
  if (unclear) return unclear;
  const caster = play.character(characterId);
  if (caster.casting) {
    const begun = powerName(play.game.homemade, caster.casting.request.power);
    return rule`${caster} is still casting ${begun}. Finish or abandon it first.`;
  }

  const timing = timeCast(caster.sheet, trap ? { ...power, time: 'reaction' } : power, request);
  if (isRefusal(timing)) return timing;
  const isCapped = (request.at && play.context.byPlayer) || undefined;
  const cast = castOnMap(play, characterId, { request, timing, forced: play.forced, isCapped });
  const isMeasured = request.at
    ? mappedToken(play, characterId) !== undefined
    : cast.targets.length > 0 &&
      cast.targets.every((target) => areBothMapped(play, characterId, target.characterId ?? ''));
  const refusal = whyMeasured(play, isMeasured, request.distance) ?? whyNotCast(play, cast);
  if (refusal) return refusal;
  if (cast.item && request.empower) {
    const lacking = whyNoConviction(play.game, caster);
    if (lacking) return lacking;
    play.emit(convictionSpent(caster, 'story'));
  }
  play.endConditions(characterId, ({ id }) => id === trap?.id, 'used');
  if (timing.time === 'reaction') return beginEffort(play, characterId, 'mental') ?? cast;
  const action =
    timing.time === 'free' || timing.time === 'move' || timing.time === 'standard'
      ? timing.time
      : 'full-round';
  // Acting can end a condition, such as an aim, that the cast would otherwise count.
  return (
    spendAction(play, characterId, action, power.attack ? 'attack' : 'mental') ?? {
      ...cast,
      caster: play.character(characterId),
    }
  );
}

/** Checks that the cast in progress can finish now (T3). */
function readyCast(play: Play, characterId: string): Cast | Refusal {
  const caster = play.character(characterId);
  const { casting } = caster;
  if (!casting) return rule`${caster} has no cast in progress.`;
  const cast = castOnMap(play, characterId, { ...casting, forced: casting.forced || play.forced });
  const refusal = claimTurn(play, characterId, idsOf(cast.targets)) ?? whyNotCast(play, cast);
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
  { caster, power, targets, timing, forced, isCapped, request, ranksSpent }: Cast,
): void {
  play.emit({
    type: 'CastBegun',
    characterId: caster.id,
    powerName: power.name,
    targets: targets.map(bareTarget),
    // The usual split may change before it finishes, and the cast keeps the one that it began with (P5).
    casting: { request: { ...request, ranksOnResilience: ranksSpent }, timing, forced, isCapped },
  });
}

/** M6: a turn spent casting a Mental Contact power keeps the links that it rides on. */
const linksKept = (game: Game, { caster, power, targets }: Cast) =>
  power.contact && isFighting(game, caster.id) && canAct(game, characterOf(game, caster.id))
    ? ownLinksTo(game, caster.id, targets).filter(({ paid }) => !paid)
    : [];

/** A long cast that only begins shows the rolls that it will make when it is finished. */
function planCast(play: Play, cast: Cast, onlyBegins: boolean): Plan {
  const rolls = planRolls(play, cast);
  return {
    rolls: inOrder(rolls),
    area: areaOf(play, cast),
    keepsUp: linksKept(play.game, cast),
    details: (viewpoint) =>
      viewpoint.sight(cast.caster.id) === 'whole' ? { cast: previewCast(play, cast, viewpoint) } : {},
    resolve() {
      if (onlyBegins) startLongCast(play, cast);
      else resolveCast(play, cast, rolls);
      for (const link of linksKept(play.game, cast)) payFor(play, link);
    },
  };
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
    return isRefusal(cast) ? cast : planCast(play, cast, isLongCast(cast.timing));
  },

  FinishCasting(play, { characterId }) {
    const cast = readyCast(play, characterId);
    return isRefusal(cast) ? cast : planCast(play, cast, false);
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

// Z3: extra effort, and the fatigue that follows it.
import { isRefusal, rule, stale, type Refusal } from '../../../engine/index.ts';
import type { OfType } from '../../../unions.ts';
import { conditionsNamed, hasCondition } from '../../content/find-condition.ts';
import type { Character } from '../../model/character.ts';
import { isFighting, usesThisRound } from '../../model/combat.ts';
import { borneBy } from '../../model/effect.ts';
import type { SharedEvent } from '../../model/events/shared-events.ts';
import { clock } from '../../model/game.ts';
import { ownKey } from '../../model/terms.ts';
import { FATIGUE_STEPS, fatigueAfter, type FatigueStep } from '../../model/tracks.ts';
import { plus } from '../../model/traits.ts';
import { convictionSpent, whyNoConviction } from '../../rules/play/conviction.ts';
import type { Hooks } from '../../rules/play/hooks.ts';
import { planRoll, unpreviewed, type Plan, type Play } from '../../rules/play/play.ts';
import type { Deciders } from '../../rules/play/topic.ts';
import { claimOwnTurn, countThisRound } from '../../rules/steps/actions.ts';
import { giveCondition, throughThisTurnOf } from '../../rules/steps/give-condition.ts';
import { planResisting } from '../../rules/steps/upkeep.ts';
import { rollOf } from '../../rules/totals/make-roll.ts';
import { mountOf } from '../../rules/totals/mounts.ts';
import type { EffortCommand, EffortEvent } from './index.ts';

type Effort = OfType<EffortCommand, 'ExtraEffort'>;

const EFFORT = ownKey('effort');

const rankOf = (step: FatigueStep) => FATIGUE_STEPS.indexOf(step);

/** Fatigued, or a step worse for someone who is that already. */
const afterEffort = (step: FatigueStep) =>
  rankOf(step) < rankOf('fatigued') ? 'fatigued' : fatigueAfter(step, 1);

/** Outside a fight no rounds pass, so the bonus waits for the next check. */
const FOR_A_CHECK = { ends: 'scene' as const, usedBy: ['checks' as const] };

function tire(play: Play<EffortEvent>, characterId: string): void {
  const { fatigue, dead } = play.character(characterId);
  if (dead || fatigue === 'unconscious') return;
  const to = afterEffort(fatigue);
  play.emit({ type: 'Overtaxed', characterId, to });
  const traits = [`tired-by:${rankOf(to) - rankOf(fatigue)}` as const];
  giveCondition(play, characterId, { key: 'out-of-breath', traits, ends: 'rounds', rounds: 1 });
}

/** With no power to save against, the save is only reported, for the GM to judge. */
function planWillSave(play: Play, { characterId, effectId }: Effort): Refusal | Plan {
  const effect = borneBy(play.game, characterId).find(
    ({ id, save, targets }) => save?.kind === 'will' && targets.length > 0 && id === (effectId ?? id),
  );
  if (effect) return planResisting(play, characterId, effect);
  if (effectId !== undefined)
    return stale`That power is not on ${{ id: characterId }}, or allows no Will save.`;
  return planRoll(
    play,
    rollOf(play.character(characterId), { kind: 'will', against: null }),
    () => undefined,
  );
}

function planBenefit(play: Play, command: Effort): Refusal | Plan {
  const { characterId, use } = command;
  const isCounted = isFighting(play.game, characterId);
  const thisTurn = throughThisTurnOf(characterId);
  if (use === 'will') return planWillSave(play, command);
  if (use === 'check')
    return unpreviewed(() =>
      giveCondition(play, characterId, {
        key: 'extra-effort',
        modifiers: [plus(2, 'checks')],
        ...FOR_A_CHECK,
        ...(isCounted && thisTurn),
      }),
    );
  if (!isCounted) return rule`Outside a fight no one counts feet, so more speed would buy nothing.`;
  if (mountOf(play.game, characterId))
    return rule`${{ id: characterId }} goes at the mount's speed, so more would buy nothing.`;
  return unpreviewed(() => giveCondition(play, characterId, { key: 'double-speed', ...thisTurn }));
}

function whyNoEffort({ game, forced }: Play, character: Character): Refusal | undefined {
  if (character.sheet.minion && !forced) return rule`A minion makes no extra effort.`;
  return hasCondition(character, 'overexerted') || usesThisRound(game.combat, character.id, EFFORT) > 0
    ? rule`${character} has made an extra effort already, and may make only one a round.`
    : undefined;
}

function extraEffort(play: Play<EffortEvent>, command: Effort): Refusal | Plan {
  const { characterId, use } = command;
  const benefit =
    claimOwnTurn(play, characterId) ??
    whyNoEffort(play, play.character(characterId)) ??
    planBenefit(play, command);
  if (isRefusal(benefit)) return benefit;
  return {
    rolls: benefit.rolls,
    resolve() {
      play.emit({ type: 'Exerted', characterId, use });
      benefit.resolve();
      if (isFighting(play.game, characterId)) {
        countThisRound(play, characterId, EFFORT);
        giveCondition(play, characterId, { key: 'overexerted', ends: 'rounds', rounds: 1 });
      } else if (use === 'check') giveCondition(play, characterId, { key: 'overexerted', ...FOR_A_CHECK });
      else tire(play, characterId);
    },
  };
}

function shakeOff(play: Play<EffortEvent>, { characterId }: { characterId: string }): Refusal | undefined {
  const character = play.character(characterId);
  const { fatigue } = character;
  const [taken] = fatigue === 'fresh' ? [] : conditionsNamed(character, 'out-of-breath');
  const ending = taken ?? conditionsNamed(character, 'overexerted')[0];
  if (!ending)
    return stale`${character} has no extra effort to shake off. That is done within a round of it.`;
  const refusal = whyNoConviction(play.game, character);
  if (refusal) return refusal;
  play.emit(convictionSpent(character, 'shake-off'));
  play.emit({ type: 'EffortShakenOff', characterId });
  play.endConditions(characterId, ({ id }) => id === ending.id, 'used');
  const steps = Number(taken?.traits?.[0]?.split(':')[1] ?? 0);
  if (steps > 0) play.emit({ type: 'FatigueEased', characterId, to: fatigueAfter(fatigue, -steps) });
}

export const effortDeciders: Deciders<EffortCommand, EffortEvent> = {
  ExtraEffort: extraEffort,
  ShakeOffEffort: shakeOff,
};

/** However its time runs out, the fatigue comes. Only Conviction and the GM end it without. */
function afterConditions(play: Play<EffortEvent>, event: OfType<SharedEvent, 'ConditionsEnded'>): void {
  const { characterId, conditions, cause } = event;
  if (cause === 'removed' || cause === 'replaced' || !conditions.some(({ key }) => key === 'overexerted'))
    return;
  const events: readonly (SharedEvent | EffortEvent)[] = play.events;
  const isExcused = (each: SharedEvent | EffortEvent) => each.type === 'EffortShakenOff' && cause === 'used';
  if (!events.some(isExcused)) tire(play, characterId);
}

export const effortHooks: Hooks<EffortEvent> = {
  after: {
    ConditionsEnded: afterConditions,
    RoundStarted(play) {
      const now = clock(play.game);
      for (const characterId of play.game.combat?.order.flatMap(({ characterIds }) => characterIds) ?? [])
        play.endConditions(
          characterId,
          ({ key, until = Infinity }) => (key === 'overexerted' || key === 'out-of-breath') && until <= now,
          'expired',
        );
    },
  },
};

// Z4: leaving a scene for a point of Conviction.
import { rule, stale, type Refusal } from '../../../engine/index.ts';
import { own } from '../../../own.ts';
import type { OfType } from '../../../unions.ts';
import { conditionsNamed, hasCondition } from '../../content/find-condition.ts';
import { carriedBy } from '../../model/carrying.ts';
import { isConscious, type Character } from '../../model/character.ts';
import { checkIdOf, checkName } from '../../model/checks.ts';
import { isFighting } from '../../model/combat.ts';
import { isObject } from '../../model/sheet.ts';
import { targetsOf } from '../../model/targets.ts';
import { convictionSpent, whyNoConviction } from '../../rules/play/conviction.ts';
import type { Hooks } from '../../rules/play/hooks.ts';
import { unpreviewed, type Plan, type Play } from '../../rules/play/play.ts';
import type { Deciders } from '../../rules/play/topic.ts';
import { checkOf, throwCheck, whyUntrained } from '../../rules/steps/checks.ts';
import { freeFrom } from '../../rules/steps/ending.ts';
import { giveCondition, untilTurnOf } from '../../rules/steps/give-condition.ts';
import { setDown } from '../../rules/steps/placing.ts';
import { kindOfScene, recover } from '../../rules/recovery/recovery.ts';
import { isDeparted, whyCannotAct } from '../../rules/totals/able.ts';
import { mayTry } from '../../rules/totals/basis.ts';
import { steeredBy } from '../../rules/totals/mounts.ts';
import { sideOf } from '../../rules/totals/side.ts';
import type { ExitCommand, ExitEvent } from './index.ts';

type Exiting = Play<ExitEvent>;

/** The scene is over for one character, as it will be for everyone (T5). */
function endSceneFor(play: Play, characterId: string): void {
  const was = play.character(characterId);
  if (isFighting(play.game, characterId)) play.emit({ type: 'LeftCombat', characterIds: [characterId] });
  if (was.at) play.emit({ type: 'Placed', characterId, at: null, why: 'carried' });
  for (const effect of play.game.effects)
    if (effect.lasts) freeFrom(play, effect, [{ characterId }], 'scene');
  play.endConditions(characterId, ({ ends }) => ends !== 'removal' && ends !== 'power', 'scene');
  recover(play, was, kindOfScene(play.game));
  giveCondition(play, characterId, { key: 'departed', ends: 'scene' });
}

/** A rider takes the mount along. Anyone else whom either carries is left behind. */
function depart(play: Exiting, characterId: string): void {
  const mount = steeredBy(play.game, characterId);
  const going = mount ? [characterId, mount.id] : [characterId];
  play.emit({ type: 'Departed', characterId });
  setDown(play, mount?.id ?? characterId);
  for (const { id } of going.flatMap((each) => carriedBy(play.game, each)))
    if (id !== characterId) setDown(play, id, true);
  for (const id of going) endSceneFor(play, id);
}

/** G7: it goes by what anyone can see, and so not by who has Conviction to spend. */
const mayBeOpposed = (play: Play, leaver: Character) =>
  !play.isHidden(leaver.id) &&
  Object.values(play.game.characters).some(
    (other) =>
      isConscious(other) &&
      !isDeparted(other) &&
      !isObject(other.sheet) &&
      !play.isHidden(other.id) &&
      sideOf(play.game, other) !== sideOf(play.game, leaver),
  );

const whyGone = (character: Character) =>
  isDeparted(character) ? stale`${character} has left the scene.` : undefined;

function leaveScene(play: Exiting, command: OfType<ExitCommand, 'LeaveScene'>): Refusal | Plan {
  const { characterId, check = 'cha', note } = command;
  const leaver = play.character(characterId);
  const refusal =
    whyGone(leaver) ??
    (hasCondition(leaver, 'leaving') ? stale`${leaver} is leaving already.` : undefined) ??
    whyNoConviction(play.game, leaver) ??
    (play.forced ? undefined : whyUntrained(leaver, check));
  return (
    refusal ??
    unpreviewed(() => {
      play.emit(convictionSpent(leaver, 'story'));
      play.emit({ type: 'ExitBegun', characterId, note });
      const end = isFighting(play.game, characterId)
        ? untilTurnOf(play, characterId)
        : { ends: 'scene' as const };
      if (mayBeOpposed(play, leaver))
        giveCondition(play, characterId, { key: 'leaving', detail: checkName(check), ...end });
      else depart(play, characterId);
    })
  );
}

const whyNotLeaving = (character: Character) =>
  whyGone(character) ??
  (hasCondition(character, 'leaving') ? undefined : stale`${character} is not leaving the scene.`);

const stopWaiting = (play: Play, id: string) =>
  play.endConditions(id, ({ key }) => key === 'leaving', 'used');

function preventExit(play: Exiting, command: OfType<ExitCommand, 'PreventExit'>): Refusal | Plan {
  const { characterId, targetId } = command;
  const [opposer, leaver] = [play.character(characterId), play.character(targetId)];
  if (targetId === characterId) return rule`${opposer} can stop only someone else.`;
  const theirs = checkIdOf(conditionsNamed(leaver, 'leaving')[0]?.detail ?? 'cha');
  const terms = { check: command.check ?? (mayTry(opposer, theirs) ? theirs : 'cha') };
  const refusal =
    whyNotLeaving(leaver) ??
    whyCannotAct(play.game, opposer) ??
    whyNoConviction(play.game, opposer) ??
    (play.forced ? undefined : whyUntrained(opposer, terms.check));
  if (refusal) return refusal;
  const opponent = checkOf(leaver, { check: theirs }, { purpose: 'get-away', against: null });
  const roll = checkOf(opposer, terms, {
    purpose: 'stop-the-exit',
    against: null,
    opponent,
    sourceId: targetId,
  });
  return {
    rolls: [roll, opponent],
    resolve() {
      play.emit(convictionSpent(opposer, 'story'));
      play.emit({ type: 'ExitOpposed', characterId, targetId });
      const { success } = throwCheck(play, roll, terms);
      stopWaiting(play, targetId);
      if (success) play.emit({ type: 'ExitPrevented', characterId: targetId });
      else depart(play, targetId);
    },
  };
}

export const exitDeciders: Deciders<ExitCommand, ExitEvent> = {
  LeaveScene: leaveScene,
  PreventExit: preventExit,
  AllowExit: (play, { characterId }) =>
    whyNotLeaving(play.character(characterId)) ??
    unpreviewed(() => {
      stopWaiting(play, characterId);
      depart(play, characterId);
    }),
};

export const exitHooks: Hooks<ExitEvent> = {
  whyNot: (play, command) =>
    play.forced
      ? undefined
      : targetsOf(command)
          .map((id) => whyGone(play.character(id)))
          .find(Boolean),
  whyNoRoll({ game, forced }, { targetId = '', sourceId, reach }) {
    const target = forced || sourceId === undefined ? undefined : own(game.characters, targetId);
    if (target && isDeparted(target)) return whyGone(target);
    return target && reach && hasCondition(target, 'leaving')
      ? rule`${target} is leaving the scene, and only a point of Conviction can stop that.`
      : undefined;
  },
  after: {
    /** No one has opposed it by their next turn, or by the fight's end. */
    ConditionsEnded(play, { characterId, conditions, cause }) {
      if ((cause !== 'expired' && cause !== 'ended') || !conditions.some(({ key }) => key === 'leaving'))
        return;
      if (!play.character(characterId).dead) play.onTheClock('exit', () => depart(play, characterId));
    },
  },
};

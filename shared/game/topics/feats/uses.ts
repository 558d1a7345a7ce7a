import { rule, type Refusal } from '../../../engine/index.ts';
import { LIMITS } from '../../../limits.ts';
import { required } from '../../../required.ts';
import { rageModifiers } from '../../content/conditions/grants.ts';
import type { Feat } from '../../content/feats/feat.ts';
import type { TakenFeat } from '../../content/feats/find-feat.ts';
import { conditionsNamed, hasCondition } from '../../content/find-condition.ts';
import { sheetNow } from '../../model/ability-loss.ts';
import { whyDead, type Character } from '../../model/character.ts';
import { skillsOf, splitCheck } from '../../model/checks.ts';
import { actingIn, actingNow, isFighting, placeOf, type Action } from '../../model/combat.ts';
import { flat, parts } from '../../model/roll.ts';
import { abilityPart } from '../../model/sheet.ts';
import type { Tag } from '../../model/tags.ts';
import { ownKey, type SkillId } from '../../model/terms.ts';
import { plus, type Modifier } from '../../model/traits.ts';
import { convictionSpent, whyNoConviction } from '../../rules/play/conviction.ts';
import { planRoll, unpreviewed, type Plan, type Play } from '../../rules/play/play.ts';
import { combatOf } from '../../rules/sheets/templates.ts';
import { beginEffort, takeAction } from '../../rules/steps/actions.ts';
import { checkOf } from '../../rules/steps/checks.ts';
import { giveCondition, throughNextTurnOf, type ConditionTerms } from '../../rules/steps/give-condition.ts';
import { recoverNow } from '../../rules/steps/harm.ts';
import { moveTurnTo } from '../../rules/steps/rounds.ts';
import { whyCannotAct } from '../../rules/totals/able.ts';
import { basisOf, bestCheck } from '../../rules/totals/basis.ts';
import { rollOf } from '../../rules/totals/make-roll.ts';
import { hasTrait } from '../../rules/totals/modifiers.ts';
import { familiar, monkey } from './call-companion.ts';
import type { FeatEvent } from './index.ts';

/** One use of a feat, with its targets. */
export interface FeatUse {
  user: Character;
  taken: TakenFeat;
  targetIds: string[];
}

type Use = (play: Play<FeatEvent>, use: FeatUse) => Refusal | Plan;
const TO_HIT: Tag[] = ['attack', 'maneuver'];
const expertLevels = ({ sheet: { levels } }: Character) => (levels.expert ?? 0) + (levels.generalist ?? 0);
const willAgainst = (play: Play, user: Character, targetId: string) =>
  rollOf(play.character(targetId), {
    kind: 'will',
    against: parts(
      ['base', 10],
      ['half-the-levels', Math.floor(expertLevels(user) / 2)],
      abilityPart(sheetNow(user), 'cha'),
    ),
    sourceId: user.id,
  });

const whyNotUpTo = ({ taken, targetIds }: FeatUse, most: number) =>
  targetIds.length < 1 || targetIds.length > most
    ? rule`${taken.feat.name} needs ${most > 1 ? `from 1 to ${most} targets` : 'one target'}.`
    : undefined;

/** What each inspiration gives, by how far any save against it fell short. */
function inspiration(user: Character, feeling: string, shortfall: number): Omit<ConditionTerms, 'ends'> {
  const inspired = (...modifiers: Modifier[]) => ({ key: 'inspired', detail: feeling, modifiers }) as const;
  if (feeling === 'awe') return { key: 'dazed' };
  if (feeling === 'fear') return { key: shortfall >= 5 ? 'panicked' : 'shaken' };
  if (feeling === 'fury') return { key: 'raging', modifiers: rageModifiers(2) };
  if (feeling === 'competence') return inspired(plus(2, 'skills'));
  if (feeling === 'complacency') return inspired(plus(-5, 'notice', 'sense-motive'));
  return inspired(
    plus(Math.min(4, 1 + Math.max(0, Math.floor((expertLevels(user) - 2) / 6))), ...TO_HIT, 'damage'),
  );
}

const inspire: Use = (play, use) => {
  const { user, taken, targetIds } = use;
  const [feeling = 'courage'] = taken.chosen;
  const { key, detail } = inspiration(user, feeling, 0);
  const bears = (id: string) =>
    play
      .character(id)
      .conditions.some((each) => each.sourceId === user.id && each.key === key && each.detail === detail);
  const refusal =
    whyNotUpTo(use, Math.max(1, Math.floor(expertLevels(user) / 2))) ??
    takeAction(play, user.id, targetIds.every(bears) ? 'move' : 'standard', targetIds, 'mental');
  if (refusal) return refusal;
  // Awe is fought off afresh each round. The other unwelcome feelings hold once they have taken.
  const resists = (id: string) =>
    feeling === 'awe' || (['fear', 'complacency'].includes(feeling) && !bears(id));
  const saves = targetIds.map((id) => (resists(id) ? willAgainst(play, user, id) : undefined));
  return {
    rolls: saves.filter((save) => save !== undefined),
    resolve() {
      for (const [index, id] of targetIds.entries()) {
        const saved = saves[index] && play.roll(saves[index]);
        if (!saved?.success)
          giveCondition(play, id, {
            ...inspiration(user, feeling, saved?.shortfall ?? 0),
            sourceId: user.id,
            ...throughNextTurnOf(play, user.id),
          });
      }
    },
  };
};

const fascinate: Use = (play, use) => {
  const {
    user,
    taken: {
      chosen: [skill = 'bluff'],
    },
    targetIds,
  } = use;
  const [targetId = ''] = targetIds;
  const refusal = whyNotUpTo(use, 1) ?? takeAction(play, user.id, 'standard', targetIds, 'mental');
  if (refusal) return refusal;
  const hold = () =>
    giveCondition(play, targetId, {
      key: 'fascinated',
      sourceId: user.id,
      ...throughNextTurnOf(play, user.id),
    });
  const target = play.character(targetId);
  if (conditionsNamed(target, 'fascinated').some(({ sourceId }) => sourceId === user.id))
    return unpreviewed(hold);
  const check = bestCheck(user, [
    skill,
    ...skillsOf(user.sheet).filter((each) => splitCheck(each).kind === skill),
  ]);
  // Which of the two is better is on the target's sheet, so the roll goes by a name that tells neither.
  const resisting = bestCheck(target, ['will', 'sense-motive']);
  const opponent = rollOf(target, {
    kind: 'wis',
    purpose: 'resist-charm',
    basis: basisOf(target, splitCheck(resisting).kind),
    against: null,
  });
  const roll = checkOf(user, { check }, { against: null, opponent, sourceId: targetId });
  return planRoll(play, roll, ({ success }) => {
    if (success) hold();
  });
};

const suggest: Use = (play, use) => {
  const { user, targetIds } = use;
  const heedless = targetIds.find(
    (id) => !conditionsNamed(play.character(id), 'fascinated').some(({ sourceId }) => sourceId === user.id),
  );
  const refusal =
    whyNotUpTo(use, hasTrait(user, 'suggests-to-many') ? LIMITS.targetsPerCast : 1) ??
    (heedless === undefined ? undefined : rule`${user} must fascinate ${{ id: heedless }} first.`) ??
    takeAction(play, user.id, 'standard', targetIds, 'mental');
  if (refusal) return refusal;
  const rolls = targetIds.map((id) => willAgainst(play, user, id));
  return { rolls, resolve: () => rolls.forEach((save) => play.roll(save)) };
};

const plan: Use = (play, { user, targetIds }) => {
  const roll = checkOf(user, { check: 'int' }, { purpose: 'plan', against: flat(10) });
  return (
    whyCannotAct(play.game, user) ??
    beginEffort(play, user.id, 'mental') ??
    planRoll(play, roll, ({ success, total }) => {
      const modifiers = [plus(total >= 25 ? 3 : total >= 15 ? 2 : 1, ...TO_HIT, 'skills')];
      for (const id of success ? new Set([user.id, ...targetIds]) : [])
        giveCondition(play, id, {
          key: 'master-plan',
          sourceId: user.id,
          modifiers,
          ends: 'rounds',
          rounds: 3,
        });
    })
  );
};

const rage: Use = (play, { user, taken }) =>
  (conditionsNamed(user, 'raging').some(({ ends }) => ends === 'scene')
    ? rule`${user} is raging already.`
    : takeAction(play, user.id, 'free', [], 'attack')) ??
  unpreviewed(() =>
    giveCondition(play, user.id, { key: 'raging', modifiers: rageModifiers(1 + taken.times), ends: 'scene' }),
  );

const feast: Use = (play, { user }) => {
  if (isFighting(play.game, user.id) && !play.forced)
    return rule`That takes a minute, so it must wait until the fight is over.`;
  if (hasCondition(user, 'heart-eaten')) return rule`A second heart does nothing in one scene.`;
  return (
    whyCannotAct(play.game, user) ??
    unpreviewed(() => {
      giveCondition(play, user.id, { key: 'heart-eaten', ends: 'scene' });
      recoverNow(play, user.id);
    })
  );
};

const seize: Use = (play, { user }) => {
  const { combat } = play.game;
  const firstId = actingNow(play.game);
  if (!combat || firstId === undefined || !isFighting(play.game, user.id))
    return rule`${user} is not in a fight.`;
  if (actingIn(combat).includes(user.id)) return rule`It is ${user}'s turn already.`;
  const hasBegun =
    combat.round > 1 || combat.taken.length > 0 || combat.ended.some((id) => !combat.unready.includes(id));
  if (hasBegun || combat.ended.includes(user.id))
    return rule`Initiative is seized as a fight opens, before anyone acts, and not by the surprised.`;
  return (
    whyCannotAct(play.game, user) ??
    whyNoConviction(play.game, user) ??
    unpreviewed(() => {
      play.emit(convictionSpent(user, 'story'));
      play.emit({ type: 'MovedInOrder', characterIds: [user.id], targetId: firstId, why: 'seized' });
      moveTurnTo(play, placeOf(required(play.game.combat, 'fight'), user.id));
    })
  );
};

/** An action on one other, with a check of the user's against one of theirs. */
function outwit(
  play: Play,
  use: FeatUse,
  action: Action,
  [check, resisted]: [SkillId, SkillId],
  then: (success: boolean, target: Character) => void,
): Refusal | Plan {
  const { user, taken, targetIds } = use;
  const [targetId = ''] = targetIds;
  const refusal =
    whyNotUpTo(use, 1) ??
    (targetId === user.id ? rule`${taken.feat.name} is used on someone else.` : undefined) ??
    whyDead(play.character(targetId)) ??
    takeAction(play, user.id, action, targetIds, 'mental');
  if (refusal) return refusal;
  const target = play.character(targetId);
  const opponent = rollOf(target, { kind: resisted, against: null });
  const roll = checkOf(play.character(user.id), { check }, { against: null, opponent, sourceId: targetId });
  return planRoll(play, roll, ({ success }) => then(success, target));
}

const FAR_APART = 5;

const assess: Use = (play, use) =>
  outwit(play, use, 'move', ['sense-motive', 'bluff'], (success, target) => {
    const lead = combatOf(target.sheet) - combatOf(use.user.sheet);
    const steps = Math.sign(lead) * (Math.abs(lead) >= FAR_APART ? 2 : 1);
    play.emit({
      type: 'Assessed',
      characterId: use.user.id,
      targetId: target.id,
      steps: success ? steps : null,
    });
  });

const redirect: Use = (play, use) =>
  outwit(play, use, 'standard', ['bluff', 'sense-motive'], (success, { id: versusId }) => {
    if (!success) return;
    const key = ownKey('ready-to-redirect');
    play.endConditions(use.user.id, (each) => each.key === key, 'ended');
    giveCondition(play, use.user.id, { key, versusId, traits: ['redirects'], ends: 'scene' });
  });

/** What a feat does, by the `use` in its row. */
export const USES: Record<NonNullable<Feat['use']>, Use> = {
  rage,
  inspire,
  plan,
  fascinate,
  suggest,
  feast,
  seize,
  assess,
  redirect,
  monkey,
  familiar,
};

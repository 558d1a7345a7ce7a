import { invalid, isRefusal, rule, type Refusal } from '../../../engine/index.ts';
import { withSuffix } from '../../../names.ts';
import type { OfType } from '../../../unions.ts';
import { featKey, featName, featsOf, readFeat } from '../../content/feats/find-feat.ts';
import { conditionRules } from '../../content/find-condition.ts';
import { skillOf } from '../../content/heroes/skill-list.ts';
import { whyDead, type Character } from '../../model/character.ts';
import { checkName } from '../../model/checks.ts';
import { actingIn, isFighting } from '../../model/combat.ts';
import type { Condition } from '../../model/condition.ts';
import { firstRoleOf } from '../../model/sheet.ts';
import type { Roll } from '../../model/roll.ts';
import { asTag } from '../../model/tags.ts';
import type { Mark } from '../../model/tracks.ts';
import { plus } from '../../model/traits.ts';
import type { ConvictionUse } from '../../rules/play/conviction.ts';
import type { Play } from '../../rules/play/play.ts';
import { isOpenTo, missingForFeat } from '../../rules/sheets/eligibility.ts';
import { claimOwnTurn, takeAction } from '../../rules/steps/actions.ts';
import { changeSheet } from '../../rules/steps/change-sheet.ts';
import {
  giveCondition,
  whyNoRoomForCondition,
  type ConditionTerms,
} from '../../rules/steps/give-condition.ts';
import { nextToRecover, recoverNow, recoveryRoll, stabilise } from '../../rules/steps/harm.ts';
import { hasOneAction, isHampered, whyCannotAct } from '../../rules/totals/able.ts';
import { hasTrait } from '../../rules/totals/modifiers.ts';
import type { ConvictionCommand } from './index.ts';

type Spend = OfType<ConvictionCommand, 'SpendConviction'>;

/** What a point would buy. The point is taken only once this is known not to be a refusal. */
interface Purchase {
  rolls?: Roll[];
  gives?: () => void;
}

type Buying = (play: Play, character: Character, command: Spend) => Purchase | Refusal;

function condition(play: Play, character: Character, terms: ConditionTerms): Purchase | Refusal {
  const has = character.conditions.some(({ key, detail }) => key === terms.key && detail === terms.detail);
  if (has) return rule`${character} has that already, so a point would buy nothing.`;
  return whyNoRoomForCondition(character) ?? { gives: () => giveCondition(play, character.id, terms) };
}

/** Rounds pass only in a fight. Outside one, a round's worth is the next roll. */
const forARound = ({ game }: Play, { id }: Character) =>
  isFighting(game, id)
    ? { ends: 'rounds' as const, rounds: 1 }
    : { ends: 'scene' as const, usedBy: ['d20' as const] };

const surge: Buying = (play, { id }) => {
  if (!isFighting(play.game, id))
    return rule`Outside a fight no one counts actions, so a surge would buy nothing.`;
  const refusal = claimOwnTurn(play, id);
  const character = play.character(id);
  const isOut = play.game.combat?.lost.includes(id) === true || hasTrait(character, 'no-actions');
  return (
    refusal ??
    (isOut
      ? rule`${character} has lost this turn, and a surge cannot bring it back. Shake it off instead.`
      : {})
  );
};

/** V2: a generalist's 20 is for one trait. A sheet that names none takes the first that it is used for. */
function sureThing(play: Play, character: Character, asked: string | undefined): Purchase | Refusal {
  const { coreTrait } = character.sheet;
  const check = asked ?? coreTrait;
  if (check === undefined)
    return invalid`Choose the ability, skill or save that gets the 20, or power checks.`;
  if (coreTrait !== undefined && check !== coreTrait && !play.forced)
    return rule`${character}'s core ability is for ${checkName(coreTrait)} rolls, and no others.`;
  const purchase = condition(play, character, {
    key: 'sure-thing',
    detail: checkName(check),
    usedBy: [asTag(check)],
    face: 20,
    ends: 'scene',
  });
  if (isRefusal(purchase) || coreTrait !== undefined) return purchase;
  return {
    gives() {
      changeSheet(play, character.id, { coreTrait: check });
      purchase.gives?.();
    },
  };
}

const core: Buying = (play, character, { check }) => {
  const { id: characterId, sheet, damage } = character;
  switch (firstRoleOf(sheet)) {
    case 'warrior': {
      const marks = (['hurt', 'bruised'] as const).flatMap((mark) => Array<Mark>(damage[mark]).fill(mark));
      if (marks.length === 0) return rule`${character} has no bruise or hurt to erase.`;
      return { gives: () => marks.forEach((mark) => play.emit({ type: 'MarkHealed', characterId, mark })) };
    }
    case 'expert':
      if (check === undefined || !skillOf(check)) return invalid`Choose the skill that gains 4 ranks.`;
      return condition(play, character, {
        key: 'expertise',
        detail: checkName(check),
        modifiers: [plus(4, asTag(check))],
        traits: [`trained:${check}`],
        ends: 'scene',
      });
    case 'adept':
      return condition(play, character, { key: 'talent', ends: 'scene' });
    case 'generalist':
      return sureThing(play, character, check);
    case undefined:
      return rule`${character} has no role, and so no core ability.`;
  }
};

const feat: Buying = (play, character, command) => {
  const read = command.feat === undefined ? undefined : readFeat(command.feat);
  if (!read || command.feat === undefined) return invalid`Name a listed feat to borrow.`;
  const { name, choice, stacks = 1 } = read.feat;
  const key = featKey(command.feat);
  const missing = missingForFeat(character.sheet, read.feat);
  if (choice && !read.choice) return invalid`Choose what ${name} is for.`;
  if (!isOpenTo(character.sheet, read.feat))
    return rule`${name} is not on a list that is open to ${character}.`;
  if (missing) return rule`${name} needs ${missing}, which ${character} lacks.`;
  if (featsOf(character).some((taken) => taken.key === key && taken.times >= stacks))
    return rule`${character} has ${name} already.`;
  const detail = withSuffix(featName(key), '');
  return condition(play, character, {
    key: 'borrowed-feat',
    detail,
    feat: key,
    ...forARound(play, character),
  });
};

const recover: Buying = (play, { id }) => {
  if (!nextToRecover(play.character(id))) return rule`${{ id }} has no mark to recover from.`;
  const { combat } = play.game;
  // Those who most need it have only one action, and it takes that.
  const action = combat && hasOneAction(combat, play.character(id)) ? 'move' : 'full-round';
  const refusal = takeAction(play, id, action, [], 'mental');
  return (
    refusal ?? {
      rolls: [recoveryRoll(play.character(id), 'damage-recovery')],
      gives: () => recoverNow(play, id),
    }
  );
};

/** One point does one thing: the most pressing. */
const shakeOff: Buying = (play, character) => {
  const { id: characterId, conditions, fatigue } = character;
  const { combat } = play.game;
  const isShaken = ({ key }: Condition) => conditionRules(key).shakenOff;
  const unable = whyCannotAct(play.game, character);
  if (unable) return unable;
  if (conditions.some(isShaken)) return { gives: () => play.endConditions(characterId, isShaken, 'ended') };
  if (
    combat &&
    (combat.reeling.includes(characterId) ||
      (combat.lost.includes(characterId) && actingIn(combat).includes(characterId)))
  )
    return {
      gives() {
        play.emit({ type: 'TurnKept', characterId });
        play.endConditions(characterId, ({ key }) => key === 'reeling', 'used');
      },
    };
  if (isHampered(character) && (isFighting(play.game, characterId) || character.damage.disabled))
    return condition(play, character, { key: 'acting-fully', ...forARound(play, character) });
  if (fatigue === 'strained')
    return { gives: () => play.emit({ type: 'FatigueEased', characterId, to: 'fresh' }) };
  return rule`${character} has nothing that a point could shake off.`;
};

const stabiliseSomeone: Buying = (play, character, { targetId = character.id }) => {
  const target = play.character(targetId);
  const unable = target === character ? undefined : whyCannotAct(play.game, character);
  return (
    unable ??
    whyDead(target) ??
    (target.damage.dying ? { gives: () => stabilise(play, targetId) } : rule`${target} is not dying.`)
  );
};

/** V2: all that a point buys, besides a re-roll. */
export const PURCHASES: Record<ConvictionUse, Buying> = {
  surge,
  core,
  feat,
  recover,
  'shake-off': shakeOff,
  stabilise: stabiliseSomeone,
  other: () => ({}),
};

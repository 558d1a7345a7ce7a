import { rule, type Refusal } from '../../../engine/index.ts';
import { conditionRules } from '../../content/find-condition.ts';
import { skillOf } from '../../content/heroes/skill-list.ts';
import type { Character } from '../../model/character.ts';
import { checkName, splitCheck, type Check } from '../../model/checks.ts';
import { isFighting } from '../../model/combat.ts';
import type { Roller } from '../../model/condition.ts';
import type { Game } from '../../model/game.ts';
import { parts, type Part, type Roll } from '../../model/roll.ts';
import { isSave } from '../../model/terms.ts';
import type { Play, RollResult } from '../play/play.ts';
import { whyCannotAct } from '../totals/able.ts';
import { basisOf, mayTry } from '../totals/basis.ts';
import {
  chosenSwitches,
  rollOf,
  switchedOn,
  whyNoSuchSwitch,
  type RollRequest,
} from '../totals/make-roll.ts';
import { conditionWith, hasTrait } from '../totals/modifiers.ts';
import { conditionName } from '../wording/condition-wording.ts';

/** What a command may say about a check, besides who makes it. */
export interface CheckTerms {
  check: Check;
  modifier?: number;
  take?: number;
  challenges?: number;
  switches?: readonly string[];
}

export const checkTags = (character: Roller, { check, challenges }: CheckTerms) => {
  const { kind, specialty } = splitCheck(check);
  return [...basisOf(character, kind, specialty).tags, ...(challenges ? ['challenge' as const] : [])];
};

/** S1, S2: a save, an ability check or a skill check. */
export function checkOf(
  character: Roller,
  terms: CheckTerms,
  request: Omit<RollRequest, 'kind' | 'specialty'>,
): Roll {
  const { check, modifier = 0, take, challenges = 0 } = terms;
  const harder = parts(['challenges', 5 * challenges, challenges]);
  const { kind, specialty } = splitCheck(check);
  return rollOf(character, {
    kind,
    specialty,
    ...request,
    take,
    tags: [...(request.tags ?? []), ...(challenges ? ['challenge' as const] : [])],
    switches: chosenSwitches(character, checkTags(character, terms), terms.switches),
    bonus: [['modifier', modifier], ...(request.bonus ?? [])],
    against: request.against || harder.length > 0 ? [...(request.against ?? []), ...harder] : null,
  });
}

export const whyUntrained = (character: Character, check: Check): Refusal | undefined =>
  mayTry(character, check) ? undefined : rule`${checkName(check)} needs a rank, and ${character} has none.`;

/** S2: no one takes a number on a save, and only the practised take 10 in a fight. */
function whyNotTake(game: Game, character: Character, { check, take }: CheckTerms): Refusal | undefined {
  if (take === undefined) return undefined;
  if (isSave(check)) return rule`A save is always rolled.`;
  if (take === 5) return undefined;
  if (hasTrait(character, 'impatient')) return rule`${character} has no patience to take ${take} just now.`;
  const isAllowed =
    !isFighting(game, character.id) || (take === 10 && hasTrait(character, `takes-10:${check}`));
  return isAllowed ? undefined : rule`In a fight, ${character} can take 5 but not ${take}.`;
}

/** X3: the unconscious make only saves and Con checks, and the helpless no check of Str or Dex. */
export function whyUnable(game: Game, character: Character, check: Check): Refusal | undefined {
  if (isSave(check) || check === 'con') return undefined;
  const ability = skillOf(check)?.ability ?? check;
  const isStruggle = character.conditions.some(({ key }) =>
    conditionRules(key).escape?.checks.includes(check),
  );
  const holding =
    (ability === 'str' || ability === 'dex') && !isStruggle
      ? conditionWith(character, 'helpless')
      : undefined;
  return (
    whyCannotAct(game, character) ??
    (holding && rule`${character} cannot do that with the condition ${conditionName(holding)}.`)
  );
}

/** Why a character cannot make a check on these terms. `force` waives training and haste. */
export const whyNoCheck = (play: Play, character: Character, terms: CheckTerms): Refusal | undefined =>
  whyNoSuchSwitch(
    character,
    chosenSwitches(character, checkTags(character, terms), terms.switches),
    terms.switches,
  ) ??
  (play.forced
    ? undefined
    : (whyUnable(play.game, character, terms.check) ??
      whyUntrained(character, terms.check) ??
      whyNotTake(play.game, character, terms)));

/** Throws a planned check, and a second if it fails and a feat allows one. */
export function throwCheck(play: Play, roll: Roll, terms: CheckTerms): RollResult {
  const character = play.character(roll.characterId);
  const result = play.roll(roll);
  const switches = chosenSwitches(character, checkTags(character, terms), terms.switches);
  const hasAnother =
    hasTrait(character, `second-chance:${terms.check}`) || switchedOn(switches, 'second-chance');
  if (result.success || !hasAnother || roll.take !== undefined) return result;
  const against: Part[] | null = roll.opponent
    ? [['opposed', result.total + result.shortfall]]
    : roll.against;
  return play.roll({ ...roll, purpose: 'second-chance', against, opponent: undefined, usesUp: undefined });
}

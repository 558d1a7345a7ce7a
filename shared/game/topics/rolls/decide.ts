import { invalid, isRefusal, rule, stale, subjectsOf, type Refusal } from '../../../engine/index.ts';
import { LIMITS } from '../../../limits.ts';
import type { OfType } from '../../../unions.ts';
import { skillOf } from '../../content/heroes/skill-list.ts';
import { sheetNow } from '../../model/ability-loss.ts';
import type { AskedCheck } from '../../model/character.ts';
import { checkName } from '../../model/checks.ts';
import type { Roller } from '../../model/condition.ts';
import { abilityPart, levelOf } from '../../model/sheet.ts';
import { flat, opposedBy, parts, sum } from '../../model/roll.ts';
import type { Plan, Play } from '../../rules/play/play.ts';
import type { Deciders } from '../../rules/play/topic.ts';
import { checkOf, throwCheck, whyNoCheck, whyUnable, type CheckTerms } from '../../rules/steps/checks.ts';
import { withImpliedConditions } from '../../rules/totals/able.ts';
import { mayTry } from '../../rules/totals/basis.ts';
import type { RollRequest } from '../../rules/totals/make-roll.ts';
import type { RollCommand } from './commands.ts';

type Called = OfType<RollCommand, 'CallForCheck'>;
type Contest = Pick<
  OfType<RollCommand, 'RollCheck'>,
  'check' | 'difficulty' | 'against' | 'targetId' | 'challenges'
>;

function whyUnclear(
  { check, difficulty, against, targetId, challenges }: Contest,
  rollerIds: readonly string[],
): Refusal | undefined {
  const ways = [difficulty, against, targetId].filter((way) => way !== undefined).length;
  if (ways > 1) return invalid`A check has a Difficulty, an opponent or someone to sway: only one of them.`;
  if (challenges && ways === 0) return rule`A challenge adds to a Difficulty, and this check has none.`;
  if (targetId !== undefined && !skillOf(check)?.sways)
    return rule`${checkName(check)} sways no one. Give it a Difficulty or an opponent.`;
  const otherId = against?.characterId ?? targetId;
  return otherId !== undefined && rollerIds.includes(otherId)
    ? rule`${{ id: otherId }} cannot be on both sides of a check.`
    : undefined;
}

/** Whoever resists rolls even untrained, or a refusal would tell what an NPC has no rank in. */
function difficultyOf(
  play: Play,
  { difficulty, against, targetId }: Contest,
  secret?: true,
): Omit<RollRequest, 'kind'> {
  if (against && whyUnable(play.game, play.character(against.characterId), against.check))
    return { against: [['unopposed', 0]], secret };
  if (against) {
    const opponent = checkOf(rolling(play, against.characterId, secret), against, { against: null, secret });
    return { against: null, opponent, sourceId: against.characterId, secret };
  }
  if (targetId === undefined) return { against: difficulty === undefined ? null : flat(difficulty), secret };
  const sheet = sheetNow(play.character(targetId));
  return {
    against: parts(['base', 10], ['level', levelOf(sheet)], abilityPart(sheet, 'wis')),
    targetId,
    sourceId: targetId,
  };
}

/** A secret roll leaves aid and the like alone, since their going would give it away. */
function rolling(play: Play, characterId: string, secret?: true): Roller {
  const character = withImpliedConditions(play.game, play.character(characterId));
  return secret
    ? { ...character, conditions: character.conditions.filter(({ usedBy }) => !usedBy) }
    : character;
}

function planOne(
  play: Play,
  characterId: string,
  terms: CheckTerms,
  request: Omit<RollRequest, 'kind'>,
): Refusal | Plan {
  const refusal = whyNoCheck(play, play.character(characterId), terms);
  if (refusal) return refusal;
  const roll = checkOf(rolling(play, characterId), terms, request);
  return {
    rolls: roll.opponent ? [roll, roll.opponent] : [roll],
    resolve: () => void throwCheck(play, roll, terms),
  };
}

function ask(
  play: Play,
  characterId: string,
  { check, modifier, against }: Called,
  difficulty?: number,
): void {
  const { asked } = play.character(characterId);
  const old =
    asked.find((each) => each.check === check) ??
    (asked.length >= LIMITS.checksAskedPerCharacter ? asked[0] : undefined);
  if (old) play.emit({ type: 'AskClosed', characterId, askId: old.id, check: old.check });
  const askId = `a${play.context.seq}`;
  play.emit({
    type: 'CheckAsked',
    characterId,
    askId,
    check,
    difficulty,
    modifier,
    sourceId: against?.characterId,
  });
}

/** N4: each has their own bonus. An opponent rolls once, for them all. */
function planCall(play: Play, command: Called): Refusal | Plan {
  const { check, how } = command;
  const ids = subjectsOf(command);
  const refusal = whyUnclear(command, ids);
  if (refusal) return refusal;
  const secret = how === 'secret' || undefined;
  const { opponent, ...request } = difficultyOf(play, command, secret);
  const isUnable = (id: string) => whyUnable(play.game, play.character(id), check) !== undefined;
  const rolls = ids
    .filter((id) => play.forced || (mayTry(play.character(id), check) && !isUnable(id)))
    .map((id) => checkOf(rolling(play, id, secret), command, { ...request, opponent }));
  return {
    rolls: opponent ? [...rolls, opponent] : rolls,
    resolve() {
      const theirs = opponent && play.roll(opponent).total;
      for (const characterId of ids) {
        const roll = rolls.find((each) => each.characterId === characterId);
        if (!roll)
          play.emit({
            type: 'CouldNotTry',
            characterId,
            check,
            secret,
            isUnable: isUnable(characterId) || undefined,
          });
        else if (how === 'ask')
          ask(play, characterId, command, theirs ?? (request.against ? sum(request.against) : undefined));
        else
          throwCheck(
            play,
            theirs === undefined ? roll : opposedBy({ ...roll, opponent: undefined }, theirs),
            command,
          );
      }
    },
  };
}

function askedOf(
  play: Play,
  { characterId, askId }: { characterId: string; askId: string },
): AskedCheck | Refusal {
  return (
    play.character(characterId).asked.find(({ id }) => id === askId) ??
    stale`That check has been rolled already, or is no longer wanted.`
  );
}

export const rollDeciders: Deciders<RollCommand> = {
  RollCheck: (play, command) =>
    whyUnclear(command, [command.characterId]) ??
    planOne(play, command.characterId, command, difficultyOf(play, command)),

  CallForCheck: planCall,

  AnswerCheck(play, command) {
    const asked = askedOf(play, command);
    if (isRefusal(asked)) return asked;
    const { characterId, askId, take, switches } = command;
    const { check, difficulty, modifier, sourceId } = asked;
    play.emit({ type: 'AskClosed', characterId, askId, check });
    return planOne(
      play,
      characterId,
      { check, modifier, take, switches },
      { ...difficultyOf(play, { check, difficulty }), sourceId },
    );
  },

  DismissCheck(play, command) {
    const asked = askedOf(play, command);
    if (isRefusal(asked)) return asked;
    play.emit({
      type: 'AskClosed',
      characterId: command.characterId,
      askId: asked.id,
      check: asked.check,
      isDismissed: true,
    });
  },
};

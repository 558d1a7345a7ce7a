import { invalid, rule, subjectsOf, type Refusal } from '../../../engine/index.ts';
import type { OfType } from '../../../unions.ts';
import { conditionRules } from '../../content/find-condition.ts';
import { isFighting } from '../../model/combat.ts';
import { isAlwaysOn, type Condition } from '../../model/condition.ts';
import { asTag, type Tag } from '../../model/tags.ts';
import { plus, type Modifier } from '../../model/traits.ts';
import type { Play } from '../../rules/play/play.ts';
import type { Deciders } from '../../rules/play/topic.ts';
import {
  giveCondition,
  throughNextTurnOf,
  untilTurnOf,
  whyNoRoomForCondition,
} from '../../rules/steps/give-condition.ts';
import { DEFENSES } from '../../rules/totals/defense.ts';
import { conditionName } from '../../rules/wording/condition-wording.ts';
import type { ConditionCommand } from './commands.ts';

type Apply = OfType<ConditionCommand, 'ApplyCondition'>;

function whyIllFormed({
  condition,
  name,
  modifiers,
  limits,
  sourceId,
  rounds,
  until,
}: Apply): Refusal | undefined {
  if ((condition === undefined) === (name === undefined))
    return invalid`Give a ready-made condition, or a name for one of your own.`;
  if (condition && (modifiers ?? limits))
    return invalid`A ready-made condition has its own modifiers. Make one up to choose them.`;
  if (rounds !== undefined && until !== undefined)
    return invalid`A condition lasts some rounds, or until something happens, not both.`;
  return until?.startsWith('source-') && sourceId === undefined
    ? invalid`Say whose turn ends it, by naming its source.`
    : undefined;
}

/** A Defense is not rolled, so the attack that meets it uses it up. */
function rollUsing(tag: Tag): Tag {
  return DEFENSES.some((each) => each === tag) || tag.endsWith('-attackers') ? 'attacked' : tag;
}

function endOf(play: Play, characterId: string, command: Apply, modifiers: readonly Modifier[]) {
  const { rounds, until, sourceId = characterId } = command;
  if (rounds !== undefined) return { ends: 'rounds', rounds } as const;
  if (until === 'their-turn' || until === 'source-turn')
    return untilTurnOf(play, until === 'their-turn' ? characterId : sourceId);
  if (until === 'their-turn-end' || until === 'source-turn-end') {
    const turnOf = until === 'their-turn-end' ? characterId : sourceId;
    // Someone with no turn to come has the next round in its place.
    return isFighting(play.game, turnOf)
      ? throughNextTurnOf(play, turnOf)
      : ({ ends: 'rounds', rounds: 1 } as const);
  }
  if (until !== 'next-roll') return { ends: until === 'removed' ? 'removal' : 'scene' } as const;
  const tags = new Set(modifiers.flatMap(({ on }) => on.map(rollUsing)));
  return { ends: 'scene' as const, usedBy: tags.size > 0 ? [...tags] : ['d20' as const] };
}

export const conditionDeciders: Deciders<ConditionCommand> = {
  ApplyCondition(play, command) {
    const { condition, name, limits, sourceId } = command;
    const ids = subjectsOf(command);
    const refusal =
      whyIllFormed(command) ?? ids.map((id) => whyNoRoomForCondition(play.character(id))).find(Boolean);
    if (refusal) return refusal;
    const modifiers = command.modifiers?.map(({ amount, on }) => plus(amount, asTag(on)));
    const key = condition ?? 'made-up';
    for (const id of ids) {
      const end = endOf(play, id, command, modifiers ?? conditionRules(key).modifiers ?? []);
      // Amended to another condition, it is still the one that a later command ended.
      const { conditionId } =
        play
          .earlier('ConditionBegan')
          .find((each) => each.characterId === id && !conditionRules(each.key).fades) ?? {};
      giveCondition(play, id, {
        conditionId,
        key,
        detail: name,
        modifiers,
        traits: limits,
        sourceId,
        ...end,
      });
    }
  },

  EndCondition(play, command) {
    const { condition, name } = command;
    const isMeant = (each: Condition) =>
      (each.id === condition || each.key === condition) &&
      (name === undefined || conditionName(each) === name);
    const before = play.events.length;
    for (const characterId of subjectsOf(command)) {
      play.endConditions(characterId, (each) => isMeant(each) && !isAlwaysOn(each), 'removed');
      if (condition === 'flat-footed' && play.game.combat?.unready.includes(characterId))
        play.emit({ type: 'Alerted', characterId });
    }
    if (play.events.length > before) return undefined;
    return subjectsOf(command).some((id) => play.character(id).conditions.some(isMeant))
      ? rule`That comes of a power that is always on. Take the power off the sheet to end it.`
      : rule`There is no such condition to end. It may have ended already.`;
  },
};

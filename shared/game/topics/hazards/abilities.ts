// Z2: what follows from lost ability points: their healing, and being debilitated.
import { capitalise } from '../../../english.ts';
import type { OfType } from '../../../unions.ts';
import { conditionsNamed, hasCondition } from '../../content/find-condition.ts';
import { healingAbilities, pointsLost, sheetNow } from '../../model/ability-loss.ts';
import { characterOf, type Game } from '../../model/game.ts';
import { abilityOf } from '../../model/sheet.ts';
import { ABILITIES } from '../../model/terms.ts';
import type { Play } from '../../rules/play/play.ts';
import { giveCondition } from '../../rules/steps/give-condition.ts';
import type { HazardEvent } from './events.ts';
import { mark } from './tolls.ts';

const LOWEST_SCORE = -5;
const MOST_POINTS = 1000;

/** The reducer of lost points, and of those that come back. */
export function changeLoss(
  game: Game,
  event: OfType<HazardEvent, 'AbilityLowered' | 'AbilityRestored'>,
): void {
  const { characterId, ability, points, drained } = event;
  const character = characterOf(game, characterId);
  const [key, detail] = [drained ? 'ability-drained' : 'ability-damaged', capitalise(ability)] as const;
  const isLoss = event.type === 'AbilityLowered';
  const lost = Math.min(MOST_POINTS, pointsLost(character, ability, key) + (isLoss ? points : -points));
  const modifiers = [{ amount: -lost, on: [`${ability}-score`] }];
  const old = character.conditions.find((each) => each.key === key && each.detail === detail);
  if (lost <= 0) character.conditions = character.conditions.filter((each) => each !== old);
  else if (old) old.modifiers = modifiers;
  else if (isLoss)
    character.conditions.push({
      id: event.conditionId,
      key,
      detail,
      ends: 'removal',
      modifiers,
      cure: event.cure,
    });
  if (old && isLoss && event.cure !== undefined) old.cure = Math.max(event.cure, old.cure ?? 0);
}

/** Gives or ends the debilitated condition of each ability, by where its score now stands. */
export function mindScores(play: Play, id: string): void {
  for (const ability of ABILITIES) {
    const [character, detail] = [play.character(id), capitalise(ability)];
    const isLow =
      pointsLost(character, ability) > 0 && abilityOf(sheetNow(character), ability) < LOWEST_SCORE;
    const had = conditionsNamed(character, 'debilitated').find((each) => each.detail === detail);
    if (!isLow) play.endConditions(id, (each) => each === had, 'ended');
    if (!isLow || had || character.dead) continue;
    const isBodily = ability === 'str' || ability === 'dex' || ability === 'con';
    giveCondition(play, id, {
      key: 'debilitated',
      detail,
      ends: 'removal',
      traits: isBodily ? undefined : ['senseless'],
    });
    if (ability === 'str' && !hasCondition(character, 'prone'))
      giveCondition(play, id, { key: 'prone', ends: 'scene' });
    if (ability === 'con' && !character.damage.dying) mark(play, id, 4, true);
  }
}

/** A day, or a night's rest, gives back a point of each ability that is damaged. */
export function healForADay(play: Play, characterId: string): void {
  const character = play.character(characterId);
  for (const ability of character.dead ? [] : healingAbilities(character))
    if (pointsLost(character, ability, 'ability-damaged') > 0)
      play.emit({ type: 'AbilityRestored', characterId, ability, points: 1 });
}

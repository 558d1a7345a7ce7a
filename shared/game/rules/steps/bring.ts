import { invalid, type Refusal } from '../../../engine/index.ts';
import { sameJson } from '../../../json.ts';
import { LIMITS } from '../../../limits.ts';
import { kiCostOf, mergeDice } from '../../content/powers/ki-chart.ts';
import { powerRanksOf, type Progress } from '../../model/sheet.ts';
import type { Play } from '../play/play.ts';

/** One that the character knows by that name is kept, unless the file's is at least as strong. */
function bringTechniques(
  play: Play,
  characterId: string,
  { techniques = [] }: Progress,
): Refusal | undefined {
  const known = play.character(characterId).techniques;
  for (const brought of techniques) {
    const old = known.find(({ name }) => name === brought.name);
    const kept = play.earlier('TechniqueLearned').find(({ technique }) => technique.name === brought.name);
    const id =
      old?.id ?? (kept?.how === 'brought' ? kept.technique.id : play.unguessableId('t', brought.name));
    const technique = { ...brought, id, dice: mergeDice(brought.dice) };
    if (technique.dice.some(({ count }) => count > LIMITS.dicePerRoll))
      return invalid`A technique rolls at most ${LIMITS.dicePerRoll} dice of a kind.`;
    if (old && (sameJson(old, technique) || kiCostOf(old.dice) > kiCostOf(technique.dice))) continue;
    play.emit({ type: 'TechniqueLearned', characterId, technique, how: old ? 'improved' : 'brought' });
  }
  return play.character(characterId).techniques.length > LIMITS.techniquesPerCharacter
    ? invalid`A character knows at most ${LIMITS.techniquesPerCharacter} techniques.`
    : undefined;
}

/** A new character takes all that their file holds, but for what another table's GM granted beyond the rules. */
export function bringToNewCharacter(
  play: Play,
  characterId: string,
  progress: Progress,
): Refusal | undefined {
  const { kiCap, ranksOnResilience = 0 } = progress;
  const triesSpent = (progress.triesSpent ?? []).filter(({ tries }) => tries > 0);
  const conviction =
    progress.conviction && Math.min(progress.conviction, play.character(characterId).conviction);
  if (triesSpent.length > 0 || conviction !== undefined)
    play.emit({ type: 'ProgressBrought', characterId, triesSpent, conviction });
  if (kiCap) play.emit({ type: 'TechniquesCapped', characterId, cap: kiCap });
  const ranks = Math.min(ranksOnResilience, powerRanksOf(play.character(characterId).sheet) - 1);
  if (ranks > 0) play.emit({ type: 'RanksSpentOnResilience', characterId, ranks });
  return bringTechniques(play, characterId, progress);
}

/** One who is at the table already gets back nothing that they have spent here, and keeps the GM's cap. */
export function bringToKnownCharacter(
  play: Play,
  characterId: string,
  progress: Progress,
): Refusal | undefined {
  const spentHere = play.character(characterId).triesSpent;
  const triesSpent = (progress.triesSpent ?? []).filter(
    ({ level, tries }) => tries > (spentHere[level] ?? 0),
  );
  if (triesSpent.length > 0) play.emit({ type: 'ProgressBrought', characterId, triesSpent });
  return bringTechniques(play, characterId, progress);
}

import { invalid, rule, type Refusal } from '../../../engine/index.ts';
import { idOf } from '../../../english.ts';
import { sameJson } from '../../../json.ts';
import { LIMITS } from '../../../limits.ts';
import { findPower } from '../../content/powers/find-power.ts';
import { kiCostOf, mergeDice } from '../../content/powers/ki-chart.ts';
import type { Game } from '../../model/game.ts';
import type { Offer, Power } from '../../model/power.ts';
import {
  knownPower,
  powerRanksOf,
  type KnownPower,
  type Progress,
  type Sheet,
  type SheetChanges,
} from '../../model/sheet.ts';
import type { Play } from '../play/play.ts';

/** This table's copy of a power from elsewhere, if it has one. Ids are each table's own. */
export const localCopy = ({ homemade }: Game, power: Power) =>
  homemade.find((each) => sameJson(each, { ...power, id: each.id }));

export const distinctPowers = (powers: KnownPower[]) =>
  powers.filter(({ power }, index) => powers.findIndex((each) => each.power === power) === index);

/** Parts a sheet's powers into those that this table has, and those that its file defines for the GM to accept. */
function partPowers(game: Game, powers: readonly KnownPower[], brought: readonly Power[], old?: Sheet) {
  const known: KnownPower[] = [];
  const offers: Offer[] = [];
  for (const each of powers) {
    // One that the character knows here is this table's, however the GM has changed it since the file was saved.
    const isLocal = findPower([], each.power) ?? (old && knownPower(old, each.power));
    const definition = isLocal ? undefined : brought.find(({ id }) => id === each.power);
    const local = definition && localCopy(game, definition);
    if (definition && !local) offers.push({ power: definition, bonusRanks: each.bonusRanks });
    else known.push(local ? { ...each, power: local.id } : each);
  }
  return { known: distinctPowers(known), offers };
}

/** A sheet without the home-made powers that its file brings, since those wait for the GM. */
export function withoutOffers<Fields extends SheetChanges>(
  game: Game,
  sheet: Fields,
  { homemade }: Progress,
  old?: Sheet,
) {
  if (!sheet.powers || !homemade) return { sheet, offers: [] };
  const { known, offers } = partPowers(game, sheet.powers, homemade, old);
  return { sheet: { ...sheet, powers: known }, offers };
}

/** A character who brings only a few is not counted, so that others cannot keep theirs out. */
export const countOffers = ({ characters }: Game) =>
  Object.values(characters).reduce(
    (count, { offers }) => count + (offers.length > LIMITS.offersPerCharacter ? offers.length : 0),
    0,
  );

export function offerPowers(play: Play, characterId: string, offers: Offer[]): Refusal | undefined {
  if (offers.length === 0) return undefined;
  const unfit = offers.map(({ power }) => whyUnfitName(power.name)).find(Boolean);
  if (unfit) return unfit;
  const earlier = play
    .character(characterId)
    .offers.filter(({ power }) => !offers.some((each) => each.power.id === power.id));
  play.emit({ type: 'PowersOffered', characterId, offers: [...earlier, ...offers] });
  return countOffers(play.game) > LIMITS.homemadePowersPerTable
    ? invalid`At most ${LIMITS.homemadePowersPerTable} home-made powers can wait for the GM at once.`
    : undefined;
}

export function whyUnfitName(name: string): Refusal | undefined {
  const id = idOf(name);
  if (id.length > LIMITS.nameLength) return invalid`That name is too long for a power. Shorten it.`;
  if (!id) return invalid`A power's name needs a letter or a digit.`;
  return findPower([], id) && rule`${name} is a listed power. Give yours another name.`;
}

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
function bringToNewCharacter(play: Play, characterId: string, progress: Progress): Refusal | undefined {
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

export const bringToNewCharacters = (play: Play, ids: string[], progress: Progress, offers: Offer[]) =>
  ids.map((id) => bringToNewCharacter(play, id, progress) ?? offerPowers(play, id, offers)).find(Boolean);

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

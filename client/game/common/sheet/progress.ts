import {
  findPower,
  knownPower,
  type Power,
  type Progress,
  type Sheet,
  type SheetFile,
  type WholeView,
} from '../../../../shared/game/client.ts';
import { ifAny } from '../../../ui/fields/index.ts';

function progressOf({ techniques, triesSpent, kiCap, conviction, ranksOnResilience }: WholeView): Progress {
  return {
    techniques: ifAny(techniques.map(({ name, dice, range, specials }) => ({ name, dice, range, specials }))),
    triesSpent: ifAny(triesSpent),
    kiCap: kiCap ?? undefined,
    conviction: conviction.current,
    ranksOnResilience: ranksOnResilience || undefined,
  };
}

/** The file for a sheet on a form: with its character's progress, or that of the file it was loaded from. */
export function fileOf(sheet: Sheet, homemade: Power[], character?: WholeView, loaded?: Progress): SheetFile {
  // A power that the GM has yet to accept is still the character's.
  const offers = (character?.offers ?? []).filter(({ power }) => !knownPower(sheet, power.id));
  const powers = [
    ...(sheet.powers ?? []),
    ...offers.map(({ power, bonusRanks }) => ({ power: power.id, bonusRanks })),
  ];
  const defined = [...offers.map(({ power }) => power), ...homemade];
  return {
    sheet: { ...sheet, powers: ifAny(powers) },
    progress: {
      ...(loaded ?? (character && progressOf(character))),
      homemade: ifAny(
        powers.flatMap(({ power }) =>
          findPower([], power) ? [] : (defined.find(({ id }) => id === power) ?? []),
        ),
      ),
    },
  };
}

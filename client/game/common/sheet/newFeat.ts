import { titled } from '../../../../shared/english.ts';
import {
  carriedWeapons,
  checkName,
  hookedId,
  listedWeapon,
  POWERS,
  skillsOf,
  UNARMED,
  WEAPONS,
  type Feat,
  type FeatChoice,
  type Sheet,
} from '../../../../shared/game/client.ts';
import { skillChoices } from '../../../table/skillChoices.ts';
import type { Option } from '../../../ui/fields/fields.tsx';
import { namedOptions, wordOptions } from '../../../ui/fields/options.ts';

export function optionsFor(sheet: Sheet, choice: Exclude<FeatChoice, { of: 'words' }>): Option<string>[] {
  switch (choice.of) {
    case 'skill':
      return wordOptions([...new Set([...skillsOf(sheet), ...skillChoices(sheet)])], checkName);
    case 'power':
      return wordOptions(
        [...new Set([...(sheet.powers ?? []).map(({ power }) => power), ...POWERS.map(({ id }) => id)])],
        titled,
      );
    case 'list':
      return wordOptions(choice.options);
    case 'exotic-weapon':
      return namedOptions([
        ...carriedWeapons(sheet)
          .filter(({ hooked }) => hooked)
          .map((weapon) => ({ id: hookedId(weapon), name: titled(hookedId(weapon)) })),
        ...WEAPONS.filter((weapon) => weapon.class === 'exotic' || weapon.id === 'blowgun'),
      ]);
    case 'attack': {
      const own = carriedWeapons(sheet).map((weapon) => listedWeapon(weapon.base ?? '') ?? weapon);
      const all = [
        ...own,
        UNARMED,
        { id: 'grapple', name: 'Grapple' },
        ...POWERS.filter(({ attack }) => attack),
        ...WEAPONS,
      ];
      return namedOptions(all.filter((each, index) => all.findIndex(({ id }) => id === each.id) === index));
    }
  }
}

export const countOf = (choice: FeatChoice) => ('count' in choice ? choice.count : 1);

/** A feat as it is first written onto a sheet, with the likeliest choice. */
export function newFeat(sheet: Sheet, { id, choice }: Feat): string {
  if (!choice || choice.of === 'words') return id;
  return `${id}:${optionsFor(sheet, choice)
    .slice(0, countOf(choice))
    .map(({ value }) => value)
    .join(',')}`;
}

import type { Weapon } from './weapon-list.ts';

/** The words in the ids of blunt weapons, be they listed, natural or made up. */
const BLUNT =
  /(^|-)(unarmed|object|gloves|club|mace|morningstar|sap|staff|tonfa|sling|flail|maul|(war)?hammer|whip|dino-hook|kusari|gusari|nunchaku|sai|slam|fists|headbutt|tail$)(-|$)/;

/** E3: whether a weapon cuts or pierces. One that can do either is used as a blunt one. */
export const isEdged = (weapon?: Weapon) =>
  weapon !== undefined && !weapon.mental && !BLUNT.test(weapon.base ?? weapon.id);

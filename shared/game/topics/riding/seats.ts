import { SIZES, type Side, type Size } from '../../model/terms.ts';

/** How many sizes larger one is than another. With no size, a character is Medium. */
export const sizesOver = (one: Size = 'medium', other: Size = 'medium') =>
  SIZES.indexOf(one) - SIZES.indexOf(other);

/** Z5: a mount that is one size larger than its riders seats two, and each further size doubles that. */
export const seatsFor = (rider?: Size, mount?: Size) =>
  sizesOver(mount, rider) > 0 ? 2 ** sizesOver(mount, rider) : 0;

/** Z5: whether a mount must be mastered, by the two sides. A bystander will carry the GM's people, but not the party. */
export const mustBeMastered = (rider: Side, mount: Side) =>
  rider === 'ally' ? mount !== 'ally' : mount !== 'neutral' && (mount === 'foe') !== (rider === 'foe');

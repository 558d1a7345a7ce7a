import { SIZES, type Size } from '../../model/terms.ts';

/** How many sizes larger one is than another. With no size, a character is Medium. */
export const sizesOver = (one: Size = 'medium', other: Size = 'medium') =>
  SIZES.indexOf(one) - SIZES.indexOf(other);

/** Z5: a mount that is one size larger than its riders seats two, and each further size doubles that. */
export const seatsFor = (rider?: Size, mount?: Size) =>
  sizesOver(mount, rider) > 0 ? 2 ** sizesOver(mount, rider) : 0;

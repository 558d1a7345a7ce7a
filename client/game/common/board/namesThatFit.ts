import { radiusOf } from '../../../../shared/game/client.ts';
import { splitNumber } from '../../../../shared/names.ts';
import type { TokenLook } from './types.ts';

export type NameSide = 'below' | 'above';

/** A middle, and half the width and height, in pixels. */
type Box = [x: number, y: number, across: number, down: number];

// As Token.css draws them.
const SMALLEST_RADIUS = 10;
const NAME = { letter: 6.2, padding: 8, widest: 112, height: 15 };

const overlap = (one: Box, other: Box) =>
  Math.abs(one[0] - other[0]) < one[2] + other[2] && Math.abs(one[1] - other[1]) < one[3] + other[3];

/** Where each name can go without covering a token or another name. A numbered minion goes by its number. */
export function namesThatFit(tokens: readonly TokenLook[], scale: number): Map<string, NameSide> {
  const standing = tokens.filter(({ fallen }) => !fallen);
  const radius = (token: TokenLook) => Math.max(SMALLEST_RADIUS, radiusOf(token) * scale);
  const taken = standing.map((each): Box => {
    // A name may clip a rim.
    const face = 0.7 * radius(each);
    return [each.at.x * scale, each.at.y * scale, face, face];
  });

  const sides = new Map<string, NameSide>();
  for (const token of standing.filter(({ name }) => splitNumber(name)[1] === undefined)) {
    const width = Math.min(NAME.widest, NAME.padding + NAME.letter * token.name.length);
    const boxOn = (side: NameSide): Box => [
      token.at.x * scale,
      token.at.y * scale + (side === 'below' ? 1 : -1) * (radius(token) + NAME.height / 2 + 1),
      width / 2,
      NAME.height / 2,
    ];
    const side = (['below', 'above'] as const).find(
      (each) => !taken.some((box) => overlap(box, boxOn(each))),
    );
    if (!side) continue;
    sides.set(token.id, side);
    taken.push(boxOn(side));
  }
  return sides;
}

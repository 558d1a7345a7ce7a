import { degreesOf } from './hull.ts';

/** The sixteen headings, in short. */
export const SHORT_NAMES = 'N NNE NE ENE E ESE SE SSE S SSW SW WSW W WNW NW NNW'.split(' ');

/** An arrow that points along a heading. */
export function Needle({ heading }: { heading: number }) {
  return (
    <svg className="ship-needle" viewBox="-12 -12 24 24" aria-hidden="true">
      <path transform={`rotate(${degreesOf(heading)})`} d="M0-11L7 0H2V11H-2V0H-7Z" />
    </svg>
  );
}

// The demo's map: a cove on the Isle of Teeth, where the heroes have just landed.
import type { Point, Sketch, SketchColour } from './model/map.ts';

type Drawn = Omit<Sketch, 'id'>;

/** Such as "0,5 10,5". */
const through = (pairs: string): Point[] =>
  pairs.split(' ').map((pair) => {
    const [x = 0, y = 0] = pair.split(',').map(Number);
    return { x, y };
  });

const line = (colour: SketchColour, pairs: string): Drawn => ({ colour, points: through(pairs) });
const shape = (colour: SketchColour, pairs: string): Drawn => ({ ...line(colour, pairs), filled: true });
const label = (colour: SketchColour, at: string, text: string): Drawn => ({ ...line(colour, at), text });

/** A ring of points round a centre, which takes its radii in turn. */
function around(colour: SketchColour, x: number, y: number, count: number, radii: number[]): Drawn {
  const tenths = (feet: number) => Math.round(feet * 10) / 10;
  const points = Array.from({ length: count }, (_, index) => {
    // Each starts at an angle of its own, so that no two look stamped.
    const angle = x + y + (2 * Math.PI * index) / count;
    const radius = radii[index % radii.length] ?? 0;
    return { x: tenths(x + radius * Math.cos(angle)), y: tenths(y + radius * Math.sin(angle)) };
  });
  return { colour, filled: true, points };
}

const palm = (x: number, y: number, radius: number) => around('green', x, y, 14, [radius, 0.3 * radius]);
const tree = (x: number, y: number, radius: number) =>
  around('green', x, y, 21, [0.82 * radius, radius, radius]);
const boulder = (x: number, y: number, radius: number) =>
  around(
    'rock',
    x,
    y,
    9,
    [1, 0.9, 0.8, 0.9, 1.05, 1, 0.85, 0.8, 0.9].map((share) => share * radius),
  );
const egg = (x: number, y: number) => around('rock', x, y, 10, [1.4, 1.2, 1, 1, 1.2]);

export const COVE = { width: 110, height: 100, grid: true };

export const COVE_SKETCHES: Drawn[] = [
  shape('sand', '0,38 10,40 20,46 30,54 42,58 56,60 68,65 82,67 96,65 110,60 110,100 0,100'),
  shape('green', '0,0 110,0 110,46 104,42 101,33 96,24 86,19 74,20 62,15 50,14 40,19 33,27 22,31 10,29 0,31'),
  shape('water', '0,56 7,59 13,67 20,76 31,82 45,84 58,82 70,83 80,87 92,86 101,81 110,78 110,100 0,100'),
  line('water', '3,66 8,72 14,80 22,86'),
  line('water', '54,88 62,87 71,88 79,92'),
  line('water', '88,92 96,90 105,85'),

  // The longboat, with its thwarts.
  shape('red', '41,78 43.5,82 43.5,88 41.5,94 37,93.5 36.5,87 38,81.5'),
  line('ink', '38,84 43,84.6'),
  line('ink', '37.2,89 42.6,89.6'),

  // The shrine, its steps and its gate.
  shape('rock', '10,5 30,5 30,20 10,20'),
  shape('rock', '16,20 24,20 24,28 16,28'),
  line('rock', '16,22.7 24,22.7 24,25.3 16,25.3'),
  line('red', '14,32 26,32'),
  line('red', '16,30.5 16,33.5'),
  line('red', '24,30.5 24,33.5'),

  around('sand', 88, 33, 18, [6.5, 5.2]),
  egg(86.5, 32),
  egg(89.5, 32.5),
  egg(87.8, 35),

  tree(4, 24, 3.8),
  tree(40, 8, 7),
  tree(54, 9, 6),
  tree(66, 6, 5),
  tree(79, 9, 8),
  tree(101, 17, 7),
  tree(94, 7, 6),
  tree(105, 30, 4.5),
  palm(7, 46, 6),
  palm(33, 46, 5),
  palm(99, 57, 6.5),
  palm(90, 63, 5),
  boulder(47, 33, 3.5),
  boulder(43, 37, 2),
  boulder(101, 77, 4.5),
  boulder(94, 81, 2.5),

  label('ink', '20,9', 'Old shrine'),
  label('ink', '88,42', 'The nest'),
  label('water', '64,94.5', 'Castaway Cove'),
];

/** In the order in which the demo makes them: the T-Rex, four heroes, the villain, and two more heroes. */
export const COVE_PLACES = through(
  '72.5,37.5 52.5,67.5 27.5,67.5 42.5,72.5 47.5,52.5 22.5,17.5 67.5,62.5 22.5,52.5',
);

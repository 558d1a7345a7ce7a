import { required } from '../../../required.ts';
import type { Sheet } from '../../model/sheet.ts';
import { ANIMALS } from './animal-list.ts';
import type { Creature } from './creature.ts';
import { MONSTERS } from './monster-list.ts';
import { SAURIANS } from './saurian-list.ts';

/** E3: every creature, by name. */
export const BESTIARY: readonly Creature[] = [...ANIMALS, ...SAURIANS, ...MONSTERS].sort((one, other) =>
  one.id < other.id ? -1 : 1,
);

export const CREATURES: readonly Sheet[] = BESTIARY.map(({ sheet }) => sheet);

export const creatureNamed = (id: string): Sheet =>
  required(
    BESTIARY.find((each) => each.id === id),
    `creature "${id}"`,
  ).sheet;

// A kind is a sort of character that is no creature, whose topic draws it in place of the usual parts.
import type { ComponentType, ReactNode } from 'react';
import type {
  CharacterView,
  GameCommand,
  Point,
  Sheet,
  TableView,
  WholeView,
} from '../../shared/game/client.ts';
import type { Bound } from '../ui/fields/index.ts';
import type { CommandType, Sending } from './descriptor.ts';

export interface SheetProps extends Sending<'CreateCharacter' | 'UpdateCharacter'> {
  /** The one being updated. */
  character?: WholeView;
  /** What its button says, if the sheet is not going straight onto the table. */
  verb?: string;
}

/** The parts that a kind has its own of, with the props of each. */
export interface KindProps {
  /** On its card: the line under its name, its tracks and totals, and what it can do. The desk has the last too. */
  Summary: { character: CharacterView };
  Tracks: { character: CharacterView };
  Actions: { character: CharacterView };
  /** The numbers and tracks of its row on the desk. */
  Numbers: { character: WholeView };
  /** Its tracks on the overlay. */
  Plate: { character: CharacterView };
  /** How it fares, in a few words. */
  Troubles: { members: readonly CharacterView[] };
  /** What can be done to it, in its panel. `usual` is what could be done to anyone. */
  Deeds: { target: CharacterView; usual: ReactNode };
  SheetForm: SheetProps;
  /** On the board, while it is dragged. */
  Route: { character: CharacterView; to: Point };
}

/** What a kind changes of a token. It is plain data. */
export interface OwnLook {
  /** In place of a round face. `paths` are by their classes, in a box from -50 to 50 that is `feet` across. */
  shape?: { name: string; feet: number; degrees: number; paths: Record<string, string> };
  /** It is left out while the map has fewer pixels to the foot than this. */
  leastScale?: number;
  /** What matters is going on in it, so the map opens on it at the usual scale, however large its shape. */
  isCloseUp?: boolean;
  /** How many boxes along the damage track their worst mark is. */
  wounds?: number;
  /** What a screen reader says. Without it, the name. */
  label?: string;
}

export type KindParts = { [Name in keyof KindProps]: ComponentType<KindProps[Name]> } & {
  /** It is asked about every token, whatever its kind. */
  lookOf: (state: TableView, character: CharacterView) => OwnLook | undefined;
  /** What dropping its token sends, if anything. */
  moveTo: (state: TableView, character: CharacterView, to: Point) => GameCommand | undefined;
};

export interface Kind {
  /** Over their rows on the desk. */
  plural: string;
  has: (one: CharacterView | Sheet) => boolean;
  /** The commands that menus and lists of characters may offer for one. */
  takes: readonly CommandType[];
  /** It is called only at a table that has one of the kind. */
  load: () => Promise<KindParts>;
}

/** More for the GM's shelf, with an item of its own in the desk's Add menu. */
export interface Shelf {
  /** Such as "wagon". */
  type: string;
  rows: { sheet: Sheet; summary: string; line: string }[];
  /** What the GM may choose for one. With `isNpc` it cannot be the party's. */
  Fields: ComponentType<Bound<Sheet> & { isNpc?: boolean }>;
}

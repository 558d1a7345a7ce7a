// All that a table with a ship loads, apart from the forms.
import type { KindParts } from '../../table/index.ts';
import { lazyPart } from '../../ui/index.ts';
import { ShipDeeds } from './card/ShipDeeds.tsx';
import { ShipOrders } from './card/ShipOrders.tsx';
import { Numbers, Plate, Summary, Tracks, Troubles } from './card/ShipState.tsx';
import { Course, sailTo } from './map/Course.tsx';
import { lookOf } from './map/hull.ts';

export { Duties } from './card/Duties.tsx';
export { FireAt } from './card/ShipDeeds.tsx';
export { Arcs } from './map/Arcs.tsx';
export { Wind } from './map/Wind.tsx';

export const SHIP_PARTS: KindParts = {
  Summary,
  Tracks,
  Numbers,
  Plate,
  Troubles,
  Actions: ShipOrders,
  Deeds: ShipDeeds,
  SheetForm: lazyPart(async () => (await import('./forms/ShipSheetForm.tsx')).ShipSheetForm),
  Route: Course,
  lookOf,
  moveTo: sailTo,
};

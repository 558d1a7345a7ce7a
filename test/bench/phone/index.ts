import { arriving, arrivingAmongFoes, arrivingLate } from './arriving.ts';
import { dragging } from './dragging.ts';
import { opening } from './opening.ts';
import { pressing } from './pressing.ts';

export const PHONE_WORKLOADS = {
  'phone-open': opening,
  'phone-press': pressing,
  'phone-entries': arriving,
  'phone-long': arrivingLate,
  'phone-foes': arrivingAmongFoes,
  'phone-drag': dragging,
};

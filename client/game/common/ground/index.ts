import type { Ground } from '../../../../shared/game/client.ts';
import { lazyPart } from '../../../ui/index.ts';

/** Room for a charge from either side, which still shows whole on a laptop. */
export const BLANK_MAP: Ground = { width: 150, height: 100, grid: true };

/** The fields of a map: its picture, its size and its grid. Draw it inside a `Part`. */
export const MapFields = lazyPart(async () => (await import('./MapFields.tsx')).MapFields);

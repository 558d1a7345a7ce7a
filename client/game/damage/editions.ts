import type { Edition } from '../../../shared/game/client.ts';
import { optionsOf } from '../../ui/fields/index.ts';

/** By what failing Resilience costs. */
export const EDITIONS = optionsOf<Edition>({ track: 'A step of fatigue', damage: 'A mark of damage' });

import type { Edition } from '../../../shared/game/client.ts';
import type { Option } from '../../ui/fields/index.ts';

/** By what failing Resilience costs. */
export const EDITIONS: Option<Edition>[] = [
  { value: 'track', label: 'A step of fatigue' },
  { value: 'damage', label: 'A mark of damage' },
];

import type { Edition } from '../../../shared/game/client.ts';
import { PickOne, type Bound } from '../../ui/fields/index.ts';
import { EDITIONS } from './editions.ts';

export function EditionField(field: Bound<Edition>) {
  return <PickOne label="Edition: failing Resilience costs" options={EDITIONS} {...field} />;
}

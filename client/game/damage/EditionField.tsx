import type { Edition } from '../../../shared/game/client.ts';
import { PickOne } from '../../ui/fields/index.ts';
import { EDITIONS } from './editions.ts';

export function EditionField(field: { value: Edition; onChange: (edition: Edition) => void }) {
  return <PickOne label="Edition: failing Resilience costs" options={EDITIONS} {...field} />;
}

import type { Draft } from '../../table/index.ts';
import { CommandForm } from '../common/forms/index.ts';
import { SpeedField } from './SpeedField.tsx';

export function SprintForm({ field }: Draft<'Sprint'>) {
  return (
    <CommandForm dice={['check']}>
      <SpeedField {...field('switches')} />
    </CommandForm>
  );
}

export const ObstacleForm = () => <CommandForm dice={['check', 'toughness']} />;

import { useTable } from '../../table/context.ts';
import type { Draft, Occasion } from '../../table/descriptor.ts';
import type { Screens } from '../../table/screens.tsx';
import { lazyPart } from '../../ui/Part.tsx';
import { CommandForm } from '../common/forms/CommandForm.tsx';
import { SpeedField } from './SpeedField.tsx';

const ChaseStrip = lazyPart(async () => (await import('./ChaseStrip.tsx')).ChaseStrip);

function Chase() {
  const chase = useTable().state.turn?.chase;
  return chase && <ChaseStrip chase={chase} />;
}

function SprintForm({ field }: Draft<'Sprint'>) {
  return (
    <CommandForm dice={['check']}>
      <SpeedField {...field('switches')} />
    </CommandForm>
  );
}

const runnerOf = ({ state, characterIds }: Occasion) =>
  state.turn?.chase?.runners.find(({ characterId }) => characterId === characterIds[0]);

export const screens: Screens = {
  commands: {
    Sprint: {
      label: 'Sprint',
      who: 'many',
      waivable: true,
      offered: { orders: (on) => runnerOf(on) && !runnerOf(on)?.isBlocked && { label: 'Run' } },
      Form: SprintForm,
    },
    AvoidObstacle: {
      label: 'Avoid the obstacle',
      who: 'many',
      waivable: true,
      offered: { orders: (on) => runnerOf(on)?.isBlocked && {} },
      Form: () => <CommandForm dice={['check', 'toughness']} />,
    },
  },
  places: { overTable: Chase },
  tallied: ['Sprint', 'AvoidObstacle'],
};

import { useTable, type Draft, type Occasion, type Screens } from '../../table/index.ts';
import { lazyPart } from '../../ui/index.ts';
import { CommandForm } from '../common/forms/index.ts';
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

import { useTable, type Occasion, type Screens } from '../../table/index.ts';
import { lazyPart, usualPart } from '../../ui/index.ts';

const ChaseStrip = lazyPart(async () => (await import('./ChaseStrip.tsx')).ChaseStrip);

function Chase() {
  const chase = useTable().state.turn?.chase;
  return chase && <ChaseStrip chase={chase} />;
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
      Form: usualPart(async () => (await import('./RunForms.tsx')).SprintForm),
    },
    AvoidObstacle: {
      label: 'Avoid the obstacle',
      who: 'many',
      waivable: true,
      offered: { orders: (on) => runnerOf(on)?.isBlocked && {} },
      Form: usualPart(async () => (await import('./RunForms.tsx')).ObstacleForm),
    },
  },
  places: { overTable: Chase },
  tallied: ['Sprint', 'AvoidObstacle'],
};

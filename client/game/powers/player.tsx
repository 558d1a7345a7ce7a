import { powerName } from '../../../shared/game/client.ts';
import type { Screens } from '../../table/index.ts';
import { usualPart } from '../../ui/index.ts';

export const screens: Screens = {
  commands: {
    CastPower: {
      label: 'Cast',
      who: 'actor',
      dialog: { title: ' casts', wide: true, tall: true, brief: true },
      Form: usualPart(async () => (await import('./CastForm.tsx')).CastForm),
      // A modifier, a circumstance, a distance or a slower cast was for that moment alone.
      again: ['power', 'item', 'targets', 'choice', 'element', 'ranksOnResilience'],
      describe: ({ power }, { homemade }) => `Cast ${powerName(homemade, power)}`,
    },
    FinishCasting: {
      label: 'Finish casting',
      who: 'actor',
      dialog: { title: ' rolls', brief: true },
      Form: usualPart(async () => (await import('./CastForm.tsx')).FinishForm),
    },
  },
};

import type { FC } from 'react';
import { isWhole } from '../../../shared/game/client.ts';
import type { Draft, Screens } from '../../table/index.ts';
import { lazyPart } from '../../ui/index.ts';
import { needsNoWarning } from '../common/controls/useActor.ts';
import { isMinionOrBeast } from '../common/helpless.ts';

const TechniqueForm = lazyPart(async () => (await import('./TechniqueForm.tsx')).TechniqueForm);
const InventionForm = lazyPart(async () => (await import('./InventionForm.tsx')).InventionForm);

const WORKSHOP = {
  who: 'actor',
  dialog: { title: '’s Ki workshop', wide: true },
  isWideToAmend: true,
  first: () => ({ name: '' }),
  // It may turn one of its two commands into the other.
  Form: InventionForm as FC<Draft<'AttemptKiInvention'> | Draft<'LearnFromTeacher'>>,
  isComplete: ({ name }: { name?: string }) => name?.trim() !== '',
} as const;

export const screens: Screens = {
  commands: {
    AttemptKiInvention: {
      ...WORKSHOP,
      label: 'Ki workshop',
      icon: 'bolt',
      offered: {
        sheet: ({ character }) => !isMinionOrBeast(character) && { order: 10 },
        moreActions: ({ character }) => isMinionOrBeast(character) && { order: 100 },
      },
    },
    LearnFromTeacher: {
      ...WORKSHOP,
      label: 'Teach a technique',
      icon: 'book',
      offered: { gmTools: { order: 100 } },
    },
    UseTechnique: {
      label: 'Use technique',
      who: 'actor',
      dialog: { title: ' uses a technique', brief: true },
      Form: TechniqueForm,
      amend: (command, { characters }) => {
        const actor = characters[command.characterId];
        const ids = actor && isWhole(actor) ? actor.techniques.map(({ id }) => id) : [];
        return ids.includes(command.techniqueId)
          ? command
          : { ...command, techniqueId: ids[0] ?? command.techniqueId };
      },
    },
    ChargeKi: {
      label: 'Charge Ki',
      icon: 'plus',
      who: 'actor',
      dialog: { title: ' charges Ki', brief: true },
      offered: {
        actions: (on) => Boolean(on.character.sheet.ki?.charge) && { order: 50, atOnce: needsNoWarning(on) },
      },
    },
  },
};

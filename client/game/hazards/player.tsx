import { dosesIn, isForWeapons, mayTry, type WholeView } from '../../../shared/game/client.ts';
import type { Screens } from '../../table/index.ts';
import { lazyPart } from '../../ui/index.ts';
import { sufferers } from './sufferers.ts';

const forms = () => import('./remedyForms.tsx');

const poisonOf = ({ sheet }: WholeView) => dosesIn(sheet).find((each) => each && isForWeapons(each))?.id;

export const screens: Screens = {
  commands: {
    PutOutFlames: {
      label: 'Put out the flames',
      icon: 'shield',
      who: 'actor',
      dialog: { title: ' fights the flames', brief: true },
      offered: {
        remedies: ({ state, character: { id } }) =>
          sufferers(state, 'burning').includes(id) && { atOnce: true, with: { targetId: undefined } },
        moreActions: ({ state }) => sufferers(state, 'burning').length > 0 && { order: 71 },
      },
      first: ({ state, character }) => ({
        targetId: sufferers(state, 'burning')[0],
        approach: character.at && true,
      }),
      Form: lazyPart(async () => (await forms()).FlamesForm),
    },
    TreatIllness: {
      label: 'Treat poison or disease',
      icon: 'plus',
      who: 'actor',
      dialog: { title: ' treats someone', brief: true },
      offered: {
        moreActions: ({ state, character }) =>
          sufferers(state, 'poisoned', 'diseased').length > 0 &&
          mayTry(character, 'medicine') && { order: 72 },
      },
      first: ({ state, character }) => ({
        targetId: sufferers(state, 'poisoned', 'diseased')[0] ?? '',
        approach: character.at && true,
      }),
      Form: lazyPart(async () => (await forms()).TreatForm),
    },
    Envenom: {
      label: 'Poison a weapon',
      icon: 'warning',
      who: 'actor',
      dialog: { title: ' poisons a weapon', brief: true },
      offered: { moreActions: ({ character }) => poisonOf(character) !== undefined && { order: 73 } },
      first: ({ character }) => ({ poison: poisonOf(character) ?? '', weapon: '' }),
      Form: lazyPart(async () => (await forms()).EnvenomForm),
    },
  },
};

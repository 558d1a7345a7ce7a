import { useTable, type Screens } from '../../table/index.ts';
import { lazyPart } from '../../ui/index.ts';
import { mountIn, ridersIn } from '../common/mounted.ts';

const RideForm = lazyPart(async () => (await import('./RideForm.tsx')).RideForm);
const Saddle = lazyPart(async () => (await import('./Saddle.tsx')).Saddle);
const RideButton = lazyPart(async () => (await import('./RideButton.tsx')).RideButton);

export const screens: Screens = {
  commands: {
    Ride: {
      label: 'Ride',
      icon: 'move',
      who: 'actor',
      dialog: { title: ' rides', brief: true },
      offered: {
        moreActions: ({ state, character }) =>
          !mountIn(state, character) &&
          Object.values(state.characters).some(({ size }) => size && size !== character.size) && {
            order: 60,
          },
      },
      first: () => ({ mountId: '' }),
      Form: RideForm,
    },
    Dismount: {
      label: 'Dismount',
      who: 'many',
      waivable: true,
      offered: {
        moreSelection: ({ state, characterIds }) =>
          characterIds.some((id) => mountIn(state, state.characters[id])) && {
            order: 76,
            atOnce: true,
            force: true,
          },
      },
    },
    Weave: {
      label: 'Weave',
      who: 'actor',
      about: 'Until your next turn, your Ride check is the mount’s Defense.',
    },
  },
  places: {
    card: function Seat({ character }) {
      const { state } = useTable();
      return (mountIn(state, character) ?? ridersIn(state, character)[0]) && <Saddle character={character} />;
    },
    pressed: ({ character }) => character.size && <RideButton mount={character} />,
  },
};

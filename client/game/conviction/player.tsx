import { isWhole, type CharacterView } from '../../../shared/game/client.ts';
import { useTable, type Screens } from '../../table/index.ts';
import { lazyPart } from '../../ui/index.ts';
import { isMinionOrBeast } from '../common/helpless.ts';
import { Lifeline } from './Lifeline.tsx';

const ConvictionForm = lazyPart(async () => (await import('./ConvictionForm.tsx')).ConvictionForm);

function OwnLifeline({ character }: { character: CharacterView }) {
  const { isGm, plays } = useTable();
  return !isGm && plays(character.id) && isWhole(character) && <Lifeline character={character} />;
}

export const screens: Screens = {
  commands: {
    SpendConviction: {
      label: 'Spend Conviction',
      icon: 'star',
      who: 'actor',
      dialog: { title: '’s Conviction' },
      offered: {
        actions: ({ character }) => !isMinionOrBeast(character) && { order: 40 },
        moreActions: ({ character }) =>
          isMinionOrBeast(character) && !character.sheet.minion && { order: 90 },
      },
      Form: ConvictionForm,
      isComplete: ({ use, feat }) => use !== 'feat' || feat !== undefined,
    },
  },
  places: { card: OwnLifeline },
};

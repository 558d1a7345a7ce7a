import {
  ABILITIES,
  DAY,
  HOUR,
  isAbilityLoss,
  MINUTE,
  pointsLost,
  runningHazard,
} from '../../../shared/game/client.ts';
import type { Occasion, Screens } from '../../table/index.ts';
import { charactersIn } from '../common/grouping.ts';
import { ExposeForm, FallForm, TimeForm } from './hazardForms.tsx';
import { AfflictForm, LowerForm, RestoreForm } from './poisonForms.tsx';

const lowered = ({ state, characterIds }: Occasion) =>
  ABILITIES.find((ability) =>
    charactersIn(state, characterIds).some((each) => pointsLost(each, ability) > 0),
  );

/** The rounds until the next hazard, poison or disease does anything. */
const soonest = ({ state }: Occasion) =>
  Math.min(
    ...Object.values(state.characters).flatMap(({ dead, conditions }) =>
      conditions.flatMap((each) =>
        dead ? [] : (each.dueIn ?? runningHazard(each)?.every ?? (isAbilityLoss(each) ? DAY : [])),
      ),
    ),
  );

export const screens: Screens = {
  commands: {
    Expose: {
      label: 'Start the hazard',
      who: 'many',
      dialog: { title: () => 'Hazard' },
      offered: {
        moreSelection: { order: 0, label: 'Hazard', icon: 'bolt' },
        gmTools: { order: 32, label: 'Hazard', icon: 'bolt' },
      },
      first: () => ({ hazard: 'burning' }),
      Form: ExposeForm,
    },
    Fall: {
      label: 'Fall',
      icon: 'down',
      who: 'many',
      offered: { moreSelection: { order: 1 }, gmTools: { order: 33 } },
      first: () => ({ feet: 20 }),
      Form: FallForm,
    },
    Afflict: {
      label: 'Give the dose',
      who: 'many',
      dialog: { title: () => 'Poison or disease' },
      offered: { moreSelection: { order: 2, label: 'Poison or disease', icon: 'warning' } },
      first: () => ({ poison: 'cobra-venom' }),
      Form: AfflictForm,
    },
    LowerAbility: {
      label: 'Lower an ability',
      icon: 'minus',
      who: 'many',
      offered: { moreSelection: { order: 3 } },
      first: () => ({ ability: 'str', points: 1 }),
      Form: LowerForm,
    },
    RestoreAbility: {
      label: 'Restore an ability',
      icon: 'plus',
      who: 'many',
      offered: { moreSelection: (occasion) => lowered(occasion) && { order: 4 } },
      first: (occasion) => ({ ability: lowered(occasion) ?? 'str', points: 1 }),
      Form: RestoreForm,
    },
    PassTime: {
      label: 'Let time pass',
      icon: 'clock',
      about: 'Retcon makes the rolls that fall due, and stops if a hero goes down.',
      offered: {
        scene: (occasion) => !occasion.state.combat && soonest(occasion) < Infinity && { order: 65 },
      },
      first(occasion) {
        const rounds = soonest(occasion);
        return rounds <= 10 * MINUTE ? { minutes: 1 } : rounds <= HOUR ? { hours: 1 } : { days: 1 };
      },
      Form: TimeForm,
    },
  },
};

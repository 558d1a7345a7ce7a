import { isTrained } from '../../../shared/game/client.ts';
import type { Screens } from '../../table/index.ts';
import { usualPart } from '../../ui/index.ts';
import { needsNoWarning, remedyFor } from '../common/controls/useActor.ts';
import { isInFight } from '../common/waiting.ts';
import { movesByToken } from './movesByToken.ts';

export const screens: Screens = {
  commands: {
    TotalDefense: {
      label: 'Take total defense',
      icon: 'die',
      who: 'actor',
      dialog: { title: ' defends', brief: true },
      offered: {
        moreActions: (on) => ({
          order: 30,
          label: 'Total defense',
          icon: 'shield',
          atOnce: needsNoWarning(on),
        }),
      },
    },
    TakeStance: {
      label: 'Take a stance',
      icon: 'shield',
      who: 'actor',
      dialog: { title: '’s stance', brief: true },
      offered: { moreActions: { order: 40 } },
      first: () => ({ stance: 'aggressive', bonus: 2 }),
      Form: usualPart(async () => (await import('./ActionForms.tsx')).StanceForm),
    },
    StandUp: {
      label: 'Stand up',
      icon: 'next',
      who: 'actor',
      dialog: { title: ' stands up', brief: true },
      offered: {
        remedies: remedyFor(
          ({ key }, { character }) => key === 'prone' && { atOnce: !isTrained(character, 'acrobatics') },
        ),
      },
      Form: usualPart(async () => (await import('./ActionForms.tsx')).StandUpForm),
    },
    Ready: {
      label: 'Ready an action',
      icon: 'clock',
      who: 'actor',
      dialog: { title: ' readies an action' },
      offered: { moreActions: ({ state, character }) => isInFight(state, character.id) && { order: 60 } },
      Form: usualPart(async () => (await import('./ActionForms.tsx')).ReadyForm),
    },
    TakeAction: {
      label: 'Aim, move, run or drop prone',
      icon: 'next',
      who: 'actor',
      dialog: { title: ' acts', brief: true },
      offered: {
        moreActions: (on) => ({ order: 80, label: movesByToken(on) ? 'Aim, draw or drop prone' : undefined }),
        remedies: remedyFor<'TakeAction'>(({ key, weapon, detail = 'the weapon' }, { state }) => {
          if (key === 'disarmed')
            return { label: `Pick up ${detail}`, with: { action: 'pick-up', weapon }, atOnce: true };
          const atOnce = !state.settings.handDice;
          return key === 'fired' && { label: `Reload ${detail}`, with: { action: 'reload', weapon }, atOnce };
        }),
      },
      first: () => ({ action: 'aim' }),
      Form: usualPart(async () => (await import('./ActionForms.tsx')).PlainActionForm),
    },
  },
  tallied: ['GroupAction'],
};

import type { ConvictionUse, HeroRole } from '../../../shared/game/client.ts';

export const CORE: Record<HeroRole, string> = {
  warrior: 'Erase every bruise and hurt.',
  expert: 'Gain 4 ranks in one skill, for the scene.',
  adept: 'Cast one power that you do not know. It appears among your powers.',
  generalist: 'Your next roll of one kind is a 20. The kind that you choose now is yours for good.',
};

export const USES: Record<ConvictionUse, [label: string, hint?: string]> = {
  surge: ['Surge', 'One more standard or move action this turn.'],
  core: ['Core ability'],
  feat: ['Borrow a feat', 'Any feat that you could take, for a round.'],
  recover: ['Recover', 'A Con check against 10 eases your worst mark. In a fight it takes the whole turn.'],
  'shake-off': [
    'Shake it off',
    'The first that applies: end a stun, keep a turn that a mark would cost, act fully for a round, or end being strained.',
  ],
  stabilise: ['Stabilise', 'Stops someone from dying.'],
  other: ['Something else', 'To re-roll a die, use Re-roll beside it in the story instead.'],
};

import type { ConditionKey } from '../conditions/condition-list.ts';
import type { Damage } from '../conditions/outcome.ts';

/** One thing that a grenade does to each who is caught, unless they save. */
export interface Burst {
  save: { kind: 'fortitude' | 'reflex'; difficulty: number };
  /** What the save is for, as its label has it. */
  purpose: string;
  gives: ConditionKey;
  /** With damage, the condition comes only with a mark. Without, a Fortitude save each round may end it. */
  damage?: Damage;
}

interface GrenadeRules {
  radius: number;
  /** How far it can be thrown, in feet. */
  range: number;
  bursts?: Burst[];
  /** What everyone has for as long as they are in it. */
  covers?: ConditionKey;
  /** It stays where it fell, for so many rounds or for the scene. */
  lasts?: number | 'scene';
  /** It needs no Ninja Weapon Training. */
  isSimple?: boolean;
}

const REFLEX = { kind: 'reflex', difficulty: 14 } as const;

/** Q2: by the ids in `GRENADES`. */
export const GRENADE_RULES: Record<string, GrenadeRules> = {
  'smoke-grenade': { radius: 10, range: 50, covers: 'smoke-screen', lasts: 2 },
  'flash-bang': {
    radius: 20,
    range: 50,
    bursts: [
      { save: REFLEX, purpose: 'keep-their-hearing', gives: 'deafened' },
      { save: REFLEX, purpose: 'keep-their-sight', gives: 'blinded' },
    ],
  },
  'poison-smoke-grenade': {
    radius: 10,
    range: 50,
    bursts: [{ save: { kind: 'fortitude', difficulty: 13 }, purpose: 'bear-the-fumes', gives: 'nauseated' }],
    lasts: 5,
  },
  caltrops: {
    radius: 2,
    range: 10,
    bursts: [
      {
        save: { kind: 'reflex', difficulty: 12 },
        purpose: 'miss-the-caltrops',
        gives: 'lamed',
        damage: { bonus: 0, lethal: true },
      },
    ],
    lasts: 'scene',
    isSimple: true,
  },
};

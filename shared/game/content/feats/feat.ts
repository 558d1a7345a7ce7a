import type { Sheet } from '../../model/sheet.ts';
import type { Ability } from '../../model/terms.ts';
import type { Effects } from '../conditions/grants.ts';

/** A feat as one sheet has it. */
export interface Taken {
  sheet: Sheet;
  times: number;
  /** As it is written on the sheet. */
  choice: string;
  /** The ids in the choice, of which some feats take several. */
  chosen: string[];
}

/** What must be chosen with a feat: so many skills or powers, an attack, one of some words, or any words. */
export type FeatChoice =
  | { of: 'skill' | 'power'; count: number }
  | { of: 'attack' | 'exotic-weapon' }
  | { of: 'list'; options: readonly string[] }
  | { of: 'words'; prompt: string };

/** The animals of the shelf that can be a familiar. */
export const FAMILIARS = ['rat', 'bat', 'viper', 'dire-rat', 'giant-gecko'] as const;

export interface Prerequisites {
  /** Any one of these feats. */
  feat?: string[];
  ability?: [Ability, number];
  skills?: Record<string, number>;
  powers?: string[];
  powerRanks?: number;
  combat?: number;
  background?: Sheet['background'];
}

export interface Feat {
  id: string;
  name: string;
  /** The lists that it is on. A generalist takes from the expert's. */
  lists: ('general' | 'warrior' | 'expert' | 'adept')[];
  text: string;
  choice?: FeatChoice;
  /** How many times it counts, with the same choice. */
  stacks?: number;
  needs?: Prerequisites;
  effects?: Effects | ((taken: Taken) => Effects);
  /** It is used with `UseFeat`, by the name of a function in `feats/uses.ts`. */
  use?:
    | 'rage'
    | 'inspire'
    | 'plan'
    | 'fascinate'
    | 'suggest'
    | 'feast'
    | 'seize'
    | 'assess'
    | 'redirect'
    | 'monkey'
    | 'familiar';
  /** It is an option of a cast, with its row in `casting-feats.ts`. */
  ofCasting?: boolean;
  /** It opens the uses of a power that name it in `needsFeat`. */
  opensUses?: boolean;
  /** Retcon does nothing with it. Its text tells the GM what to judge. */
  gmJudges?: boolean;
}

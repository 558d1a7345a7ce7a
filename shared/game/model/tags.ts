import type { CheckKind } from './checks.ts';
import type { Ability, DamageType, ManeuverName, SkillId } from './terms.ts';

type Reach = 'melee' | 'ranged';

/** What a number is, for the modifiers that seek it. A sword thrust has `attack`, `melee` and `dex-score`, among others. */
export type Tag =
  // Saves and checks. A score is on all that rests on that ability.
  | CheckKind
  | `${SkillId | 'feint'}:${string}`
  | `${Ability}-${'score' | 'checks' | 'skills'}`
  | ('d20' | 'saves' | 'checks' | 'skills' | 'initiative' | 'needs-tools' | 'challenge' | 'feint' | 'sprint')
  // Attacks and their damage. What follows a colon is the id of a weapon or a power.
  | Reach
  | `${Reach}-${'attack' | 'damage'}`
  | `${'attack' | 'damage'}:${string}`
  | ('attack' | 'close-attack' | 'distant-attack' | 'charge' | 'may-finesse')
  | ('damage' | 'charge-damage' | 'fist-damage' | 'surprise-damage')
  | (ManeuverName | 'maneuver' | 'free-maneuver' | 'hold')
  // Being attacked.
  | ('defense' | 'dodge' | 'parry' | 'total-defense' | 'total-parry' | 'dodging-toughness' | 'attacked')
  | `${Reach}-attackers`
  | `${'save-against' | 'harm'}:${DamageType}`
  | `harm:${'plain' | 'edged'}-weapon`
  // Hazards. `slow-fall` is the feet that a wall takes off a fall, and `poison-check` what stands for a save.
  | ('endurance' | 'slow-fall' | 'poison-check')
  // Powers, and what a hero starts with.
  | ('power' | 'resilience' | 'save-difficulty' | 'power-resistance' | `ranks:${string}`)
  | ('speed' | 'wealth' | 'skill-ranks');

/** For a tag that comes from a command, a sheet or the log, which no compiler can check. An unknown one meets nothing. */
export const asTag = (text: string) => text as Tag;

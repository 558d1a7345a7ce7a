import { listed, signed } from '../../english.ts';
import type { DamageEvent } from '../../rules/damage/events.ts';
import type { TurnEvent } from '../../rules/turns/events.ts';
import { allWho, who, type Wording } from './names.ts';

const harm = (lethal: boolean) => (lethal ? 'lethal' : 'non-lethal');

export const fightingWording: Wording<DamageEvent | TurnEvent> = {
  EditionChosen: (_lens, { edition }) =>
    `Failing Resilience costs ${edition === 'track' ? 'a step of fatigue' : 'a mark of non-lethal damage'}.`,
  FatigueTaken: (lens, event) => `${who(lens, event)} takes a step of fatigue.`,
  Collapsed: (lens, event) => `${who(lens, event)} falls unconscious, and the power comes to nothing.`,
  FatigueEased: (lens, event) =>
    `${who(lens, event)} is ${event.to === 'fresh' ? 'fresh again' : `now only ${event.to}`}.`,
  Attacked: (lens, event) =>
    `${who(lens, event)} makes a ${harm(event.lethal)} attack on ${lens.name(event.targetId)}.`,
  Missed: (lens, event) => `The attack misses ${lens.name(event.targetId)}.`,
  DamageDealt: (lens, event) =>
    `${who(lens, event)} takes a ${harm(event.lethal)} blow${event.damageBonus === undefined ? '' : ` (${signed(event.damageBonus)} damage)`}.`,
  Marked: (lens, event) =>
    `${who(lens, event)} is ${event.mark === 'unconscious' ? 'knocked unconscious' : event.mark}.`,
  MarkHealed: (lens, event) =>
    `${who(lens, event)}'s ${event.mark} mark ${event.to ? `eases to ${event.to}` : 'is gone'}.`,
  DamageCleared: (lens, event) => `${who(lens, event)} shakes off all damage.`,
  Stabilised: (lens, event) => `${who(lens, event)} is no longer dying, but disabled and unconscious.`,
  Died: (lens, event) => `${who(lens, event)} dies.`,
  Revived: (lens, event) => `${who(lens, event)} lives again, disabled and unconscious.`,

  CombatStarted: () => 'A fight begins.',
  JoinedCombat: (lens, event) =>
    `${allWho(lens, event, 'join')} ${event.initiative === undefined ? 'the fight' : `on initiative ${event.initiative}`}.`,
  JoinedGroup: (lens, event) => `${allWho(lens, event, 'join')} the fight.`,
  LeftCombat: (lens, event) => `${allWho(lens, event, 'leave')} the fight.`,
  RoundStarted: (_lens, { round }) => `Round ${round}.`,
  TurnStarted: (lens, { characterIds }) => `It is ${listed(characterIds.map((id) => lens.name(id)))}'s turn.`,
  TurnEnded: (lens, event) => `${allWho(lens, event, 'end')} the turn.`,
  ActionTaken: (lens, event) =>
    event.straining ? `${who(lens, event)} strains to act while disabled.` : undefined,
  TurnsPassedOver: () => undefined,
  CombatEnded: () => 'The fight is over.',
  SceneEnded: () => 'The scene ends.',
  Rested: (lens, event) => `${allWho(lens, event, 'rest')}.`,
};

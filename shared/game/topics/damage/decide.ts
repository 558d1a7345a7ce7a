import { rule, subjectsOf, type Refusal } from '../../../engine/index.ts';
import type { OfType } from '../../../unions.ts';
import { conditionRules } from '../../content/find-condition.ts';
import type { Character } from '../../model/character.ts';
import type { Condition } from '../../model/condition.ts';
import { flat, parts } from '../../model/roll.ts';
import type { Mark } from '../../model/tracks.ts';
import type { Plan, Play } from '../../rules/play/play.ts';
import type { Deciders } from '../../rules/play/topic.ts';
import { takeAction } from '../../rules/steps/actions.ts';
import { placeArea, targetsWithin, whyNoArea } from '../../rules/steps/areas.ts';
import { checkOf, throwCheck, whyNoCheck } from '../../rules/steps/checks.ts';
import { closeWith } from '../../rules/steps/closing.ts';
import {
  planBlowOnObject,
  afterDodging,
  stabilise,
  takeBlow,
  toughnessRoll,
  type Blow,
} from '../../rules/steps/harm.ts';
import { whyBeyondBand, whyBeyondFeet } from '../../rules/steps/reach.ts';
import { reachOf } from '../../rules/totals/movement.ts';
import type { DamageCommand } from './commands.ts';

const isRousable = ({ key }: Condition) => conditionRules(key).shakenOff;

/** What a medic would do for someone: the most urgent thing, or nothing. */
function treatmentFor(
  play: Play,
  { id: characterId, dead, damage, conditions }: Character,
): (() => void) | undefined {
  const erase = (mark: Mark) => () => play.emit({ type: 'MarkHealed', characterId, mark });
  if (dead) return undefined;
  if (damage.dying) return () => stabilise(play, characterId);
  if (damage.unconscious) return erase('unconscious');
  if (conditions.some(isRousable)) return () => play.endConditions(characterId, isRousable, 'ended');
  return damage.dazed ? erase('dazed') : undefined;
}

/** S1: Medicine's two uses that take a standard action. */
function planFirstAid(
  play: Play,
  { characterId, targetId, switches, approach }: OfType<DamageCommand, 'FirstAid'>,
): Refusal | Plan {
  const terms = { check: 'medicine', switches };
  if (targetId === characterId) return rule`First aid is for someone else.`;
  const reach = reachOf(play.character(characterId).sheet);
  const refusal =
    whyNoCheck(play, play.character(characterId), terms) ??
    (approach ? closeWith(play, characterId, targetId, reach) : undefined) ??
    takeAction(play, characterId, 'standard', [targetId]) ??
    whyBeyondBand(play, characterId, [targetId], 'point-blank') ??
    whyBeyondFeet(play, characterId, [targetId], reach);
  if (refusal) return refusal;
  const treat = treatmentFor(play, play.character(targetId));
  if (!treat)
    return rule`First aid helps the dying, the knocked out, the stunned and the dazed. It can do nothing for ${{ id: targetId }}.`;
  const roll = checkOf(play.character(characterId), terms, { against: flat(15), targetId });
  return {
    rolls: [roll],
    resolve() {
      if (throwCheck(play, roll, terms).success) treat();
    },
  };
}

type DealDamage = OfType<DamageCommand, 'DealDamage'>;

const dodgingRoll = (victim: Character, { damageBonus, switches }: DealDamage) =>
  checkOf(victim, { check: 'reflex', switches }, { against: parts(['base', 10], ['damage', damageBonus]) });

export const damageDeciders: Deciders<DamageCommand> = {
  DealDamage(play, command) {
    const { damageBonus, lethal, area, at, radius = 0 } = command;
    const refusal = whyNoArea(play, command);
    if (refusal) return refusal;
    const circle = at && { at, radius };
    const { seen, unseen } = targetsWithin(play, subjectsOf(command), circle, command.except);
    const blow: Blow = { lethal, bonus: [['damage', damageBonus]], isEnemys: true };
    const victims = [...seen, ...unseen].map((id) => play.character(id));
    const firstRoll = (victim: Character) =>
      area
        ? dodgingRoll(victim, command)
        : (planBlowOnObject(play, victim, blow)?.rolls[0] ?? toughnessRoll(play.game, victim, blow));
    return {
      area: circle,
      rolls: victims.slice(0, seen.length).flatMap((victim) => (victim.dead ? [] : firstRoll(victim))),
      resolve() {
        placeArea(play, circle, seen, unseen);
        for (const victim of victims) {
          const { id: characterId, dead } = victim;
          play.emit({ type: 'DamageDealt', characterId, damageBonus, lethal });
          const left =
            area && !dead ? afterDodging(victim, blow, play.roll(firstRoll(victim)).success) : blow;
          if (left) takeBlow(play, characterId, left);
        }
      },
    };
  },

  FirstAid: planFirstAid,

  ChooseEdition(play, { fatigue }) {
    play.emit({ type: 'EditionChosen', edition: fatigue });
  },
};

import { required } from '../../../required.ts';
import type { OfType } from '../../../unions.ts';
import { conditionRules } from '../../content/find-condition.ts';
import { powerName } from '../../content/powers/find-power.ts';
import type { Condition } from '../../model/condition.ts';
import { DISTRACTION_DIFFICULTY, type Cause } from '../../model/distraction-causes.ts';
import { maintainedBy } from '../../model/effect.ts';
import type { PowerEvent } from '../../model/events/power-events.ts';
import { parts, type Part } from '../../model/roll.ts';
import type { Play } from '../play/play.ts';
import { canAct } from '../totals/able.ts';
import { rollOf } from '../totals/make-roll.ts';
import { castOf, resilienceRoll } from './cast.ts';
import { endEffect } from './ending.ts';
import { takeFatigue } from './fatigue.ts';

/** Ends the character's cast in progress, if there is one, with nothing to show for it. */
export function loseCast(
  play: Play,
  characterId: string,
  cause: OfType<PowerEvent, 'CastLost'>['cause'],
): void {
  const { casting } = play.character(characterId);
  if (!casting) return;
  play.emit({
    type: 'CastLost',
    characterId,
    powerName: powerName(play.game.homemade, casting.request.power),
    cause,
  });
}

/** P11: a broken cast is wasted, and still tires its caster, with no credit for the time spent. */
function breakCast(play: Play, characterId: string): void {
  const casting = required(play.character(characterId).casting, 'cast in progress');
  const cast = castOf(play.game, characterId, { ...casting, timing: { ...casting.timing, extension: 0 } });
  loseCast(play, characterId, 'broken');
  if (cast.fatiguing && !play.roll(resilienceRoll(cast)).success) takeFatigue(play, characterId);
}

interface Distraction {
  cause: Cause;
  damageBonus?: number;
  /** Whose sheet the damage bonus comes from. */
  sourceId?: string;
}

function damagePart({ cause, damageBonus = 0 }: Distraction): Part {
  if (cause === 'continuous-damage') return ['half-the-damage', Math.floor(damageBonus / 2)];
  return ['damage', cause === 'damage' ? damageBonus : 0];
}

/** M4: one Concentration roll, for all that is at stake. */
export function distract(play: Play, characterId: string, distraction: Distraction): void {
  const character = play.character(characterId);
  const maintained = maintainedBy(play.game, characterId);
  const isAiming = character.conditions.some(isFragile);
  if (!canAct(play.game, character) || (maintained.length === 0 && !character.casting && !isAiming)) return;

  const { cause, sourceId } = distraction;
  const thrown = play.throwDie(rollOf(character, { kind: 'concentration', against: null }));
  const holds = (purpose: string, ...against: Part[]) => {
    const request = { purpose, sourceId, against: parts(...against, damagePart(distraction)) };
    return play.judge(rollOf(character, { kind: 'concentration', ...request }), thrown).success;
  };

  const load: Part = ['powers-up', 2 * maintained.length, maintained.length];
  if (maintained.length > 0 && !holds('keep-powers-up', ['base', 10], load)) {
    for (const effect of maintained) endEffect(play, effect, 'distracted');
  }
  const base: Part = [cause.endsWith('damage') ? 'base' : cause, DISTRACTION_DIFFICULTY[cause]];
  if (character.casting && !holds('keep-casting', base)) breakCast(play, characterId);
  if (isAiming && !holds('keep-aiming', base)) play.endConditions(characterId, isFragile, 'ended');
}

const isFragile = ({ key }: Condition) => conditionRules(key).fragile;

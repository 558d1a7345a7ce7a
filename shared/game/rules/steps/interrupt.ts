import { required } from '../../../required.ts';
import type { OfType } from '../../../unions.ts';
import { powerName } from '../../content/powers/find-power.ts';
import type { Play } from '../play/play.ts';
import type { PowerEvent } from '../../model/events/power-events.ts';
import { castOf, resilienceRoll } from './cast.ts';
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
export function breakCast(play: Play, characterId: string): void {
  const casting = required(play.character(characterId).casting, 'cast in progress');
  const cast = castOf(play.game, characterId, { ...casting, timing: { ...casting.timing, extension: 0 } });
  loseCast(play, characterId, 'broken');
  if (cast.fatiguing && !play.roll(resilienceRoll(cast)).success) takeFatigue(play, characterId);
}

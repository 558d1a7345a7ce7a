import { bareTarget, includesTarget, type Effect, type Ending, type Target } from '../../model/effect.ts';
import type { Play } from '../play/play.ts';

const naming = ({ id, casterId, powerName }: Effect) => ({ effectId: id, characterId: casterId, powerName });

export function endEffect(play: Play, effect: Effect, cause: Ending): void {
  play.emit({ type: 'EffectEnded', ...naming(effect), targets: effect.targets.map(bareTarget), cause });
}

/** Takes an effect off some targets, and ends it if they were its last. */
export function freeFrom(play: Play, effect: Effect, targets: readonly Target[], cause: Ending): void {
  const freed = effect.targets.filter((target) => includesTarget(targets, target));
  if (freed.length === 0) return;
  if (freed.length === effect.targets.length) endEffect(play, effect, cause);
  else play.emit({ type: 'TargetsFreed', ...naming(effect), targets: freed.map(bareTarget), cause });
}

import { idsOf } from '../../model/targets.ts';
import { required } from '../../../required.ts';
import { listedPower, powerAs, rowFor } from '../../content/powers/find-power.ts';
import { actingIn, usesThisRound } from '../../model/combat.ts';
import { findEffect } from '../../model/game.ts';
import { castBy, type Effect } from '../../model/effect.ts';
import { flat } from '../../model/roll.ts';
import type { Play } from '../play/play.ts';
import { withImpliedConditions } from '../totals/able.ts';
import { rollOf } from '../totals/make-roll.ts';
import { countThisRound } from './actions.ts';
import { passesThrough } from './attack.ts';
import { face } from './deal-outcome.ts';
import { harmTags } from './harm.ts';

/** A power that recurs, such as a wind, calls for its save again from each who is in it. */
function strikeAgain(play: Play, effect: Effect): void {
  const { id: effectId, casterId: sourceId, powerName: name, save, recurs = 0 } = effect;
  const power = powerAs(required(listedPower(effect.power), 'such power'), effect.choice);
  const { damage, gives } = rowFor(power, recurs) ?? {};
  if (!save || !(damage ?? gives)) return;
  for (const id of idsOf(effect.targets)) {
    if (play.character(id).dead || passesThrough(play, sourceId, id, 'power')) continue;
    const roll = rollOf(withImpliedConditions(play.game, play.character(id)), {
      kind: save.kind,
      tags: harmTags(power.harm),
      purpose: 'resist',
      detail: name,
      against: flat(save.difficulty),
      sourceId,
    });
    if (face(play, id, { save, damage, gives }, { sourceId, effectId, name }, roll))
      play.endConditions(id, (each) => each.effectId === effectId, 'ended');
  }
}

/** What a caster's turn brings, as it starts, to those who are in their wind or the like. */
export function faceOrdeals(play: Play): void {
  const { combat } = play.game;
  for (const id of combat ? actingIn(combat) : []) {
    const recurring = castBy(play.game, id).filter(({ recurs }) => recurs !== undefined);
    const isFresh = play.events.some(
      (event) => event.type === 'TurnStarted' && event.characterIds.includes(id),
    );
    if (recurring.length === 0 || !isFresh || usesThisRound(combat, id, 'ordeal') > 0) continue;
    countThisRound(play, id, 'ordeal');
    for (const { id: effectId } of recurring) {
      // An earlier one may just have broken the caster's hold on it.
      const effect = findEffect(play.game, effectId);
      if (effect) play.onTheClock(effectId, () => strikeAgain(play, effect));
    }
  }
}

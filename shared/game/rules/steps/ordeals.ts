import { idsOf } from '../../model/targets.ts';
import { required } from '../../../required.ts';
import { conditionRules } from '../../content/find-condition.ts';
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

/** What a turn's start brings: conditions such as burning to their bearer, and a caster's wind to those in it. */
export function faceOrdeals(play: Play): void {
  const { combat } = play.game;
  for (const id of combat ? actingIn(combat) : []) {
    const ordeals = play.character(id).conditions.filter(({ key }) => conditionRules(key).eachTurn);
    const recurring = castBy(play.game, id).filter(({ recurs }) => recurs !== undefined);
    const isFresh = play.events.some(
      (event) => event.type === 'TurnStarted' && event.characterIds.includes(id),
    );
    if (ordeals.length + recurring.length === 0 || !isFresh || usesThisRound(combat, id, 'ordeal') > 0)
      continue;
    countThisRound(play, id, 'ordeal');
    for (const { id: conditionId, key, sourceId } of ordeals)
      play.onTheClock('ordeal', () => {
        if (face(play, id, conditionRules(key).eachTurn ?? {}, { sourceId }))
          play.endConditions(id, (each) => each.id === conditionId, 'ended');
      });
    for (const { id: effectId } of recurring) {
      // An ordeal may just have broken the caster's hold on it.
      const effect = findEffect(play.game, effectId);
      if (effect) play.onTheClock(effectId, () => strikeAgain(play, effect));
    }
  }
}

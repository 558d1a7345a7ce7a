// B9: keeping the carried and their carriers together, or else parting them.
import { sameJson } from '../../../json.ts';
import { carriedBy, carrierOf, loadOf } from '../../model/carrying.ts';
import type { Play } from '../../rules/play/play.ts';
import { arrive, carrierAt, carry, setDown } from '../../rules/steps/placing.ts';

/** Someone has been put or has walked somewhere, which may be off their carrier or onto another. */
function findFooting(play: Play, characterId: string): void {
  const { at, carrier } = play.character(characterId);
  if (carrier?.isSeated && at && sameJson(at, carrierOf(play.game, characterId)?.at)) return;
  const carrierId = at && carrierAt(play, characterId, at);
  if (carrierId === undefined) setDown(play, characterId, true);
  else if (carrierId !== carrier?.id) carry(play, characterId, carrierId);
}

function takeLoadAlong(play: Play, carrierId: string): void {
  const isOnMap = play.character(carrierId).at !== undefined;
  for (const { id, at } of carriedBy(play.game, carrierId)) {
    if (!isOnMap) setDown(play, id, true);
    else if (!at) arrive(play, id);
  }
  // G7: the players are told nothing of an unseen carrier, and must still be told why a token has moved.
  if (!play.isHidden(carrierId)) return;
  for (const { id, at } of loadOf(play.game, carrierId))
    if (at && !play.isHidden(id)) play.emit({ type: 'Placed', characterId: id, at, why: 'carried' });
}

export function afterGoing(play: Play, event: { characterId: string; why?: string }): void {
  if (!play.game.map || event.why === 'carried') return;
  findFooting(play, event.characterId);
  takeLoadAlong(play, event.characterId);
}

// B9: keeping the carried and their carriers together, or else parting them.
import { sameJson } from '../../../json.ts';
import { own } from '../../../own.ts';
import { carriedBy, carrierOf, loadOf } from '../../model/carrying.ts';
import type { Character } from '../../model/character.ts';
import type { Play } from '../../rules/play/play.ts';
import { arrive, carrierAt, carry, setDown } from '../../rules/steps/placing.ts';

/** B7: decided again, a step that first ended on a deck still does, wherever that deck now is. */
function firstFooting(play: Play, { id, at, carrier }: Character): string | undefined {
  const first = (play.context.again?.events ?? []).filter(
    (each) => 'characterId' in each && each.characterId === id,
  );
  const isSameStep = first.some(
    (each) =>
      (each.type === 'Moved' && sameJson(each.to, at)) || (each.type === 'Placed' && sameJson(each.at, at)),
  );
  const change = first.findLast((each) => each.type === 'Carried' || each.type === 'SetDown');
  if (!isSameStep || carrier?.isSeated || change?.type === 'SetDown' || change?.isSeated) return undefined;
  const deck = own(play.game.characters, change?.carrierId ?? carrier?.id ?? '');
  return deck?.at && !deck.dead ? deck.id : undefined;
}

/** Someone has been put or has walked somewhere, which may be off their carrier or onto another. */
function findFooting(play: Play, characterId: string): void {
  const character = play.character(characterId);
  const { at, carrier } = character;
  const under = carrierOf(play.game, characterId)?.at;
  if (carrier?.isSeated ? at && sameJson(at, under) : !at && !under) return;
  const carrierId = at && (carrierAt(play, characterId, at) ?? firstFooting(play, character));
  if (carrierId === undefined) setDown(play, characterId, true);
  else if (carrierId !== carrier?.id) carry(play, characterId, carrierId);
  else arrive(play, characterId);
}

function takeLoadAlong(play: Play, carrierId: string): void {
  const isOnMap = play.character(carrierId).at !== undefined;
  for (const { id, at, carrier } of carriedBy(play.game, carrierId)) {
    if (isOnMap) {
      if (!at) arrive(play, id);
    } else if (carrier?.isSeated) setDown(play, id, true);
    else
      for (const each of [play.character(id), ...loadOf(play.game, id)])
        if (each.at) play.emit({ type: 'Placed', characterId: each.id, at: null, why: 'carried' });
  }
  // G7: the players are told nothing of an unseen carrier, and must still be told why a token has moved.
  if (!play.isHidden(carrierId)) return;
  for (const { id, at } of loadOf(play.game, carrierId))
    if (at && !play.isHidden(id)) play.emit({ type: 'Placed', characterId: id, at, why: 'carried' });
}

/** A new scale moves tokens apart, and a deck is no larger for it. */
export function keepOnDecks(play: Play, { scale = 1 }: { scale?: number }): void {
  if (scale <= 1) return;
  for (const { id, at, carrier } of Object.values(play.game.characters))
    if (at && carrier && !carrier.isSeated) arrive(play, id);
}

export function afterGoing(play: Play, event: { characterId: string; why?: string }): void {
  if (!play.game.map || event.why === 'carried') return;
  findFooting(play, event.characterId);
  takeLoadAlong(play, event.characterId);
}

import { rule, stale, type Refusal } from '../../../engine/index.ts';
import type { OfType } from '../../../unions.ts';
import { carriersOf, moverOf } from '../../model/carrying.ts';
import type { Play } from '../../rules/play/play.ts';
import type { Deciders } from '../../rules/play/topic.ts';
import { draw, layOut } from '../../rules/steps/lay-out.ts';
import { walk } from '../../rules/steps/moving.ts';
import { arrive, NO_MAP, placeEveryone, whyOffMap } from '../../rules/steps/placing.ts';
import type { MapCommand } from './commands.ts';

function placeTokens(play: Play, tokens: OfType<MapCommand, 'PlaceTokens'>['tokens']): Refusal | undefined {
  const refusal = whyOffMap(
    play,
    tokens.flatMap(({ at }) => at ?? []),
  );
  if (refusal) return refusal;
  // B9: a rider's token is the mount's. A carrier goes first, since it takes its load along.
  const depthOf = ({ characterId }: { characterId: string }) => carriersOf(play.game, characterId).length;
  const placed = new Set<string>();
  for (const { characterId: id, at } of tokens.toSorted((one, other) => depthOf(one) - depthOf(other))) {
    const characterId = at ? moverOf(play.game, id) : id;
    if (at === undefined || placed.has(characterId)) continue;
    placed.add(characterId);
    play.emit({ type: 'Placed', characterId, at });
  }
  const unplaced = tokens.flatMap(({ characterId, at }) =>
    at === undefined ? moverOf(play.game, characterId) : [],
  );
  for (const id of new Set(unplaced)) if (!placed.has(id)) arrive(play, id, { isAsked: true });
  return undefined;
}

export const mapDeciders: Deciders<MapCommand> = {
  SetMap(play, { type, place, ...map }) {
    const refusal = layOut(play, map);
    if (!refusal && place) placeEveryone(play);
    return refusal;
  },

  RemoveMap(play) {
    if (!play.game.map) return stale`The map has been taken away already.`;
    play.emit({ type: 'MapRemoved' });
  },

  PlaceToken: (play, token) => placeTokens(play, [token]),
  PlaceTokens: (play, { tokens }) => placeTokens(play, tokens),

  Move(play, { characterId, to, via }) {
    const refusal = whyOffMap(play, [to, ...(via ?? [])]);
    if (refusal) return refusal;
    if (!play.character(characterId).at && !play.context.again)
      return rule`${{ id: characterId }} is not on the map. The GM can put them on it.`;
    return walk(play, characterId, { to, via });
  },

  DrawOnMap: (play, { type, ...sketch }) => draw(play, [sketch]),

  EraseFromMap(play, { sketchIds: asked }) {
    const { map } = play.game;
    if (!map) return NO_MAP;
    const sketchIds = map.sketches.map(({ id }) => id).filter((id) => asked?.includes(id) ?? true);
    if (sketchIds.length === 0) return stale`That has been erased already.`;
    play.emit({ type: 'Erased', sketchIds });
  },
};

import type { TableView } from '../../../shared/game/client.ts';
import type { Sender } from '../../table/index.ts';

/** Shows NPCs to the players. Those who were waiting off the map are put on it, or no one would see them come. */
export async function reveal({ send }: Sender, { map, characters, hidden }: TableView, ids: string[]) {
  // A rider and a mount are seen together.
  const tokenOf = (id: string) => (characters[id]?.carrier?.isSeated ? characters[id].carrier.id : id);
  const characterIds = hidden.filter((id) => ids.some((each) => tokenOf(each) === tokenOf(id)));
  const ack = await send({ type: 'RevealCharacter', characterIds });
  const tokens = characterIds.flatMap((characterId) => (characters[characterId]?.at ? [] : { characterId }));
  return ack && map && tokens.length > 0 ? send({ type: 'PlaceTokens', tokens }) : ack;
}

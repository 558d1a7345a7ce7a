import { capitalise } from '../../../../shared/english.ts';
import { furthestBox, radiusOf, type CharacterView, type TableView } from '../../../../shared/game/client.ts';
import { emblemOf } from '../../../features/pictures/emblems.ts';
import { useKinds, useTable } from '../../../table/index.ts';
import { whyHelpless } from '../helpless.ts';
import { mountIn, ridersIn } from '../mounted.ts';
import { isActing } from '../waiting.ts';
import { isPlaced, type Placed } from './moving.ts';
import type { TokenLook } from './types.ts';

/** Their conditions, the powers that others have put on them, and their fatigue. */
const conditionsOf = (state: TableView, { id, conditions, fatigue, conscious }: CharacterView) => [
  ...new Set([
    ...conditions.map(({ name }) => name),
    ...Object.values(state.effects).flatMap(({ on, casterId, powerName }) =>
      on.includes(id) && casterId !== id ? powerName : [],
    ),
    ...(conscious && fatigue !== 'fresh' ? [capitalise(fatigue)] : []),
  ]),
];

/** Riders sit round the mount's rim from its top right, so that its own face can still be seen and pressed. */
function seatOf(state: TableView, rider: CharacterView): TokenLook['seat'] {
  const mount = mountIn(state, rider);
  if (!mount) return undefined;
  const radius = 0.8 * radiusOf(mount);
  const angle = Math.PI / 4 - (ridersIn(state, mount).indexOf(rider) * 2.4 * radiusOf(rider)) / radius;
  return { mountId: mount.id, x: radius * Math.sin(angle), y: -radius * Math.cos(angle) };
}

/** A character's token, as the table has them. */
export const lookOf = (state: TableView, character: Placed): TokenLook => ({
  id: character.id,
  name: character.name,
  at: character.at,
  size: character.size,
  seat: seatOf(state, character),
  side: character.side,
  portrait: character.portrait,
  emblem: emblemOf(character, state.characters),
  wounds: furthestBox(character.damage),
  conditions: conditionsOf(state, character),
  fallen: character.dead ? 'dead' : whyHelpless(character) ? 'down' : undefined,
  hidden: state.hidden.includes(character.id),
  acting: isActing(state, character.id),
});

/** The tokens of everyone who is on the map. */
export const looksOf = (state: TableView) =>
  Object.values(state.characters).flatMap((each) => (isPlaced(each) ? lookOf(state, each) : []));

/** The same tokens, with what the kinds at the table change of them. */
export function useOwnLooks(tokens: readonly TokenLook[]): readonly TokenLook[] {
  const { state } = useTable();
  const { kinds } = useKinds();
  if (kinds.length === 0) return tokens;
  return tokens.map((token) => {
    const character = state.characters[token.id];
    return kinds.reduce(
      (look, kind) => ({ ...look, ...(character && kind.lookOf(state, character)) }),
      token,
    );
  });
}

export const shownAt = (tokens: readonly TokenLook[], scale: number) =>
  tokens.filter(({ leastScale = 0 }) => leastScale <= scale);

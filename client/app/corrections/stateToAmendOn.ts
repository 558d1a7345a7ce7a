import {
  isWhole,
  type CharacterView,
  type GameCommand,
  type TableView,
} from '../../../shared/game/client.ts';
import { partiesTo } from '../../game/common/parties.ts';

function withPowersOf(then: CharacterView, now: CharacterView | undefined): CharacterView {
  if (!now || !isWhole(then) || !isWhole(now)) return then;
  const known = then.sheet.powers ?? [];
  const since = (now.sheet.powers ?? []).filter(({ power }) => !known.some((each) => each.power === power));
  return { ...then, sheet: { ...then.sheet, powers: [...known, ...since] } };
}

/**
 * The table that a form amends a command on. `then` is as the GM saw it at the time, so it lacks whatever
 * a later correction put into the past. That is offered from the table `now`, and the preview says if it fits.
 */
export function stateToAmendOn(command: GameCommand, then: TableView, now: TableView): TableView {
  const characters = { ...then.characters };
  for (const id of partiesTo(command)) {
    const character = characters[id] ?? now.characters[id];
    if (character)
      characters[id] = command.type === 'CastPower' ? withPowersOf(character, now.characters[id]) : character;
  }
  const named = 'effectId' in command ? now.effects[command.effectId ?? ''] : undefined;
  const effects = { ...(named && { [named.id]: named }), ...then.effects };
  return { ...then, characters, effects, homemade: now.homemade };
}

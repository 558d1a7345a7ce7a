// The party's sheets and moves, in Retcon's own commands.
import type { Command } from '../../shared/game/protocol.ts';
import {
  ADEPT,
  type Game,
  GM,
  KNOWN_POWERS,
  LASTING_POWER,
  MAP_SIDE,
  type Move,
  NAMES,
  ownerOf,
  POWER,
  STARTING_SPOTS,
  WORDS,
} from './party.ts';

/** Initiative totals far enough apart that no die changes the order. */
const fighter = (character: number) => ({
  levels: { adept: 5, warrior: 3 },
  abilities: { str: 2, dex: 2, con: 2, wis: ADEPT.wis },
  initiative: 100 - 25 * character,
  skills: { acrobatics: 8, notice: 11, intimidate: 6, concentration: 8 },
  feats: ['martial-weapon-training', 'attack-focus:sword', 'great-fortitude', 'lucky'],
  weapons: [{ weapon: 'sword' }, { weapon: 'flintlock-pistol' }],
  armour: 'leather' as const,
});

export const creations = (game: Game) =>
  NAMES.map((name, character) => ({
    type: 'CreateCharacter' as const,
    sheet: {
      name,
      kind: ownerOf(character) === GM ? ('npc' as const) : ('hero' as const),
      levels: { adept: ADEPT.level },
      abilities: { wis: ADEPT.wis },
      resilienceBonus: ADEPT.resilienceBonus,
      powers: [...KNOWN_POWERS, ...(game === 'casts' ? [] : [LASTING_POWER])].map((power) => ({ power })),
      ...(game === 'night' && fighter(character)),
    },
  }));

/** `ids` are the party's, in order. */
export function commandOf(
  ids: string[],
  { type, character, target = 0, to = { x: 0, y: 0 } }: Move,
): Command {
  const characterId = ids[character] ?? '';
  switch (type) {
    case 'cast':
      return { type: 'CastPower', characterId, power: POWER };
    case 'enhance':
      return { type: 'CastPower', characterId, power: LASTING_POWER };
    case 'attack':
      return { type: 'Attack', characterId, targetId: ids[target] ?? '', weapon: 'sword', lethal: false };
    case 'check':
      return { type: 'RollCheck', characterId, check: 'notice', difficulty: 20 };
    case 'shake':
      return { type: 'ApplyCondition', characterId, condition: 'shaken', rounds: 2 };
    case 'say':
      return { type: 'Say', characterId, text: WORDS };
    case 'walk':
      return { type: 'Move', characterId, to };
    case 'lay-map':
      return { type: 'SetMap', width: MAP_SIDE, height: MAP_SIDE, grid: true };
    case 'take-places':
      return {
        type: 'PlaceTokens',
        tokens: ids.map((id, i) => ({ characterId: id, at: STARTING_SPOTS[i] })),
      };
    case 'end-turn':
      return { type: 'EndTurn', characterId };
    case 'start-fight':
      return { type: 'StartCombat' };
    case 'end-scene':
      return { type: 'EndScene' };
    case 'rest':
      return { type: 'Rest', characterIds: [characterId] };
    case 'rest-all':
      return { type: 'Rest' };
  }
}

// What a command's script is made of. `command-scripts.ts` lists them all.
import type { HandDice } from '../../shared/engine/dice/entry-dice.ts';
import type { Sheet } from '../../shared/game/model/sheet.ts';
import type { GameCommand } from '../../shared/game/topics/index.ts';

export type ScriptedMove = GameCommand & { dice?: HandDice };

export interface Script {
  /** The least role that may send the command. It is kept apart from the game's own list on purpose. */
  sender: 'player' | 'owner' | 'gm';
  /** What the GM does first. */
  setUp: ScriptedMove[];
  move: ScriptedMove;
}

/** The last move is the one that the script is for. */
const sentBy =
  (sender: Script['sender']) =>
  (...moves: [...ScriptedMove[], ScriptedMove]): Script => ({
    sender,
    setUp: moves.slice(0, -1),
    move: moves.at(-1) as ScriptedMove,
  });
export const [player, owner, gm] = [sentBy('player'), sentBy('owner'), sentBy('gm')];

/** Every script starts with these heroes. To change them would record every script again, so change them in a script. */
export const CAST: Sheet[] = [
  {
    name: 'Kana',
    levels: { adept: 6, warrior: 2 },
    abilities: { str: 1, dex: 2, wis: 3 },
    skills: { acrobatics: 4, medicine: 6 },
    trade: 'medicine',
    feats: ['rage'],
    powers: ['combat-sense', 'cure', 'cloud-minds', 'mind-link', 'ward'].map((power) => ({ power })),
    ki: { max: 40, charge: 20 },
  },
  { name: 'Goran', levels: { adept: 2, warrior: 2 }, powers: [{ power: 'cloud-minds' }] },
];
export const [kana, goran] = ['c2', 'c3'] as const;

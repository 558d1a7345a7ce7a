import { isRefusal } from '../../shared/engine/messages/refusal.ts';
import { POWERS } from '../../shared/game/content/powers/power-list.ts';
import { decide } from '../../shared/game/decide.ts';
import type { Sheet } from '../../shared/game/model/sheet.ts';
import { NEW_GAME } from '../../shared/game/topics/index.ts';

export const knows = (...powers: string[]) => powers.map((power) => ({ power }));

/** Who is at every test's table, in this order. The NPCs are revealed. */
export const COMPANY: Sheet[] = [
  // The worked example's adept: 13 ranks, power bonus +17, save Difficulty 19, Resilience +2, Concentration +7.
  {
    name: 'Kana',
    levels: { adept: 10 },
    abilities: { wis: 2, cha: 4 },
    keyAbility: 'cha',
    concentrationRanks: 5,
    // Typed, so that a test's dice need no sum worked out.
    attack: 0,
    defense: 10,
    saves: { fortitude: 0, reflex: 0, will: 2 },
    powers: knows(...POWERS.map(({ id }) => id).filter((id) => id !== 'psychic-shield')),
    feats: ['widen-power', 'empower', 'quicken', 'subtle'],
  },
  // Ki skill 60%. He and the two pirates have no role, and so +0 on every roll and Defense 10.
  { name: 'Goran', levels: { creature: 1 }, ki: { max: 40, charge: 20 } },
  {
    name: 'T-Rex',
    kind: 'npc',
    levels: { creature: 18 },
    abilities: { str: 9, dex: 1, con: 5, int: -4, wis: 2, cha: 0 },
    mind: 'animal',
    attack: 13,
    damage: 15,
    defense: 22,
    saves: { toughness: 14, fortitude: 16, reflex: 12, will: 8 },
  },
  { name: 'Bosun', kind: 'npc', levels: { creature: 1 } },
  { name: 'Cook', kind: 'npc', levels: { creature: 1 } },
];

/** The ids that NPCs get, when entry `seq` of a scene makes them. */
export function npcsMadeIn(seq: number, count = 1): string[] {
  const sheet: Sheet = { name: 'Extra', kind: 'npc', levels: {} };
  const made = decide(NEW_GAME, { type: 'CreateCharacter', sheet, count }, { seq, seed: `entry-${seq}` });
  return isRefusal(made) ? [] : Object.keys(made.game.characters);
}

export const [kana, goran] = ['c2', 'c3'] as const;
export const [rex = '', bosun = '', cook = ''] = [4, 5, 6].flatMap((seq) => npcsMadeIn(seq));

import { gm, goran, kana, owner, type Script } from '../script.ts';

export const CREATURE_SCRIPTS: Script[] = [
  gm(
    { type: 'SetMap', width: 100, height: 100 },
    { type: 'PlaceToken', characterId: kana, at: { x: 10, y: 10 } },
    { type: 'PlaceToken', characterId: goran, at: { x: 15, y: 10 } },
    {
      type: 'UpdateCharacter',
      characterId: goran,
      sheet: { traits: [{ trait: 'construct' }, { trait: 'death-throes', amount: 4, difficulty: 15 }] },
    },
    { type: 'DealDamage', characterId: goran, damageBonus: 40, lethal: true, dice: { toughness: 2 } },
  ),
  ...['assessment', 'redirect', 'monkey-companion'].map((feat) =>
    owner(
      { type: 'UpdateCharacter', characterId: kana, sheet: { feats: [feat] } },
      { type: 'UseFeat', characterId: kana, feat, targets: [{ characterId: goran }] },
    ),
  ),
  gm(
    { type: 'CreateCharacter', sheet: { name: 'Bystander', levels: { expert: 1 } } },
    { type: 'UpdateCharacter', characterId: kana, sheet: { feats: ['redirect'], skills: { bluff: 30 } } },
    { type: 'UseFeat', characterId: kana, feat: 'redirect', targets: [{ characterId: goran }] },
    { type: 'Attack', characterId: goran, targetId: kana, lethal: false, dice: { attack: 1 } },
  ),
];

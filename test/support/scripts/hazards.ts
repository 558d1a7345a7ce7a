import { gm, goran, kana, owner, type Script, type ScriptedMove } from '../script.ts';

const asKana = { characterId: kana };
const alight: ScriptedMove = { type: 'Expose', ...asKana, hazard: 'burning', dice: { toughness: 20 } };
const bitten: ScriptedMove = { type: 'Afflict', characterId: goran, poison: 'curare', dice: { save: 1 } };
const weakened: ScriptedMove = { type: 'LowerAbility', ...asKana, ability: 'wis', points: 2 };

export const HAZARD_SCRIPTS: Script[] = [
  gm({ type: 'Fall', ...asKana, feet: 40, onto: 'water' }),
  gm(alight),
  owner(alight, { type: 'PutOutFlames', ...asKana, dice: { save: 20 } }),
  gm(bitten),
  owner(bitten, { type: 'TreatIllness', ...asKana, targetId: goran, dice: { check: 20 } }),
  owner(
    { type: 'UpdateCharacter', ...asKana, sheet: { weapons: [{ weapon: 'knife' }], gear: ['Curare'] } },
    { type: 'Envenom', ...asKana, weapon: 'knife', poison: 'curare', dice: { check: 20 } },
  ),
  gm(weakened),
  gm(weakened, { type: 'RestoreAbility', ...asKana, ability: 'wis', points: 1 }),
  gm(
    { type: 'AdjustCharacter', ...asKana, fatigue: 'exhausted' },
    { type: 'Expose', ...asKana, hazard: 'cold' },
    { type: 'PassTime', hours: 2, dice: { [`save:${kana}`]: 1 } },
  ),
  gm(
    { type: 'Expose', ...asKana, hazard: 'hunger' },
    { type: 'PassTime', days: 4, dice: { [`check:${kana}`]: 1 } },
    { type: 'Rest' },
  ),
];

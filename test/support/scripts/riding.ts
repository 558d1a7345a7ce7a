import { goran, kana, owner, type Script, type ScriptedMove } from '../script.ts';

const ride: ScriptedMove = { type: 'Ride', characterId: kana, mountId: goran };

export const RIDING_SCRIPTS: Script[] = [owner(ride), owner(ride, { type: 'Dismount', characterId: kana })];

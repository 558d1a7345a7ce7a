import { gm, kana, type Script } from '../script.ts';

export const HAZARD_SCRIPTS: Script[] = [gm({ type: 'Fall', characterId: kana, feet: 40, onto: 'water' })];

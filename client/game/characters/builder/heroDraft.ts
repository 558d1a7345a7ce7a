// A hero in the making. What a background or role gives is kept apart from what the player chose, so a change of either loses nothing.
import {
  givenFeats,
  givenSkills,
  powerRanksOf,
  readFeat,
  usualKiPool,
  type Sheet,
} from '../../../../shared/game/client.ts';
import { given, ifAny } from '../../../ui/fields/options.ts';
import { newFeat } from '../../common/sheet/newFeat.ts';

export interface HeroDraft {
  /** Only the player's own choices. A feat that names no weapon here goes with the first that the hero carries. */
  chosen: Sheet;
  /** The given feats and skills that the player took off. */
  declined: string[];
}

export const FIRST_DRAFT: HeroDraft = {
  chosen: { name: '', background: 'pirate', levels: { warrior: 1 }, ki: { max: usualKiPool(1) } },
  declined: [],
};

export const isForWeapon = (written: string) => readFeat(written)?.feat.choice?.of === 'attack';

function gifts({ chosen, declined }: HeroDraft) {
  const isKept = (each: string) => !declined.includes(each);
  return {
    feats: givenFeats(chosen).filter(isKept),
    skills: Object.keys(givenSkills(chosen)).filter(isKept),
  };
}

/** A choice that is given as well counts once, unless it stacks. */
const isCovered = (feat: string, giftedFeats: string[]) =>
  giftedFeats.includes(feat) && !readFeat(feat)?.feat.stacks;

export function sheetOf(draft: HeroDraft): Sheet {
  const { chosen } = draft;
  const { feats, skills } = gifts(draft);
  const sheet =
    powerRanksOf(chosen) > 0
      ? chosen
      : { ...chosen, powers: undefined, philosophy: undefined, keyAbility: undefined };
  const own = (chosen.feats ?? [])
    .filter((each) => !isCovered(each, feats))
    .map((each) => {
      const read = readFeat(each);
      return read && isForWeapon(each) && !read.choice ? newFeat(sheet, read.feat) : each;
    });
  const gifted = Object.entries(givenSkills(chosen)).filter(([skill]) => skills.includes(skill));
  return {
    ...sheet,
    feats: ifAny([...feats, ...own]),
    skills: given({ ...chosen.skills, ...Object.fromEntries(gifted) }),
  };
}

function withFeats(draft: HeroDraft, feats: string[]): HeroDraft {
  const { chosen, declined } = draft;
  const before = chosen.feats ?? [];
  const gifted = gifts(draft).feats;
  const kept = gifted.filter((each) => feats.includes(each));
  const sheet = sheetOf(draft);
  const own = feats
    .filter((each, index) => !kept.includes(each) || feats.indexOf(each) < index)
    .map((each) => {
      const feat = readFeat(each)?.feat;
      return feat && isForWeapon(each) && each === newFeat(sheet, feat) && !before.includes(each)
        ? feat.id
        : each;
    });
  return {
    chosen: { ...chosen, feats: [...before.filter((each) => isCovered(each, kept)), ...own] },
    declined: [...declined, ...gifted.filter((each) => !kept.includes(each))],
  };
}

function withSkills(draft: HeroDraft, skills: NonNullable<Sheet['skills']>): HeroDraft {
  const { chosen, declined } = draft;
  const gifted = gifts(draft).skills;
  const own = Object.entries(skills).filter(([skill]) => !gifted.includes(skill) || chosen.skills?.[skill]);
  return {
    chosen: { ...chosen, skills: Object.fromEntries(own) },
    declined: [...declined, ...gifted.filter((skill) => !(skill in skills))],
  };
}

/** The draft after a change to the sheet that it shows. */
export function edited(draft: HeroDraft, fields: Partial<Sheet>): HeroDraft {
  const { feats = [], skills = {}, ...rest } = fields;
  let next = { ...draft, chosen: { ...draft.chosen, ...rest } };
  if ('feats' in fields) next = withFeats(next, feats);
  return 'skills' in fields ? withSkills(next, skills) : next;
}

import { isSkill, splitCheck, type Check } from '../../model/checks.ts';
import type { Ability, SkillId } from '../../model/terms.ts';

export interface Skill {
  ability: Ability;
  text: string;
  /** Tasks, each with its Difficulty. */
  tasks?: Record<string, number>;
  /** It cannot be tried without a rank. */
  trainedOnly?: boolean;
  /** How many times the penalty of armour counts (A3). */
  armour?: 1 | 2;
  needsTools?: boolean;
  /** It is taken in one of these, or in another that a player names. */
  specialties?: string[];
  /** What someone usually resists it with. */
  opposedBy?: SkillId;
  /** Used on someone, its Difficulty is 10 + their level + their Wis. */
  sways?: boolean;
  /** It can feint without the GM's leave. */
  feints?: boolean;
}

const trainedOnly = true;
const needsTools = true;
const feints = true;

/** S1: the 24 skills. */
export const SKILLS: Record<SkillId, Skill> = {
  acrobatics: {
    ability: 'dex',
    trainedOnly,
    armour: 1,
    feints,
    text: 'Tumbling and keeping your feet. Each point over 5 takes a foot off a fall. Anyone can balance, with a Dex check.',
    tasks: {
      'Soften a fall': 5,
      'Walk a plank': 10,
      'Walk a spar': 15,
      'Swing into a charge': 15,
      'Walk a rope': 20,
      'Tumble past a foe': 25,
    },
  },
  bluff: {
    ability: 'cha',
    opposedBy: 'sense-motive',
    feints,
    text: 'Being believed. Take 5 off for a doubtful tale, 10 for a tall one and 20 for a wild one. Add 5 if they want it to be true.',
    tasks: {
      'Hint at something simple': 10,
      'Hint at something involved': 15,
      'Hint at something intricate': 20,
    },
  },
  climb: {
    ability: 'str',
    armour: 1,
    text: 'Getting up and down things. Miss by 5 and you fall. A slick surface is 5 harder.',
    tasks: {
      'Knotted rope and a wall': 5,
      'Craggy cliff': 10,
      'Tree or bare rope': 15,
      'Rough masonry': 20,
      'Brick wall or overhang': 25,
    },
  },
  concentration: {
    ability: 'wis',
    text: 'Keeping your mind on a task. Retcon rolls it by itself when a blow threatens a power.',
    tasks: {
      'In wind and rain': 5,
      'While jolted': 10,
      'While thrown about': 15,
      'While held': 20,
      'Act while dazed': 20,
      'Act while stunned': 30,
    },
  },
  craft: {
    ability: 'int',
    trainedOnly,
    needsTools,
    specialties: [
      'blacksmithing',
      'brewing',
      'carpentry',
      'mad-science',
      'ninja-gear',
      'poison-crafting',
      'small-arms',
      'textiles',
    ],
    text: 'Making and mending one kind of thing. Materials cost 5, 10, 15 or 20, by how hard the work is.',
    tasks: {
      'Easy repair': 10,
      'Simple, in an hour': 15,
      'Moderate, in 12 hours': 20,
      'Complex, in a day': 25,
      'Advanced, in 60 hours': 30,
    },
  },
  diplomacy: {
    ability: 'cha',
    sways: true,
    text: 'Winning agreement. Add 5 with an ally or a good offer, and 10 with a loved one or a superb offer. Take as much off for an enemy or a nemesis, and for a poor or dreadful offer.',
  },
  'disable-device': {
    ability: 'int',
    trainedOnly,
    needsTools,
    text: 'Locks, traps and sabotage. Miss by 5 and something goes wrong.',
    tasks: {
      'Simple device': 10,
      'Cheap lock': 20,
      'Rig a trap': 20,
      'Ordinary lock': 25,
      'Good lock': 30,
      'Superb lock': 40,
    },
  },
  disguise: {
    ability: 'cha',
    needsTools,
    opposedBy: 'notice',
    text: 'Passing for someone else. Add 5 for a small change or 2 for the right clothes. Take 2 off for another age or sex, and 4 to 10 among those who know the original.',
  },
  'escape-artist': {
    ability: 'dex',
    armour: 1,
    text: 'Slipping bonds. Ropes are 20 + the Dex of whoever tied them. Escaping a grapple uses it by itself, if it is your best.',
    tasks: { Ropes: 20, 'A gap that only your head fits': 30 },
  },
  'gather-information': {
    ability: 'cha',
    text: 'An hour or more of asking around.',
    tasks: { 'The talk of the town': 10, 'One question': 15, 'Known to few': 20, 'A guarded secret': 25 },
  },
  'handle-animal': {
    ability: 'cha',
    text: 'Getting a beast to do as it is told. A hurt or tired one is 5 harder. Teaching needs a rank.',
    tasks: {
      'A trick that it knows': 10,
      'Teach a trick': 15,
      'Train it for a job': 20,
      'Something new to it': 25,
    },
  },
  intimidate: {
    ability: 'cha',
    sways: true,
    feints,
    text: 'Getting your way by threats. Add up to 10 if obeying is safe, and take off up to 15 if it is dangerous. Being alone or far from home is each worth 5 to you, and friends or home ground 5 to them.',
  },
  jump: {
    ability: 'str',
    armour: 1,
    feints,
    text: 'The total is the length of a leap in feet. Upwards, it is half of what passes 10.',
    tasks: { 'Onto a table': 10, 'Across 10 ft': 10, 'Across 15 ft': 15, 'Across 20 ft': 20, 'Up 5 ft': 20 },
  },
  knowledge: {
    ability: 'int',
    trainedOnly,
    specialties: [
      'business',
      'history',
      'local',
      'navigation',
      'science',
      'sea-lore',
      'streetwise',
      'supernatural',
    ],
    text: 'What you know of one subject. Without a rank, an Int check answers easy and basic questions.',
    tasks: { Easy: 10, Basic: 15, Hard: 20, Obscure: 25, 'Almost lost': 30 },
  },
  medicine: {
    ability: 'wis',
    trainedOnly,
    needsTools,
    text: 'Treating the hurt and the sick. To save the dying or wake someone, use First aid.',
    tasks: { Diagnose: 10, 'Nurse for a day': 15, 'Treat poison or disease': 15 },
  },
  notice: {
    ability: 'wis',
    opposedBy: 'stealth',
    text: 'Seeing and hearing. Take 1 off for each 10 ft, and 5 if your mind is elsewhere. A door adds 5 to the Difficulty, and a wall 15.',
    tasks: { Voices: 0, 'Something faint': 10, 'Something hidden': 20, 'A bird on the wing': 30 },
  },
  perform: {
    ability: 'cha',
    feints,
    specialties: ['acting', 'dance', 'music', 'oratory'],
    text: 'Holding an audience with one art.',
    tasks: { Passable: 10, Enjoyable: 15, Impressive: 20, 'Long remembered': 25, Awesome: 30 },
  },
  ride: {
    ability: 'dex',
    trainedOnly,
    feints,
    text: 'Staying on a horse, a dolphin or a dinosaur when it matters. Take 4 off without a saddle.',
    tasks: { 'Steer with your knees': 5, Gallop: 10, 'Leap, or fall safely': 15, 'Master a panic': 20 },
  },
  search: {
    ability: 'int',
    opposedBy: 'sleight-of-hand',
    text: 'Going over a small area with care.',
    tasks: { 'Ransack for something': 10, 'A hidden drawer or trap': 20, 'Something very well hidden': 25 },
  },
  'sense-motive': {
    ability: 'wis',
    opposedBy: 'bluff',
    text: 'Reading people. Spotting a power at work on someone is 10 + its ranks.',
    tasks: { 'Feel that something is wrong': 20 },
  },
  'sleight-of-hand': {
    ability: 'dex',
    trainedOnly,
    armour: 1,
    opposedBy: 'notice',
    feints,
    text: 'Palming, planting and picking pockets.',
    tasks: { 'Palm a coin': 10, 'Pick a pocket': 20, 'Plant something': 20 },
  },
  stealth: {
    ability: 'dex',
    armour: 1,
    opposedBy: 'notice',
    text: 'Going unseen and unheard. Take 5 off at full speed, and 20 while running or fighting.',
  },
  survival: {
    ability: 'wis',
    text: 'Living off the land, and tracking. A trail is 1 harder for each day of age or hour of rain.',
    tasks: {
      'Track in mud': 5,
      Forage: 10,
      'Track on soft ground': 10,
      'Track on firm ground': 15,
      'Weather a storm': 15,
      'Keep from getting lost': 18,
      'Track on rock': 20,
    },
  },
  swim: {
    ability: 'str',
    armour: 2,
    text: 'Making way in water. Miss by 5 and you go under.',
    tasks: { Calm: 10, Rough: 15, Stormy: 20 },
  },
};

export function skillOf(check: Check): Skill | undefined {
  const { kind } = splitCheck(check);
  return isSkill(kind) ? SKILLS[kind] : undefined;
}

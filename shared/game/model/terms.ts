// The words that a sheet or an event may hold. What each of them does is in `content/`.
export const ABILITIES = ['str', 'dex', 'con', 'int', 'wis', 'cha'] as const;
export type Ability = (typeof ABILITIES)[number];

export const KEY_ABILITIES = ['int', 'wis', 'cha'] as const;

/** In the order that breaks a tie for the first role (H3). */
export const HERO_ROLES = ['adept', 'generalist', 'expert', 'warrior'] as const;
export type HeroRole = (typeof HERO_ROLES)[number];
export const ROLES = [...HERO_ROLES, 'creature'] as const;

export const POWER_SAVES = ['fortitude', 'reflex', 'will'] as const;
export type PowerSave = (typeof POWER_SAVES)[number];

export const SAVES = [...POWER_SAVES, 'toughness'] as const;
export type Save = (typeof SAVES)[number];

export const isSave = (kind: string): kind is Save => SAVES.some((save) => save === kind);

export const MOST_LEVELS = 50;
export const MOST_WEALTH = 1000;

export const MINDS = ['sentient', 'animal', 'none'] as const;

/** K9: what a sheet offers for the Charge power. */
export const SUGGESTED_CHARGE = 20;

export const SKILL_IDS = [
  'acrobatics',
  'bluff',
  'climb',
  'concentration',
  'craft',
  'diplomacy',
  'disable-device',
  'disguise',
  'escape-artist',
  'gather-information',
  'handle-animal',
  'intimidate',
  'jump',
  'knowledge',
  'medicine',
  'notice',
  'perform',
  'ride',
  'search',
  'sense-motive',
  'sleight-of-hand',
  'stealth',
  'survival',
  'swim',
] as const;
export type SkillId = (typeof SKILL_IDS)[number];

export const BACKGROUND_IDS = ['ninja', 'pirate', 'native', 'imperial'] as const;

export const PHILOSOPHIES = [
  'imperial-sorcery',
  'heavenly-medicine',
  'ninja-mentalism',
  'shamanism',
] as const;

export const ARMOUR_IDS = [
  'beaded',
  'cord',
  'leather',
  'studded-leather',
  'imperial-soldier',
  'imperial-lord',
  'breastplate',
] as const;
export const SHIELD_IDS = ['small', 'medium', 'large'] as const;

export const WEAPON_CLASSES = ['simple', 'martial', 'exotic', 'ninja'] as const;

export const DAMAGE_TYPES = [
  'acid',
  'cold',
  'earth',
  'electricity',
  'fire',
  'sonic',
  'water',
  'wind',
] as const;
export type DamageType = (typeof DAMAGE_TYPES)[number];

export const SIZES = [
  'diminutive',
  'tiny',
  'small',
  'medium',
  'large',
  'huge',
  'gargantuan',
  'colossal',
] as const;
export type Size = (typeof SIZES)[number];

/** B3: in feet. */
export const USUAL_SPEED = 30;

/** B8: how a character stands to the party. */
export const SIDES = ['foe', 'ally', 'neutral'] as const;
export type Side = (typeof SIDES)[number];

export const SKETCH_COLOURS = ['ink', 'red', 'water', 'green', 'sand', 'rock'] as const;

/** R1: how far apart two characters can be, nearest first. */
export const BANDS = ['point-blank', 'short', 'medium', 'long', 'extreme'] as const;
export type Band = (typeof BANDS)[number];

export const MANEUVERS = [
  'trip',
  'disarm',
  'grapple',
  'bull-rush',
  'overrun',
  'sunder',
  'hurt',
  'pin',
  'throw',
  'escape',
  'release',
] as const;
export type ManeuverName = (typeof MANEUVERS)[number];

/** A key that one topic or one power makes up for itself. It is marked, so that a misspelt shared one does not compile. */
export type OwnKey = string & { readonly isOwn: true };
export const ownKey = (key: string) => key as OwnKey;

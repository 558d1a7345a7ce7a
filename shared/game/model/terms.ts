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

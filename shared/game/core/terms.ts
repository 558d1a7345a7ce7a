export const ABILITIES = ['str', 'dex', 'con', 'int', 'wis', 'cha'] as const;
export type Ability = (typeof ABILITIES)[number];

export const KEY_ABILITIES = ['int', 'wis', 'cha'] as const;

export const ROLES = ['adept', 'generalist', 'expert', 'warrior', 'creature'] as const;

export const POWER_SAVES = ['fortitude', 'reflex', 'will'] as const;
export type PowerSave = (typeof POWER_SAVES)[number];

export const SAVES = [...POWER_SAVES, 'toughness'] as const;
export type Save = (typeof SAVES)[number];

/** What anyone may roll for their character (N4). */
export const CHECKS = [...SAVES, ...ABILITIES, 'concentration'] as const;
export type Check = (typeof CHECKS)[number];

export const MINDS = ['sentient', 'animal', 'none'] as const;

/** K9: what a sheet offers for the Charge power. */
export const SUGGESTED_CHARGE = 20;

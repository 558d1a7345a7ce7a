import type { Sheet } from '../../model/sheet.ts';
import type { Ability, HeroRole } from '../../model/terms.ts';

/** Every list is in order of preference. */
interface Wishes {
  skills: string[];
  feats: string[];
}

interface RolePlan extends Wishes {
  /** The six points of a first level. `key` is the ability that their powers rest on. */
  abilities: Partial<Record<Ability | 'key', number>>;
  /** The one that rises with level. */
  raises: Ability | 'key';
  /** How much of the allowance for feats goes on powers. */
  powerShare: number;
}

interface StylePlan extends Wishes {
  sheet: Required<Pick<Sheet, 'background' | 'keyAbility' | 'virtue' | 'vice'>>;
  names: Record<HeroRole, string>;
  /** The first is the one that their feats favour. */
  weapons: [string, string];
  philosophy?: Sheet['philosophy'];
  /** A warrior's. */
  armour?: Sheet['armour'];
  powers: string[];
}

const list = (words: string) => words.trim().split(/\s+/);

/** In a feat, this stands for the villain's first weapon. */
export const OWN_WEAPON = '%';

export const ROLE_PLANS: Record<HeroRole, RolePlan> = {
  warrior: {
    abilities: { str: 2, dex: 2, con: 2 },
    raises: 'str',
    powerShare: 0,
    skills: list('intimidate notice climb jump'),
    feats: list(`attack-focus:% tough cleave attack-specialization:% tough improved-initiative iron-will tough
      improved-critical:% greater-attack-focus:% tough diehard great-cleave greater-attack-specialization:% tough
      riposte lightning-reflexes`),
  },
  expert: {
    abilities: { dex: 3, con: 1, int: 1, cha: 1 },
    raises: 'dex',
    powerShare: 0,
    skills: list('bluff notice stealth acrobatics sense-motive'),
    feats:
      list(`sneak-attack defensive-roll evasion improved-initiative attack-focus:% defensive-roll sneak-attack
      uncanny-dodge defensive-roll master-plan sneak-attack improved-evasion iron-will defensive-roll sneak-attack
      deflect-arrows improved-critical:% great-fortitude`),
  },
  adept: {
    abilities: { key: 4, dex: 1, con: 1 },
    raises: 'key',
    powerShare: 0.6,
    skills: list('concentration knowledge:supernatural notice sense-motive'),
    feats: list('resilient empower resilient widen-power iron-will resilient quicken resilient resilient'),
  },
  generalist: {
    abilities: { key: 2, dex: 2, str: 1, con: 1 },
    raises: 'dex',
    powerShare: 0.3,
    skills: list('concentration notice bluff sense-motive'),
    feats: list(`attack-focus:% defensive-roll resilient improved-initiative evasion defensive-roll iron-will
      sneak-attack resilient defensive-roll uncanny-dodge improved-critical:% resilient`),
  },
};

export const VILLAIN_STYLES = ['pirate', 'ninja', 'imperial', 'islander'] as const;
export type VillainStyle = (typeof VILLAIN_STYLES)[number];

export const STYLE_PLANS: Record<VillainStyle, StylePlan> = {
  pirate: {
    sheet: { background: 'pirate', keyAbility: 'cha', virtue: 'Daring', vice: 'Greedy' },
    names: { warrior: 'Pirate captain', expert: 'Smuggler', adept: 'Sea witch', generalist: 'Quartermaster' },
    weapons: ['sword', 'flintlock-pistol'],
    skills: list('knowledge:sea-lore swim climb intimidate craft:small-arms'),
    feats: list('martial-weapon-training'),
    powers:
      list(`wind-shaping elemental-blast heart-shaping combat-sense water-shaping elemental-aura ward scrying
      second-sight psychic-shield illusion sleep elemental-resistance cold-shaping`),
  },
  ninja: {
    sheet: { background: 'ninja', keyAbility: 'wis', virtue: 'Patient', vice: 'Merciless' },
    names: { warrior: 'Clan champion', expert: 'Assassin', adept: 'Clan elder', generalist: 'Spymaster' },
    weapons: ['ninja-to', 'shuriken'],
    philosophy: 'ninja-mentalism',
    skills: list('stealth acrobatics climb disguise'),
    feats: [],
    powers:
      list(`cloud-minds pressure-points combat-sense phase enhance-ability sleep body-control light-shaping
      supernatural-speed suggestion psychic-shield psychic-blast psychic-weapon mind-link`),
  },
  imperial: {
    sheet: { background: 'imperial', keyAbility: 'int', virtue: 'Dutiful', vice: 'Arrogant' },
    names: { warrior: 'Commandant', expert: 'Inspector', adept: 'Court sorcerer', generalist: 'Governor' },
    weapons: ['sword', 'light-crossbow'],
    philosophy: 'imperial-sorcery',
    armour: 'imperial-lord',
    skills: list('diplomacy ride knowledge:history search'),
    feats: list('martial-weapon-training'),
    powers:
      list(`fire-shaping elemental-blast move-object pressure-points elemental-aura mind-link dominate scrying
      imbue-unlife animate-object wind-shaping psychic-shield elemental-resistance elemental-weapon`),
  },
  islander: {
    sheet: { background: 'native', keyAbility: 'wis', virtue: 'Protective', vice: 'Vengeful' },
    names: { warrior: 'War chief', expert: 'Hunter', adept: 'Shaman', generalist: 'Spirit talker' },
    weapons: ['spear', 'atlatl'],
    philosophy: 'shamanism',
    skills: list('survival stealth handle-animal swim'),
    feats: [],
    powers:
      list(`plant-shaping summon-spirit beast-link dominate cure earth-shaping ward second-sight wind-shaping
      water-shaping bind-spirit truth-reading psychic-shield elemental-resistance`),
  },
};

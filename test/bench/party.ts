/** What every contender's table holds: a GM, five players with a hero each, and three NPCs. */
export const NAMES = ['Kana', 'Lo', 'Tide', 'Goran', 'Mirei', 'Admiral', 'Bosun', 'Oracle'];
export const SEATS = 6;
export const GM = 0;

export const ownerOf = (character: number) => (character < SEATS - 1 ? character + 1 : GM);

/** Resilience fails 30% of the time, so about one command in fourteen is a rest. */
export const ADEPT = { level: 8, wis: 4, resilienceBonus: 4 };

/** Fatiguing, with a check, and nothing to keep up afterwards. */
export const POWER = 'fire-shaping';
export const KNOWN_POWERS = [POWER, 'wind-shaping', 'elemental-blast', 'mind-link', 'scrying', 'ward'];

export interface Move {
  type: 'cast' | 'rest';
  character: number;
}

export const senderOf = ({ type, character }: Move) => (type === 'rest' ? GM : ownerOf(character));

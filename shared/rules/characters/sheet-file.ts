import { LIMITS } from '../../protocol/limits.ts';
import { describeProblem } from '../../protocol/problems.ts';
import { powerIdOf } from '../powers/power.ts';
import { sheet as sheetSchema, type Sheet } from './sheet.ts';
import { ADEPT_FEATS } from './terms.ts';

export const writeSheetFile = (sheet: Sheet) => `${JSON.stringify(sheet, null, 2)}\n`;

const MIXED_CASE_FIELDS = new Map(
  [...Object.keys(sheetSchema.shape), 'bonusRanks'].map((field) => [field.toLowerCase(), field]),
);
const RULE_WORDS = new Set(['kind', 'keyAbility', 'mind', 'philosophy', 'power']);

/** People type `"Power": "Mind Link"` where the rules say `"power": "mind-link"`. */
function respell(value: unknown, field = ''): unknown {
  if (typeof value === 'string') {
    const word = powerIdOf(value);
    // Any other feat is the player's own text, and stays as they wrote it.
    const isKnownFeat = field === 'feats' && ADEPT_FEATS.some((feat) => feat === word);
    return RULE_WORDS.has(field) || isKnownFeat ? word : value;
  }
  if (Array.isArray(value)) return value.map((item) => respell(item, field));
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, inner]) => {
      const spelled = MIXED_CASE_FIELDS.get(key.toLowerCase()) ?? key.toLowerCase();
      return [spelled, respell(inner, spelled)];
    }),
  );
}

export function readSheetFile(bytes: Uint8Array): { sheet: Sheet } | { problem: string } {
  if (bytes.length > LIMITS.sheetFileBytes) {
    return { problem: `A sheet file is at most ${LIMITS.sheetFileBytes / 1024} KB.` };
  }
  try {
    const parsed = sheetSchema.safeParse(
      respell(JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes))),
    );
    return parsed.success
      ? { sheet: parsed.data }
      : { problem: `That is not a character sheet: ${describeProblem(parsed.error)}.` };
  } catch (error) {
    return { problem: `That file is not JSON in UTF-8: ${(error as Error).message}` };
  }
}

import { z } from 'zod';
import { FIRST_PROBLEM } from '../../../engine/index.ts';
import { idOf } from '../../../english.ts';
import { LIMITS } from '../../../limits.ts';
import { featKeys } from '../../content/feats/find-feat.ts';
import { SPECIAL_PRICES } from '../../content/powers/ki-chart.ts';
import { checkIdOf } from '../../model/checks.ts';
import type { Progress, Sheet } from '../../model/sheet.ts';
import { progress as progressSchema, sheet as sheetSchema } from '../../rules/input/sheet-schema.ts';
import { describeProblem } from '../../rules/wording/field-names.ts';

/** The sheet's fields, and beside them whatever else of the character lasts. */
export const sheetFile = z.strictObject({
  ...sheetSchema.shape,
  // Without this, any JSON with a name would pass for a sheet.
  levels: sheetSchema.shape.levels.unwrap(),
  ...progressSchema.shape,
  portrait: z
    .string()
    .regex(
      /^data:image\/(jpeg|png|webp);base64,[A-Za-z\d+/]+={0,2}$/,
      'must be a picture, as Save file writes it',
    )
    .optional(),
});

export interface SheetFile {
  sheet: Sheet;
  progress: Progress;
  /** The picture itself, as a `data:` URL. */
  portrait?: string;
}

export const writeSheetFile = ({ sheet, progress, portrait }: SheetFile) =>
  `${JSON.stringify({ ...sheet, ...progress, portrait }, null, 2)}\n`;

const MIXED_CASE_FIELDS = new Map(
  [
    ...Object.keys(sheetFile.shape),
    'bonusRanks',
    'anyOf',
    'noStrength',
    'nonLethal',
    'attackTotal',
    'damageTotal',
    'holdOut',
    ...Object.keys(SPECIAL_PRICES),
  ].map((field) => [field.toLowerCase(), field]),
);
const RULE_WORDS = new Set([
  ...['kind', 'keyAbility', 'mind', 'philosophy', 'power', 'range', 'mode'],
  ...['firstRole', 'goodSave', 'background', 'armour', 'shield', 'weapon', 'class'],
  ...['id', 'time', 'upkeep', 'check', 'save', 'anyOf', 'lasts'],
]);
const CHECKS = new Set(['trade', 'coreTrait']);

/** People type `"Power": "Mind Link"` where the rules say `"power": "mind-link"`. */
function respell(value: unknown, field = ''): unknown {
  if (typeof value === 'string') {
    const plain = value.normalize('NFKC');
    return CHECKS.has(field) ? checkIdOf(plain) : RULE_WORDS.has(field) ? idOf(plain) : value;
  }
  if (Array.isArray(value))
    return value.flatMap((item) =>
      field === 'feats' && typeof item === 'string' ? featKeys(item.trim()) : [respell(item, field)],
    );
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).map(([written, inner]) => {
      const key = written.normalize('NFKC');
      const spelled =
        field === 'skills' ? checkIdOf(key) : (MIXED_CASE_FIELDS.get(key.toLowerCase()) ?? key.toLowerCase());
      return [spelled, respell(inner, spelled)];
    }),
  );
}

export function readSheetFile(bytes: Uint8Array): SheetFile | { problem: string } {
  if (bytes.length > LIMITS.sheetFileBytes) {
    return { problem: `A sheet file is at most ${LIMITS.sheetFileBytes / 1024} KB.` };
  }
  let text: string;
  let json: unknown;
  try {
    text = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return { problem: 'That file is not text in UTF-8. Open it in a text editor, and save it as UTF-8.' };
  }
  if (!text.trim()) return { problem: 'That file is empty. Choose one made by Save file.' };
  try {
    json = respell(JSON.parse(text));
  } catch {
    return {
      problem:
        'That file is not whole JSON. Choose one made by Save file, or if you edited it, check its commas, quotes and brackets.',
    };
  }
  const { data, error } = sheetFile.safeParse(json, FIRST_PROBLEM);
  if (!data) return { problem: `That is not a character sheet. ${describeProblem(error)}` };
  const { techniques, triesSpent, kiCap, conviction, ranksOnResilience, homemade, portrait, ...sheet } = data;
  return {
    sheet,
    progress: { techniques, triesSpent, kiCap, conviction, ranksOnResilience, homemade },
    portrait,
  };
}

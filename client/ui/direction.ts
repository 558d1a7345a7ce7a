const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

export const hasRightToLeft = (text: string) => RIGHT_TO_LEFT.test(text);

/** By most of its words. A browser goes by the first letter, and so turns round a Hebrew sentence that opens with a Latin name. */
export function directionOf(text: string): 'ltr' | 'rtl' | 'auto' {
  if (!hasRightToLeft(text)) return 'ltr';
  const words = text.match(/[\p{L}\p{M}]+/gu) ?? [];
  const lead = 2 * words.filter(hasRightToLeft).length - words.length;
  return lead === 0 ? 'auto' : lead > 0 ? 'rtl' : 'ltr';
}

/** A whole number as people type or paste one: with any kind of minus, full-width digits, or grouped thousands. */
export function readWholeNumber(typed: string): number | undefined {
  const text = typed
    .normalize('NFKC')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .trim()
    .replace(/^[\p{Dash}ー]/u, '-');
  const [, sign, digits] = /^([+-]?)\s*(\d{1,15}|[1-9]\d{0,2}(?:[, ]\d{3}){1,4})$/.exec(text) ?? [];
  if (digits === undefined) return undefined;
  const size = Number(digits.replace(/\D/g, ''));
  return sign === '-' ? 0 - size : size;
}

import { nameKey, withSuffix } from '../../names.ts';

const GM_NAMES = /^(?:the)?(?:gm|gamemaster|dm|dungeonmaster)$/;

/** Whether the letters of a name spell a title of the GM's, whatever accents, digits or signs are among them. */
export const passesForGm = (name: string) =>
  GM_NAMES.test(nameKey(name).normalize('NFD').replace(/\P{L}/gu, ''));

export const asPlayerName = (name: string) => (passesForGm(name) ? withSuffix(name, ' (player)') : name);

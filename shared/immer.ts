import { Immer } from 'immer';

/**
 * The reducers' own Immer, so that a host's settings and ours leave each other alone. It freezes nothing,
 * since V8 reads frozen state slowly. The tests turn that on, to catch a stray write.
 */
export const immer = new Immer({ autoFreeze: false });

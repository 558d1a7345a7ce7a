import type { NoteKind } from '../../../shared/engine/client.ts';

export const READERS: Record<NoteKind, string> = {
  gm: 'Only you can read it.',
  handout: 'Everyone can read it, spectators too.',
  party: 'Every player can write in it, and spectators can read it.',
};

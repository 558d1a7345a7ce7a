import type { Senders } from '../rules/play/topic.ts';
import { gather, type GameCommand } from './index.ts';

type AnySender = Omit<Senders<GameCommand>[GameCommand['type']], 'controlled'> & {
  controlled?: readonly string[];
};

export const SENDERS = gather<Record<string, AnySender>>(({ senders }) => senders);

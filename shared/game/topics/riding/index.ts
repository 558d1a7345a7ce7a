import { z } from 'zod';
import { characterRef, rule, tagged } from '../../../engine/index.ts';
import { OWNER_ACTS, type Topic } from '../../rules/play/topic.ts';
import { carry, setDown } from '../../rules/steps/placing.ts';

const commands = [
  tagged('Ride', { characterId: characterRef, mountId: characterRef }).describe('Gets on a mount.'),
  tagged('Dismount', { characterId: characterRef }).describe('Gets off a mount.'),
] as const;

export const ridingTopic: Topic<z.infer<(typeof commands)[number]>, never> = {
  title: 'Riding',
  commands,
  senders: { Ride: OWNER_ACTS, Dismount: OWNER_ACTS },
  deciders: {
    Ride(play, { characterId, mountId }) {
      if (mountId === characterId) return rule`${{ id: characterId }} can ride only someone else.`;
      carry(play, characterId, mountId, true);
    },
    Dismount(play, { characterId }) {
      if (!play.character(characterId).carrier?.isSeated) return rule`${{ id: characterId }} is not riding.`;
      setDown(play, characterId, true);
    },
  },
  events: [],
  story: { sentences: {} },
};

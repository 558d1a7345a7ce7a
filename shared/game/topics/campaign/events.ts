import { z } from 'zod';
import { storedField, tagged } from '../../../engine/index.ts';
import { portraitSet, sceneNamed } from '../../model/events/shared-events.ts';
import { stored } from '../../model/stored.ts';

const number = z.int().min(1);
const date = z.iso.date().optional();

export const campaignEvents = [
  tagged('SessionStarted', { number, from: z.int().min(1), title: stored.name.optional(), date }),
  tagged('SessionNamed', { number, title: stored.name.nullable().optional(), date }),
  sceneNamed,
  tagged('ScenePictured', { picture: storedField.pictureId.nullable() }),
  portraitSet,
] as const;

export type CampaignEvent = z.infer<(typeof campaignEvents)[number]>;

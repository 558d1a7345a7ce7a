import { z } from 'zod';
import { storedField, tagged } from '../../../engine/index.ts';
import { stored } from '../../model/stored.ts';

const number = z.int().min(1);
const date = z.iso.date().optional();
const picture = storedField.pictureId.nullable();

export const campaignEvents = [
  tagged('SessionStarted', { number, from: z.int().min(1), title: stored.name.optional(), date }),
  tagged('SessionNamed', { number, title: stored.name.nullable().optional(), date }),
  tagged('SceneNamed', { name: stored.name.nullable() }),
  tagged('ScenePictured', { picture }),
  tagged('PortraitSet', { characterIds: stored.ids, picture }),
] as const;

export type CampaignEvent = z.infer<(typeof campaignEvents)[number]>;

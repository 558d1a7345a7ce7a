import { z } from 'zod';
import { aboutOneOrMore, name, seq, tagged, whole } from '../../../engine/index.ts';
import { pictureId } from '../../model/fields.ts';
import { LIMITS } from '../../../limits.ts';
import { OWNER, type Senders } from '../../rules/play/topic.ts';

const date = z.iso.date('must be a day, such as 2026-12-31');
const session = whole(1, LIMITS.sessionsPerTable);

export const campaignCommands = [
  tagged('StartSession', { title: name.optional(), date: date.optional(), after: seq.optional() }).describe(
    'Starts the next session. Without `date`, it has the day of its entry. With `after`, it is `stale` if a session has started since that entry.',
  ),
  tagged('NameSession', {
    session: session.optional(),
    start: seq.optional(),
    title: name.nullable().optional(),
    date: date.optional(),
  }).describe(
    "Changes the title or date of a session, or else of this one. Retcon fills in `start`, the session's first entry, which then counts in place of its number.",
  ),
  tagged('SetScene', { name: name.nullable().optional(), picture: pictureId.nullable().optional() }).describe(
    'Names the scene, or gives it a picture. Null takes either away.',
  ),
  aboutOneOrMore('SetPortrait', { picture: pictureId.nullable() }).describe(
    'Gives characters a portrait, or with null takes it away.',
  ),
] as const;

export type CampaignCommand = z.infer<(typeof campaignCommands)[number]>;

export const campaignSenders: Senders<CampaignCommand> = {
  SetPortrait: OWNER,
};

import { z } from 'zod';
import { id, name, tagged, whole } from '../../../engine/index.ts';
import { pictureId } from '../../model/fields.ts';
import { LIMITS } from '../../../limits.ts';
import { mapFields, point } from '../../rules/input/map-schemas.ts';
import { progress, sheet } from '../../rules/input/sheet-schema.ts';

export const encounterCommands = [
  tagged('PrepareEncounter', {
    encounterId: id.optional(),
    name,
    members: z
      .array(
        z.strictObject({
          sheet,
          count: whole(1, LIMITS.copiesPerCommand),
          progress: progress.optional(),
          portrait: pictureId.optional(),
          places: z.array(point.nullable()).max(LIMITS.copiesPerCommand).optional(),
        }),
      )
      .min(1)
      .max(LIMITS.sheetsPerEncounter),
    map: z.strictObject(mapFields).optional(),
    partyAt: point.optional(),
  }).describe(
    "Keeps a named group of NPCs off stage, in `encounters`. With `encounterId` it replaces that one. A member's `progress` is as for `CreateCharacter`, and its `portrait` is a picture's id. Its `map` replaces the scene's when it is brought on, with each copy at its one of `places`, and the party around `partyAt`.",
  ),
  tagged('DiscardEncounter', { encounterId: id }).describe('Throws a prepared encounter away.'),
  tagged('BringOn', {
    encounterId: id,
    fight: z.boolean().optional(),
    surprised: z.enum(['heroes', 'foes']).optional(),
    hidden: z.boolean().optional(),
    keep: z.boolean().optional(),
    firstNumbers: z.array(whole(1, 100_000)).max(LIMITS.sheetsPerEncounter).optional(),
  }).describe(
    "Makes an encounter's NPCs, in sight unless `hidden`. With `fight` they join the fight, or start one with every living hero. The encounter is used up, unless `keep` is set. Each sheet's copies are numbered on from any of that name, or from its place in `firstNumbers` if that is higher.",
  ),
] as const;

export type EncounterCommand = z.infer<(typeof encounterCommands)[number]>;

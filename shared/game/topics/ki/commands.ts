import { z } from 'zod';
import { characterRef, id, name, tagged, whole } from '../../../engine/index.ts';
import { characterTargets, switchesField } from '../../rules/input/check-schemas.ts';
import { design, kiCap } from '../../rules/input/ki-schemas.ts';
import { areaFields } from '../../rules/input/map-schemas.ts';

export const kiCommands = [
  tagged('AttemptKiInvention', {
    characterId: characterRef,
    name: name.optional(),
    techniqueId: id.optional(),
    ...design.shape,
  })
    .refine(
      (command) => (command.name === undefined) !== (command.techniqueId === undefined),
      'needs either a name (for a new technique) or a techniqueId (to improve one)',
    )
    .describe(
      'Spends a try to invent or improve a technique. `damage` is the dice to add; `range` and each special are new totals.',
    ),
  tagged('LearnFromTeacher', { characterId: characterRef, name, ...design.shape }).describe(
    'Spends two tries on an established technique, with no roll.',
  ),
  tagged('UseTechnique', {
    characterId: characterRef,
    techniqueId: id,
    targetId: characterRef.optional(),
    targets: characterTargets.optional(),
    at: areaFields.at,
    except: areaFields.except,
    again: z.boolean().optional(),
    lethal: z.boolean().optional(),
    switches: switchesField.optional(),
  }).describe(
    'Uses a technique, which is lethal unless told otherwise. `again` is the re-strike of a remote attack. One with a wide radius may have more `targets`, or on the map strike all others around `at`.',
  ),
  tagged('ChargeKi', { characterId: characterRef }).describe(
    'Gathers Ki with the Charge power, as a standard action.',
  ),
  tagged('GrantKiTries', { characterId: characterRef, tries: whole(1, 2) }).describe(
    'Grants extra tries for a dramatic moment.',
  ),
  tagged('CapTechniques', { characterId: characterRef, cap: kiCap.nullable() }).describe(
    'Refuses techniques above a Ki cost, or attaches a risk to them. A null lifts the cap.',
  ),
] as const;

export type KiCommand = z.infer<(typeof kiCommands)[number]>;

import { z } from 'zod';
import { storedField, tagged } from '../../../engine/index.ts';
import { stored } from '../stored.ts';
import { ABILITIES } from '../terms.ts';
import type { CharacterEvent } from './character-events.ts';
import type { ConditionEvent } from './condition-events.ts';
import type { ConvictionEvent } from './conviction-events.ts';
import type { DamageEvent } from './damage-events.ts';
import type { MapEvent } from './map-events.ts';
import type { PowerEvent } from './power-events.ts';
import type { RollEvent } from './roll-events.ts';
import type { TurnEvent } from './turn-events.ts';
import type { UpkeepEvent } from './upkeep-events.ts';

const characterId = stored.characterRef;
const sides = { characterId, targetId: stored.characterRef };

// Each of these is listed, reduced and told by a topic whose other events are its own.
/** `isAstray` is a hit that concealment turned into a miss. */
export const missed = tagged('Missed', { ...sides, isAstray: z.boolean().optional() });
export const auraTouched = tagged('AuraTouched', sides);
export const deflected = tagged('Deflected', { characterId });
export const timePassed = tagged('TimePassed', { rounds: z.int().min(0) });
export const fell = tagged('Fell', {
  characterId,
  feet: stored.upTo(1_000_000),
  onto: z.enum(['soft', 'water']).optional(),
  how: z.enum(['jumped', 'dived']).optional(),
});
const score = {
  characterId,
  ability: z.enum(ABILITIES),
  points: stored.upTo(1000),
  drained: z.boolean().optional(),
};
/** `conditionId` is for the first point lost. `cure` is the Difficulty of curing what is drained. */
export const abilityLowered = tagged('AbilityLowered', {
  ...score,
  conditionId: stored.id,
  cure: stored.upTo(1000).optional(),
  /** With what this entry has taken from that ability already, if it has. */
  inAll: z.int().min(0).optional(),
});
export const abilityRestored = tagged('AbilityRestored', score);
export const techniqueLearned = tagged('TechniqueLearned', {
  characterId,
  technique: stored.technique,
  how: z.enum(['invented', 'improved', 'taught', 'brought']),
});
export const techniquesCapped = tagged('TechniquesCapped', {
  characterId,
  cap: stored.kiCap.nullable(),
});
export const sceneNamed = tagged('SceneNamed', { name: stored.name.nullable() });
export const portraitSet = tagged('PortraitSet', {
  characterIds: stored.ids,
  picture: storedField.pictureId.nullable(),
});
export const shoved = tagged('Shoved', { characterId, feet: z.int().min(0) });
export const traitUsed = tagged('TraitUsed', {
  characterId,
  traitName: stored.name,
  targets: stored.targets,
});

/** The events that the shared steps, and so any topic, may emit or read. The rest are each one topic's own. */
export type SharedEvent =
  | CharacterEvent
  | ConditionEvent
  | ConvictionEvent
  | DamageEvent
  | MapEvent
  | PowerEvent
  | RollEvent
  | TurnEvent
  | UpkeepEvent
  | z.infer<
      | typeof missed
      | typeof auraTouched
      | typeof deflected
      | typeof timePassed
      | typeof fell
      | typeof abilityLowered
      | typeof abilityRestored
      | typeof techniqueLearned
      | typeof techniquesCapped
      | typeof sceneNamed
      | typeof portraitSet
      | typeof shoved
      | typeof traitUsed
    >;

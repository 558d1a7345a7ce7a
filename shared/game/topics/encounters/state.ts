import type { OfType } from '../../../unions.ts';
import type { MapPlan, Point } from '../../model/map.ts';
import { topicState } from '../../rules/play/topic-state.ts';
import type { EncounterEvent } from './index.ts';

/** The copies of one sheet in an encounter, with whatever else their file brought. */
export type Member = OfType<EncounterEvent, 'EncounterPrepared'>['members'][number];

export interface Encounter {
  id: string;
  name: string;
  members: Member[];
  map?: MapPlan;
  /** Where the party gathers on that map. */
  partyAt?: Point;
}

export const MOST_ENCOUNTERS = 50;

/** What the GM has prepared off stage. */
export const encounterState = topicState({
  name: 'encounters',
  initial: [] as Encounter[],
  view: (encounters, viewpoint) => (viewpoint.isGm ? encounters : []),
  flawIn: (encounters) => (encounters.length > MOST_ENCOUNTERS ? 'there are too many encounters' : undefined),
});

import type { OfType } from '../../../unions.ts';
import { topicState } from '../../rules/play/topic-state.ts';
import type { EncounterEvent } from './index.ts';

/** The copies of one sheet in an encounter, with whatever else their file brought. */
export type Member = OfType<EncounterEvent, 'EncounterPrepared'>['members'][number];

export interface Encounter {
  id: string;
  name: string;
  members: Member[];
}

export const MOST_ENCOUNTERS = 50;

/** What the GM has prepared off stage. */
export const encounterState = topicState({
  name: 'encounters',
  initial: [] as Encounter[],
  view: (encounters, viewpoint) => (viewpoint.isGm ? encounters : []),
  flawIn: (encounters) => (encounters.length > MOST_ENCOUNTERS ? 'there are too many encounters' : undefined),
});

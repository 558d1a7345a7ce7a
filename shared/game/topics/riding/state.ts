import { own } from '../../../own.ts';
import { topicState } from '../../rules/play/topic-state.ts';

/** Everyone who is seated, in the order that they got on, so that a table with no riders need not look for any. */
export const riderState = topicState({
  name: 'riders',
  initial: [] as string[],
  // Each character's view has their `carrier`.
  view: () => undefined,
  flawIn: (ids, { characters }) =>
    ids.every((id) => own(characters, id)?.carrier?.isSeated) ? undefined : 'a rider has no mount',
});

import type { Viewpoint } from '../../../engine/index.ts';
import type { Game } from '../../model/game.ts';

interface StateTerms<Name extends string, State, View, Place> {
  /** Its key in `game.topics`, and the name of its field in the view. */
  name: Name;
  /** Plain JSON, since a snapshot saves it. */
  initial: State;
  /** G7: as much of it as one audience may know. No other part of it leaves the server. */
  view(this: void, state: State, viewpoint: Viewpoint): View;
  /** With `turn`, its field is in the view's `turn`, which is there only during a fight. */
  within?: Place;
  /** What is wrong with a state that no legal play could have reached, such as an imported log's. */
  flawIn?(state: State, game: Game): string | undefined;
  /** G9: the lists and records in it that play can make long. Always as many, and in the same order. */
  growingIn?(state: State): (object | undefined)[];
}

export type TopicState = StateTerms<string, unknown, unknown, 'turn'>;

/** What a topic keeps for itself. Only a reducer may change it, through the draft that it is given. */
export const topicState = <Name extends string, State, View, Place extends 'turn' | undefined = undefined>(
  terms: StateTerms<Name, State, View, Place>,
) => ({
  ...terms,
  of: (game: Game) => game.topics[terms.name] as State,
  set(draft: Game, state: State): void {
    draft.topics[terms.name] = state;
  },
});

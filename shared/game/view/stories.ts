import { required } from '../../required.ts';
import { EVENT_SCHEMAS, topicOfEvent, type GameEvent } from '../topics/index.ts';

type Disclosure =
  'public' | 'secret' | { revealed: string[]; hidden?: string[]; only?: (event: never) => boolean };

function storyOfType(type: GameEvent['type']) {
  const { story } = topicOfEvent({ type });
  return {
    disclosure: (story.disclosure as Record<string, Disclosure> | undefined)?.[type],
    sentence: story.sentences[type],
    joint: story.joint?.[type],
    headline: story.headlines?.[type],
    results: story.results?.[type],
    isAside: story.asides?.includes(type) ?? false,
    isRoutine: story.routine?.includes(type) ?? false,
    annotate: story.annotate,
    standout: story.standout,
    highlight: story.highlight,
  };
}

const STORIES = new Map(
  EVENT_SCHEMAS.map(({ shape: { type } }) => [type.value, storyOfType(type.value as GameEvent['type'])]),
);

/** All that its topic says about how to tell one type of event. */
export const storyOf = ({ type }: GameEvent) => required(STORIES.get(type), 'such event');

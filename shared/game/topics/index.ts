import type { z } from 'zod';
import { characterFinder, unionOf, type MessageSchema } from '../../engine/index.ts';
import { required } from '../../required.ts';
import { SHARED_START, type Game } from '../model/game.ts';
import { gatherHooks, type Hooks } from '../rules/play/hooks.ts';
import type { TopicState } from '../rules/play/topic-state.ts';
import type { Topic } from '../rules/play/topic.ts';
import { actionTopic } from './actions/index.ts';
import { aidTopic } from './aid/index.ts';
import { attackTopic } from './attacks/index.ts';
import { bodyguardTopic } from './bodyguards/index.ts';
import { campaignTopic } from './campaign/index.ts';
import { characterTopic } from './characters/index.ts';
import { chaseTopic } from './chases/index.ts';
import { conditionTopic } from './conditions/index.ts';
import { convictionTopic } from './conviction/index.ts';
import { damageTopic } from './damage/index.ts';
import { effortTopic } from './effort/index.ts';
import { encounterTopic } from './encounters/index.ts';
import { exitTopic } from './exits/index.ts';
import { featTopic } from './feats/index.ts';
import { gearTopic } from './gear/index.ts';
import { hazardTopic } from './hazards/index.ts';
import { kiTopic } from './ki/index.ts';
import { mapTopic } from './map/index.ts';
import { powerTopic } from './powers/index.ts';
import { ridingTopic } from './riding/index.ts';
import { rollTopic } from './rolls/index.ts';
import { shipTopic } from './ships/index.ts';
import { turnTopic } from './turns/index.ts';
import { upkeepTopic } from './upkeep/index.ts';

/** Every part of the game. A new one is a folder, and a line here. */
export const TOPICS = [
  characterTopic,
  gearTopic,
  rollTopic,
  aidTopic,
  attackTopic,
  actionTopic,
  featTopic,
  conditionTopic,
  powerTopic,
  upkeepTopic,
  damageTopic,
  hazardTopic,
  turnTopic,
  mapTopic,
  encounterTopic,
  campaignTopic,
  chaseTopic,
  shipTopic,
  ridingTopic,
  bodyguardTopic,
  effortTopic,
  exitTopic,
  kiTopic,
  convictionTopic,
] as const;

type AnyTopic = (typeof TOPICS)[number];
export type GameCommand = z.infer<AnyTopic['commands'][number]>;
export type GameEvent = z.infer<AnyTopic['events'][number]>;

export const STATES = TOPICS.flatMap(({ state }): TopicState | [] => state ?? []);

export const NEW_GAME: Game = {
  ...SHARED_START,
  topics: Object.fromEntries(STATES.map(({ name, initial }) => [name, initial])),
};

type AnyState = NonNullable<AnyTopic['state']>;

/** The fields that the topics' states add to the view, or with `turn` to its `turn`. */
export type TopicViews<Place = undefined> = {
  [
    State in AnyState as (State['within'] extends undefined ? undefined : 'turn') extends Place
      ? State['name']
      : never
  ]: ReturnType<State['view']>;
};

export const HOOKS = gatherHooks(TOPICS.flatMap(({ hooks }) => hooks ?? []) as Hooks[]);

type WholeGame = Topic<GameCommand, GameEvent>;

/** One table for the whole game, from each topic's own. Each topic's type has checked that its part is complete. */
// eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- the caller names the table's type
export const gather = <Whole>(partOf: (topic: AnyTopic) => object | undefined) =>
  Object.fromEntries(TOPICS.flatMap((topic) => Object.entries(partOf(topic) ?? {}))) as Whole;

const byType = (schemasOf: (topic: AnyTopic) => readonly { shape: { type: { value: string } } }[]) =>
  new Map(
    TOPICS.flatMap((topic) => schemasOf(topic).map(({ shape }) => [shape.type.value, topic as WholeGame])),
  );

const COMMAND_TOPICS = byType(({ commands }) => commands);
const EVENT_TOPICS = byType(({ events }) => events);

export const topicOfCommand = ({ type }: { type: string }) => COMMAND_TOPICS.get(type);

export const topicOfEvent = ({ type }: Pick<GameEvent, 'type'>) =>
  required(EVENT_TOPICS.get(type), 'such event');

export const COMMAND_SCHEMAS = TOPICS.flatMap(
  (topic): readonly MessageSchema<GameCommand>[] => topic.commands,
);

export const gameCommand = unionOf(
  COMMAND_SCHEMAS,
  'is not a command of the game, and only those can be amended',
);

export const EVENT_SCHEMAS = TOPICS.flatMap((topic): readonly MessageSchema<GameEvent>[] => topic.events);

export const gameEvent = unionOf(EVENT_SCHEMAS);

export const charactersIn = characterFinder([...COMMAND_SCHEMAS, ...EVENT_SCHEMAS]);

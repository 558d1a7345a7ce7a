import { z } from 'zod';
import { defineGame, type RuleSet } from '../engine/index.ts';
import { own } from '../own.ts';
import { claimRules } from './claims.ts';
import { compare } from './compare.ts';
import { controllerFor, whyBeyondControl, withController } from './control.ts';
import { decide, evolve, playOf, RULES_VERSION } from './decide.ts';
import { DEMO_COMMANDS } from './demo.ts';
import { upgradeFormat1Event } from './format-1.ts';
import { upgradeFormat2Events } from './format-2.ts';
import type { Game } from './model/game.ts';
import { isObject, kindOf } from './model/sheet.ts';
import { EDITIONS } from './model/tracks.ts';
import { previewPlan } from './preview.ts';
import { handDice } from './rules/input/hand-dice.ts';
import { clockDiceIn } from './rules/play/clock-dice.ts';
import { clockOf } from './rules/steps/clock.ts';
import { introduce } from './rules/steps/numbering.ts';
import { describeProblem } from './rules/wording/field-names.ts';
import { flawIn } from './soundness.ts';
import {
  COMMAND_SCHEMAS,
  EVENT_SCHEMAS,
  NEW_GAME,
  STATES,
  topicOfCommand,
  TOPICS,
  type GameCommand,
  type GameEvent,
} from './topics/index.ts';
import { MAP_SIGNALS } from './topics/map/signals.ts';
import { SENDERS } from './topics/senders.ts';
import { viewGame } from './view/game.ts';
import { isForGmAlone, narrateGame } from './view/narration.ts';
import type { GameView } from './view/types.ts';

const GROWING_STATES = STATES.filter((state) => 'growingIn' in state);

/** The game, as the engine sees it. */
export const RULES: RuleSet<Game, GameCommand, GameEvent, GameView> = defineGame({
  name: 'retcon',
  version: RULES_VERSION,
  newGame: NEW_GAME,
  commands: COMMAND_SCHEMAS,
  events: EVENT_SCHEMAS,
  signals: MAP_SIGNALS,
  handDice,
  settings: { fatigue: z.enum(EDITIONS) },
  demo: DEMO_COMMANDS,
  describeProblem,
  upgradeEvents: (events, format, seq) =>
    format === 1 ? events.map((event) => upgradeFormat1Event(event, seq)) : upgradeFormat2Events(events),

  characterIds: ({ characters }) => Object.keys(characters),
  character(game, id) {
    const sheet = own(game.characters, id)?.sheet;
    return sheet && { name: sheet.name, isHero: kindOf(sheet) === 'hero', isShared: isObject(sheet) };
  },

  whoMay: Object.fromEntries(Object.entries(SENDERS).map(([type, { who }]) => [type, who])),
  authorize: (game, command, player) =>
    whyBeyondControl(command, player) ?? SENDERS[command.type]?.unless?.(command as never, player, game),
  controllerOf: controllerFor,
  prepare(game, given, owns) {
    const command = owns ? withController(game, given, owns) : given;
    return topicOfCommand(command)?.prepare?.(game, command) ?? command;
  },
  arrivalIn: (event) =>
    event.type === 'CharacterCreated' && event.inSight
      ? { characterId: event.characterId, withId: event.sourceId }
      : undefined,
  open({ fatigue }): GameEvent[] {
    const edition = EDITIONS.find((each) => each === fatigue);
    return edition ? [{ type: 'EditionChosen', edition }] : [];
  },
  decide,
  evolve,
  clockOf,
  clockDiceIn,
  reveal(game, ids, first) {
    const play = playOf(game, { seq: 0, seed: '' });
    introduce(
      play,
      ids,
      first?.filter((event) => event.type === 'Renumbered'),
    );
    return play.events;
  },
  withName: (game, characterId, name) =>
    evolve(game, { type: 'SheetChanged', characterId, from: {}, to: { name } }),
  claims: claimRules,
  bookkeeping: TOPICS.flatMap(({ bookkeeping = [] }) => bookkeeping),

  flawIn,
  idMadeBy(event) {
    if (event.type === 'CharacterCreated') return event.characterId;
    if (event.type === 'EffectBegan') return event.effectId;
    if (event.type === 'SessionStarted') return `s${event.from}`;
    return event.type === 'TechniqueLearned' && event.how !== 'improved' ? event.technique.id : undefined;
  },
  cost: {
    sizeOf: ({ characters, effects }) => Object.keys(characters).length + effects.length,
    growingIn: ({ tries, sessions, combat, topics }) => [
      sessions,
      tries,
      combat?.order,
      combat?.taken,
      combat?.moves,
      combat?.ended,
      combat?.owed,
      combat?.reeling,
      combat?.spentConviction,
      combat?.used,
      combat?.unready,
      ...GROWING_STATES.flatMap((state) => state.growingIn?.(topics[state.name]) ?? []),
    ],
  },

  view: viewGame,
  showsPicture: ({ scenePicture, map, characters }, pictureId, viewpoint) =>
    scenePicture === pictureId ||
    map?.picture === pictureId ||
    Object.values(characters).some(
      ({ id, portrait }) => portrait === pictureId && viewpoint.sight(id) !== 'hidden',
    ),
  preview: previewPlan,
  narrate: narrateGame,
  isForGmAlone,
  compare,
});

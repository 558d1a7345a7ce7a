import { invalid, rule, stale } from '../../../engine/index.ts';
import { OWNER, OWNER_ACTS, type Deciders, type Topic } from '../../rules/play/topic.ts';
import { goAboard, setCaptain } from './aboard.ts';
import { MOST_BOARDERS, planBoarding } from './boarding.ts';
import { shipCommands, type ShipCommand } from './commands.ts';
import { shipEvents, type ShipEvent } from './events.ts';
import { planVolley } from './guns.ts';
import { planRam, planTack, sail } from './helm.ts';
import { planLaying, planMending, planRuse, planSpeech } from './helping.ts';
import { shipHooks } from './hooks.ts';
import { whyNoShip, whyNotAfloat } from './orders.ts';
import { shipReducers, shipsFollow } from './reducers.ts';
import { seaState, vesselOf } from './state.ts';
import { shipStory } from './story.ts';
import { viewShip } from './view.ts';

const deciders: Deciders<ShipCommand, ShipEvent> = {
  SetCaptain: setCaptain,
  GoAboard: goAboard,
  FireGuns: planVolley,
  Sail: sail,
  Tack: planTack,
  Ram: planRam,
  Board: planBoarding,
  RouseCrew: planSpeech,
  LayGuns: planLaying,
  MendLeak: planMending,
  Outwit: planRuse,

  SetWind(play, { from }) {
    if (from === seaState.of(play.game).wind) return stale`The wind is that way already.`;
    play.emit({ type: 'WindSet', from });
  },

  AdjustShip(play, { type, characterId, ...changes }) {
    const refusal = whyNoShip(play, characterId);
    if (refusal) return refusal;
    if (Object.keys(changes).length === 0) return invalid`Name something of the ship's to set.`;
    const { crew, ...rest } = changes;
    const full = vesselOf(play, characterId).ship.crew;
    if (crew !== undefined && crew > full)
      return rule`Its full crew is ${full}. Change its sheet to have more.`;
    play.emit({
      type: 'ShipAdjusted',
      characterId,
      ...rest,
      crewLost: crew === undefined ? undefined : full - crew,
    });
  },

  RefitShip(play, { characterId, only }) {
    const refusal = whyNotAfloat(play, characterId);
    if (refusal) return refusal;
    play.emit({ type: 'ShipRefitted', characterId, only });
  },
};

export const shipTopic: Topic<ShipCommand, ShipEvent, typeof seaState> = {
  title: 'Ships',
  commands: shipCommands,
  senders: {
    FireGuns: { ...OWNER, controlled: ['targetId', 'arc', 'aim', 'raking', 'distance'] },
    Sail: { ...OWNER, controlled: ['to', 'heading'] },
    Tack: { ...OWNER, controlled: [] },
    Ram: { ...OWNER, controlled: ['targetId', 'angle'] },
    Board: { ...OWNER, controlled: ['targetId'] },
    GoAboard: OWNER,
    RouseCrew: OWNER_ACTS,
    LayGuns: OWNER_ACTS,
    MendLeak: OWNER_ACTS,
    Outwit: OWNER_ACTS,
  },
  bookkeeping: ['Sail'],
  deciders,
  events: shipEvents,
  reducers: shipReducers,
  story: shipStory,
  state: seaState,
  characterView: { isFor: ({ sheet }) => sheet.ship !== undefined, fields: viewShip },
  follows: shipsFollow,
  hooks: shipHooks,
  limits: { 'Minions of one crew in a boarding': MOST_BOARDERS },
};

// How a ship fits into the rest of the game.
import { forbidden, rule, subjectsOf, type Refusal } from '../../../engine/index.ts';
import { isFighting } from '../../model/combat.ts';
import type { SheetChanges } from '../../model/sheet.ts';
import { targetsOf, type Aimed } from '../../model/targets.ts';
import type { Hooks } from '../../rules/play/hooks.ts';
import type { Play } from '../../rules/play/play.ts';
import { isMapSetAside } from '../../rules/steps/reach.ts';
import { deckAt, goOverboard } from './aboard.ts';
import { countFallen, dismissBoarders } from './boarding.ts';
import type { ShipEvent } from './events.ts';
import { planHit, takeOnWater } from './harm.ts';
import { defenseOf } from './numbers.ts';
import { isShip, shipIdsIn, vesselOf } from './state.ts';

/** The commands that a ship may do, or have done to it. Any other is for creatures. */
export const FOR_SHIPS = [
  ...['SetCaptain', 'FireGuns', 'Sail', 'Tack', 'Ram', 'Board', 'AdjustShip', 'RefitShip'],
  ...[
    'UpdateCharacter',
    'RemoveCharacter',
    'SetPortrait',
    'PlaceToken',
    'DealDamage',
    'ApplyCondition',
    'EndCondition',
  ],
  ...['StartCombat', 'JoinCombat', 'LeaveCombat', 'EndTurn', 'Delay', 'Rest'],
];

/** The commands that may be aimed at one. */
export const AT_SHIPS = [
  'FireGuns',
  'Ram',
  'Board',
  'Outwit',
  'Attack',
  'GroupAttack',
  'CastPower',
  'UseTechnique',
  'UseTrait',
];

const INSTEAD: Partial<Record<string, string>> = {
  Move: ' Sail it instead.',
  AdjustCharacter: ' Adjust the ship instead.',
  StartChase: ' For a chase at sea, start a fight and sail.',
};

function whyNot(play: Play, command: Aimed & { sheet?: SheetChanges }): Refusal | undefined {
  const { game, context } = play;
  const { type, characterId = '', sheet } = command;
  if (type === 'CreateCharacter' && sheet?.ship && context.byPlayer)
    return forbidden`Only the GM can add a ship.`;
  if (
    type === 'UpdateCharacter' &&
    sheet?.ship !== undefined &&
    (sheet.ship !== null) !== isShip(game, characterId)
  )
    return rule`A character cannot become a ship, or stop being one. Make a new one instead.`;
  if (shipIdsIn(game).length === 0) return undefined;
  const shipAmong = (ids: readonly string[], allowed: string[]) =>
    allowed.includes(type) ? undefined : ids.find((id) => isShip(game, id));
  if (
    (type === 'Board' || type === 'JoinCombat') &&
    shipAmong(subjectsOf(command), []) &&
    isMapSetAside(play)
  )
    return rule`A ship cannot join a chase. End the chase first.`;
  const id = shipAmong(subjectsOf(command), FOR_SHIPS) ?? shipAmong(targetsOf(command), AT_SHIPS);
  return id === undefined
    ? undefined
    : rule`${{ id }} is a ship, and that is only for creatures.${INSTEAD[type] ?? ''}`;
}

export const shipHooks: Hooks<ShipEvent> = {
  whyNot,
  carrierAt: deckAt,
  defenseOf: (play, id) => (isShip(play.game, id) ? defenseOf(vesselOf(play, id)) : undefined),
  planBlow: (play, id, { bonus, sourceId }) =>
    isShip(play.game, id) ? planHit(play, id, { track: 'hull', bonus, sourceId }) : undefined,
  after: {
    RoundStarted(play) {
      for (const id of shipIdsIn(play.game))
        if (isFighting(play.game, id)) play.onTheClock('leak', () => takeOnWater(play, id));
    },
    Fell: goOverboard,
    Marked: countFallen,
    Died: countFallen,
    CharacterAdjusted: countFallen,
    SceneEnded: dismissBoarders,
  },
};

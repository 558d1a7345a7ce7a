// Y6: a crew fights as a group of minions, each of whom stands for several hands.
import { isRefusal, rule, type Refusal } from '../../../engine/index.ts';
import { own } from '../../../own.ts';
import { TOUCHING } from '../../content/ships/ship-rules.ts';
import { loadOf } from '../../model/carrying.ts';
import { isConscious } from '../../model/character.ts';
import { isFighting } from '../../model/combat.ts';
import type { Sheet } from '../../model/sheet.ts';
import type { Side } from '../../model/terms.ts';
import { unpreviewed, type Plan } from '../../rules/play/play.ts';
import { createCharacters } from '../../rules/steps/arrivals.ts';
import { joinFight, startFight } from '../../rules/steps/fight.ts';
import { carry } from '../../rules/steps/placing.ts';
import { whyBeyondFeet } from '../../rules/steps/reach.ts';
import { removeCharacter, roomForCharacters } from '../../rules/steps/roster.ts';
import { sideOf } from '../../rules/totals/side.ts';
import type { Asked } from './commands.ts';
import type { ShipPlay } from './events.ts';
import { loseCrew } from './harm.ts';
import { crewOf, hasCrew, qualityOf } from './numbers.ts';
import { whyNoAttack, whyNotAfloat } from './orders.ts';
import { shipIdsIn, stateOf, vesselOf } from './state.ts';

const HANDS_A_MINION = 5;
export const MOST_BOARDERS = 8;

/** G7: it is not named for its ship, which may be hidden when it is not. */
const sailor = (side: Side, quality: number): Sheet => ({
  name: side === 'ally' ? 'Deckhand' : 'Sailor',
  kind: 'npc',
  minion: true,
  side,
  levels: { warrior: Math.max(1, quality + 2) },
  weapons: [{ weapon: 'sword', name: 'Cutlass' }, { weapon: 'flintlock-pistol' }],
  skills: { climb: 4, swim: 4 },
});

const hasBoardersUp = (play: ShipPlay, id: string) =>
  stateOf(play.game, id).boarders.some((each) => isConscious(play.character(each.id)));

function callUpCrew(play: ShipPlay, characterId: string): void {
  const vessel = vesselOf(play, characterId);
  if (vessel.state.hasStruck || !hasCrew(vessel) || hasBoardersUp(play, characterId)) return;
  // Those who were only knocked out are still crew, but cannot come on again.
  const crew = vessel.state.boarders.reduce((left, { hands }) => left - hands, crewOf(vessel));
  const count = Math.min(Math.ceil(crew / HANDS_A_MINION), MOST_BOARDERS, roomForCharacters(play));
  if (count < 1) return;
  const sheet = sailor(sideOf(play.game, vessel), qualityOf(vessel));
  const minionIds = createCharacters(play, [{ sheet, count }], { inSight: true, sourceId: characterId });
  if (isRefusal(minionIds)) return;
  play.emit({
    type: 'CrewCalledUp',
    characterId,
    minionIds,
    hands: Math.min(HANDS_A_MINION, Math.floor(crew / count)),
  });
  for (const id of minionIds) carry(play, id, characterId);
}

export function planBoarding(play: ShipPlay, { characterId, targetId }: Asked<'Board'>): Refusal | Plan {
  const ships = [characterId, targetId];
  const refusal =
    whyNotAfloat(play, targetId) ??
    whyNoAttack(play, characterId, targetId) ??
    whyBeyondFeet(play, characterId, [targetId], TOUCHING);
  if (refusal) return refusal;
  if (play.game.combat && ships.every((id) => hasBoardersUp(play, id)))
    return rule`Both crews are on deck already.`;
  return unpreviewed(() => {
    play.emit({ type: 'Boarded', characterId, targetId });
    // Whoever hides aboard a ship in sight stays out of it, until the GM brings them in.
    const aboard = ships.flatMap((shipId) =>
      loadOf(play.game, shipId).flatMap(({ id, dead }) =>
        dead || (play.isHidden(id) && !play.isHidden(shipId)) ? [] : id,
      ),
    );
    for (const id of ships) callUpCrew(play, id);
    const crews = ships.flatMap((id) => stateOf(play.game, id).boarders.map((each) => each.id));
    const fighters = [
      ...new Set([...ships, ...aboard, ...crews.filter((id) => isConscious(play.character(id)))]),
    ];
    if (play.game.combat)
      joinFight(
        play,
        fighters.filter((id) => !isFighting(play.game, id)),
      );
    else startFight(play, fighters);
  });
}

/** A minion who is cut down takes their share of the crew with them. */
export function countFallen(play: ShipPlay, { characterId }: { characterId: string }): void {
  for (const shipId of shipIdsIn(play.game)) {
    const boarder = stateOf(play.game, shipId).boarders.find(({ id }) => id === characterId);
    const { dead, damage } = play.character(characterId);
    if (boarder && (dead || damage.dying)) loseCrew(play, shipId, boarder.hands, characterId);
  }
}

/** They are crew again once the scene is over, unless the GM has made more of one. */
export function dismissBoarders(play: ShipPlay): void {
  for (const { id } of shipIdsIn(play.game).flatMap((shipId) => stateOf(play.game, shipId).boarders))
    if (own(play.game.characters, id)?.sheet.minion) removeCharacter(play, id);
}

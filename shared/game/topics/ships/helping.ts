// Y6: what those aboard can do for their ship.
import { isRefusal, rule, type Refusal } from '../../../engine/index.ts';
import { LEAKS } from '../../content/ships/ship-rules.ts';
import type { Check } from '../../model/checks.ts';
import { flat } from '../../model/roll.ts';
import { plus, type Trait } from '../../model/traits.ts';
import type { Plan } from '../../rules/play/play.ts';
import { takeAction } from '../../rules/steps/actions.ts';
import { checkOf, throwCheck, whyNoCheck } from '../../rules/steps/checks.ts';
import { giveCondition, throughNextTurnOf } from '../../rules/steps/give-condition.ts';
import { bestCheck, mayTry } from '../../rules/totals/basis.ts';
import { rollOf } from '../../rules/totals/make-roll.ts';
import { hasTrait } from '../../rules/totals/modifiers.ts';
import type { Asked } from './commands.ts';
import type { ShipEvent, ShipPlay } from './events.ts';
import { planHit } from './harm.ts';
import { GUNS_LAID, has, hasCrew, OUTWITTED, PUMPING, qualityOf, ROUSED } from './numbers.ts';
import { whyNotAfloat } from './orders.ts';
import { shipUnder, vesselOf, type Vessel } from './state.ts';
import type { Ruse } from './types.ts';

/** G7: to a player, a hidden ship is none. */
function shipOf(play: ShipPlay, id: string): Vessel | Refusal {
  const shipId = shipUnder(play.game, id);
  return shipId === undefined || (play.context.byPlayer && play.isHidden(shipId) && !play.context.again)
    ? rule`${{ id }} is not aboard a ship.`
    : vesselOf(play, shipId);
}

interface Work {
  work: Extract<ShipEvent, { type: 'ShipHelped' }>['work'];
  check: Check;
  difficulty: number;
  then(success: boolean): void;
}

/** A check, as a standard action. `workOn` says which, and what comes of it. */
function planWork(
  play: ShipPlay,
  characterId: string,
  workOn: (vessel: Vessel) => Work | Refusal,
): Refusal | Plan {
  const vessel = shipOf(play, characterId);
  if (isRefusal(vessel)) return vessel;
  const terms = workOn(vessel);
  if (isRefusal(terms)) return terms;
  const { work, check, difficulty } = terms;
  const refusal =
    whyNoCheck(play, play.character(characterId), { check }) ??
    takeAction(play, characterId, 'standard', [vessel.id]);
  if (refusal) return refusal;
  const roll = checkOf(play.character(characterId), { check }, { against: flat(difficulty) });
  return {
    rolls: [roll],
    resolve() {
      play.emit({ type: 'ShipHelped', characterId, targetId: vessel.id, work });
      terms.then(throwCheck(play, roll, { check }).success);
    },
  };
}

const SPEECHES = ['diplomacy', 'bluff', 'perform:acting', 'perform:oratory', 'perform:music'];

export const planSpeech = (play: ShipPlay, { characterId, check }: Asked<'RouseCrew'>) =>
  planWork(play, characterId, (vessel) => {
    if (check !== undefined && !SPEECHES.includes(check))
      return rule`A crew is roused with Diplomacy, Bluff, or Perform (acting, oratory or music).`;
    if (!hasCrew(vessel)) return rule`${vessel} has too few hands left to rouse.`;
    const speaker = play.character(characterId);
    const { id, state } = vessel;
    return {
      work: 'rouse',
      check:
        check ??
        bestCheck(
          speaker,
          SPEECHES.filter((each) => mayTry(speaker, each)),
        ),
      difficulty: 25,
      then(success) {
        const count = success ? (has(vessel, ROUSED) ? state.speeches : 0) + 1 : 0;
        if (count !== state.speeches) play.emit({ type: 'SpeechesCounted', characterId: id, count });
        if (success) giveCondition(play, id, { key: ROUSED, ends: 'rounds', rounds: 5 });
        if (success && state.hasStruck)
          play.emit({ type: 'MoraleChanged', characterId: id, hasStruck: false });
      },
    };
  });

const SCIENCE = 'knowledge:science';

export const planLaying = (play: ShipPlay, { characterId }: Asked<'LayGuns'>) =>
  planWork(play, characterId, (vessel) => {
    if (Object.keys(vessel.ship.guns ?? {}).length === 0) return rule`${vessel} has no guns to lay.`;
    return {
      work: 'lay',
      check: mayTry(play.character(characterId), SCIENCE) ? SCIENCE : 'int',
      difficulty: 15,
      then(success) {
        const until = throughNextTurnOf(play, vessel.id);
        if (success)
          giveCondition(play, vessel.id, {
            key: GUNS_LAID,
            modifiers: [plus(2, 'attack')],
            usedBy: ['attack'],
            ...until,
          });
      },
    };
  });

const CARPENTRY = 'craft:carpentry';

export const planMending = (play: ShipPlay, { characterId }: Asked<'MendLeak'>) =>
  planWork(play, characterId, (vessel) => {
    const {
      id,
      state: { leak },
    } = vessel;
    if (!leak) return rule`${vessel} has no leak.`;
    const work = play.game.combat ? 'pump' : 'mend';
    return {
      work,
      // Anyone can pump.
      check: work === 'pump' && !mayTry(play.character(characterId), CARPENTRY) ? 'str' : CARPENTRY,
      difficulty: LEAKS[leak][work],
      then(success) {
        if (success && work === 'pump') giveCondition(play, id, { key: PUMPING, ends: 'scene' });
        else if (success) play.emit({ type: 'LeakChanged', characterId: id, leak: null });
      },
    };
  });

const SEA_LORE = 'knowledge:sea-lore';

const RUSE_RULES: Record<Ruse, { needs: Trait; feat: string; against: 'sense-motive' | 'notice' }> = {
  confuse: { needs: 'outwits-captains', feat: 'Dangerous Captain', against: 'sense-motive' },
  hide: { needs: 'knows-the-coast', feat: 'Pirate Savvy', against: 'notice' },
  reef: { needs: 'knows-the-coast', feat: 'Pirate Savvy', against: 'sense-motive' },
};

/** G7: for a captain who is hidden the crew rolls, as it does with none. */
function rollAgainstRuse(play: ShipPlay, target: Vessel, ruse: Ruse) {
  const { captain } = target;
  const kind = RUSE_RULES[ruse].against;
  if (!captain || play.isHidden(captain.id))
    return rollOf(target, {
      kind,
      basis: { parts: [['crew-quality', qualityOf(target)]], tags: ['checks', 'd20'] },
      against: null,
    });
  const isWise = ruse === 'confuse' && hasTrait(captain, 'outwits-captains');
  return checkOf(captain, { check: isWise ? SEA_LORE : kind }, { against: null });
}

export function planRuse(play: ShipPlay, { characterId, targetId, ruse }: Asked<'Outwit'>): Refusal | Plan {
  const [vessel, schemer] = [shipOf(play, characterId), play.character(characterId)];
  if (isRefusal(vessel)) return vessel;
  if (vessel.id === targetId) return rule`That is ${schemer}'s own ship.`;
  const { needs, feat } = RUSE_RULES[ruse];
  if (!hasTrait(schemer, needs) && !play.forced) return rule`That takes the feat ${feat}.`;
  const terms = { check: SEA_LORE };
  const refusal =
    whyNotAfloat(play, targetId) ??
    whyNoCheck(play, schemer, terms) ??
    takeAction(play, characterId, 'standard', [targetId]);
  if (refusal) return refusal;
  const opponent = rollAgainstRuse(play, vesselOf(play, targetId), ruse);
  const roll = checkOf(play.character(characterId), terms, {
    against: null,
    opponent,
    sourceId: opponent.characterId,
  });
  return {
    rolls: [roll, opponent],
    resolve() {
      play.emit({ type: 'RuseTried', characterId, targetId, ruse });
      if (!throwCheck(play, roll, terms).success) return;
      if (ruse === 'reef') planHit(play, targetId, { track: 'hull', bonus: [['reef', 12]] }).resolve();
      if (ruse === 'confuse')
        giveCondition(play, targetId, {
          key: OUTWITTED,
          modifiers: [plus(-2, 'defense')],
          ...throughNextTurnOf(play, vessel.id),
        });
    },
  };
}

import { idsOf } from '../../model/targets.ts';
import { isRefusal, rule, stale, subjectsOf, type Mentions, type Refusal } from '../../../engine/index.ts';
import { listed } from '../../../english.ts';
import { required } from '../../../required.ts';
import type { OfType } from '../../../unions.ts';
import type { Switch } from '../../content/conditions/grants.ts';
import { moverOf } from '../../model/carrying.ts';
import type { Character } from '../../model/character.ts';
import { checkName } from '../../model/checks.ts';
import { isFighting } from '../../model/combat.ts';
import { flat, type Part, type Roll } from '../../model/roll.ts';
import { kindOf } from '../../model/sheet.ts';
import { BANDS } from '../../model/terms.ts';
import { unpreviewed, type Plan, type Play } from '../../rules/play/play.ts';
import type { Deciders } from '../../rules/play/topic.ts';
import { takeAction } from '../../rules/steps/actions.ts';
import { checkOf, throwCheck, whyNoCheck } from '../../rules/steps/checks.ts';
import { joinFight, startFight } from '../../rules/steps/fight.ts';
import { canAct, whyCannotAct } from '../../rules/totals/able.ts';
import { bestCheck, mayTry } from '../../rules/totals/basis.ts';
import { whyNoSuchSwitch } from '../../rules/totals/make-roll.ts';
import { hasTrait } from '../../rules/totals/modifiers.ts';
import { mountOf, ridingCheck, steererOf } from '../../rules/totals/mounts.ts';
import { speedOf } from '../../rules/totals/movement.ts';
import type { ChaseCommand } from './commands.ts';
import type { ChaseEvent } from './index.ts';
import { CHASE_DIFFICULTY, chaseState, FARTHEST, placeInChase, SPEEDS, type Chase } from './state.ts';
import { crash, leadFor, running, whyStuck } from './steps.ts';

const NO_CHASE = rule`There is no chase going on. The GM can start one.`;

const groundOf = ({
  terrain,
  obstacles = 'wood',
  mounted,
}: OfType<ChaseCommand, 'StartChase' | 'ChangeTerrain'>) => ({ terrain, obstacles, isMounted: mounted });

/** Z5: everyone on a mount is on one side, which is that of whoever steers it if they are named. */
function sideFrom({ game }: Play, ids: readonly string[], named: readonly string[]): string[] {
  const side = ids.filter((id) => steererOf(game, id) === id || !named.includes(steererOf(game, id)));
  const steerers = side.map((id) => steererOf(game, id));
  const others = Object.values(game.characters).filter(
    (each) => steerers.includes(steererOf(game, each.id)) && canAct(game, each),
  );
  return [...new Set([...side, ...others.map(({ id }) => id)])];
}

function startChase(play: Play<ChaseEvent>, command: OfType<ChaseCommand, 'StartChase'>): Refusal | Plan {
  const { range } = command;
  const named = [...command.characterIds, ...idsOf(command.targets)];
  const [pursuers, quarry] = [
    sideFrom(play, command.characterIds, named),
    sideFrom(play, idsOf(command.targets), named),
  ];
  if (chaseState.of(play.game)) return rule`A chase is already going on.`;
  if (quarry.length === 0 || pursuers.length === 0) return rule`A mount is on the same side as its riders.`;
  const both = quarry.find((id) => pursuers.includes(id));
  if (both !== undefined) return rule`${{ id: both }} cannot both flee and pursue.`;
  const everyone = [...quarry, ...pursuers];
  const unable = everyone.map((id) => whyCannotAct(play.game, play.character(id))).find(Boolean);
  return (
    unable ??
    unpreviewed(() => {
      const { combat } = play.game;
      const behind =
        combat?.order.flatMap(({ characterIds }) => characterIds).filter((id) => !everyone.includes(id)) ??
        [];
      if (behind.length > 0) play.emit({ type: 'LeftCombat', characterIds: behind });
      if (combat)
        joinFight(
          play,
          everyone.filter((id) => !isFighting(play.game, id)),
        );
      else startFight(play, everyone);
      play.emit({ type: 'ChaseBegan', ...groundOf(command) });
      play.emit({
        type: 'ChasePlaced',
        characterIds: quarry,
        position: FARTHEST,
        isQuarry: true,
        range: 'point-blank',
      });
      play.emit({
        type: 'ChasePlaced',
        characterIds: pursuers,
        position: FARTHEST - BANDS.indexOf(range),
        isQuarry: false,
        range,
      });
    })
  );
}

/** One runner's check. `succeeds` throws it. */
interface Attempt {
  roll: Roll;
  succeeds: () => boolean;
}

/** A check by each of those who can make it. It is refused only if none can. */
function planForEach(
  play: Play,
  command: Mentions,
  planOne: (runner: Character, chase: Chase) => Refusal | Attempt,
  conclude: (made: string[], failed: string[], chase: Chase) => void,
): Refusal | Plan {
  const chase = chaseState.of(play.game);
  if (!chase) return NO_CHASE;
  // Z5: a rider runs for the mount.
  const ids = subjectsOf(command).map((id) => (mountOf(play.game, id) ? id : steererOf(play.game, id)));
  const results = [...new Set(ids)].map((id) => {
    if (!placeInChase(play.game, id) || !isFighting(play.game, id))
      return rule`${{ id }} is not in this chase.`;
    return steererOf(play.game, id) === id
      ? planOne(play.character(id), chase)
      : rule`${{ id }} is being carried, and does not hold the reins.`;
  });
  const attempts = results.filter((each): each is Attempt => !isRefusal(each));
  if (attempts.length === 0) return required(results.find(isRefusal), 'reason');
  const rollersOf = (some: Attempt[]) => some.map(({ roll }) => roll.characterId);
  return {
    rolls: attempts.map(({ roll }) => roll),
    resolve() {
      const made = attempts.filter(({ succeeds }) => succeeds());
      conclude(rollersOf(made), rollersOf(attempts.filter((each) => !made.includes(each))), chase);
    },
  };
}

function tellOfSprints(play: Play<ChaseEvent>, ids: string[], success: boolean): void {
  for (const isQuarry of [true, false]) {
    const characterIds = ids.filter((id) => placeInChase(play.game, id)?.isQuarry === isQuarry);
    if (characterIds.length > 0) play.emit({ type: 'Sprinted', characterIds, isQuarry, success });
  }
}

/**
 * Z3, Z5: a sprint's Difficulty, less what a mount or an extra effort gains on the fastest in sight of the other side.
 * G7: that rests on their sheets, and so is as secret as they are, whoever is faster.
 */
function againstTheirSpeed(play: Play, id: string, isQuarry: boolean) {
  const { game } = play;
  if (!mountOf(game, id) && !hasTrait(play.character(id), 'double-speed')) return undefined;
  const others = running(game, !isQuarry)
    .map(([each]) => play.character(moverOf(game, each)))
    .filter((each) => !play.isHidden(each.id));
  const [own, best] = [speedOf(play.character(moverOf(game, id))), Math.max(0, ...others.map(speedOf))];
  const edge = others.length > 0 && own > best ? SPEEDS[own >= 2 * best ? 1 : 0] : undefined;
  return {
    against: [...flat(CHASE_DIFFICULTY), ...termsOf(edge, -1)],
    sourceId: others.find(({ sheet }) => kindOf(sheet) === 'npc')?.id,
  };
}

const termsOf = (speed: Switch | undefined, sign: number): Part[] =>
  speed?.modifiers?.map(({ amount }) => [speed.id, sign * amount]) ?? [];

/** R3. */
function sprint(play: Play<ChaseEvent>, command: OfType<ChaseCommand, 'Sprint'>): Refusal | Plan {
  const planOne = (runner: Character): Refusal | Attempt => {
    const { id } = runner;
    const { position, isQuarry, isBlocked } = required(placeInChase(play.game, id), 'place in the chase');
    if (isBlocked) return rule`${runner} has an obstacle to get past first.`;
    if (!isQuarry && position >= leadFor(play, id)) return rule`${runner} is at point-blank range already.`;
    const claimed = SPEEDS.filter((speed) => command.switches?.includes(speed.id));
    const refusal =
      whyNoSuchSwitch(runner, claimed, command.switches) ??
      (play.forced ? undefined : whyStuck(play, id)) ??
      takeAction(play, id, 'move');
    if (refusal) return refusal;
    const isRiding = mountOf(play.game, id) !== undefined;
    const terms = { check: isRiding ? ridingCheck(runner) : 'str' };
    // Twice as fast is faster too, and counts once.
    const speed = claimed.at(-1);
    const roll = checkOf(play.character(id), terms, {
      tags: isRiding ? [] : ['sprint'],
      bonus: termsOf(speed, 1),
      purpose: isQuarry ? 'pull-away' : 'gain-ground',
      against: flat(CHASE_DIFFICULTY),
      ...(!speed && againstTheirSpeed(play, id, isQuarry)),
    });
    return { roll, succeeds: () => (isRiding ? throwCheck(play, roll, terms) : play.roll(roll)).success };
  };
  return planForEach(play, command, planOne, (made, failed) => {
    tellOfSprints(play, made, true);
    tellOfSprints(play, failed, false);
    for (const id of made) play.emit({ type: 'ChaseMoved', characterId: id, by: 1, why: 'sprint' });
  });
}

const waysPast = ({ carrier }: Character, { isMounted = false }: Chase) =>
  isMounted || carrier?.isSeated ? ['dex', 'ride'] : ['dex', 'acrobatics', 'jump', 'climb'];

const bestWayPast = (runner: Character, chase: Chase) =>
  bestCheck(
    runner,
    waysPast(runner, chase).filter((check) => mayTry(runner, check)),
  );

/** R2. */
function avoid(play: Play<ChaseEvent>, command: OfType<ChaseCommand, 'AvoidObstacle'>): Refusal | Plan {
  const planOne = (runner: Character, chase: Chase): Refusal | Attempt => {
    const { id: characterId } = runner;
    if (!placeInChase(play.game, characterId)?.isBlocked) return stale`${runner} has no obstacle in the way.`;
    const terms = { check: command.check ?? bestWayPast(runner, chase) };
    if (!waysPast(runner, chase).includes(terms.check) && !play.forced)
      return rule`Getting past an obstacle takes ${listed(waysPast(runner, chase).map(checkName), 'or')}.`;
    const refusal = whyNoCheck(play, runner, terms) ?? takeAction(play, characterId, 'move');
    if (refusal) return refusal;
    const roll = checkOf(play.character(characterId), terms, {
      purpose: 'get-past',
      against: flat(CHASE_DIFFICULTY),
    });
    return { roll, succeeds: () => throwCheck(play, roll, terms).success };
  };
  return planForEach(play, command, planOne, (made, failed, chase) => {
    if (made.length > 0) play.emit({ type: 'ObstaclePassed', characterIds: made });
    crash(play, chase, failed);
  });
}

export const chaseDeciders: Deciders<ChaseCommand, ChaseEvent> = {
  StartChase: startChase,
  Sprint: sprint,
  AvoidObstacle: avoid,

  ChangeTerrain(play, command) {
    if (!chaseState.of(play.game)) return NO_CHASE;
    play.emit({ type: 'TerrainChanged', ...groundOf(command) });
  },

  PlaceInChase(play, command) {
    if (!chaseState.of(play.game)) return NO_CHASE;
    const { range, quarry: isQuarry = false } = command;
    const characterIds = [...new Set(subjectsOf(command).map((id) => steererOf(play.game, id)))];
    const outsider = characterIds.find((id) => !isFighting(play.game, id));
    if (outsider !== undefined) return rule`${{ id: outsider }} must join the fight first.`;
    play.emit({
      type: 'ChasePlaced',
      characterIds,
      position:
        leadFor(play, characterIds.find((id) => !play.isHidden(id)) ?? characterIds[0] ?? '') -
        BANDS.indexOf(range),
      isQuarry,
      isMoved: true,
    });
  },

  EndChase(play) {
    if (!chaseState.of(play.game)) return NO_CHASE;
    play.emit({ type: 'ChaseEnded' });
  },
};

import { invalid, rule, type Refusal } from '../../../engine/index.ts';
import { listed } from '../../../english.ts';
import { own } from '../../../own.ts';
import type { OfType } from '../../../unions.ts';
import { GRENADES, listedGear } from '../../content/gear/gear-list.ts';
import { readCount, withOneFewer } from '../../content/gear/gear-names.ts';
import { GRENADE_RULES, type Burst } from '../../content/gear/grenade-rules.ts';
import { clock } from '../../model/game.ts';
import { flat } from '../../model/roll.ts';
import { isObject } from '../../model/sheet.ts';
import { asTargets, idsOf } from '../../model/targets.ts';
import { ownKey } from '../../model/terms.ts';
import type { Plan, Play } from '../../rules/play/play.ts';
import { countThisRound, takeAction } from '../../rules/steps/actions.ts';
import { placeArea, targetsWithin, whyCentreTooFar, whyNoArea } from '../../rules/steps/areas.ts';
import { changeSheet } from '../../rules/steps/change-sheet.ts';
import { befall, give } from '../../rules/steps/deal-outcome.ts';
import { giveCondition } from '../../rules/steps/give-condition.ts';
import { provesImmune } from '../../rules/steps/harm.ts';
import { whyBeyondBand, whyBeyondFeet } from '../../rules/steps/reach.ts';
import { withImpliedConditions } from '../../rules/totals/able.ts';
import { rollOf } from '../../rules/totals/make-roll.ts';
import { hasTrait } from '../../rules/totals/modifiers.ts';
import type { GearCommand } from './commands.ts';
import type { GearEvent } from './events.ts';
import { CLOUDS_EACH, cloudState } from './state.ts';

/** Where no rounds are counted, no one would ever save again. */
const ROUNDS_OUTSIDE_A_FIGHT = 2;

export const facedKey = (grenade: string) => ownKey(`faced-${grenade}`);

const saveAgainst = (play: Play, id: string, { save, purpose }: Burst) =>
  rollOf(withImpliedConditions(play.game, play.character(id)), {
    kind: save.kind,
    purpose,
    against: flat(save.difficulty),
  });

export function faceBurst(play: Play, id: string, burst: Burst, sourceId: string): void {
  const { save, gives: key, damage } = burst;
  if (provesImmune(play, id, save.kind, key, damage && 'weapons')) return;
  if (play.roll(saveAgainst(play, id, burst)).success) return;
  if (damage) {
    const before = play.character(id).damage;
    befall(play, id, { damage }, { sourceId });
    if (play.character(id).damage !== before) give(play, id, { condition: key }, {});
  } else
    giveCondition(play, id, {
      key,
      // With its source, it does not take the place of the same condition from another cause.
      sourceId,
      wearsOff: save.difficulty,
      course: { spent: 0, wait: 1, tests: 0, run: 0, at: play.game.combat ? clock(play.game) : undefined },
      ...(play.game.combat ? { ends: 'scene' } : { ends: 'rounds', rounds: ROUNDS_OUTSIDE_A_FIGHT }),
    });
}

/** Q2: a standard action with no attack roll, and then each who is caught makes their saves. */
export function planThrow(
  play: Play<GearEvent>,
  command: OfType<GearCommand, 'ThrowGrenade'>,
): Refusal | Plan {
  const { characterId, at, except } = command;
  const grenade = listedGear(command.grenade);
  const rules = grenade && own(GRENADE_RULES, grenade.id);
  if (!rules)
    return invalid`Choose ${listed(
      GRENADES.map(({ id }) => id),
      'or',
    )} as the grenade.`;
  const thrower = play.character(characterId);
  const { gear = [] } = thrower.sheet;
  const place = gear.map(readCount).findIndex(({ name, count }) => count > 0 && listedGear(name) === grenade);
  if (place < 0) return rule`${thrower} carries no ${grenade.name.toLowerCase()}.`;
  if (!rules.isSimple && !hasTrait(thrower, 'trained:ninja') && !play.forced)
    return rule`A grenade goes off only for someone with Ninja Weapon Training, which ${thrower} lacks.`;

  const { radius, range, bursts = [], covers, lasts } = rules;
  const area = at && { at, radius };
  const isThere = (id: string) => !play.character(id).dead && !isObject(play.character(id).sheet);
  const caught = targetsWithin(play, idsOf(command.targets ?? []), area, except);
  const [seen, unseen] = [caught.seen.filter(isThere), caught.unseen.filter(isThere)];
  const others = area ? [] : seen.filter((id) => id !== characterId);
  const refusal =
    whyNoArea(play, command) ??
    takeAction(play, characterId, 'standard', seen, bursts.length > 0 ? 'attack' : 'bodily') ??
    whyBeyondBand(play, characterId, others, 'short') ??
    (area
      ? whyCentreTooFar(play, characterId, area, range)
      : whyBeyondFeet(play, characterId, others, range + radius));
  if (refusal) return refusal;

  return {
    area,
    rolls: seen.flatMap((id) => bursts.map((burst) => saveAgainst(play, id, burst))),
    resolve() {
      play.emit({ type: 'GrenadeThrown', characterId, grenadeName: grenade.name, targets: asTargets(seen) });
      placeArea(play, area, seen, unseen);
      const stays = area && (lasts === 'scene' || (lasts !== undefined && play.game.combat !== null));
      const rounds = typeof lasts === 'number' ? lasts : undefined;
      for (const id of [...seen, ...unseen]) {
        if (stays && bursts.length > 0) countThisRound(play, id, facedKey(grenade.id));
        for (const burst of bursts) faceBurst(play, id, burst, characterId);
        // A cloud that stays covers its own, as they come and go.
        if (covers && (!stays || idsOf(command.targets ?? []).includes(id)))
          give(play, id, { condition: covers, rounds }, {});
      }
      if (stays) {
        const [oldest, ...newer] = cloudState
          .of(play.game)
          .filter(({ throwerId }) => throwerId === characterId);
        if (oldest && newer.length + 1 >= CLOUDS_EACH)
          play.emit({ type: 'CloudsCleared', cloudIds: [oldest.id] });
        const until = rounds && clock(play.game) + rounds;
        const cloudId = `g${play.context.seq}`;
        play.emit({ type: 'CloudLaid', characterId, cloudId, grenade: grenade.id, ...area, until, except });
      }
      changeSheet(play, characterId, { gear: withOneFewer(gear, place) });
    },
  };
}

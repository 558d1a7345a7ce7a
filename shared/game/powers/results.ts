import { required } from '../../required.ts';
import { elementsOf } from '../core/catalog.ts';
import { isConscious } from '../core/character.ts';
import { withImpliedConditions } from '../core/condition.ts';
import { hasTrait } from '../core/modifiers.ts';
import type { Play } from '../core/play.ts';
import type { PowerRules } from '../core/power.ts';
import { rollOf } from '../core/rolls.ts';
import { levelForShortfall, treatHighest } from '../core/tracks.ts';
import { landBlow, type Hit } from '../mechanics/attack.ts';
import type { Cast } from '../mechanics/cast.ts';
import {
  afterDodging,
  BARELY_ALIVE,
  harmTags,
  isEnemy,
  recoverNow,
  stabilise,
  takeMark,
  type Blow,
} from '../mechanics/harm.ts';
import { saveDifficulty } from './plan.ts';

/** One character whom a cast has affected. */
interface Affected {
  characterId: string;
  /** How far their save fell short, or 0 if they made none. */
  shortfall: number;
  hit?: Hit;
}

const mark = (play: Play, { caster }: Cast, characterId: string, level: number, lethal = false) =>
  takeMark(play, characterId, level, { lethal, bonus: [], isEnemys: isEnemy(caster) });

/** What a power does, by the `result` in its row. */
export const RESULTS: Record<
  NonNullable<PowerRules['result']>,
  (play: Play, cast: Cast, affected: Affected) => void
> = {
  bruise: (play, cast, { characterId }) => mark(play, cast, characterId, 1),

  strike(play, cast, { characterId, shortfall }) {
    const wasAwake = isConscious(play.character(characterId));
    mark(play, cast, characterId, levelForShortfall(shortfall), cast.request.lethal);
    if (wasAwake && hasTrait(cast.caster, 'drains')) recoverNow(play, cast.caster.id);
  },

  stun: (play, cast, { characterId, shortfall }) =>
    mark(play, cast, characterId, Math.min(4, 1 + Math.floor(shortfall / 5))),

  blast(play, cast, { characterId, hit }) {
    const { caster, request, workingRanks } = cast;
    const type = request.element ?? elementsOf(caster.sheet)[0];
    const blow: Blow = {
      lethal: type !== 'water' && type !== 'wind',
      type,
      bonus: [[`${type ?? 'elemental'}-blast`, workingRanks - 5]],
    };
    const victim = withImpliedConditions(play.game, play.character(characterId));
    const dodge =
      request.widen &&
      rollOf(victim, {
        kind: 'reflex',
        tags: harmTags(type),
        against: saveDifficulty(cast),
        sourceId: caster.id,
      });
    const left = dodge ? afterDodging(victim, blow, play.roll(dodge).success) : blow;
    if (left) landBlow(play, required(hit, 'hit'), left);
  },

  restore: (play, _cast, { characterId }) =>
    play.endConditions(characterId, ({ key }) => key === 'severed', 'ended'),

  quench: (play, _cast, { characterId }) =>
    play.endConditions(characterId, ({ key }) => key === 'burning', 'ended'),

  revive(play, _cast, { characterId }) {
    if (play.character(characterId).dead) play.emit({ type: 'Revived', characterId, marks: BARELY_ALIVE });
  },
};

export function heal(play: Play, characterId: string): void {
  const { dead, damage } = play.character(characterId);
  const healing = treatHighest(damage);
  if (dead || !healing) return;
  if (damage.dying) stabilise(play, characterId);
  else play.emit({ type: 'MarkHealed', characterId, ...healing });
}

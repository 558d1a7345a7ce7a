import type { PowerRules } from '../../content/powers/power-rules.ts';
import { isConscious } from '../../model/character.ts';
import { isAlwaysOn, type Condition } from '../../model/condition.ts';
import { levelForShortfall, treatHighest } from '../../model/tracks.ts';
import type { Play } from '../../rules/play/play.ts';
import type { Cast } from '../../rules/steps/cast.ts';
import { BARELY_ALIVE, recoverNow, stabilise, takeMark } from '../../rules/steps/harm.ts';
import { hasTrait } from '../../rules/totals/modifiers.ts';
import { isFoe } from '../../rules/totals/side.ts';

/** `shortfall` is how far the character's save fell short, or 0 if they made none. */
type Result = (play: Play, cast: Cast, characterId: string, shortfall: number) => void;

const mark = (play: Play, { caster }: Cast, characterId: string, level: number, lethal = false) =>
  takeMark(play, characterId, level, { lethal, bonus: [], isEnemys: isFoe(play.game, caster) });

/** What a power does, by the `result` in its row. */
export const RESULTS: Record<NonNullable<PowerRules['result']>, Result> = {
  bruise: (play, cast, characterId) => mark(play, cast, characterId, 1),

  strike(play, cast, characterId, shortfall) {
    const wasAwake = isConscious(play.character(characterId));
    mark(play, cast, characterId, levelForShortfall(shortfall), cast.request.lethal);
    if (wasAwake && hasTrait(cast.caster, 'drains')) recoverNow(play, cast.caster.id);
  },

  stun: (play, cast, characterId, shortfall) =>
    mark(play, cast, characterId, Math.min(4, 1 + Math.floor(shortfall / 5))),

  restore: (play, _cast, characterId) =>
    play.endConditions(characterId, ({ key }) => key === 'severed', 'ended'),

  quench: (play, _cast, characterId) =>
    play.endConditions(characterId, ({ key }) => key === 'burning', 'ended'),

  revive(play, _cast, characterId) {
    if (play.character(characterId).dead) play.emit({ type: 'Revived', characterId, marks: BARELY_ALIVE });
  },
};

/** Z2: what else a healing power ends, for a caster with the feats for it, if its check is good enough. */
export function cureIlls(play: Play, { caster }: Cast, characterId: string, check: number): void {
  const difficultyOf = ({ key, dose, cure = 10 }: Condition) => {
    if (key === 'ability-drained') return hasTrait(caster, 'cures-drain') ? cure : undefined;
    if (!hasTrait(caster, 'cures-ills') || key === 'envenomed') return undefined;
    return key === 'blinded' || key === 'deafened' ? 15 : dose?.difficulty;
  };
  play.endConditions(
    characterId,
    (each) => !isAlwaysOn(each) && check >= (difficultyOf(each) ?? Infinity),
    'ended',
  );
}

export function heal(play: Play, characterId: string): void {
  const { dead, damage } = play.character(characterId);
  const healing = treatHighest(damage);
  if (dead || !healing) return;
  if (damage.dying) stabilise(play, characterId);
  else play.emit({ type: 'MarkHealed', characterId, ...healing });
}

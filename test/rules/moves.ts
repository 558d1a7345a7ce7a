import type { Cause } from '../../shared/game/model/distraction-causes.ts';
import type { Ending } from '../../shared/game/model/effect.ts';
import type { DieName } from '../../shared/game/model/roll.ts';
import type { SheetChanges } from '../../shared/game/model/sheet.ts';
import type { Mark } from '../../shared/game/model/tracks.ts';
import type { GameCommand } from '../../shared/game/topics/index.ts';
import type { OfType } from '../../shared/unions.ts';
import { goran, kana } from './company.ts';
import type { Envelope, Expected, Move } from './scene.ts';

export type Options<Type extends GameCommand['type']> = Partial<Omit<OfType<GameCommand, Type>, 'type'>> &
  Envelope;

// Kana casts and Goran uses Ki, unless the options name someone else.

export const on = (...ids: string[]) => ({ targets: ids.map((characterId) => ({ characterId })) });

export const cast = (power: string, options?: Options<'CastPower'>): Move => ({
  type: 'CastPower',
  characterId: kana,
  power,
  ...options,
});

export const finish = (options?: Envelope): Move => ({
  type: 'FinishCasting',
  characterId: kana,
  ...options,
});

export const spend = (ranks: number): Move => ({ type: 'SpendRanksOnResilience', characterId: kana, ranks });

export const maintain =
  (power: string, options?: Options<'MaintainPower'>): Move =>
  (scene) => ({
    type: 'MaintainPower',
    characterId: kana,
    effectId: scene.effectId(power),
    action: 'standard',
    ...options,
  });

export const drop =
  (power: string, characterId: string = kana): Move =>
  (scene) => ({ type: 'DropPower', characterId, effectId: scene.effectId(power) });

export const distract = (cause: Cause, options?: Options<'Distract'>): Move => ({
  type: 'Distract',
  characterId: kana,
  cause,
  ...options,
});

export const edit = (characterId: string, sheet: SheetChanges): Move => ({
  type: 'UpdateCharacter',
  characterId,
  sheet,
});

export const adjust = (characterId: string, options: Options<'AdjustCharacter'>): Move => ({
  type: 'AdjustCharacter',
  characterId,
  ...options,
});

export const attack = (characterId: string, targetId: string, options?: Options<'Attack'>): Move => ({
  type: 'Attack',
  characterId,
  targetId,
  lethal: true,
  ...options,
});

/** A blow whose Toughness save, for someone with +0, is missed by just this much. */
export const blow = (characterId: string, missedBy: number, lethal = false): Move => ({
  type: 'DealDamage',
  characterId,
  damageBonus: missedBy - 5,
  lethal,
  dice: { toughness: 10 },
});

/** A fight in which they act in this order. */
export const fight = (...characterIds: string[]): Move => ({
  type: 'StartCombat',
  characterIds,
  dice: Object.fromEntries(characterIds.map((id, index) => [`initiative:${id}`, 20 - 4 * index])),
});

export const endTurn = (characterId: string, options?: Envelope): Move => ({
  type: 'EndTurn',
  characterId,
  ...options,
});

/** Some rounds of a fight that Kana is alone in. */
export const rounds = (count: number) => Array.from({ length: count }, () => endTurn(kana));

export const END_SCENE: Move = { type: 'EndScene' };

export const invent = (options: Options<'AttemptKiInvention'>): Move => ({
  type: 'AttemptKiInvention',
  characterId: goran,
  name: 'Wave',
  ...options,
});

export const improve =
  (options: Options<'AttemptKiInvention'>): Move =>
  (scene) => ({
    type: 'AttemptKiInvention',
    characterId: goran,
    techniqueId: scene.card(goran).techniques[0]?.id,
    ...options,
  });

export const teach = (options: Options<'LearnFromTeacher'>): Move => ({
  type: 'LearnFromTeacher',
  characterId: goran,
  name: 'Wave',
  ...options,
});

export const unleash =
  (options?: Options<'UseTechnique'>): Move =>
  (scene) => ({
    type: 'UseTechnique',
    characterId: goran,
    techniqueId: scene.card(goran).techniques[0]?.id ?? 'none',
    ...options,
  });

// The events that tests expect most.

const roll =
  (success: boolean) =>
  (name: DieName, total?: number, difficulty?: number): Expected => ({
    type: 'DieRolled',
    name,
    success,
    ...(total !== undefined && { total, difficulty }),
  });

export const made = roll(true);
export const failed = roll(false);

/** A roll with no Difficulty. */
export const rolled = (name: DieName, total: number): Expected => ({
  type: 'DieRolled',
  name,
  total,
  success: null,
});

export const marked = (characterId: string, mark: Mark): Expected => ({ type: 'Marked', characterId, mark });

export const ended = (powerName: string, cause: Ending): Expected => ({
  type: 'EffectEnded',
  powerName,
  cause,
});

export const turnOf = (...characterIds: string[]): Expected => ({ type: 'TurnStarted', characterIds });

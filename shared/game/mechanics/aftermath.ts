import { own } from '../../own.ts';
import type { OfType } from '../../unions.ts';
import { isConscious, type Character } from '../core/character.ts';
import { actingIn, usesThisRound } from '../core/combat.ts';
import { conditionRules } from '../core/condition-list.ts';
import { givesControl } from '../core/control.ts';
import { linksBetween } from '../core/links.ts';
import type { Threat } from '../core/outcome.ts';
import type { Play } from '../core/play.ts';
import { flat, sum } from '../core/roll.ts';
import { rollOf } from '../core/rolls.ts';
import type { GameEvent } from '../topics.ts';
import { countThisRound } from './actions.ts';
import { freeFrom } from './ending.ts';
import { takeFatigue } from './fatigue.ts';
import { face } from './outcomes.ts';
import { removeCharacter } from './roster.ts';

const DEATHCRY: Threat = { save: { kind: 'will', difficulty: 20 }, gives: { condition: 'dazed', rounds: 1 } };

/** W2: what one event sets off, among conditions and lasting powers. */
export function followEvent(play: Play, event: GameEvent): void {
  const character = 'characterId' in event ? own(play.game.characters, event.characterId) : undefined;
  if (!character) return;
  if (event.type === 'ConditionsEnded' && event.cause !== 'replaced')
    afterConditions(play, character, event.conditions);
  if (event.type === 'DieRolled') afterRoll(play, event);
  if (event.type !== 'Died') return;
  for (const other of Object.values(play.game.characters))
    if (
      other.id !== character.id &&
      isConscious(other) &&
      linksBetween(play.game, other.id, { characterId: character.id }).length > 0
    ) {
      play.emit({ type: 'DeathFelt', characterId: other.id });
      play.onTheClock(`death-of-${character.id}`, () => face(play, other.id, DEATHCRY, {}));
    }
}

function afterConditions(play: Play, bearer: Character, ended: readonly { id: string; key: string }[]): void {
  for (const { id, key } of ended) {
    const { tires } = conditionRules(key);
    if (tires === undefined || !isConscious(play.character(bearer.id))) continue;
    const save = rollOf(play.character(bearer.id), {
      kind: 'fortitude',
      purpose: 'bear-the-strain',
      against: flat(tires),
    });
    play.onTheClock(`end-of-${id}`, () => {
      if (!play.roll(save).success) takeFatigue(play, bearer.id);
    });
  }
  const isHeld = bearer.conditions.some(
    ({ key }) => conditionRules(key).outlasts === 'removal' && givesControl(key),
  );
  if (ended.some(({ key }) => conditionRules(key).isAllThatHolds) && !isHeld)
    removeCharacter(play, bearer.id);
}

function afterRoll(
  play: Play,
  { characterId, targetId, kind, name, die, bonus, purpose }: OfType<GameEvent, 'DieRolled'>,
): void {
  play.endConditions(
    characterId,
    ({ key }) => {
      const { escape } = conditionRules(key);
      return escape?.checks.includes(kind) && die + sum(bonus) >= escape.difficulty;
    },
    'ended',
  );
  const target =
    name === 'attack' && purpose !== 'aid' ? own(play.game.characters, targetId ?? '') : undefined;
  // A clouded mind clears when the one whom it overlooks attacks it.
  for (const { sourceId, traits, effectId = '' } of target?.conditions ?? []) {
    const effect = own(play.game.effects, effectId);
    if (effect && sourceId === characterId && traits?.includes('overlooks'))
      freeFrom(play, effect, [{ characterId: targetId }], 'broken');
  }
}

/** What conditions such as burning do as their bearer's turn starts. */
export function faceOrdeals(play: Play): void {
  const { combat } = play.game;
  for (const id of combat ? actingIn(combat) : []) {
    const ordeals = play.character(id).conditions.filter(({ key }) => conditionRules(key).eachTurn);
    const isFresh = play.events.some(
      (event) => event.type === 'TurnStarted' && event.characterIds.includes(id),
    );
    if (ordeals.length === 0 || !isFresh || usesThisRound(combat, id, 'ordeal') > 0) continue;
    countThisRound(play, id, 'ordeal');
    for (const { id: conditionId, key, sourceId } of ordeals)
      play.onTheClock(conditionId, () => {
        if (face(play, id, conditionRules(key).eachTurn ?? {}, { sourceId }))
          play.endConditions(id, (each) => each.id === conditionId, 'ended');
      });
  }
}

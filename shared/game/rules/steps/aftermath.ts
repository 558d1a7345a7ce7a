import { idsOf } from '../../../engine/index.ts';
import { own } from '../../../own.ts';
import { required } from '../../../required.ts';
import type { OfType } from '../../../unions.ts';
import { listedPower, powerAs, rowFor } from '../../content/powers/find-power.ts';
import { isConscious, type Character } from '../../model/character.ts';
import { actingIn, usesThisRound } from '../../model/combat.ts';
import { conditionRules } from '../../content/conditions/condition-list.ts';
import { withImpliedConditions } from '../../model/condition.ts';
import { givesControl } from '../totals/controller.ts';
import { castBy, type Effect } from '../../model/effect.ts';
import { linksBetween } from '../totals/links.ts';
import type { Threat } from '../../content/conditions/outcome.ts';
import type { Play } from '../play/play.ts';
import { flat, sum } from '../../model/roll.ts';
import { rollOf } from '../totals/make-roll.ts';
import type { GameEvent } from '../../topics/index.ts';
import { countThisRound } from './actions.ts';
import { passesThrough } from './attack.ts';
import { freeFrom } from './ending.ts';
import { takeFatigue } from './fatigue.ts';
import { harmTags } from './harm.ts';
import { face } from './deal-outcome.ts';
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

/** A power that recurs, such as a wind, calls for its save again from each who is in it. */
function strikeAgain(play: Play, effect: Effect): void {
  const { id: effectId, casterId: sourceId, powerName: name, save, recurs = 0 } = effect;
  const power = powerAs(required(listedPower(effect.power), 'such power'), effect.choice);
  const { damage, gives } = rowFor(power, recurs) ?? {};
  if (!save || !(damage ?? gives)) return;
  for (const id of idsOf(effect.targets)) {
    if (play.character(id).dead || passesThrough(play, sourceId, id)) continue;
    const roll = rollOf(withImpliedConditions(play.game, play.character(id)), {
      kind: save.kind,
      tags: harmTags(power.harm),
      purpose: 'resist',
      detail: name,
      against: flat(save.difficulty),
      sourceId,
    });
    if (face(play, id, { save, damage, gives }, { sourceId, effectId, name }, roll))
      play.endConditions(id, (each) => each.effectId === effectId, 'ended');
  }
}

/** What a turn's start brings: conditions such as burning to their bearer, and a caster's wind to those in it. */
export function faceOrdeals(play: Play): void {
  const { combat } = play.game;
  for (const id of combat ? actingIn(combat) : []) {
    const ordeals = play.character(id).conditions.filter(({ key }) => conditionRules(key).eachTurn);
    const recurring = castBy(play.game, id).filter(({ recurs }) => recurs !== undefined);
    const isFresh = play.events.some(
      (event) => event.type === 'TurnStarted' && event.characterIds.includes(id),
    );
    if (ordeals.length + recurring.length === 0 || !isFresh || usesThisRound(combat, id, 'ordeal') > 0)
      continue;
    countThisRound(play, id, 'ordeal');
    for (const { id: conditionId, key, sourceId } of ordeals)
      play.onTheClock('ordeal', () => {
        if (face(play, id, conditionRules(key).eachTurn ?? {}, { sourceId }))
          play.endConditions(id, (each) => each.id === conditionId, 'ended');
      });
    for (const { id: effectId } of recurring) {
      // An ordeal may just have broken the caster's hold on it.
      const effect = own(play.game.effects, effectId);
      if (effect) play.onTheClock(effectId, () => strikeAgain(play, effect));
    }
  }
}

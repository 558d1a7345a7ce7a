import type { Refusal } from '../../../engine/index.ts';
import { LIMITS } from '../../../limits.ts';
import { own } from '../../../own.ts';
import { findPower, listedPower, unknownPower } from '../../content/powers/find-power.ts';
import type { PowerRules } from '../../content/powers/power-rules.ts';
import { carriedBy } from '../../model/carrying.ts';
import type { Character } from '../../model/character.ts';
import { isFighting } from '../../model/combat.ts';
import type { Condition } from '../../model/condition.ts';
import type { Game } from '../../model/game.ts';
import { knownPower, type SheetChanges } from '../../model/sheet.ts';
import type { Play } from '../play/play.ts';
import { controllerOf } from '../totals/controller.ts';
import { endEffect, freeFrom } from './ending.ts';
import { loseCast } from './distraction.ts';
import { setDown } from './placing.ts';

export function whyUnknownPower(game: Game, { powers }: SheetChanges): Refusal | undefined {
  const unknown = powers?.find(({ power }) => !findPower(game.homemade, power));
  return unknown && unknownPower(unknown.power);
}

/** G7: a power, unless it is a home-made one that the player who names it has had no way to see. */
export function powerKnownTo(play: Play, id: string): PowerRules | undefined {
  const { game, context } = play;
  const isOnShow = (character: Character) => {
    const controller = own(game.characters, controllerOf(character) ?? '');
    return (
      knownPower(character.sheet, id) && [character, controller].some((each) => each && !play.isSecret(each))
    );
  };
  // What a player may name is checked once, like any other permission.
  const mayName = !context.byPlayer || context.again !== undefined || listedPower(id) !== undefined;
  return mayName || Object.values(game.characters).some(isOnShow) ? findPower(game.homemade, id) : undefined;
}

export function roomForCharacters(play: Play): number {
  const ids = Object.keys(play.game.characters);
  const room = LIMITS.charactersPerTable - ids.length;
  if (!play.context.byPlayer) return room;
  return Math.min(room, LIMITS.charactersForPlayers - ids.filter((id) => !play.isHidden(id)).length);
}

/** Takes a character out of the game, with all that hangs on them. */
export function removeCharacter(play: Play, characterId: string): void {
  for (const { id } of Object.values(play.game.characters)) {
    const hangsOnThem = ({ turnOf, versusId, hold, sourceId }: Condition) =>
      [turnOf, versusId, hold && sourceId].includes(characterId);
    if (id !== characterId) play.endConditions(id, hangsOnThem, 'ended');
  }
  for (const effect of play.game.effects) {
    if (effect.casterId === characterId) endEffect(play, effect, 'removed');
    else freeFrom(play, effect, [{ characterId }], 'removed');
  }
  // With no target left, a cast would fall on its own caster.
  for (const { id, casting } of Object.values(play.game.characters)) {
    const [only, ...others] = casting?.request.targets ?? [];
    if (only?.characterId === characterId && others.length === 0) loseCast(play, id, 'targetless');
  }
  for (const { id } of carriedBy(play.game, characterId)) setDown(play, id, true);
  setDown(play, characterId);
  if (isFighting(play.game, characterId)) play.emit({ type: 'LeftCombat', characterIds: [characterId] });
  play.emit({ type: 'CharacterRemoved', characterId });
}

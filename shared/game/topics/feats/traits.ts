import type { SpecialAttack } from '../../content/creatures/creature-trait.ts';
import type { Character } from '../../model/character.ts';
import { mindOf } from '../../model/sheet.ts';
import { asTargets, idsOf } from '../../model/targets.ts';
import { rule, type Refusal } from '../../../engine/index.ts';
import { titled } from '../../../english.ts';
import type { OfType } from '../../../unions.ts';
import { radiusOf, SQUARE } from '../../model/geometry.ts';
import { holdBetween } from '../../content/actions/maneuver-list.ts';
import { creatureTraitsOf, specialAttacksOf } from '../../content/creatures/find-trait.ts';
import type { Plan, Play } from '../../rules/play/play.ts';
import { takeAction } from '../../rules/steps/actions.ts';
import { caughtIn, placeArea, targetsWithin, whyNoArea } from '../../rules/steps/areas.ts';
import { passesThrough } from '../../rules/steps/attack.ts';
import { face, faceRiders, saveAgainst } from '../../rules/steps/deal-outcome.ts';
import { keepHold } from '../../rules/steps/holds.ts';
import { mappedToken, whyBeyondBand, whyBeyondFeet } from '../../rules/steps/reach.ts';
import { ridersOn } from '../../rules/totals/modifiers.ts';
import { reachOf, speedOf } from '../../rules/totals/movement.ts';
import type { FeatCommand, FeatEvent } from './index.ts';

/** B5: how far a special attack goes on the map. One that states no distance goes by its band, as in a chase (R1). */
function feetOf(user: Character, { feet, band, needsHold, isOnTheMove }: SpecialAttack): number {
  if (needsHold) return Infinity;
  const near = reachOf(user.sheet) + (isOnTheMove ? 2 * speedOf(user) : 0);
  return feet ?? { 'point-blank': near, short: 40, medium: 60, long: Infinity, extreme: Infinity }[band];
}

/** E3: a creature's special attack, on each target in turn. */
export function planTrait(play: Play, command: OfType<FeatCommand, 'UseTrait'>): Refusal | Plan {
  const { characterId, trait, targets = [], at, except = [] } = command;
  const special = specialAttacksOf(play.character(characterId).sheet).find(({ id }) => id === trait);
  if (!special) return rule`${{ id: characterId }} has no special attack called ${titled(trait)}.`;
  const { name, attack } = special;
  if (at && !attack.isAround) return rule`${name} does not fall on all around. Choose its targets.`;
  const area = at && { at: mappedToken(play, characterId)?.at ?? at, radius: attack.feet ?? 0 };
  const named = attack.isOnSelf ? [characterId] : idsOf(targets);
  const { seen: targetIds, unseen } = targetsWithin(play, named, area, [characterId, ...except]);
  const refusal =
    whyNoArea(play, command) ??
    takeAction(play, characterId, attack.action, targetIds, 'attack') ??
    whyBeyondBand(play, characterId, targetIds, attack.band) ??
    whyBeyondFeet(play, characterId, area ? [] : targetIds, feetOf(play.character(characterId), attack));
  if (refusal) return refusal;
  const loose = targetIds.find((id) => !holdBetween(play.character(characterId), id, true));
  if (attack.needsHold && loose !== undefined && !play.forced)
    return rule`${{ id: characterId }} must be holding ${{ id: loose }} first. Grapple them.`;
  const saves = targetIds.map((id) => saveAgainst(play.game, play.character(id), attack, characterId));
  return {
    area,
    rolls: saves.flatMap((save) => (save && !play.character(save.characterId).dead ? save : [])),
    resolve() {
      play.emit({
        type: 'TraitUsed',
        characterId,
        traitName: name,
        targets: attack.isOnSelf ? [] : asTargets(targetIds),
      });
      placeArea(play, area, targetIds, unseen);
      for (const [index, targetId] of [...targetIds, ...unseen].entries()) {
        if (attack.onlyMind && mindOf(play.character(targetId).sheet) !== attack.onlyMind) continue;
        if (attack.save?.kind !== 'will' && passesThrough(play, characterId, targetId)) continue;
        if (attack.needsHold && targetId !== characterId) keepHold(play, { characterId, targetId }, false);
        const was = play.character(targetId);
        face(play, targetId, attack, { sourceId: characterId, name }, saves[index]);
        // Z2: a swarm's poison comes with its stings.
        const venoms = ridersOn(play.character(characterId), ['attack']).filter(({ gives }) => gives?.dose);
        faceRiders(play, was, venoms, characterId);
      }
    },
  };
}

const THROES_FEET = 10;

/** E3: what a creature's death does to those near it. Off the map the GM says who they are, and so for one who is hidden (G7). */
export function dieInThroes(play: Play<FeatEvent>, { characterId }: { characterId: string }): void {
  const throes = creatureTraitsOf(play.character(characterId).sheet).find((each) => each.throes)?.throes;
  if (!throes) return;
  const token = play.isHidden(characterId) ? undefined : mappedToken(play, characterId);
  play.emit({ type: 'ThroesBegan', characterId, isMeasured: token !== undefined });
  if (!token) return;
  const area = { at: token.at, radius: THROES_FEET + radiusOf(token) - SQUARE / 2 };
  const { seen, unseen } = caughtIn(play, area);
  placeArea(play, area, seen, unseen);
  play.onTheClock(`throes-of-${characterId}`, () => {
    for (const id of [...seen, ...unseen])
      if (!passesThrough(play, characterId, id)) face(play, id, throes, { sourceId: characterId });
  });
}

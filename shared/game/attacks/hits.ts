import { isConscious, type Character } from '../core/character.ts';
import { isFighting, usesThisRound } from '../core/combat.ts';
import { hasTrait } from '../core/modifiers.ts';
import type { Play } from '../core/play.ts';
import { flat, largest, parts, type Part } from '../core/roll.ts';
import { rollOf, switchedOn } from '../core/rolls.ts';
import { damageBasis } from '../core/strikes.ts';
import type { Rider } from '../core/traits.ts';
import { UNARMED } from '../core/weapon-list.ts';
import { countThisRound } from '../mechanics/actions.ts';
import { blowOf, damageOfHit, type Hit } from '../mechanics/attack.ts';
import { giveCondition, throughThisTurnOf } from '../mechanics/conditions.ts';
import { takeBlow, takeMark, type Blow } from '../mechanics/harm.ts';

interface Landing {
  lethal: boolean;
  /** What this one attack adds to its damage. */
  extra: Part[];
  isCoupDeGrace?: boolean;
}

const ridersOf = ({ strike, switches }: Hit) =>
  [strike.weapon, ...switches].flatMap((each) => each?.rider ?? []);

/** What comes of a weapon's hits on one target. Two that land together are one blow, 2 harder than the better (A4). */
export function landHits(play: Play, hits: readonly Hit[], { lethal, extra, isCoupDeGrace }: Landing): void {
  const [first] = hits;
  if (!first) return;
  const { targetId, strike } = first;
  const wasUp = isUp(play.character(targetId));
  const [damage, ...others] = hits
    .filter((hit) => !ridersOf(hit).some(({ harmless }) => harmless))
    .map((hit) => damageOfHit(play, hit, damageBasis(hit.attacker, hit.strike.weapon), isCoupDeGrace));
  if (damage) {
    const blow = blowOf(
      play,
      first,
      parts(...largest(damage, ...others), ['both-hit', 2 * others.length], ...extra),
      lethal,
    );
    if (switchedOn(first.switches, 'stuns')) stun(play, targetId, blow);
    else if (isCoupDeGrace) finishOff(play, targetId, blow);
    else takeBlow(play, targetId, blow);
  }
  for (const rider of new Set(hits.flatMap(ridersOf))) applyRider(play, first, rider);
  if (strike.reach === 'melee') followUp(play, first, wasUp);
}

const isUp = (character: Character) => isConscious(character) && !character.damage.disabled;

const fortitudeAgainst = (play: Play, victimId: string, { bonus, sourceId }: Blow) =>
  play.roll(
    rollOf(play.character(victimId), { kind: 'fortitude', against: parts(['base', 10], ...bonus), sourceId }),
  );

/** A4: whoever is marked by a coup de grace saves, or goes straight to the top of the track. */
function finishOff(play: Play, victimId: string, blow: Blow): void {
  const { damage } = play.character(victimId);
  takeBlow(play, victimId, blow);
  const victim = play.character(victimId);
  if (
    victim.damage === damage ||
    victim.dead ||
    victim.damage.dying ||
    (victim.damage.unconscious && !blow.lethal)
  )
    return;
  if (!fortitudeAgainst(play, victimId, blow).success) takeMark(play, victimId, 4, blow);
}

function stun(play: Play, victimId: string, blow: Blow): void {
  const { success, shortfall } = fortitudeAgainst(play, victimId, blow);
  if (success) return;
  if (shortfall >= 10) takeMark(play, victimId, 4, { ...blow, lethal: false });
  else
    giveCondition(play, victimId, {
      key: shortfall >= 5 ? 'stunned' : 'dazed',
      sourceId: blow.sourceId,
      ends: 'rounds',
      rounds: 1,
    });
}

function applyRider(
  play: Play,
  { targetId, attack: { characterId: sourceId } }: Hit,
  { gives, save }: Rider,
): void {
  const target = play.character(targetId);
  if (
    target.dead ||
    (save && play.roll(rollOf(target, { kind: save.kind, against: flat(save.difficulty), sourceId })).success)
  )
    return;
  giveCondition(play, targetId, { key: gives, sourceId, ends: 'scene' });
}

/** The free attacks that feats give after a melee hit. Outside a fight every attack is free. */
function followUp(play: Play, { targetId, attack: { characterId }, strike }: Hit, wasUp: boolean): void {
  if (!isFighting(play.game, characterId)) return;
  const attacker = play.character(characterId);
  const opening = { key: 'opening', ...throughThisTurnOf(characterId) } as const;
  const mayCleave = hasTrait(
    attacker,
    usesThisRound(play.game.combat, characterId, 'cleave') > 0 ? 'cleaves-again' : 'cleaves',
  );
  if (wasUp && !isUp(play.character(targetId)) && mayCleave) {
    countThisRound(play, characterId, 'cleave');
    giveCondition(play, characterId, { ...opening, detail: 'another blow', traits: ['free:melee'] });
  } else if ((strike.weapon ?? UNARMED) === UNARMED && hasTrait(attacker, 'grabs')) {
    giveCondition(play, characterId, {
      ...opening,
      detail: 'a grapple',
      traits: ['free:grapple'],
      versusId: targetId,
    });
  }
}

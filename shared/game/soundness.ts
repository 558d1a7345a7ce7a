import { MAP_LIMITS } from './model/map.ts';
import { idsOf } from './model/targets.ts';
import { LIMITS } from '../limits.ts';
import { own } from '../own.ts';
import { findPower } from './content/powers/find-power.ts';
import { carriersOf } from './model/carrying.ts';
import type { Character } from './model/character.ts';
import type { Effect } from './model/effect.ts';
import type { Game } from './model/game.ts';
import { fitsTrack } from './model/tracks.ts';
import { countOffers } from './rules/steps/bring.ts';
import { canAct } from './rules/totals/able.ts';
import { cutOffFrom } from './rules/totals/links.ts';
import { STATES } from './topics/index.ts';

/** Far more than a sheet holds, since its skills can be swapped within a scene. */
const MOST_STUNT_SKILLS = LIMITS.importRecordKeys;

/** Those who may have a flaw that they did not have in a sound game. A caster's power can depend on others. */
function suspectsIn({ characters }: Game, sound?: Game): Character[] {
  const [now, before] = [Object.values(characters), Object.values(sound?.characters ?? {})];
  const suspects: Character[] = [];
  for (const [index, character] of now.entries()) {
    const was = before[index];
    if (character === was && !character.casting) continue;
    if (was && was.id !== character.id) return now;
    suspects.push(character);
  }
  // Anyone may still name someone who has gone.
  return now.length < before.length ? now : suspects;
}

/** What is wrong with a game that no legal play could have reached, or nothing. */
export function flawIn(game: Game, sound?: Game): string | undefined {
  const { characters, effects, combat, topics } = game;
  const suspects = suspectsIn(game, sound);
  const isAnyMissing = (ids: (string | undefined)[]) =>
    ids.some((id) => id !== undefined && !own(characters, id));

  if (Object.keys(characters).length > LIMITS.charactersPerTable) return 'there are too many characters';
  if (effects.length > LIMITS.lastingPowersPerTable) return 'there are too many lasting powers';
  const offers = suspects.some(({ offers }) => offers.length > 0) ? countOffers(game) : 0;
  if (Math.max(game.homemade.length, offers) > LIMITS.homemadePowersPerTable)
    return 'there are too many home-made powers';
  if (game.sessions.length > LIMITS.sessionsPerTable) return 'there are too many sessions';
  if ((game.map?.sketches.length ?? 0) > MAP_LIMITS.sketches) return 'there are too many sketches';

  const fighters: string[] = [];
  for (const place of combat?.order ?? []) fighters.push(...place.characterIds);
  if (
    isAnyMissing(fighters) ||
    effects.some(({ casterId, targets }) => isAnyMissing([casterId, ...idsOf(targets)])) ||
    suspects.some((character) => isAnyMissing(namedBy(character)))
  )
    return 'it names a character who is not there';
  if (new Set(fighters).size < fighters.length) return 'someone is in the turn order twice';

  let flaw: string | undefined;
  for (const character of suspects) flaw ??= flawInCharacter(game, character);
  for (const effect of effects) flaw ??= flawInEffect(game, effect);
  for (const state of STATES) flaw ??= state.flawIn?.(topics[state.name], game);
  return flaw;
}

const namedBy = ({ casting, restrike, conditions, asked, carrier, leaderId }: Character) => [
  carrier?.id,
  restrike?.targetId,
  leaderId,
  ...[...conditions, ...asked].map(({ sourceId }) => sourceId),
  ...idsOf(casting?.request.targets ?? []),
];

function flawInCharacter(game: Game, character: Character): string | undefined {
  const { casting, damage, ki, conviction, techniques } = character;
  if (!fitsTrack(damage)) return 'the marks do not fit the damage track';
  if (carriersOf(game, character.id).includes(character.id)) return 'someone carries their own carrier';
  if (ki < 0 || conviction < 0) return 'Ki or Conviction falls below zero';
  if (techniques.length > LIMITS.techniquesPerCharacter) return 'a character has too many techniques';
  if (character.conditions.length > LIMITS.conditionsPerCharacter)
    return 'a character has too many conditions';
  if (character.asked.length > LIMITS.checksAskedPerCharacter)
    return 'a character has too many checks waiting';
  if (Object.keys(character.stunts).length > MOST_STUNT_SKILLS)
    return 'a character has made stunts with too many skills';
  if (casting && !findPower(game.homemade, casting.request.power)) return 'an unknown power is being cast';
  if (casting && !canAct(game, character)) return 'someone helpless is casting';
  return undefined;
}

function flawInEffect(game: Game, effect: Effect): string | undefined {
  const { casterId, upkeep } = effect;
  const caster = own(game.characters, casterId);
  if (upkeep && caster && !canAct(game, caster)) return 'someone helpless keeps a power up';
  return cutOffFrom(game, effect).length > 0 ? 'a Mental Contact power has outlived its link' : undefined;
}

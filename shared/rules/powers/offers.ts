import { sameJson } from '../../json.ts';
import { freeName } from '../../names.ts';
import { LIMITS } from '../../protocol/limits.ts';
import type { OfType } from '../../unions.ts';
import { changeSheet } from '../characters/change.ts';
import { knownPower } from '../characters/numbers.ts';
import type { KnownPower, Sheet } from '../characters/sheet.ts';
import type { Game } from '../game.ts';
import type { Play } from '../play.ts';
import { invalid, stale, type Verdict } from '../refusal.ts';
import { findPower } from './catalog.ts';
import type { PowerCommand } from './commands.ts';
import { definePower, freePowerId, whyUnfitName } from './homemade.ts';
import type { Power } from './power.ts';
import type { Offer } from './schemas.ts';

/** This table's copy of a power from elsewhere, if it has one. Ids are each table's own. */
const localCopy = ({ homemade }: Game, power: Power) =>
  homemade.find((each) => sameJson(each, { ...power, id: each.id }));

const distinct = (powers: KnownPower[]) =>
  powers.filter(({ power }, index) => powers.findIndex((each) => each.power === power) === index);

/** Parts a sheet's powers into those that this table has, and those that its file defines for the GM to accept. */
export function partPowers(
  game: Game,
  powers: readonly KnownPower[],
  brought: readonly Power[],
  old?: Sheet,
) {
  const known: KnownPower[] = [];
  const offers: Offer[] = [];
  for (const each of powers) {
    // One that the character knows here is this table's, however the GM has changed it since the file was saved.
    const isLocal = findPower([], each.power) ?? (old && knownPower(old, each.power));
    const definition = isLocal ? undefined : findPower(brought, each.power);
    const local = definition && localCopy(game, definition);
    if (definition && !local) offers.push({ power: definition, bonusRanks: each.bonusRanks });
    else known.push(local ? { ...each, power: local.id } : each);
  }
  return { known: distinct(known), offers };
}

export const countOffers = ({ characters }: Game) =>
  Object.values(characters).reduce((count, { offers }) => count + offers.length, 0);

export function offerPowers(play: Play, characterId: string, offers: Offer[]): Verdict {
  if (offers.length === 0) return undefined;
  const unfit = offers.map(({ power }) => whyUnfitName(power.name)).find(Boolean);
  if (unfit) return unfit;
  const earlier = play
    .character(characterId)
    .offers.filter(({ power }) => !offers.some((each) => each.power.id === power.id));
  play.emit({ type: 'PowersOffered', characterId, offers: [...earlier, ...offers] });
  return countOffers(play.game) > LIMITS.homemadePowersPerTable
    ? invalid`At most ${LIMITS.homemadePowersPerTable} home-made powers can wait for the GM at once.`
    : undefined;
}

export function acceptPowers(play: Play, command: OfType<PowerCommand, 'AcceptPowers'>): Verdict {
  const { characterId, powers: chosen } = command;
  const character = play.character(characterId);
  const accepted = character.offers.filter(({ power }) => chosen.includes(power.id));
  if (character.offers.length === 0 || accepted.length < chosen.length)
    return stale`Those powers of ${character}'s are no longer waiting to be accepted.`;

  const localIds = new Map<string, string>();
  const gained: KnownPower[] = [];
  for (const { power, bonusRanks } of prerequisitesFirst(accepted)) {
    const local = { ...power, needs: localNeeds(power, localIds) };
    let id = localCopy(play.game, local)?.id;
    if (id === undefined) {
      const { id: foreignId, ...definition } = local;
      const { homemade } = play.game;
      const name = freeName(
        power.name,
        homemade.map((each) => each.name),
      );
      id = freePowerId(homemade, name);
      const refusal = definePower(play, { type: 'DefinePower', ...definition, name, power: id });
      if (refusal) return refusal;
    }
    localIds.set(power.id, id);
    gained.push({ power: id, bonusRanks });
  }

  const declined = character.offers.filter((offer) => !accepted.includes(offer));
  play.emit({ type: 'OffersAnswered', characterId, declined: declined.map(({ power }) => power.name) });
  if (gained.length === 0) return undefined;
  return changeSheet(play, characterId, { powers: distinct([...(character.sheet.powers ?? []), ...gained]) });
}

/** A power's prerequisites by this table's ids. A home-made one that did not come with it is left out. */
function localNeeds({ needs }: Power, localIds: Map<string, string>): Power['needs'] {
  const anyOf = needs?.anyOf.flatMap((id) => (findPower([], id) ? id : (localIds.get(id) ?? []))) ?? [];
  return anyOf.length > 0 ? { ...needs, anyOf } : undefined;
}

function prerequisitesFirst(offers: readonly Offer[]): Offer[] {
  const seen = new Set<Offer>();
  const visit = (offer: Offer): Offer[] => {
    if (seen.has(offer)) return [];
    seen.add(offer);
    const needed = offers.filter(({ power }) => offer.power.needs?.anyOf.includes(power.id));
    return [...needed.flatMap(visit), offer];
  };
  return offers.flatMap(visit);
}

import { stale, type Refusal } from '../../../engine/index.ts';
import { freeName } from '../../../names.ts';
import type { OfType } from '../../../unions.ts';
import { findPower } from '../../content/powers/find-power.ts';
import type { Offer, Power } from '../../model/power.ts';
import type { KnownPower } from '../../model/sheet.ts';
import type { Play } from '../../rules/play/play.ts';
import { changeSheet } from '../../rules/steps/change-sheet.ts';
import { distinctPowers, localCopy } from '../../rules/steps/offers.ts';
import type { PowerCommand } from './commands.ts';
import { definePower, freePowerId } from './homemade.ts';

export function acceptPowers(play: Play, command: OfType<PowerCommand, 'AcceptPowers'>): Refusal | undefined {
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
  return changeSheet(play, characterId, {
    powers: distinctPowers([...(character.sheet.powers ?? []), ...gained]),
  });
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

import { invalid, notFound, rule, stale, type Refusal } from '../../../engine/index.ts';
import { idOf, listed } from '../../../english.ts';
import { LIMITS } from '../../../limits.ts';
import { freeName, isSameName, withSuffix } from '../../../names.ts';
import type { OfType } from '../../../unions.ts';
import { findPower, unknownPower } from '../../content/powers/find-power.ts';
import type { Game } from '../../model/game.ts';
import type { Offer, Power } from '../../model/power.ts';
import { knownPower, type KnownPower } from '../../model/sheet.ts';
import type { Play } from '../../rules/play/play.ts';
import { changeSheet } from '../../rules/steps/change-sheet.ts';
import { endEffect } from '../../rules/steps/ending.ts';
import { loseCast } from '../../rules/steps/distraction.ts';
import { distinctPowers, localCopy, whyUnfitName } from '../../rules/steps/bring.ts';
import type { PowerCommand } from './commands.ts';

/** The id that a name gives, with a number if another home-made power has it: "Fire Bolt+" is `fire-bolt-2`. */
function freePowerId(homemade: readonly Power[], name: string): string {
  const plain = idOf(name);
  let id = plain;
  for (let number = 2; homemade.some((power) => power.id === id); number++)
    id = idOf(withSuffix(plain, `-${number}`));
  return id;
}

/** A new power's id is chosen once and recorded, or undoing a namesake would hand it that one's id. */
export function withFreeId({ homemade }: Game, command: PowerCommand): PowerCommand {
  if (command.type !== 'DefinePower' || command.power !== undefined) return command;
  const { name } = command;
  const power = homemade.find((each) => each.name === name)?.id ?? freePowerId(homemade, name);
  return power === idOf(name) ? command : { ...command, power };
}

function whyNameClashes(
  homemade: readonly Power[],
  name: string,
  id: string,
  isChosenId: boolean,
): Refusal | undefined {
  if (id !== idOf(id) || findPower([], id)) return invalid`"${id}" is not a home-made power's id.`;
  // Only the very same name, or the power's id, says that it is meant to be replaced.
  const rival = homemade.find((power) =>
    power.id === id ? !isChosenId && power.name !== name : isSameName(power.name, name),
  );
  return rival && rule`There is a power called ${rival.name} already. Give this one another name.`;
}

export function definePower(play: Play, command: OfType<PowerCommand, 'DefinePower'>): Refusal | undefined {
  const { type, power: chosenId, ...definition } = command;
  const { homemade } = play.game;
  const { name, needs } = definition;
  const id = chosenId ?? idOf(name);
  const badName = whyUnfitName(name) ?? whyNameClashes(homemade, name, id, chosenId !== undefined);
  if (badName) return badName;
  const old = findPower(homemade, id);
  if (!old && homemade.length >= LIMITS.homemadePowersPerTable)
    return invalid`A table holds at most ${LIMITS.homemadePowersPerTable} home-made powers. Remove one first.`;
  const unknown = needs?.anyOf.find((needed) => !findPower(homemade, needed));
  if (unknown !== undefined) return unknownPower(unknown);

  if (old && old.name !== name) play.emit({ type: 'PowerRenamed', power: id, from: old.name, to: name });
  play.emit({ type: 'PowerDefined', power: { id, time: 'standard', ...definition } });
  return undefined;
}

export function removePower(
  play: Play,
  { power: id }: OfType<PowerCommand, 'RemovePower'>,
): Refusal | undefined {
  const { homemade, characters, effects } = play.game;
  const power = homemade.find((each) => each.id === id);
  if (!power) return notFound`This table has no such home-made power.`;
  const dependents = homemade.filter((each) => each !== power && each.needs?.anyOf.includes(id));
  if (dependents.length > 0) {
    const names = listed(dependents.map(({ name }) => name));
    return rule`${power.name} is a prerequisite of ${names}. Change that first.`;
  }

  for (const effect of effects) if (effect.power === id) endEffect(play, effect, 'dismissed');
  for (const { id: characterId, sheet, casting } of Object.values(characters)) {
    if (casting?.request.power === id) loseCast(play, characterId, 'abandoned');
    if (knownPower(sheet, id))
      changeSheet(play, characterId, { powers: sheet.powers?.filter((known) => known.power !== id) });
  }
  play.emit({ type: 'PowerRemoved', power: id, powerName: power.name });
  return undefined;
}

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

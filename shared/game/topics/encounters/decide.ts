import { invalid, isRefusal, rule, stale, type Refusal } from '../../../engine/index.ts';
import { isSameName } from '../../../names.ts';
import type { OfType } from '../../../unions.ts';
import { findPower } from '../../content/powers/find-power.ts';
import { isLeftBehind } from '../../model/carrying.ts';
import type { Game } from '../../model/game.ts';
import { kindOf } from '../../model/sheet.ts';
import { unpreviewed, type Plan, type Play } from '../../rules/play/play.ts';
import type { Deciders } from '../../rules/play/topic.ts';
import { keepAlwaysOn } from '../../rules/steps/always-on.ts';
import { createCharacters } from '../../rules/steps/arrivals.ts';
import { bringToNewCharacters, withoutOffers } from '../../rules/steps/bring.ts';
import { joinFight, startFight } from '../../rules/steps/fight.ts';
import { layOut } from '../../rules/steps/lay-out.ts';
import { arrive, placeEveryone } from '../../rules/steps/placing.ts';
import { whyUnknownPower } from '../../rules/steps/roster.ts';
import type { EncounterCommand } from './commands.ts';
import type { EncounterEvent } from './index.ts';
import { encounterState, MOST_ENCOUNTERS, type Encounter, type Member } from './state.ts';

type BringOn = OfType<EncounterCommand, 'BringOn'>;

const GONE = stale`That encounter has been brought on already, or thrown away.`;

const encounterIn = (game: Game, id?: string) => encounterState.of(game).find((each) => each.id === id);

/** A member without the powers that have been removed from the table since it was prepared. */
function withoutLostPowers({ homemade }: Game, member: Member): Member {
  const { sheet, progress } = member;
  const defined = [...homemade, ...(progress?.homemade ?? [])];
  return {
    ...member,
    sheet: { ...sheet, powers: sheet.powers?.filter(({ power }) => findPower(defined, power)) },
  };
}

/** Makes the members' copies as `CreateCharacter` would, and gives their ids. */
function makeMembers(
  play: Play,
  members: Member[],
  { hidden, firstNumbers = [] }: BringOn,
): string[] | Refusal {
  const batches = members.map((member, index) => {
    const { sheet, count, progress = {}, portrait } = withoutLostPowers(play.game, member);
    return {
      ...withoutOffers(play.game, sheet, progress),
      count,
      progress,
      portrait,
      firstNumber: firstNumbers[index],
    };
  });
  const made = createCharacters(play, batches, { inSight: !hidden });
  if (isRefusal(made)) return made;
  const waiting = [...made];
  for (const { count, progress, offers, portrait } of batches) {
    const characterIds = waiting.splice(0, count);
    const refusal = bringToNewCharacters(play, characterIds, progress, offers);
    if (refusal) return refusal;
    if (portrait) play.emit({ type: 'PortraitSet', characterIds, picture: portrait });
  }
  // Before they roll initiative, which such a power may change.
  keepAlwaysOn(play);
  return made;
}

/** An encounter's own map takes the place of the scene's. Whoever has no place on it is given one. */
function setTheStage(
  play: Play,
  { map, partyAt, members }: Encounter,
  madeIds: string[],
): Refusal | undefined {
  if (map) {
    if (play.game.map) play.emit({ type: 'MapRemoved', isReplaced: true });
    const refusal = layOut(play, map);
    if (refusal) return refusal;
    const places = members.flatMap(({ count, places = [] }) =>
      Array.from({ length: count }, (_, copy) => places[copy]),
    );
    for (const [index, characterId] of madeIds.entries()) {
      const at = places[index];
      if (at) play.emit({ type: 'Placed', characterId, at, why: 'arrival' });
    }
    placeEveryone(play, partyAt);
  }
  for (const id of madeIds) if (!play.character(id).at) arrive(play, id);
  return undefined;
}

function bringOn(play: Play<EncounterEvent>, command: BringOn): Refusal | Plan {
  const { encounterId, fight, surprised, keep } = command;
  const encounter = encounterIn(play.game, encounterId);
  if (!encounter) return GONE;
  if (surprised && (!fight || play.game.combat))
    return rule`Only a fight that is just starting can have a surprise round.`;
  const heroes = Object.values(play.game.characters).flatMap((each) =>
    kindOf(each.sheet) === 'hero' && !each.dead && !isLeftBehind(play.game, each) ? each.id : [],
  );
  const foes = makeMembers(play, encounter.members, command);
  if (isRefusal(foes)) return foes;
  const refusal = setTheStage(play, encounter, foes);
  if (refusal) return refusal;
  if (!keep) play.emit({ type: 'EncounterRemoved', encounterId, name: encounter.name, isUsed: true });
  return unpreviewed(() => {
    if (!fight) return;
    if (play.game.combat) joinFight(play, foes);
    else
      startFight(
        play,
        [...heroes, ...foes],
        surprised && heroes.length > 0 ? { heroes, foes }[surprised] : [],
      );
  });
}

export const encounterDeciders: Deciders<EncounterCommand, EncounterEvent> = {
  PrepareEncounter(play, { encounterId, name, members: given, map, partyAt }) {
    const encounters = encounterState.of(play.game);
    if (encounterId !== undefined && !encounterIn(play.game, encounterId)) return GONE;
    if (encounterId === undefined && encounters.length >= MOST_ENCOUNTERS)
      return invalid`A table holds at most ${MOST_ENCOUNTERS} encounters. Throw one away first.`;
    if (encounters.some((each) => each.id !== encounterId && isSameName(each.name, name)))
      return rule`There is an encounter called ${name} already. Give this one another name.`;
    const members =
      encounterId === undefined ? given : given.map((member) => withoutLostPowers(play.game, member));
    const unknown = members
      .map(({ sheet, progress = {} }) =>
        whyUnknownPower(play.game, withoutOffers(play.game, sheet, progress).sheet),
      )
      .find(Boolean);
    if (unknown) return unknown;
    play.emit({
      type: 'EncounterPrepared',
      encounterId: encounterId ?? `n${play.context.seq}`,
      name,
      members: members.map((member) => ({ ...member, sheet: { ...member.sheet, kind: 'npc' } })),
      map,
      partyAt,
    });
  },

  DiscardEncounter(play, { encounterId }) {
    const encounter = encounterIn(play.game, encounterId);
    if (!encounter) return GONE;
    play.emit({ type: 'EncounterRemoved', encounterId, name: encounter.name });
  },

  BringOn: bringOn,
};

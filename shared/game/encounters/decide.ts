import { invalid, isRefusal, rule, stale, type Refusal } from '../../engine/refusal.ts';
import { LIMITS } from '../../limits.ts';
import { isSameName } from '../../names.ts';
import type { OfType } from '../../unions.ts';
import type { Game } from '../core/game.ts';
import { kindOf } from '../core/numbers.ts';
import type { Plan, Play } from '../core/play.ts';
import type { Deciders } from '../core/topic.ts';
import { createCharacters } from '../mechanics/arrivals.ts';
import { joinFight, startFight } from '../mechanics/fight.ts';
import { whyUnknownPower } from '../mechanics/roster.ts';
import type { EncounterCommand } from './commands.ts';

const GONE = stale`That encounter has been brought on already, or thrown away.`;

const encounterIn = ({ encounters }: Game, id?: string) => encounters.find((each) => each.id === id);

function bringOn(play: Play, command: OfType<EncounterCommand, 'BringOn'>): Refusal | Plan {
  const { encounterId, fight, surprised, hidden, keep, firstNumbers = [] } = command;
  const encounter = encounterIn(play.game, encounterId);
  if (!encounter) return GONE;
  if (surprised && (!fight || play.game.combat))
    return rule`Only a fight that is just starting can have a surprise round.`;
  const heroes = Object.values(play.game.characters).flatMap(({ id, sheet, dead }) =>
    kindOf(sheet) === 'hero' && !dead ? id : [],
  );
  const batches = encounter.members.map((member, index) => ({ ...member, firstNumber: firstNumbers[index] }));
  const foes = createCharacters(play, batches, { inSight: !hidden });
  if (isRefusal(foes)) return foes;
  if (!keep) play.emit({ type: 'EncounterRemoved', encounterId, name: encounter.name, isUsed: true });
  return {
    rolls: [],
    resolve() {
      if (!fight) return;
      if (play.game.combat) joinFight(play, foes);
      else
        startFight(
          play,
          [...heroes, ...foes],
          surprised && heroes.length > 0 ? { heroes, foes }[surprised] : [],
        );
    },
  };
}

export const encounterDeciders: Deciders<EncounterCommand> = {
  PrepareEncounter(play, { encounterId, name, members }) {
    const { encounters } = play.game;
    if (encounterId !== undefined && !encounterIn(play.game, encounterId)) return GONE;
    if (encounterId === undefined && encounters.length >= LIMITS.encountersPerTable)
      return invalid`A table holds at most ${LIMITS.encountersPerTable} encounters. Throw one away first.`;
    if (encounters.some((each) => each.id !== encounterId && isSameName(each.name, name)))
      return rule`There is an encounter called ${name} already. Give this one another name.`;
    const unknown = members.map(({ sheet }) => whyUnknownPower(play.game, sheet)).find(Boolean);
    if (unknown) return unknown;
    play.emit({
      type: 'EncounterPrepared',
      encounterId: encounterId ?? `n${play.context.seq}`,
      name,
      members: members.map(({ sheet, count }) => ({ sheet: { ...sheet, kind: 'npc' }, count })),
    });
  },

  DiscardEncounter(play, { encounterId }) {
    const encounter = encounterIn(play.game, encounterId);
    if (!encounter) return GONE;
    play.emit({ type: 'EncounterRemoved', encounterId, name: encounter.name });
  },

  BringOn: bringOn,
};

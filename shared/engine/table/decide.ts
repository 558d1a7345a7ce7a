import { LIMITS } from '../../limits.ts';
import { freeName } from '../../names.ts';
import { deriveDie } from '../dice/derive.ts';
import { parseNotation } from '../dice/notation.ts';
import { rollTerms } from '../dice/terms.ts';
import { subjectsOf } from '../messages/mentions.ts';
import { decideNote } from './decide-note.ts';
import { NO_SUCH_SEAT, personAt } from './seats.ts';
import { forbidden, invalid, isRefusal, notFound, rule, stale, type Refusal } from '../messages/refusal.ts';
import type { RuleSet } from '../model/rule-set.ts';
import type { HostCommand, TableCommand } from '../model/table-commands.ts';
import type { TableEvent } from '../model/table-events.ts';
import type { Person } from '../model/person.ts';
import { asPlayerName } from '../model/seat-names.ts';
import { heroesOf, isSharedLink, type Table } from '../model/table.ts';

/** Gives a hero to a player, if they have room for one more. */
export const giveHero = (
  rules: RuleSet,
  table: Table,
  characterId: string,
  player: Person,
): TableEvent[] | Refusal =>
  heroesOf(rules, table, player.seatId).length >= LIMITS.heroesPerSeat
    ? invalid`A seat holds at most ${LIMITS.heroesPerSeat} heroes.`
    : [
        {
          type: 'OwnerChanged',
          characterId,
          player,
          isMaker: !rules.character(table.game, characterId) || undefined,
        },
      ];

interface Context {
  /** The player who sent the command, or nothing for the GM and the host. */
  from?: Person;
  entryId: string;
  seed: string;
}

export function decideTable(
  rules: RuleSet,
  table: Table,
  command: TableCommand | HostCommand,
  { from, entryId, seed }: Context,
): TableEvent[] | Refusal {
  const isHero = (id: string) => rules.character(table.game, id)?.isHero;

  switch (command.type) {
    case 'OpenTable':
      return [{ type: 'TableOpened', name: command.name, handDice: command.settings?.handDice === true }];

    case 'ChangeSettings': {
      const { type, ...settings } = command;
      return Object.keys(settings).length
        ? [{ type: 'SettingsChanged', ...settings }]
        : invalid`Name a setting to change.`;
    }

    case 'TakeSeat': {
      const taken = Object.values(table.seats).map(({ name }) => asPlayerName(name));
      if (taken.length >= LIMITS.seatsPerTable) {
        return invalid`A table has at most ${LIMITS.seatsPerTable} seats. The GM can remove some.`;
      }
      const name = freeName(asPlayerName(command.name), taken);
      // Not from the seq: after a store is restored, a lost seat's token must not fit whoever sits down next.
      return [{ type: 'SeatTaken', player: { seatId: `seat-${entryId}`, name } }];
    }

    case 'AskForSeat': {
      const player = personAt(table, command.seatId);
      const code = 999 + deriveDie(seed, 'code', 9000);
      return player ? [{ type: 'SeatAskedFor', requestId: entryId, player, code }] : NO_SUCH_SEAT;
    }

    case 'AnswerSeatRequest': {
      const { requestId, grant } = command;
      const request = table.seatRequests.find(({ id, granted }) => id === requestId && !granted);
      const player = request && personAt(table, request.seatId);
      if (!player) return stale`That request has been answered already.`;
      return [{ type: 'SeatRequestAnswered', requestId, player, granted: grant }];
    }

    case 'RemoveSeat': {
      const player = personAt(table, command.seatId);
      return player ? [{ type: 'SeatRemoved', player }] : NO_SUCH_SEAT;
    }

    case 'RetireSeats':
      return [{ type: 'SeatsRetired', origin: command.origin }];

    case 'ResetLink': {
      const link = isSharedLink(command.link) ? command.link : personAt(table, command.link);
      // Not a count: after a store is put back to an older state, that would issue a revoked token again.
      const generation = 2 ** 32 + deriveDie(seed, 'generation', 2 ** 32);
      return link ? [{ type: 'LinkReset', link, generation }] : NO_SUCH_SEAT;
    }

    case 'ClaimCharacter': {
      const { characterId: id } = command;
      if (!from) return rule`The GM plays every character already, and can assign a hero to a seat.`;
      if (!isHero(id)) return forbidden`${{ id }} is the GM's to play. Only a hero can be claimed.`;
      if (rules.character(table.game, id)?.isShared)
        return forbidden`${{ id }} belongs to the whole party, and cannot be claimed.`;
      if (table.owners[id]) return forbidden`${{ id }} has a player already. The GM can assign heroes.`;
      return giveHero(rules, table, id, from);
    }

    case 'AssignCharacter': {
      const { characterId, seatId } = command;
      if (seatId === null) return [{ type: 'OwnerChanged', characterId, player: null }];
      const player = personAt(table, seatId);
      if (!player) return NO_SUCH_SEAT;
      if (isHero(characterId)) return giveHero(rules, table, characterId, player);
      return rule`${{ id: characterId }} is an NPC. Make them a hero on the sheet first.`;
    }

    case 'RevealCharacter':
    case 'HideCharacter': {
      const id = subjectsOf(command).find(isHero);
      if (id !== undefined) return rule`${{ id }} is a hero, whom everyone always sees.`;
      const type = command.type === 'RevealCharacter' ? 'Revealed' : 'Hidden';
      return [{ type, characterIds: [...subjectsOf(command)] }];
    }

    case 'StarEntry': {
      const { seq, starred } = command;
      if (seq > table.seq) return notFound`There is no entry #${seq}.`;
      if (table.stars.includes(seq) === starred)
        return stale`#${seq} ${starred ? 'has a star already' : 'has no star'}.`;
      if (starred && table.stars.length >= LIMITS.starsPerTable)
        return invalid`A table has at most ${LIMITS.starsPerTable} stars. Take some away first.`;
      return [{ type: 'StarsChanged', seqs: [seq], starred }];
    }

    case 'WriteNote':
    case 'RevealNote':
    case 'HideNote':
    case 'ReturnNote':
    case 'RemoveNote':
      return decideNote(table, command, from);
    case 'Say':
    case 'Narrate':
    case 'RollDice': {
      const to = personAt(table, command.to ?? '');
      if (!to && command.to !== undefined && command.to !== 'gm') return NO_SUCH_SEAT;
      const isAddressed = command.to !== undefined;
      if (command.type === 'Narrate') {
        const { text, picture } = command;
        return [{ type: 'Said', to, secret: isAddressed, text, isNarration: true, picture }];
      }
      if (command.type === 'Say') {
        const { text, characterId, as } = command;
        if (as !== undefined && from) return forbidden`A player speaks as themselves, or as their own hero.`;
        if (as !== undefined && characterId !== undefined)
          return invalid`Speak as a character or as a name, not both.`;
        return [{ type: 'Said', from, to, secret: isAddressed, text, characterId, as }];
      }

      const { notation, secret = false, blind } = command;
      if (blind && to) return invalid`A blind roll is for the GM alone.`;
      const parsed = parseNotation(notation);
      if (isRefusal(parsed)) return parsed;
      const roll = { terms: rollTerms(parsed.terms, seed), label: parsed.label };
      return [
        { type: 'DiceRolled', from, to, secret: secret || isAddressed || blind === true, blind, ...roll },
      ];
    }
  }
}

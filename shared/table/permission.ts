import { own } from '../own.ts';
import type { AnyCommand, Command } from '../protocol/commands.ts';
import type { HandDice } from '../rules/dice/schemas.ts';
import { characterOf } from '../rules/game.ts';
import { everyoneIn, subjectsOf } from '../rules/mentions.ts';
import { takesMinutes } from '../rules/powers/timing.ts';
import { forbidden, NO_SUCH_CHARACTER, type Verdict } from '../rules/refusal.ts';
import { isFighting } from '../rules/turns/combat.ts';
import { sightOf } from './sight.ts';
import { heroesOf, type Sender, type Table } from './table.ts';

/** Who may send a command besides the GM: any player, the owner of its characters, or no one. */
export const WHO_MAY: Record<Command['type'], 'player' | 'owner' | 'gm'> = {
  Say: 'player',
  RollDice: 'player',
  ClaimCharacter: 'player',
  CreateCharacter: 'player',

  UpdateCharacter: 'owner',
  RemoveCharacter: 'owner',
  RollCheck: 'owner',
  SpendRanksOnResilience: 'owner',
  CastPower: 'owner',
  FinishCasting: 'owner',
  AbandonCasting: 'owner',
  MaintainPower: 'owner',
  DropPower: 'owner',
  ResistPower: 'owner',
  Attack: 'owner',
  JoinCombat: 'owner',
  EndTurn: 'owner',
  AttemptKiInvention: 'owner',
  UseTechnique: 'owner',
  ChargeKi: 'owner',
  SpendConviction: 'owner',
  Reroll: 'owner',

  AdjustCharacter: 'gm',
  CallForCheck: 'gm',
  DefinePower: 'gm',
  RemovePower: 'gm',
  AcceptPowers: 'gm',
  EndEffect: 'gm',
  Distract: 'gm',
  DealDamage: 'gm',
  ChooseEdition: 'gm',
  StartCombat: 'gm',
  LeaveCombat: 'gm',
  EndCombat: 'gm',
  EndScene: 'gm',
  Rest: 'gm',
  LearnFromTeacher: 'gm',
  GrantKiTries: 'gm',
  CapTechniques: 'gm',
  AwardConviction: 'gm',
  AssignCharacter: 'gm',
  RevealCharacter: 'gm',
  HideCharacter: 'gm',
  RemoveSeat: 'gm',
  AnswerSeatRequest: 'gm',
  ResetLink: 'gm',
  ChangeSettings: 'gm',
  Undo: 'gm',
  Redo: 'gm',
  Amend: 'gm',
};

export interface Request {
  sender: Sender;
  command: AnyCommand;
  dice?: HandDice;
  force?: boolean;
}

/** Visibility first, then ownership. The rules come after both, and never ask again. */
export function authorize(table: Table, request: Request): Verdict {
  const { sender, command } = request;
  if (sender.role === 'spectator') return forbidden`Spectators only watch. Ask the GM for an invite to play.`;
  const isPlayer = sender.role === 'player';
  const isVisible = (id: string) =>
    isPlayer ? sightOf(table, id) !== 'hidden' : own(table.game.characters, id);
  if (!everyoneIn(command).every(isVisible)) return NO_SUCH_CHARACTER;
  return isPlayer ? whyNotThisPlayer(table, sender.seatId, request) : undefined;
}

function whyNotThisPlayer(table: Table, seatId: string, { command, dice = {}, force }: Request): Verdict {
  if (!own(table.seats, seatId)) return forbidden`Your seat has been removed from this table.`;
  const who = own(WHO_MAY, command.type) ?? 'gm';
  if (who === 'gm') return forbidden`Only the GM can do that.`;
  const owns = (id = '') => own(table.owners, id) === seatId;
  const id = who === 'owner' ? subjectsOf(command).find((each) => !owns(each)) : undefined;
  if (id !== undefined) return forbidden`${{ id }} is not yours to play.`;
  if (force) return forbidden`Only the GM can waive the rules.`;

  const given = Object.keys(dice);
  if (given.length && !table.handDice)
    return forbidden`The server rolls the dice here. The GM can allow physical dice.`;
  if (!given.every((key) => owns(rollerOf(key, command))))
    return forbidden`You can give dice only for your own heroes.`;
  return whyOverreaching(table, command, seatId);
}

/** Whose a hand die is: the character after its colon, or else the command's own. */
export function rollerOf(key: string, command: AnyCommand): string | undefined {
  const colon = key.indexOf(':');
  if (colon >= 0) return key.slice(colon + 1);
  const meant = command.type === 'Amend' ? command.command : command;
  return 'characterId' in meant ? meant.characterId : undefined;
}

const LOCKED = forbidden`The GM has locked the sheets. Ask them to make the change.`;

function whyOverreaching(table: Table, command: AnyCommand, seatId: string): Verdict {
  switch (command.type) {
    case 'CreateCharacter':
      if (command.sheet.kind === 'npc') return forbidden`Only the GM makes NPCs.`;
      if (table.lockedSheets && heroesOf(table, seatId).length > 0)
        return forbidden`The GM has locked the sheets. Ask them to make you another hero.`;
      return (command.count ?? 1) > 1 ? forbidden`Only the GM makes several characters at once.` : undefined;
    case 'UpdateCharacter':
      if (command.sheet.kind === 'npc') return forbidden`Only the GM makes NPCs.`;
      return table.lockedSheets ? LOCKED : undefined;
    case 'RemoveCharacter':
      if (!table.seats[seatId]?.made?.includes(command.characterId))
        return forbidden`You can remove only a hero that you made. Ask the GM.`;
      if (isFighting(table.game, command.characterId))
        return forbidden`In a fight, only the GM removes a hero.`;
      return table.lockedSheets ? LOCKED : undefined;
    case 'CastPower': {
      const mayVouchFor = (id: string) =>
        own(table.owners, id) === seatId || (command.power === 'mind-link' && sightOf(table, id) === 'whole');
      const id = command.targets?.find(
        ({ willing, characterId }) => willing && characterId && !mayVouchFor(characterId),
      )?.characterId;
      return id === undefined ? undefined : forbidden`Only the GM can say that ${{ id }} is willing.`;
    }
    case 'FinishCasting': {
      const { id, casting } = characterOf(table.game, command.characterId);
      return casting && takesMinutes(casting.timing) && !isFighting(table.game, id)
        ? forbidden`Outside a fight the GM keeps the clock, and finishes a cast of a minute or more.`
        : undefined;
    }
    default:
      return undefined;
  }
}

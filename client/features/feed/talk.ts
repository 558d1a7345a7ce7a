import { passesForGm } from '../../../shared/engine/client.ts';
import { listed } from '../../../shared/english.ts';
import { nameKey } from '../../../shared/names.ts';
import type { OfType } from '../../../shared/unions.ts';
import type { Command, Signal, TableView } from '../../connection/index.ts';

type Talk = OfType<Command, 'Say' | 'Narrate' | 'RollDice'>;
type Reading = Talk | { problem: string };
type Listeners = Pick<TableView, 'seats' | 'characters'>;

/** The talk box's own controls. `to` is a seat's id, "gm", or nothing for everyone. */
export interface TalkOptions {
  to?: string;
  rolling: boolean;
  /** Whom a line is spoken as. Without it, as oneself. */
  voice?: 'narrator' | { characterId: string } | { as: string };
}

/** What people know from Roll20 and Foundry. */
const SLASH_COMMANDS = {
  whisper: ['w', 'whisper'],
  narration: ['n', 'narrate', 'desc'],
  aside: ['ooc'],
  roll: ['r', 'roll'],
  public: ['pr', 'publicroll'],
  secret: ['gr', 'gmr', 'gmroll', 'sr', 'selfroll'],
  blind: ['br', 'broll', 'blindroll', 'secretroll', 'ssr', 'supersecretroll'],
};
const KINDS = Object.keys(SLASH_COMMANDS) as (keyof typeof SLASH_COMMANDS)[];

/** A backslash before a letter is a slip for a slash, and what follows may be a secret. */
const SLASHED = /^[\s\p{Cf}]*(?:[/／]|\\(?=\p{L}))(\S*)\s*(.*)$/su;
const QUOTED_NAME = /^(?:["“”]([^"“”]+)["“”]|\[([^\]]+)\])\s*(.*)$/s;

const HELP = 'Try /w gm, /w and a name, /roll, or /gmroll.';

/** The seats that answer to a whole name: the player's own, or one of their heroes'. */
const seatsCalled = ({ seats, characters }: Listeners, key: string) =>
  Object.values(seats).flatMap(({ id, name, characterIds }) => {
    const names = [name, ...characterIds.flatMap((hero) => characters[hero]?.name ?? [])];
    return names.some((each) => nameKey(each) === key) ? id : [];
  });

/** A player's first name will do too, unless a whisper with the name left out could start with it. */
const seatsFirstCalled = ({ seats }: Listeners, key: string) =>
  key.length < 3 || key === 'the'
    ? []
    : Object.values(seats).flatMap(({ id, name }) => (nameKey(name).startsWith(`${key} `) ? id : []));

/** Each way to read a line as a name and then words. A name in quotes or brackets has only one. */
function splits(line: string): [name: string, words: string][] {
  const [, quoted, bracketed, rest = ''] = QUOTED_NAME.exec(line) ?? [];
  const name = quoted ?? bracketed;
  if (name !== undefined) return [[name, rest]];
  return [...line.matchAll(/\s+|$/g)].map(({ index }) => [line.slice(0, index), line.slice(index).trim()]);
}

/** A whisper that might be for either of two people goes to neither. */
function readWhisper(line: string, table: Listeners): Reading {
  const ways = splits(line).slice(0, 10);
  const find = (seatsOf: (key: string) => string[]) =>
    ways.flatMap(([name, text]) => seatsOf(nameKey(name).replace(/[:,]$/, '')).map((to) => ({ to, text })));
  const exact = find((key) =>
    passesForGm(key) && !/[^\p{L} ]/u.test(key) ? ['gm'] : seatsCalled(table, key),
  );
  const found = exact.length > 0 ? exact : find((key) => seatsFirstCalled(table, key));
  const whisper = found.at(-1);
  if (!whisper) {
    const names = ['gm', ...Object.values(table.seats).map(({ name }) => name)];
    return { problem: `Nothing was sent. After /w, name someone at the table: ${listed(names, 'or')}.` };
  }
  if (found.some(({ to }) => to !== whisper.to))
    return {
      problem:
        'Nothing was sent, since that could be for more than one person. Put the whole name in "quotes".',
    };
  return whisper.text ? { type: 'Say', ...whisper } : { problem: 'Type your whisper after the name.' };
}

/** Who is shown that a line is being typed. G7: a slash command may yet become a whisper to anyone, so only the GM. */
export function typingOf(line: string, to?: string): OfType<Signal, 'Typing'> | undefined {
  const [first] = line.replace(/^[\s\p{Cf}]+/u, '');
  return first === undefined ? undefined : { type: 'Typing', to: '/／\\'.includes(first) ? 'gm' : to };
}

/** What a line of the talk box asks for. One that starts with a slash is never said aloud. */
export function readLine(line: string, { to, rolling, voice }: TalkOptions, table: Listeners): Reading {
  const [, word, rest = ''] = SLASHED.exec(line) ?? [];
  if (word === undefined) {
    if (rolling) return { type: 'RollDice', notation: line, to };
    return voice === 'narrator'
      ? { type: 'Narrate', text: line, to }
      : { type: 'Say', text: line, to, ...voice };
  }

  const kind = KINDS.find((each) => SLASH_COMMANDS[each].includes(nameKey(word)));
  if (!kind) return { problem: `Nothing was sent: /${word} is not a command here. ${HELP}` };
  if (kind === 'whisper') return readWhisper(rest, table);
  if (kind === 'narration' || kind === 'aside')
    return rest
      ? { type: kind === 'aside' ? 'Say' : 'Narrate', text: rest, to }
      : { problem: `Type your words after /${word}.` };
  if (kind === 'blind') return { type: 'RollDice', notation: rest, blind: true };
  return { type: 'RollDice', notation: rest, to: { roll: to, secret: 'gm', public: undefined }[kind] };
}

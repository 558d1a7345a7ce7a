// The mistakes in a game that would not fail at once, but fail in mid-play, lose data or let a player too far.
import { z } from 'zod';
import { characterFinder } from './messages/character-finder.ts';
import { storedField } from './messages/stored-fields.ts';
import { ENGINE_SCHEMAS } from './model/named-characters.ts';
import type { RuleSet } from './model/rule-set.ts';
import { showing, typing } from './model/signal-rule.ts';

const REQUIRED = ['name', 'newGame', 'commands', 'events', 'decide', 'evolve', 'narrate', 'view'] as const;
const BY_TYPE = { decide: 'commands', evolve: 'events', narrate: 'events' } as const;

type Given = Pick<RuleSet, 'name' | 'newGame' | 'commands' | 'events'> &
  Partial<Pick<RuleSet, 'bookkeeping'>> &
  Record<keyof typeof BY_TYPE, object> &
  Partial<Pick<RuleSet, 'signals'>> & { whoMay?: object; characters?(game: object): object };

function fail({ name }: { name: string }, problem: string): never {
  throw new Error(`The game "${name}" cannot be run: ${problem}.`);
}

export function checkGame(game: Given): void {
  for (const member of REQUIRED) if (!Object.hasOwn(game, member)) fail(game, `it has no ${member}`);
  if (!z.validate(storedField.key, game.name))
    fail(game, 'its name must be 1 to 60 letters, digits or dashes');
  if (!z.validate(z.json(), game.newGame)) fail(game, 'newGame must be plain JSON, with no Map, Set or Date');
  if (Object.keys(game.characters?.(game.newGame) ?? {}).length > 0)
    fail(game, 'newGame has pieces, which only a command can make');
  const signals = [typing, showing, ...(game.signals ?? []).map(({ schema }) => schema)];
  characterFinder([...game.commands, ...game.events, ...signals]);

  const types = [...ENGINE_SCHEMAS, ...game.commands, ...game.events, ...signals].map(
    ({ shape }) => shape.type.value,
  );
  const repeated = types.find((type, index) => types.indexOf(type) < index);
  if (repeated) fail(game, `another command, event or signal is called ${repeated} already`);

  for (const member of ['decide', 'evolve', 'narrate'] as const)
    for (const { shape } of typeof game[member] === 'function' ? [] : game[BY_TYPE[member]])
      if (!(shape.type.value in game[member]))
        fail(game, `${member} has no function for ${shape.type.value}`);

  for (const type of game.bookkeeping ?? [])
    if (!game.commands.some(({ shape }) => shape.type.value === type))
      fail(game, `bookkeeping names ${type}, which is no command`);

  for (const [type, who] of Object.entries(game.whoMay ?? {})) {
    const { shape } =
      game.commands.find((each) => each.shape.type.value === type) ??
      fail(game, `whoMay names ${type}, which is no command`);
    if (!['gm', 'player', 'owner'].includes(String(who)))
      fail(game, `whoMay.${type} must be 'gm', 'player' or 'owner'`);
    if (who === 'owner' && !('characterId' in shape || 'characterIds' in shape))
      fail(game, `${type} is for a character's owner, so it needs a characterId`);
  }
}

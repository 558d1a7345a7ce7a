import { pathToFileURL } from 'node:url';
import type { RuleSet } from '../../shared/engine/model/rule-set.ts';
import type { GameOptions } from '../open-store.ts';
import { reason } from '../stores/errors.ts';
import type { StoreFlags } from './flags.ts';

/** The game that `--game` names, or else Retcon's own. */
export async function loadGame({ game: file }: StoreFlags): Promise<GameOptions> {
  if (file === undefined) {
    // Turns off Immer's checks for developers. Someone else's game keeps them, and their readable errors.
    process.env.NODE_ENV ??= 'production';
    return (await import('../retcon/index.ts')).RETCON;
  }
  const { default: game } = (await import(pathToFileURL(file).href).catch((error: unknown) => {
    throw new Error(`Cannot load the game ${file}: ${reason(error)}`, { cause: error });
  })) as { default?: Partial<RuleSet> };
  if (!game?.claims) throw new Error(`${file} must export what defineGame made, as its default.`);
  return { game: game as RuleSet };
}

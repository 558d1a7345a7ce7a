import { FIRST_GAME, type RuleSet } from '../../shared/engine/model/rule-set.ts';
import type { JoinedStore, Store } from './store.ts';

/** The same store, for one game. It rejects if the store holds another. An empty one goes to whichever first makes a table in it. */
export async function forOneGame(store: JoinedStore, rules: RuleSet, codeVersion: string): Promise<Store> {
  function demandOwn(held: string): void {
    if (held === rules.name) return;
    throw new Error(
      `This store holds tables of the game "${held}", not "${rules.name}". Name another store, or the right game.`,
    );
  }

  if (store.gameName !== null) demandOwn(store.gameName);
  else if (rules.name !== FIRST_GAME && (await store.tableIds()).length > 0) demandOwn(FIRST_GAME);

  return {
    ...store,
    rules,
    codeVersion,
    create(tableId, secret, parts, options) {
      async function* thenClaim() {
        yield* parts;
        // Last, so that a file which is refused claims nothing.
        demandOwn(await store.claim(rules.name));
      }
      return store.create(tableId, secret, thenClaim(), options);
    },
  };
}

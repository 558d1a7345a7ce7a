// Code that the first load does without. It uses no Suspense, which in Preact takes an open dialog out of the page.
import { observable, useObserved } from '../browser/observable.ts';
import { untilServerIsUp } from '../browser/site.ts';

/** The server is there and a part's file is not, which is what an upgrade does to an open page. */
export class MissingFile extends Error {}

const FIRST_SCREEN_MS = 100;

/** How many first screens are being drawn. The server has only just sent each, so it is known to be up. */
let opening = 0;
const soon: (() => void)[] = [];

export function lazyCode<Code>(load: () => Promise<Code>) {
  const outcome = observable<{ code?: Code; failure?: MissingFile }>({});
  let isAsked = false;
  async function fetchCode() {
    isAsked = true;
    // A browser remembers a failed import for the life of the page, so none is tried while it must fail.
    if (opening === 0) await untilServerIsUp();
    outcome.set(
      await load().then(
        (code) => ({ code }),
        (cause: unknown) => ({ failure: new MissingFile('', { cause }) }),
      ),
    );
  }
  const ask = () => void (isAsked || fetchCode());
  return {
    outcome,
    ask,
    /** Nothing, until it has come. It throws if it cannot. */
    read(): Code | undefined {
      ask();
      const { code, failure } = outcome.get();
      if (failure) throw failure;
      return code;
    },
  };
}

export type LazyCode<Code> = ReturnType<typeof lazyCode<Code>>;

export function useCode<Code>(code: LazyCode<Code>): Code | undefined {
  useObserved(code.outcome);
  return code.read();
}

/** Has it fetched once a table's first screen has all of its own. */
export function fetchSoon<Code>(code: LazyCode<Code>): LazyCode<Code> {
  soon.push(code.ask);
  return code;
}

/** Call when the server has sent a page or a table, before drawing it. */
export function startOpening(what: 'page' | 'table'): void {
  opening++;
  setTimeout(() => {
    void document.fonts.ready.then(() => {
      if (what === 'table') for (const ask of soon.splice(0)) ask();
      opening--;
    });
  }, FIRST_SCREEN_MS);
}

import { setTimeout as sleep } from 'node:timers/promises';
import { onPhone } from './builds.ts';
import { Phone } from './phone.ts';
import { PlayedTable, ROLES } from './played-table.ts';

/** Long enough for a die to land, so that each entry is charged with all of its frames. */
const BETWEEN_MS = 700;
const LONG_STORY = 2000;
const FOES = 60;
/** Trials differ by about this much. */
const FLAT = 1.25;

interface Later {
  name: string;
  /** Comes between two measured fights, with the pages open. */
  change(table: PlayedTable, catchUp: () => Promise<unknown>): Promise<void>;
}

/** A page can be many entries behind the table, and its catching up is not what is measured. */
async function untilQuiet(phone: Phone): Promise<void> {
  for (let busy = Infinity; busy > BETWEEN_MS / 10;) {
    const before = await phone.cpu();
    await sleep(BETWEEN_MS);
    busy = (await phone.cpu()) - before;
  }
}

/** A player, the GM and a spectator each follow one table on a phone. */
const arrivals = (title: string, later?: Later) =>
  onPhone({
    title: `The page's CPU for each entry that arrives, in ms, not slowed: ${title}`,
    targets: Object.fromEntries(
      ROLES.flatMap((role) => [
        [role, { times: 0.4 }],
        [`${role}, ${later?.name}`, { times: FLAT, of: role }],
      ]),
    ),
    async trial({ url, browser }) {
      const table = await PlayedTable.open(url);
      const phones = await Promise.all(
        ROLES.map(async (role) => (await Phone.open(browser)).visit(table.link(role))),
      );
      const figures: Record<string, number> = {};
      // A page answers between its tasks, so asking also keeps the table from running far ahead of it.
      const cpu = () => Promise.all(phones.map((phone) => phone.cpu()));
      async function measure(suffix: string) {
        await table.fight(cpu);
        await Promise.all(phones.map(untilQuiet));
        const [before, from] = [await cpu(), table.seq];
        await table.fight(() => sleep(BETWEEN_MS));
        const after = await cpu();
        for (const [index, role] of ROLES.entries())
          figures[role + suffix] = ((after[index] ?? NaN) - (before[index] ?? NaN)) / (table.seq - from);
      }

      await measure('');
      if (!later) return figures;
      await later.change(table, cpu);
      await measure(`, ${later.name}`);
      return figures;
    },
  });

export const arriving = arrivals('at the start');

export const arrivingLate = arrivals('in a long story', {
  name: 'after 2,000 entries',
  async change(table, catchUp) {
    const end = table.seq + LONG_STORY;
    while (table.seq < end) {
      await table.fight();
      await catchUp();
    }
  },
});

export const arrivingAmongFoes = arrivals('in a large fight', {
  name: `with ${FOES} foes`,
  change: (table) => table.addFoes(FOES),
});

import type { LogPage, NewTable } from '../../../shared/engine/protocol/http.ts';
import { fightingCampaign, get, quietCampaign } from '../drivers/campaign.ts';
import { request } from '../drivers/driver.ts';
import { upload } from '../drivers/heavy-table.ts';
import { hello } from '../drivers/retcon-gm.ts';
import type { Server } from '../rig/server.ts';
import { besideAnother } from './beside.ts';

const ENTRIES = 50_000;

/** A campaign collects them. */
const NPCS = 60;
const WITH_NPCS = ` with ${NPCS} more NPCs`;

/** As the Search screen asks. */
const WITHIN_MS = 150;

const FIRST_ANSWER = 'the first search, ms to its first answer';

/** An import has no index, as a table has none after an upgrade. The search comes at once, and finds nothing. */
async function firstSearch(server: Server, table: NewTable, isOwnBuild: boolean) {
  const { socket } = await hello(server.url, table.tableId, table.tokens.gm);
  async function search(query: string) {
    return JSON.parse(await (await get(server, table, `/log?q=zzyzx${query}`)).text()) as LogPage;
  }
  const start = performance.now();
  const { reached } = await search(isOwnBuild ? `&within=${WITHIN_MS}` : '');
  const first = performance.now() - start;
  if (reached) await search(`&before=${reached}`);
  const whole = performance.now() - start;
  socket.close();
  return { [FIRST_ANSWER]: first, '… and to its last': whole };
}

async function copy(server: Server, table: NewTable, of: string) {
  const { tableId, tokens } = table;
  let [file, imported] = [new Blob(), table];
  const seconds = async (work: () => Promise<unknown>) => (await server.cpuOf(work)) / 1000;
  const figures = {
    [`export${of}, s of CPU`]: await seconds(
      async () => (file = await get(server, table, '/export', tokens.gm)),
    ),
    [`import${of}, s of CPU`]: await seconds(async () => (imported = await upload(server.url, file, 201))),
    [`fork${of}, s of CPU`]: await seconds(() =>
      request(`${server.url}/api/tables/${tableId}/forks`, { token: tokens.gm, body: { at: ENTRIES } }),
    ),
  };
  return { figures, imported };
}

export const copies = besideAnother({
  title: 'Copying and searching 50,000 entries',
  targets: {
    ...Object.fromEntries(
      ['export', 'import', 'fork'].flatMap((each) =>
        ['', WITH_NPCS].map((of) => [`${each}${of}, s of CPU`, { times: 0.5 }]),
      ),
    ),
    [FIRST_ANSWER]: { atMost: 300 },
  },
  async trial({ server, isOwnBuild }) {
    const { figures, imported } = await copy(server, await quietCampaign(server.url, ENTRIES), '');
    const search = await firstSearch(server, imported, isOwnBuild);
    const crowded = await copy(server, await quietCampaign(server.url, ENTRIES, NPCS), WITH_NPCS);
    const ofFights =
      isOwnBuild && (await copy(server, await fightingCampaign(server.url, ENTRIES), ' of fights'));
    return { ...figures, ...search, ...crowded.figures, ...(ofFights && ofFights.figures) };
  },
});

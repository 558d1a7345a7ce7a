import { setTimeout as sleep } from 'node:timers/promises';
import { LIMITS } from '../../../shared/limits.ts';
import { NAMES } from '../party.ts';
import { percentile } from '../rig/figures.ts';
import { onPhone } from './builds.ts';
import { Phone } from './phone.ts';
import { PlayedTable } from './played-table.ts';

const DRAG_MS = 4000;
/** A phone reports a finger about twice a frame. */
const TOUCH_MS = 8;
const DRAGGERS = ['player', 'GM'] as const;

/** The time from each frame to the next, until the finger lifts. */
function timeFrames() {
  const gaps: number[] = [];
  let last: number | undefined;
  let frame = requestAnimationFrame(function count(at) {
    if (last !== undefined) gaps.push(at - last);
    last = at;
    frame = requestAnimationFrame(count);
  });
  return new Promise<number[]>((resolve) =>
    addEventListener('pointerup', () => resolve(gaps), { once: true, capture: true }),
  ).finally(() => cancelAnimationFrame(frame));
}

/** Carries a token twice round a loop among the others, and gives the frames' times. */
export async function dragToken(phone: Phone, id: string): Promise<number[]> {
  const { page } = phone;
  const box = await page.locator(`[data-token="${id}"]`).boundingBox();
  const board = await page.locator('.board-window').boundingBox();
  if (!box || !board) throw new Error('The token is not on show.');
  const from = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  const middle = { x: board.x + board.width / 2, y: board.y + board.height / 2 };
  const along = (share: number) => {
    const [out, angle] = [Math.min(1, 5 * share), 4 * Math.PI * share];
    return {
      x: from.x + out * (middle.x + 100 * Math.cos(angle) - from.x),
      y: from.y + out * (middle.y + 100 * Math.sin(angle) - from.y),
    };
  };

  await phone.touch('touchStart', from);
  const frames = page.evaluate(timeFrames);
  // A finger does not wait for the page.
  const touches: Promise<void>[] = [];
  for (const start = performance.now(); performance.now() - start < DRAG_MS; await sleep(TOUCH_MS))
    touches.push(phone.touch('touchMove', along((performance.now() - start) / DRAG_MS)));
  await Promise.all(touches);
  if (!(await page.evaluate(() => document.querySelector('.token.held') !== null)))
    throw new Error('The finger carried no token.');
  await phone.touch('touchEnd');
  return frames;
}

export const dragging = onPhone({
  title: `Dragging a token among ${LIMITS.charactersPerTable} in a fight, not slowed`,
  targets: Object.fromEntries(DRAGGERS.map((role) => [`ms for 95 frames in 100, ${role}`, { atMost: 17 }])),
  async trial({ url, browser, isOwnBuild }) {
    const figures: Record<string, number> = {};
    for (const role of isOwnBuild ? DRAGGERS : []) {
      const table = await PlayedTable.open(url);
      await table.addFoes(LIMITS.charactersPerTable - NAMES.length);
      await table.addMap();
      await table.send([{ type: 'StartCombat' }]);
      const phone = await (await Phone.open(browser)).visit(table.link(role));
      const before = await phone.cpu();
      const frames = await dragToken(phone, table.made.ids[0] ?? '');
      figures[`ms for 95 frames in 100, ${role}`] = percentile(frames, 0.95);
      figures[`ms of the page's CPU a frame, ${role}`] = ((await phone.cpu()) - before) / frames.length;
      await phone.page.close();
    }
    return figures;
  },
});

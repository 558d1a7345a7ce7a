import { setTimeout as sleep } from 'node:timers/promises';
import { median } from '../rig/figures.ts';
import { onPhone } from './builds.ts';
import { Phone } from './phone.ts';
import { PlayedTable } from './played-table.ts';

const PRESSES = 11;
/** The last roll's die has landed by then. */
const BETWEEN_MS = 800;
const FINGER_DOWN_MS = 80;

declare global {
  interface Window {
    resultAfter: Promise<number>;
  }
}

/** From the finger's lifting to the painted frame that has the new die. */
function timeNextRoll() {
  const dice = () => document.querySelector('.latest-dice');
  const before = dice();
  let liftedAt = NaN;
  addEventListener('pointerup', ({ timeStamp }) => (liftedAt = timeStamp), { once: true, capture: true });
  window.resultAfter = window
    .paintedWhen(() => dice() !== before && dice()?.checkVisibility())
    .then((at) => at - liftedAt);
}

export async function pressSkill(phone: Phone): Promise<number[]> {
  const { page } = phone;
  const skill = page.getByRole('button', { name: /^Roll Notice/ });
  const times: number[] = [];
  while (times.length < PRESSES) {
    await skill.scrollIntoViewIfNeeded();
    const box = await skill.boundingBox();
    await page.evaluate(timeNextRoll);
    await sleep(BETWEEN_MS);
    await phone.touch(
      'touchStart',
      box ? { x: box.x + box.width / 2, y: box.y + box.height / 2 } : undefined,
    );
    await sleep(FINGER_DOWN_MS);
    await phone.touch('touchEnd');
    times.push(await page.evaluate(() => window.resultAfter));
  }
  return times;
}

export const pressing = onPhone({
  title: 'From pressing a skill to its result on the screen, 4x slower, on loopback',
  targets: { ms: { times: 0.5 } },
  async trial({ url, browser }) {
    const table = await PlayedTable.open(url);
    const phone = await (await Phone.open(browser)).visit(table.link('player'));
    await phone.impose({ slowdown: 4 });
    const times = await pressSkill(phone);
    return { ms: median(times), 'ms, the first press': times[0] ?? NaN };
  },
});

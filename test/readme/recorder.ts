import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Locator, Page } from '@playwright/test';
import type { Point } from '../../shared/game/client.ts';
import { required } from '../../shared/required.ts';

const FRAMES_A_SECOND = 20;
const FRAME_MS = 1000 / FRAMES_A_SECOND;

/** A screenshot leaves the mouse out, so the page is given one. As a popover it can be drawn over a dialog. */
function drawMouse({ x, y, isDown }: Point & { isDown: boolean }) {
  const mouse = document.getElementById('mouse') ?? document.body.appendChild(document.createElement('div'));
  Object.assign(mouse, { id: 'mouse', popover: 'manual' });
  mouse.style.cssText = `inset: ${y - 11}px auto auto ${x - 11}px; width: 22px; height: 22px; padding: 0;
    border: 2px solid #fff; border-radius: 50%; background: ${isDown ? '#b02717' : '#241d1599'};
    box-shadow: 0 0 0 1px #241d15; pointer-events: none`;
  mouse.hidePopover();
  mouse.showPopover();
}

/** Records a page a frame at a time, with its clocks stopped in between, so that a slow machine makes the same picture. */
export class Recorder {
  #frames = 0;
  #mouse = { x: 0, y: 0, isDown: false };

  constructor(
    readonly page: Page,
    readonly folder: string,
  ) {}

  /** The page's `clock` must have been installed before it loaded. */
  async start(mouse: Point) {
    const { page } = this;
    await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000);
    const device = await page.context().newCDPSession(page);
    await device.send('Animation.enable');
    await device.send('Animation.setPlaybackRate', { playbackRate: 0 });
    this.#mouse = { ...mouse, isDown: false };
  }

  /** Lets time pass in the page, and calls `each` before every frame with how far along it is, up to 1. */
  async play(ms: number, each?: (share: number) => Promise<void>) {
    const { page } = this;
    const count = Math.ceil(ms / FRAME_MS);
    for (let frame = 1; frame <= count; frame++) {
      await each?.(frame / count);
      await page.clock.runFor(FRAME_MS);
      await page.evaluate((step) => {
        for (const animation of document.getAnimations())
          animation.currentTime = Number(animation.currentTime) + step;
      }, FRAME_MS);
      await page.evaluate(drawMouse, this.#mouse);
      writeFileSync(join(this.folder, `${this.#frames++}.png`), await page.screenshot());
    }
  }

  /** Waits, off the record, for the server or a lazy part. React needs its timers to show one. */
  async waitFor(shown: Locator) {
    for (let tries = 0; tries < 500 && !(await shown.isVisible()); tries++) await this.page.clock.runFor(10);
    await shown.waitFor();
  }

  async moveTo(to: Point, ms: number) {
    const from = { ...this.#mouse };
    await this.play(ms, async (share) => {
      const eased = (1 - Math.cos(Math.PI * share)) / 2;
      this.#mouse.x = from.x + (to.x - from.x) * eased;
      this.#mouse.y = from.y + (to.y - from.y) * eased;
      await this.page.mouse.move(this.#mouse.x, this.#mouse.y);
    });
  }

  async setButton(isDown: boolean) {
    this.#mouse.isDown = isDown;
    await this.page.mouse[isDown ? 'down' : 'up']();
  }

  async press(target: Locator, ms: number) {
    await this.waitFor(target);
    const { x, y, width, height } = required(await target.boundingBox(), 'place to press');
    await this.moveTo({ x: x + width / 2, y: y + height / 2 }, ms);
    await this.setButton(true);
    await this.play(2 * FRAME_MS);
    await this.setButton(false);
  }

  /** A GIF with one palette, in which each frame holds only what has changed. */
  save(path: string) {
    const filter = 'split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=none:diff_mode=rectangle';
    const frames = ['-framerate', `${FRAMES_A_SECOND}`, '-i', join(this.folder, '%d.png')];
    execFileSync('ffmpeg', ['-y', '-loglevel', 'error', ...frames, '-filter_complex', filter, path]);
  }
}

import { expect } from '@playwright/test';
import type { Point } from '../../../shared/game/client.ts';
import { COVE } from '../../../shared/game/demo-map.ts';
import type { Screen } from './screen.ts';

/** A map in one browser tab, which is the demo's unless it has another `width`. Points are in feet. */
export class Board {
  constructor(
    readonly screen: Screen,
    readonly width: number = COVE.width,
  ) {}

  get window() {
    return this.screen.page.getByRole('group', { name: 'Map', exact: true });
  }

  get problem() {
    return this.screen.region('Map').getByRole('alert');
  }

  token(name: string) {
    return this.window.getByRole('button', { name: new RegExp(`^${name},`) });
  }

  async #sheet() {
    const box = await this.window.locator('.board-sheet').boundingBox();
    return { x: box?.x ?? 0, y: box?.y ?? 0, scale: (box?.width ?? 0) / this.width };
  }

  /** Pixels to the foot. */
  async scale() {
    return (await this.#sheet()).scale;
  }

  async pixelAt(at: Point): Promise<Point> {
    const { x, y, scale } = await this.#sheet();
    return { x: x + at.x * scale, y: y + at.y * scale };
  }

  /** Waits until a token is drawn there, to the nearest half foot. */
  async shows(name: string, at: Point) {
    const drawnAt = async () => {
      const [box, { x, y, scale }] = [await this.token(name).boundingBox(), await this.#sheet()];
      const feet = (pixels: number) => Math.round((2 * pixels) / scale) / 2;
      return box && { x: feet(box.x + box.width / 2 - x), y: feet(box.y + box.height / 2 - y) };
    };
    await expect.poll(drawnAt).toEqual(at);
  }

  async moveTo(at: Point) {
    const { x, y } = await this.pixelAt(at);
    await this.screen.page.mouse.move(x, y, { steps: 3 });
  }

  /** Drags by mouse, and does not let go. */
  async hold(from: Point, ...path: Point[]) {
    await this.moveTo(from);
    await this.screen.page.mouse.down();
    for (const at of path) await this.moveTo(at);
  }

  letGo() {
    return this.screen.page.mouse.up();
  }

  async drag(from: Point, ...path: Point[]) {
    await this.hold(from, ...path);
    await this.letGo();
  }

  /** Gives a function that puts fingers on these pixels, moves them there, or with none lifts them. */
  async fingers() {
    const { page } = this.screen;
    const device = await page.context().newCDPSession(page);
    let isDown = false;
    return async (...pixels: Point[]) => {
      const type = pixels.length === 0 ? 'touchEnd' : isDown ? 'touchMove' : 'touchStart';
      isDown = pixels.length > 0;
      const touchPoints = pixels.map((pixel, id) => ({ ...pixel, id }));
      await device.send('Input.dispatchTouchEvent', { type, touchPoints });
    };
  }
}

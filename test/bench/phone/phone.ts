import { setTimeout as sleep } from 'node:timers/promises';
import { chromium, type Browser, type CDPSession, type Page } from '@playwright/test';
import { PHONE } from '../../browser/support/devices.ts';

const SETTLE_MS = 1500;

export interface Conditions {
  /** How many times slower the page's CPU is. */
  slowdown?: number;
  line?: { bitsPerSecond: number; roundTripMs: number };
}

declare global {
  interface Window {
    /** The page's time once it has painted the first frame in which `isShown` holds. */
    paintedWhen(isShown: () => unknown): Promise<number>;
  }
}

function addPaintedWhen() {
  window.paintedWhen = (isShown) =>
    new Promise((resolve, reject) => {
      setTimeout(
        () => reject(new Error(`It never showed. The page says: ${document.body.innerText}`)),
        20_000,
      );
      let isAsking = false;
      const changes = new MutationObserver(() => {
        if (isAsking) return;
        isAsking = true;
        requestAnimationFrame(() => {
          isAsking = false;
          if (!isShown()) return;
          changes.disconnect();
          // A task that is posted during a frame runs after that frame's paint.
          const { port1, port2 } = new MessageChannel();
          port1.onmessage = () => resolve(performance.now());
          port2.postMessage(null);
        });
      });
      changes.observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
    });
}

export async function withChromium<T>(work: (browser: Browser) => Promise<T>): Promise<T> {
  const executablePath = process.env.CHROMIUM;
  if (!executablePath) throw new Error('Chromium is not on PATH. Set CHROMIUM to its path.');
  const browser = await chromium.launch({ executablePath, args: ['--disable-gpu', '--no-proxy-server'] });
  try {
    return await work(browser);
  } finally {
    await browser.close();
  }
}

/** A phone-sized tab with an empty cache, in a renderer of its own. */
export class Phone {
  private constructor(
    readonly page: Page,
    readonly tools: CDPSession,
  ) {}

  static async open(browser: Browser, conditions: Conditions = {}): Promise<Phone> {
    const page = await browser.newPage({ ...PHONE, locale: 'en-US' });
    await page.addInitScript(addPaintedWhen);
    const phone = new Phone(page, await page.context().newCDPSession(page));
    await phone.tools.send('Performance.enable', { timeDomain: 'threadTicks' });
    await phone.impose(conditions);
    return phone;
  }

  async impose({ slowdown = 1, line }: Conditions): Promise<void> {
    await this.tools.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
    if (!line) return;
    const bytes = line.bitsPerSecond / 8;
    await this.tools.send('Network.enable');
    await this.tools.send('Network.emulateNetworkConditions', {
      offline: false,
      latency: line.roundTripMs,
      downloadThroughput: bytes,
      uploadThroughput: bytes,
    });
  }

  /** Resolves once the table is on show, and all that it asked for has come. */
  async visit(link: string): Promise<this> {
    await this.page.goto(link);
    await this.page.locator('main.panes').waitFor();
    await sleep(SETTLE_MS);
    return this;
  }

  /** Milliseconds of CPU so far, in the tasks of the page's main thread: script, style, layout and paint. */
  async cpu(): Promise<number> {
    const { metrics } = await this.tools.send('Performance.getMetrics');
    return 1000 * (metrics.find(({ name }) => name === 'TaskDuration')?.value ?? NaN);
  }

  /** Puts a finger down, moves it or lifts it. */
  async touch(type: 'touchStart' | 'touchMove' | 'touchEnd', at?: { x: number; y: number }): Promise<void> {
    await this.tools.send('Input.dispatchTouchEvent', { type, touchPoints: at ? [at] : [] });
  }
}

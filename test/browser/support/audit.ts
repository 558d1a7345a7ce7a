import { join } from 'node:path';
import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';
import { LAPTOP } from './devices.ts';
import type { Screen } from './screen.ts';

async function seriousFindings(page: Page, colorScheme: 'light' | 'dark') {
  await page.emulateMedia({ colorScheme });
  await page.evaluate(() => {
    // A colour in mid-fade would be judged as if it were meant.
    for (const animation of document.getAnimations())
      if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();
  });
  // Sending axe to the page takes longer than most runs, so it is sent once.
  const axeSource = (await page.evaluate(() => 'axe' in window)) ? ';' : undefined;
  // With no frames to visit, the legacy mode saves opening a page for each run.
  const axe = new AxeBuilder({ page, axeSource }).setLegacyMode().options({ resultTypes: ['violations'] });
  const { violations } = await axe.analyze();
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary = '' }) => `${id}: ${html} ${failureSummary}`),
    );
}

/** The turn order is a strip that is meant to slide, and so is a wide table in a note. */
const sidewaysScrollers = (page: Page) =>
  page.evaluate(
    (width) =>
      [...document.querySelectorAll('html, body *:not([aria-label="Turn order"], .note-table, input)')]
        .filter((element) =>
          element === document.documentElement
            ? element.scrollWidth > width
            : /auto|scroll/.test(getComputedStyle(element).overflowX) &&
              element.scrollWidth > element.clientWidth,
        )
        .map((element) => `${element.tagName}.${element.className}`),
    page.viewportSize()?.width ?? 0,
  );

/**
 * What is on screen has no serious axe finding, and does not scroll sideways. Colours take the longest to judge, so a
 * phone's are judged in the dark theme and a laptop's in the light. With `SCREENSHOTS` set to a folder, both themes
 * are judged on either, and the screen is saved there.
 */
export async function audit({ page }: Screen, name: string) {
  await expect(page.getByRole('progressbar').filter({ hasNotText: /Connecting|Waiting for/ })).toHaveCount(0);
  const folder = process.env.SCREENSHOTS;
  const isPhone = (page.viewportSize()?.width ?? 0) < LAPTOP.viewport.width / 2;
  for (const theme of folder ? (['dark', 'light'] as const) : ([isPhone ? 'dark' : 'light'] as const))
    expect.soft(await seriousFindings(page, theme), `${name}, ${theme}`).toEqual([]);
  if (isPhone) await page.emulateMedia({ colorScheme: 'light' });
  if (folder) await page.screenshot({ path: join(folder, `${name.replace(/\W+/g, '-').slice(0, 40)}.png`) });
  expect.soft(await sidewaysScrollers(page), `${name}, sideways`).toEqual([]);
}

export async function auditDialog(screen: Screen, name: string) {
  await expect(screen.dialog).toBeVisible();
  await audit(screen, name);
  await screen.close();
}

import { expect } from '@playwright/test';
import { test } from './support/fixtures.ts';
import { button } from './support/screen.ts';

test('a hero’s sheet prints alone, on at most two pages, with the totals of a rested hero', async ({
  player,
  backstage,
}) => {
  const { page } = player;
  await player.card('Kana').locator('summary').filter({ hasText: 'Sheet:' }).click();
  await player.button('Print sheet').click();
  const figures = player.dialog.locator('.paper-figures').last();
  const rested = await figures.innerText();
  await backstage.do({ type: 'AdjustCharacter', characterId: backstage.idOf('Kana'), fatigue: 'exhausted' });
  await expect(player.dialog).toContainText('When printed: unhurt, exhausted');
  expect(await figures.innerText()).toBe(rested);

  const asked = page.evaluate(
    () => new Promise((resolve) => addEventListener('beforeprint', () => resolve(true))),
  );
  await button(player.dialog, 'Print').click();
  await asked;
  for (const format of ['A4', 'Letter'])
    expect([1, 2]).toContain(
      (await page.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g)?.length,
    );

  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('body > :visible')).toHaveText([/^Kana.*Beast Link.*Spending Conviction/s]);
  await page.emulateMedia({ media: 'screen' });
  await player.close();
  await expect(page.locator('.paper')).toHaveCount(0);
});

import { expect, type Page } from '@playwright/test';
import { required } from '../../shared/required.ts';
import { fetchPicture, png } from '../support/pictures.ts';
import { audit } from './support/audit.ts';
import { PHONE } from './support/devices.ts';
import { linkTo, test } from './support/fixtures.ts';
import { hand } from './support/paintings.ts';
import type { Screen } from './support/screen.ts';

/** A courtyard of 40 by 30 squares, each 100 pixels. */
async function courtyard(page: Page) {
  const url = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 4000, height: 3000 });
    const pen = canvas.getContext('2d');
    for (let square = 0; pen && square < 1200; square++) {
      pen.fillStyle = `hsl(${square % 40 < 12 ? 200 : 80} 30% ${50 + ((square * 7) % 11)}%)`;
      pen.fillRect((square % 40) * 100, Math.floor(square / 40) * 100, 97, 97);
    }
    return canvas.toDataURL('image/jpeg');
  });
  return {
    name: 'courtyard.jpg',
    mimeType: 'image/jpeg',
    buffer: Buffer.from(url.split(',')[1] ?? '', 'base64'),
  };
}

const picture = ({ dialog }: Screen) => dialog.getByRole('img', { name: 'The map' });

/** The place on the screen that is so far across the picture, and half way down. */
async function across(screen: Screen, fraction: number) {
  const { x, y, width, height } = required(await picture(screen).boundingBox(), 'picture');
  return { x: x + width * fraction, y: y + height / 2 };
}

test('the GM has a blank map in one press, then a sharp picture that is scaled by a drag, and removes it', async ({
  visit,
  table,
  backstage,
}) => {
  const gm = await visit(linkTo(table, table.tokens.gm));
  const { page } = gm;
  await gm.button('Blank map').click();
  await backstage.until(() => backstage.state.map);
  expect(backstage.state.characters[backstage.idOf('Kana')]?.at).toBeDefined();

  const file = await courtyard(page);
  await gm.menu('Map menu', 'Set up the map');
  await expect(gm.field('Height, in feet')).toBeVisible();
  await audit(gm, 'a blank map');
  await hand(page, 'drop', file);
  await expect(gm.dialog.getByText('And 113 feet high.')).toBeVisible();
  await gm.dialog.getByLabel('Zoom in').click();
  const [from, to] = [await across(gm, 0.375), await across(gm, 0.625)];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 3 });
  await page.mouse.up();
  await gm.fill({ 'That line, in feet': 50 });
  await expect(gm.field('Width, in feet')).toHaveValue('200');
  await gm.dialog.getByLabel('Zoom out').click();
  await audit(gm, 'the scale of a map');
  await gm.submit('Change the map');
  await backstage.until(() => backstage.state.map?.picture);
  const { picture: id = '', ...ground } = required(backstage.state.map, 'map');
  expect(ground).toMatchObject({ width: 200, height: 150, grid: true });
  expect(file.buffer.equals((await fetchPicture(table, id, table.tokens.spectator)) as Buffer)).toBe(true);

  await gm.settings('Pictures');
  await expect(gm.dialog.getByText('In use')).toHaveCount(1);
  await gm.close();
  await gm.menu('Map menu', 'Remove the map');
  await gm.submit('Remove the map');
  await expect(gm.button('Blank map')).toBeVisible();
});

test('on a phone a map is scaled by touch, and one that is too wide loses only its excess and its metadata', async ({
  visit,
  table,
  backstage,
}) => {
  const gm = await visit(linkTo(table, table.tokens.gm), PHONE);
  const { page } = gm;
  await gm.button('Picture map').click();
  const choose = (buffer: Buffer) =>
    gm.dialog.locator('[type=file]').setInputFiles({ name: 'cove.png', mimeType: 'image/png', buffer });
  await choose(Buffer.from('Dear diary'));
  await expect(gm.dialog.getByText('cove.png is not a picture')).toBeVisible();
  await choose(png('Made at home', 9000, 900));
  await expect(gm.dialog.getByText('And 15 feet high.')).toBeVisible();

  const touch = await page.context().newCDPSession(page);
  async function swipe(...steps: number[][]) {
    const places = await Promise.all(steps.map((step) => Promise.all(step.map((each) => across(gm, each)))));
    for (const [index, touchPoints] of places.entries())
      await touch.send('Input.dispatchTouchEvent', { type: index ? 'touchMove' : 'touchStart', touchPoints });
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }
  await picture(gm).scrollIntoViewIfNeeded();
  await swipe([0.25], [0.5], [0.75]);
  await gm.fill({ 'That line, in feet': 60 });
  await expect(gm.field('Width, in feet')).toHaveValue('120');
  await audit(gm, 'the scale of a map on a phone');
  await swipe([0.4, 0.6], [0.3, 0.7], [0.1, 0.9]);
  expect((await picture(gm).boundingBox())?.width).toBeGreaterThan(2 * PHONE.viewport.width);
  await gm.submit('Show the map');

  await backstage.until(() => backstage.state.map);
  expect(backstage.state.map).toMatchObject({ width: 120, height: 12 });
  const kept = (await fetchPicture(table, backstage.state.map?.picture ?? '')) as Buffer;
  expect([kept.readUInt32BE(16), kept.includes('Made at home')]).toEqual([8192, false]);
});

test('who is typing shows by the talk box, moves nothing, and passes', async ({ visit, table, player }) => {
  const gm = await visit(linkTo(table, table.tokens.gm));
  const box = gm.field('Message');
  const before = await box.boundingBox();
  await player.field('Message').pressSequentially('Wait');
  await expect(gm.page.getByText('Mika is typing…')).toBeVisible();
  expect(await box.boundingBox()).toEqual(before);
  await player.field('Message').press('Enter');
  await expect(gm.entries('Wait')).toBeVisible();
  await expect(gm.page.getByText('is typing')).toBeHidden();
});

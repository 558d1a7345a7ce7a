import { expect, type Locator } from '@playwright/test';
import { audit } from './support/audit.ts';
import { LAPTOP, PHONE } from './support/devices.ts';
import { linkTo, seatWith, test } from './support/fixtures.ts';
import { button } from './support/screen.ts';

const HEBREW = 'Kana נכנסת אל החדר';

const NOTE = `2d6*10 gold and 1d4*100 silver
[Inés]: traitor
${HEBREW}

1. One
4. Four
   and more

- [x] ~~Rope~~ https://example.com/a

| Who | Owes | To whom | Since | Unforgivably |
|---|---|---|---|---|
| **线索：**船长说谎 | 3 | Harbourmaster | Midsummer | Incontrovertibly |

${'The rain goes on. '.repeat(20)}We owe **Captain** Orla a boat.`;

/** Whether the Latin name that opens the Hebrew sentence is drawn at its right. */
const readsInOrder = (scope: Locator) =>
  scope.getByText(HEBREW).evaluate((line) => {
    const range = document.createRange();
    const leftOf = (at: number) => {
      range.setStart(line.firstChild ?? line, at);
      range.setEnd(line.firstChild ?? line, at + 1);
      return range.getBoundingClientRect().left;
    };
    return leftOf(0) > leftOf(6);
  });

test('a note shows all that was typed, and a search finds it as it is shown', async ({
  visit,
  table,
  backstage,
}) => {
  await backstage.do({ type: 'WriteNote', party: true, title: 'Debts', text: NOTE });
  const reader = await visit(linkTo(table, table.tokens.spectator), PHONE);
  await reader.button('Search').click();
  await reader.field('Search the campaign').fill('orla captain');
  const result = reader.page.getByRole('list', { name: 'Results' });
  await expect(result.locator('mark')).toHaveText(['Captain', 'Orla']);
  await expect(result).toContainText('We owe Captain Orla a boat.');
  await result.getByRole('button').click();

  const note = reader.card('Debts');
  await expect(note).toContainText('2d6*10 gold and 1d4*100 silver [Inés]: traitor');
  await expect(note.locator('ol > li').last()).toHaveJSProperty('value', 4);
  await expect(note.locator('ol > li').last()).toHaveJSProperty('innerText', 'Four\nand more');
  await expect(note.getByRole('checkbox')).toBeChecked();
  await expect(note.locator('del, a, td strong')).toHaveText(['Rope', 'https://example.com/a', '线索：']);
  expect(await readsInOrder(note)).toBe(true);
  await audit(reader, 'a note with a table');
});

test('a recap keeps paragraphs and direction, and its download has the local day and no secret', async ({
  visit,
  table,
  backstage,
}) => {
  const token = await seatWith(table, 'Mika', 'Kana');
  // At any hour, one of these has another day than Greenwich.
  const timezoneId = new Date().getUTCHours() < 11 ? 'Pacific/Pago_Pago' : 'Pacific/Kiritimati';
  const mika = await visit(linkTo(table, token), { ...LAPTOP, timezoneId, locale: 'en-GB' });
  const gm = await visit(linkTo(table, table.tokens.gm));
  await gm.field('Speak as').selectOption({ label: 'Narrate' });
  await gm.field('Message').fill(HEBREW);
  await expect(gm.field('Message')).toHaveCSS('direction', 'rtl');
  await gm.field('Message').press('Shift+Enter');
  await gm.page.keyboard.insertText('\nThe door shuts.');
  await audit(gm, 'narrating in paragraphs');
  await gm.page.keyboard.press('Enter');
  await expect(mika.entries('The door shuts.')).toBeVisible();
  await backstage.do({ type: 'Narrate', text: 'You know him.', to: Object.keys(backstage.state.seats)[0] });

  await mika.button('Sessions').click();
  const recap = mika.card('Recap');
  expect(await recap.locator('p', { hasText: HEBREW }).innerText()).toContain(`${HEBREW}\n\nThe door shuts.`);
  expect(await readsInOrder(recap)).toBe(true);
  await expect(recap.locator('p', { hasText: 'You know him' })).toContainText('Secret');
  await audit(mika, 'a player’s recap');
  const day = await mika
    .button(/^Session 1/)
    .locator('.hint')
    .innerText();
  const file = (await mika.download(mika.button('Download'))).buffer.toString();
  expect(file).toContain(`\n${day}\n`);
  expect(file).toContain('*The door shuts.*');
  expect(file).not.toContain('You know him');
});

/** A standing figure with a red head and blue boots. It states no size, and is coloured by a style sheet. */
const FIGURE =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 20"><style>circle { fill: #f00 }</style>' +
  '<circle cx="5" cy="2" r="2"/><path d="M3 4h4v12H3z"/><path fill="#00f" d="M0 16h10v4H0z"/></svg>';

test('an SVG figure as a portrait has its head in the frame, which can be moved', async ({
  visit,
  table,
}) => {
  const mika = await visit(linkTo(table, await seatWith(table, 'Mika', 'Kana')), PHONE);
  const portrait = mika.button('Change Kana’s portrait');
  const colourAt = (down: number) =>
    portrait.locator('img').evaluate(async (image: HTMLImageElement, at) => {
      await image.decode();
      const pen = new OffscreenCanvas(100, 100).getContext('2d');
      pen?.drawImage(image, 0, 0, 100, (100 * image.naturalHeight) / image.naturalWidth);
      return [...(pen?.getImageData(50, at, 1, 1).data ?? [])]
        .slice(0, 3)
        .map((each) => Math.round(each / 255));
    }, down);

  await portrait.click();
  await mika
    .choice('Portrait')
    .setInputFiles({ name: 'kana.svg', mimeType: 'image/svg+xml', buffer: Buffer.from(FIGURE) });
  await expect(mika.dialog.getByRole('img', { name: 'The chosen picture' })).toHaveJSProperty(
    'naturalHeight',
    400,
  );
  await mika.submit('Save the portrait');
  await expect(portrait.locator('img')).toHaveCSS('object-position', '50% 0%');
  expect(await colourAt(20)).toEqual([1, 0, 0]);

  await portrait.click();
  await mika.button('Move the frame').click();
  const whole = mika.dialog.getByRole('img', { name: 'The whole picture' });
  await expect(whole).toHaveJSProperty('naturalHeight', 400);
  await audit(mika, 'moving the frame');
  await whole.locator('..').click({ position: { x: 50, y: 320 } });
  await expect(mika.choice('Up or down')).toHaveValue('1');
  await mika.submit('Use this frame');
  await expect(mika.dialog.getByRole('img', { name: 'The chosen picture' })).toHaveJSProperty(
    'naturalHeight',
    200,
  );
  await button(mika.dialog, 'Save the portrait').click();
  await expect.poll(() => colourAt(90)).toEqual([0, 0, 1]);
});

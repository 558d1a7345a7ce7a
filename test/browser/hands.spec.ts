import { gzipSync } from 'node:zlib';
import { expect, type Locator } from '@playwright/test';
import type { TestClient } from '../support/client.ts';
import { PHONE } from './support/devices.ts';
import { linkTo, seatWith, test } from './support/fixtures.ts';
import { button, type Screen } from './support/screen.ts';

/** Kana acts first, then the other named characters in that order. */
function startFight(gm: TestClient, ...others: string[]) {
  const characterIds = ['Kana', ...others].map((name) => gm.idOf(name));
  const dice = Object.fromEntries(characterIds.map((id, place) => [`initiative:${id}`, 20 - 8 * place]));
  return gm.do({ type: 'StartCombat', characterIds }, { dice });
}

/** Gives a way to read all that the page has since put in a live region, which is what a screen reader speaks. */
async function listen({ page }: Screen) {
  const spoken = await page.evaluateHandle(() => {
    const live = '[role=log], [role=status], [role=alert], [aria-live]:not([aria-live=off])';
    const texts: string[] = [];
    new MutationObserver((changes) => {
      for (const { type, target, addedNodes } of changes) {
        for (const node of type === 'characterData' ? [target] : addedNodes) {
          const element = node instanceof Element ? node : node.parentElement;
          if (element?.closest(live)) texts.push(node.textContent ?? '');
          else element?.querySelectorAll(live).forEach((region) => texts.push(region.textContent));
        }
      }
    }).observe(document.body, { childList: true, characterData: true, subtree: true });
    return texts;
  });
  return async (words: string) => (await spoken.jsonValue()).filter((text) => text.includes(words));
}

test('from a link to a first cast is a name, four taps and at most 200 KB of script, none of it the GM’s', async ({
  visit,
  table,
}) => {
  const mika = await visit(linkTo(table, table.tokens.invite), PHONE);
  await expect(mika.field('Your name')).toBeFocused();
  await mika.page.keyboard.type('Mika');
  for (const name of ['Take a seat', 'Play Kana', 'Cast Combat Sense', 'Cast']) await mika.button(name).tap();
  await expect(mika.region('Latest entry')).toContainText(/Kana.* Combat Sense/);

  const loaded = await mika.page.evaluate(() =>
    performance.getEntriesByType('resource').map(({ name }) => name),
  );
  const scripts = await Promise.all(
    loaded.filter((url) => url.endsWith('.js')).map(async (url) => (await fetch(url)).text()),
  );
  const gzipped = scripts.reduce((total, script) => total + gzipSync(script).length, 0);
  expect(scripts.join().match(/Take a stance|Start the fight|Select all|Invite to the table/g)).toEqual([
    'Take a stance',
  ]);
  expect(gzipped).toBeGreaterThan(10_000);
  expect(gzipped).toBeLessThanOrEqual(200_000);
});

async function tabTo(control: Locator) {
  await expect(control).toBeVisible();
  for (let presses = 0; presses < 80; presses++) {
    if (await control.evaluate((element) => element === document.activeElement)) return;
    await control.page().keyboard.press('Tab');
  }
  throw new Error(`Tab never reaches ${control.toString()}`);
}

const HANDS = {
  'by touch at 360 px': { device: PHONE, press: (control: Locator) => control.tap() },
  'by keyboard alone': {
    device: undefined,
    press: async (control: Locator) => {
      await tabTo(control);
      await control.page().keyboard.press('Space');
    },
  },
};

for (const [how, { device, press }] of Object.entries(HANDS)) {
  test(`a whole turn ${how}, with each result announced once`, async ({ visit, table, backstage }) => {
    const mika = await visit(linkTo(table, await seatWith(table, 'Mika', 'Kana')), device);
    await expect(mika.card('Kana')).toBeVisible();
    const heard = await listen(mika);
    await startFight(backstage, 'Goran');
    await expect(mika.region('Turn')).toBeVisible();

    await press(mika.button('Cast Beast Link'));
    await press(mika.choice('T-Rex'));
    await press(mika.button('Cast'));
    await expect(mika.dialog).toBeHidden();
    await expect(mika.keptUp('Kana')).toContainText('Beast Link on T-Rex');
    await press(mika.button('Attack'));
    await press(mika.choice('T-Rex'));
    await press(button(mika.dialog, 'Attack'));
    await expect(mika.dialog).toBeHidden();
    await expect(mika.region('Turn')).toContainText('No actions left');
    await press(mika.button('End turn'));
    await expect(mika.region('Turn')).toContainText('Goran to act');

    // The attack's headline depends on its dice, so it is known as the second that names its target.
    for (const [words, times] of Object.entries({
      'Your turn, Kana': 1,
      'Beast Link takes hold': 1,
      'T-Rex': 2,
    }))
      expect(await heard(words), words).toHaveLength(times);
  });
}

test('a double click on Cast, End turn or Undo acts once', async ({ visit, table, backstage }) => {
  await startFight(backstage, 'Goran', 'Sister Tide');
  const gm = await visit(linkTo(table, table.tokens.gm));
  const mika = await visit(linkTo(table, await seatWith(table, 'Mika', 'Kana')));
  const before = await backstage.say('Go.');

  await mika.beginCast('Combat Sense');
  await mika.button('Cast').dblclick();
  await expect(mika.dialog).toBeHidden();
  await expect(gm.entries('casts Combat Sense')).toBeVisible();

  // Slowly, so that the second click finds the same button ready for the next character.
  await gm.button('End turn').click();
  await expect(gm.region('Turn')).toContainText('Goran to act');
  await gm.page.mouse.down({ clickCount: 2 });
  await gm.page.mouse.up({ clickCount: 2 });
  await gm.button('End turn').dblclick();
  await expect(gm.region('Turn')).toContainText('Sister Tide to act');

  await button(gm.entries('casts Combat Sense'), /^Undo/).dblclick();
  await expect(gm.dialog.getByRole('list', { name: 'Consequences' })).toBeVisible();
  await gm.button('Undo').dblclick();
  await expect(gm.dialog).toBeHidden();

  // Each page sends in order, so nothing of theirs can come after these.
  for (const screen of [mika, gm]) {
    await screen.say('Done.');
    await expect(screen.entries(screen === gm ? 'GM: Done.' : 'Mika: Done.')).toBeVisible();
  }
  await backstage.say('Stop.');
  const since = [...backstage.entries.values()].filter(({ seq, type }) => seq > before && type !== 'Say');
  expect(since.map(({ type }) => type)).toEqual(['CastPower', 'EndTurn', 'EndTurn', 'Undo']);
});

test('Enter during IME composition sends nothing', async ({ visit, table }) => {
  const mika = await visit(linkTo(table, await seatWith(table, 'Mika', 'Kana')));
  const ime = await mika.page.context().newCDPSession(mika.page);
  await mika.field('Message').focus();
  await ime.send('Input.imeSetComposition', { text: 'きょうりゅう', selectionStart: 6, selectionEnd: 6 });
  await mika.page.keyboard.press('Enter');
  await ime.send('Input.insertText', { text: '恐竜' });
  await expect(mika.field('Message')).toHaveValue('恐竜');
  await mika.page.keyboard.press('Enter');
  await expect(mika.entries('Mika:')).toHaveText([/Mika: 恐竜\s*$/]);
});

test('a half-filled cast keeps its values and focus while 50 entries arrive', async ({
  visit,
  table,
  backstage,
}) => {
  const mika = await visit(linkTo(table, await seatWith(table, 'Mika', 'Kana')));
  await mika.beginCast('Cloud Minds', 'T-Rex');
  await mika.fill({ 'Ranks on Resilience': 4 });
  await mika.unfold('More options');
  const label = mika.choice('A target with no sheet');
  await label.pressSequentially('The look');

  const characterId = backstage.idOf('Kana');
  for (let round = 1; round <= 10; round++) {
    await backstage.do({ type: 'AdjustCharacter', characterId, conviction: round });
    await backstage.do({ type: 'SpendRanksOnResilience', characterId, ranks: round });
    await backstage.do({
      type: 'CreateCharacter',
      sheet: { name: `Extra ${round}`, levels: { warrior: 1 } },
    });
    await backstage.do(round % 2 ? { type: 'StartCombat' } : { type: 'EndCombat' });
    await backstage.say(`Interruption ${round}.`);
  }
  await expect(mika.entries('Interruption 10.')).toBeAttached();

  await mika.page.keyboard.type('out');
  await expect(label).toHaveValue('The lookout');
  await expect(mika.choice('T-Rex')).toBeChecked();
  await expect(mika.choice('Ranks on Resilience')).toHaveValue('4');
});

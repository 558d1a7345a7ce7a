import { expect } from '@playwright/test';
import { linkTo, seatWith, test } from './support/fixtures.ts';
import { button } from './support/screen.ts';

test('the timeline replays the night without disturbing it, and forks from any point', async ({
  visit,
  table,
  backstage,
}) => {
  const characterId = backstage.idOf('Kana');
  const winded = await backstage.do({ type: 'AdjustCharacter', characterId, fatigue: 'winded' });
  await backstage.do({ type: 'AdjustCharacter', characterId, fatigue: 'exhausted' });
  const gm = await visit(linkTo(table, table.tokens.gm));
  const spectator = await visit(linkTo(table, table.tokens.spectator));
  await gm.pane('Characters').click();

  await gm.button('Timeline').click();
  await gm.button('Step back').click();
  await expect(gm.region('Notices')).toContainText(`The table as it stood at #${winded}.`);
  await expect(gm.tile('Kana')).toContainText('Winded');
  await expect(gm.button(/^Undo/)).toHaveCount(0);

  await backstage.say('Meanwhile, play goes on.');
  await expect(spectator.entries('play goes on')).toBeVisible();
  await expect(spectator.tile('Kana')).toContainText('Exhausted');
  await expect(gm.entries('play goes on')).toBeHidden();

  await spectator.button('Timeline').click();
  await spectator.field('Point in the session').press('Home');
  await expect(spectator.tile('Kana')).toBeHidden();
  await spectator.button('Play back').click();
  await expect(spectator.tile('Kana')).toBeVisible();
  await expect(spectator.button('Fork from here')).toBeHidden();

  await gm.button('Fork from here').click();
  await gm.button('Make the fork').click();
  const fork = await gm.dialog.getByRole('link', { name: 'Open the fork' }).getAttribute('href');
  await gm.close();
  await gm.button('Return to live').click();
  await expect(gm.tile('Kana')).toContainText('Exhausted');
  await expect(gm.entries('play goes on')).toBeVisible();

  await gm.page.goto(fork ?? '');
  await expect(gm.entries('forked here')).toBeVisible();
  await gm.pane('Characters').click();
  await expect(gm.tile('Kana')).toContainText('Winded');
  await expect(gm.entries('play goes on')).toBeHidden();
});

test('names in any script survive a sheet file, targeting, the recap, and export then import', async ({
  visit,
  table,
  backstage,
}) => {
  const name = "ティデ O'Бриз 🌊";
  const gm = await visit(linkTo(table, table.tokens.gm));
  const player = await visit(linkTo(table, table.tokens.invite));
  await player.join('Фёдор 🎲');
  await player.claim('Kana');

  await player.button('Edit sheet').click();
  await player.fill({ Name: name });
  const sheet = await player.download(player.button('Save file'));
  expect(sheet.name).toBe(`${name}.json`);
  await player.discard();

  await gm.menu('Add', 'A hero');
  await gm.button('Sheet or file').click();
  await gm.upload(gm.button('Load file'), sheet);
  await expect(gm.choice('Name')).toHaveValue(name);
  await gm.submit('Create character');
  await player.showCard(name);
  await expect(player.card(name)).toContainText(/Adept 10/i);

  await player.beginCast('Cloud Minds', name);
  await player.submit('Cast');
  const cast = `Kana casts Cloud Minds on ${name}`;
  await expect(gm.entries(cast)).toBeVisible();

  await backstage.do({ type: 'RollDice', notation: '7d13', secret: true });
  await player.button('Table menu').click();
  const recap = await player.download(player.page.getByRole('menuitem', { name: 'Download the full log' }));
  expect(recap.buffer.toString()).toContain(cast);
  expect(recap.buffer.toString()).not.toMatch(/Admiral|7d13/);

  await gm.settings('Records');
  expect((await gm.download(gm.button('Full log'))).buffer.toString()).toBe(recap.buffer.toString());
  expect((await gm.download(gm.button('Full log with secrets'))).buffer.toString()).toContain('7d13');
  const exported = await gm.download(gm.button('Export'));

  const heir = await visit(table.server.url);
  await heir.upload(heir.button('Import a table'), { ...exported, buffer: exported.buffer.subarray(0, -40) });
  await expect(heir.page.getByRole('alert')).toContainText(/line \d+/i);
  await heir.upload(heir.button('Import a table'), exported);
  await expect(heir.entries('imported here')).toBeVisible();
  await expect(heir.entries('Фёдор 🎲 takes a seat')).toBeVisible();
  await expect(heir.entries(cast).locator('p')).toHaveText(
    await gm.entries(cast).locator('p').allTextContents(),
  );
  expect(heir.page.url()).not.toContain(table.id);
});

test('a hidden caster is in no text or screen-reader label that a player or a spectator gets', async ({
  visit,
  table,
  backstage,
}) => {
  const links = [await seatWith(table, 'Mika', 'Kana'), table.tokens.spectator].map((token) =>
    linkTo(table, token),
  );
  const screens = await Promise.all(links.map((link) => visit(link)));
  const [characterId, kana] = [backstage.idOf('The Pale Admiral'), backstage.idOf('Kana')];
  const cast = { type: 'CastPower' as const, characterId, targets: [{ characterId: kana }] };
  const dice = { resilience: 20, check: 20, [`save:${kana}`]: 1 };
  for (const screen of screens) await screen.showCard('Kana');
  await backstage.do({ ...cast, power: 'cloud-minds' }, { dice });
  const linking = await backstage.do({ ...cast, power: 'mind-link' }, { dice });
  await backstage.do({ type: 'Undo', seq: linking });
  await backstage.do({ type: 'Redo', seq: linking });
  await backstage.do({ type: 'StartCombat' });

  for (const screen of screens) {
    await expect(screen.region('Turn')).toBeVisible();
    await expect(screen.panel.getByRole('list', { name: 'Affected by' })).toContainText('Mind Link');
    for (const toggle of await button(screen.feed, /Arithmetic/).all()) await toggle.click();
    await screen.button('Timeline').click();
    await expect(screen.field('Point in the session')).toBeVisible();
    expect(await screen.page.content()).not.toContain('Admiral');
    expect(await screen.page.locator('body').ariaSnapshot()).not.toContain('Admiral');
  }
});

test('a table of 20,000 entries loads small, and pages with no gap or repeat', async ({
  visit,
  table,
  backstage,
}) => {
  while (backstage.seq < 20_000)
    await Promise.all(Array.from({ length: 25 }, () => backstage.say('The night wears on.')));

  const spectator = await visit(table.server.url);
  let received = 0;
  spectator.page.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => (received += payload.length)),
  );
  await spectator.page.goto(linkTo(table, table.tokens.spectator));
  await expect(spectator.entries(`#${backstage.seq}`)).toBeVisible();
  expect(received).toBeGreaterThan(0);
  expect(received).toBeLessThan(30_000);

  const seen = new Set(await spectator.entryNumbers());
  for (let page = 0; page < 6; page++) {
    const first = Math.min(...seen);
    await spectator.button('Earlier entries').click();
    await expect(spectator.entries(`#${first - 1}`)).toBeAttached();
    const shown = await spectator.entryNumbers();
    expect(shown).toEqual(shown.map((_, index) => Math.min(...shown) + index));
    expect(shown).toContain(first);
    expect(shown.length).toBeLessThan(300);
    shown.forEach((seq) => seen.add(seq));
  }
  await backstage.say('Dawn.');
  await spectator.button('Jump to the latest').click();
  await expect(spectator.entries('Dawn.')).toBeInViewport();
});

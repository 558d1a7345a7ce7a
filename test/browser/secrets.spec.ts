import { expect } from '@playwright/test';
import { audit, auditDialog } from './support/audit.ts';
import { linkTo, seatWith, test } from './support/fixtures.ts';
import { button, Screen } from './support/screen.ts';

test('a slash command works or is refused, and one control says who sees talk and dice', async ({
  visit,
  table,
  backstage,
  player: mika,
}) => {
  const ben = await visit(linkTo(table, await seatWith(table, 'Ben', 'Goran')));
  const spectator = await table.spectator();

  await mika.say('/tell gm I pocket the idol');
  await expect(mika.region('Story').getByRole('alert')).toContainText('/tell is not a command');
  await expect(mika.field('Message')).toHaveValue('/tell gm I pocket the idol');
  await mika.say('/w gm I pocket the idol');
  await expect(mika.entries('idol')).toContainText('Whisper');

  await mika.field('Who sees it').selectOption('To Ben and the GM');
  await mika.page.reload();
  await mika.say('/roll １d20+-1 Sleight of hand');
  await expect(ben.entries('Sleight of hand')).toContainText(
    'Mika rolls d20 - 1 (Sleight of hand) in secret, for Ben',
  );
  await mika.field('Who sees it').selectOption('To the GM');
  await mika.button('Dice').click();
  await mika.button('Roll 2d6').click();
  await expect(mika.entries('rolls 2d6')).toContainText('Secret');
  await audit(mika, 'whispers and secret rolls');

  await spectator.reach(await backstage.say('Carry on.'));
  await expect(ben.entries('Carry on.').getByRole('img', { name: 'From the GM' })).toBeVisible();
  await expect(ben.feed).not.toContainText(/idol|2d6/);
  expect(JSON.stringify(spectator.messages)).not.toMatch(/idol|Sleight|2d6/);
  expect(JSON.stringify(backstage.messages)).toContain('Mika whispers to the GM: I pocket the idol');
});

test('a secret that is said aloud and undone leaves every screen, and the replay', async ({
  visit,
  table,
  backstage,
  player: mika,
}) => {
  const overlay = await visit(
    linkTo(table, table.tokens.spectator, undefined, 'overlay').replace('#', '?talk=1#'),
  );
  const seq = await backstage.say('The cook is the traitor.');
  await expect(overlay.page.getByRole('log')).toContainText('traitor');
  await backstage.do({ type: 'Undo', seq });
  await expect(overlay.page.getByRole('log')).toContainText(`The GM takes back #${seq}`);
  await expect(mika.entries("The GM's words are withdrawn")).toBeVisible();

  await mika.button('Timeline').click();
  await mika.button('Step back').click();
  await expect(mika.entries('takes back')).toBeHidden();
  await expect(mika.entries(`#${seq}`)).toContainText('withdrawn');
  for (const { page } of [overlay, mika]) expect(await page.content()).not.toContain('traitor');
});

test('the address bar holds no credential, and each tab stays who it was', async ({ visit, table }) => {
  const bare = `${table.server.url}/t/${table.id}`;
  const gm = await visit(linkTo(table, table.tokens.gm));
  await gm.button('Show my link').click();
  expect(gm.page.url()).toBe(bare);
  expect(await gm.copy('Your link')).toBe(linkTo(table, table.tokens.gm));
  await auditDialog(gm, 'the GM’s own link');
  const friend = await visit(bare);
  await expect(friend.heading('This address is not a link to a table')).toBeVisible();

  const tab = new Screen(await gm.page.context().newPage());
  await tab.page.goto(linkTo(table, table.tokens.invite));
  await tab.field('Your name').fill('The GM');
  expect(await tab.problemOf('Your name')).toContain('would read as the GM');
  await tab.join('Mika');
  await expect(tab.heading('Choose your hero')).toBeVisible();
  expect(tab.page.url()).toBe(bare);

  await Promise.all([gm.page.reload(), tab.page.reload()]);
  await expect(gm.button('Start fight')).toBeVisible();
  await expect(gm.button('Show my link')).toBeHidden();
  await expect(tab.heading('Choose your hero')).toBeVisible();
});

test('viewing as a player outlives a reset of the spectator link, and never shows the GM’s view', async ({
  visit,
  table,
  backstage,
}) => {
  const gm = await visit(linkTo(table, table.tokens.gm));
  await gm.menu('Table menu', 'View as a player');
  await expect(gm.region('Notices')).toContainText('Viewing as a player');
  const leaks = await gm.page.evaluateHandle(() => {
    const seen = { count: 0 };
    const look = () => void (seen.count += Number(document.body.textContent.includes('Admiral')));
    new MutationObserver(look).observe(document.body, { childList: true, subtree: true });
    return seen;
  });
  for (const words of ['Once.', 'Twice.']) {
    await backstage.do({ type: 'ResetLink', link: 'spectator' });
    await backstage.say(words);
    await expect(gm.entries(words)).toBeVisible();
  }
  expect(await leaks.jsonValue()).toEqual({ count: 0 });
  await button(gm.region('Notices'), 'Back to the GM’s view').click();
  await expect(gm.region('Desk')).toContainText('The Pale Admiral');
  await gm.menu('Table menu', 'View as a player');
  await expect(gm.region('Notices')).toHaveText(/^Viewing as a player/);
});

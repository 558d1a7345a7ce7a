import { expect } from '@playwright/test';
import { LIMITS } from '../../shared/limits.ts';
import { FINAL_CLOSE } from '../../shared/engine/protocol/codes.ts';
import { audit, auditDialog } from './support/audit.ts';
import { LAPTOP, PHONE } from './support/devices.ts';
import { linkTo, seatWith, test as base } from './support/fixtures.ts';
import { button } from './support/screen.ts';

/** As wide as a name can be, with nowhere to break. */
const LONG_NAME = 'W'.repeat(LIMITS.nameLength);

/** Links to a table in mid-fight, which has something of everything to show. */
const test = base.extend<{ links: Record<'gm' | 'mika' | 'spectator', string> }>({
  links: async ({ table, backstage: gm }, use) => {
    const token = await seatWith(table, 'Mika', 'Kana');
    await seatWith(table, LONG_NAME, 'Goran');
    const [kana, rex, goran] = [gm.idOf('Kana'), gm.idOf('T-Rex'), gm.idOf('Goran')];
    const asKana = { characterId: kana };
    await gm.do({ type: 'ChangeSettings', name: LONG_NAME });
    await gm.do({ type: 'UpdateCharacter', characterId: goran, sheet: { name: LONG_NAME } });
    await gm.do(
      { type: 'AttemptKiInvention', ...asKana, name: LONG_NAME, damage: '1d6x10' },
      { dice: { percentile: 0 } },
    );
    await gm.do(
      { type: 'DealDamage', characterId: goran, damageBonus: 5, lethal: true },
      { dice: { toughness: 1 } },
    );
    await gm.do({ type: 'Undo', seq: await gm.say('Never mind.') });
    await gm.do({ type: 'RollDice', notation: '2d6', secret: true });
    await gm.do(
      { type: 'CastPower', ...asKana, power: 'beast-link', targets: [{ characterId: rex }] },
      { dice: { resilience: 1 } },
    );
    await gm.do({ type: 'AdjustCharacter', ...asKana, fatigue: 'exhausted' });
    await gm.do(
      { type: 'StartCombat', characterIds: [kana, rex, goran] },
      { dice: { [`initiative:${kana}`]: 20, [`initiative:${rex}`]: 8, [`initiative:${goran}`]: 1 } },
    );
    await use({
      gm: linkTo(table, table.tokens.gm),
      mika: linkTo(table, token),
      spectator: linkTo(table, table.tokens.spectator),
    });
  },
});

test('the ways in, and the dead ends', async ({ visit, table, backstage }) => {
  await backstage.do({ type: 'ChangeSettings', name: LONG_NAME });
  await backstage.do({
    type: 'UpdateCharacter',
    characterId: backstage.idOf('Goran'),
    sheet: { name: LONG_NAME },
  });
  const screen = await visit(table.server.url, PHONE);
  const open = async (link: string, heading: string | RegExp) => {
    await screen.page.goto(link);
    await expect(screen.heading(heading)).toBeVisible();
    await audit(screen, String(heading));
  };

  await open(`${table.server.url}/t/${table.id}`, 'This address is not a link to a table');
  await open(linkTo(table, 'wrong'), 'This link opens no table');
  await open(linkTo(table, table.tokens.invite), LONG_NAME);
  await screen.join(LONG_NAME);
  await expect(screen.heading('Choose your hero')).toBeVisible();
  await audit(screen, 'choosing a hero');
  const seat = screen.page.url();

  await screen.page.goto(table.server.url);
  await screen.page.getByText('House rules').click();
  await audit(screen, 'the first page');
  await screen.button(`Forget ${LONG_NAME}`).click();
  await auditDialog(screen, 'forgetting a table');
  await screen.field('Table name').fill('Thursday');
  await screen.button('Start as the GM').click();
  await expect(screen.page.getByText('The stage is empty')).toBeVisible();
  await audit(screen, 'an empty table');

  await screen.page.goto(seat);
  await expect(screen.heading('Choose your hero')).toBeVisible();
  await backstage.do({ type: 'RemoveSeat', seatId: Object.keys(backstage.state.seats).join() });
  await expect(screen.heading('You have left the table')).toBeVisible();
  await audit(screen, 'removed');
});

test('a page waits for its table, and after an upgrade reloads once the server is there', async ({
  visit,
  table,
}) => {
  const screen = await visit(table.server.url, PHONE);
  let server: 'dropping' | 'upgraded' | 'away' | 'back' = 'dropping';
  await screen.page.route(/healthz/, (route) => (server === 'away' ? route.abort() : route.continue()));
  await screen.page.routeWebSocket(/ws$/, (socket) => {
    if (server === 'back') return void socket.connectToServer();
    if (server === 'dropping') return socket.close({ code: 1000 });
    // The outdated page reloads as soon as its server answers, which would leave no time to look at it.
    server = 'away';
    return socket.close({ code: FINAL_CLOSE.protocolVersion });
  });
  await screen.page.goto(linkTo(table, table.tokens.spectator));
  const { loads } = screen;
  await expect(screen.heading('Finding the table')).toBeVisible();
  await audit(screen, 'offline');

  server = 'upgraded';
  await expect(screen.heading('Retcon has been updated')).toBeVisible();
  await audit(screen, 'outdated');
  expect(screen.loads).toBe(loads);

  server = 'back';
  await expect(screen.heading('Ninja Island')).toBeVisible();
  expect(screen.loads).toBe(loads + 1);
});

test('a player’s screens', async ({ visit, links }) => {
  const mika = await visit(links.mika, PHONE);
  await expect(mika.card('Kana')).toBeVisible();
  await audit(mika, 'her card');

  await mika.beginCast('Dominate');
  await mika.unfold('More options');
  await mika.unfold('Physical dice');
  await expect(mika.dialog).toContainText('falls unconscious');
  await auditDialog(mika, 'casting');
  const forms = [
    'Attack',
    'Save or check',
    'Ki workshop',
    `Use ${LONG_NAME}`,
    'Spend Conviction',
    'Try as a move',
    'End turn',
  ];
  for (const name of forms) {
    await mika.button(name).click();
    await auditDialog(mika, name);
  }
  await mika.button('Edit sheet').click();
  for (const tab of ['Basics', 'Skills', 'Feats', 'Powers', 'Gear', 'Totals']) {
    await mika.tab(tab);
    await audit(mika, `the sheet’s ${tab}`);
  }
  await mika.close();

  await mika.pane('Party').click();
  await audit(mika, 'the party');
  await mika.pane('Story').click();
  await button(mika.feed, /Arithmetic/)
    .last()
    .click();
  await mika.say('/roll nonsense');
  await expect(mika.region('Story').getByRole('alert')).toBeVisible();
  await audit(mika, 'the story, with a refusal');
  await mika.button('Re-roll with Conviction').last().click();
  await auditDialog(mika, 'a re-roll');
  await mika.menu('Table menu', 'Your own link');
  await auditDialog(mika, 'her own link');
  await mika.page.setViewportSize(LAPTOP.viewport);
  await audit(mika, 'on a laptop');
});

test('the GM’s desk and its forms', async ({ visit, links }) => {
  const gm = await visit(links.gm, PHONE);
  await gm.field('Select Kana').check();
  await audit(gm, 'the desk');
  for (const name of ['Damage', 'Condition', 'Call for a check', 'End fight', 'End scene']) {
    await gm.button(name).click();
    await auditDialog(gm, name);
  }
  for (const item of ['Start a chase', 'Remove']) {
    await gm.menu('More for the selected', item);
    await auditDialog(gm, item);
  }
  for (const item of ['NPCs from the shelf', 'NPCs from a sheet', 'A home-made power']) {
    await gm.menu('Add', item);
    await auditDialog(gm, item);
  }
  for (const item of ['Adjust', 'End an effect', 'Award', 'Grant Ki', 'Teach', 'Cap', 'Assign', 'Remove']) {
    await gm.menu(`GM tools for ${item === 'End an effect' ? 'Kana' : LONG_NAME}`, item);
    await auditDialog(gm, item);
  }
  await gm.button('GM tools for Kana').click();
  await expect(gm.page.getByRole('menu')).toBeVisible();
  await audit(gm, 'a menu');
  await gm.page.keyboard.press('Escape');
  await gm.page.setViewportSize(LAPTOP.viewport);
  await audit(gm, 'on a laptop');
});

test('the GM’s corrections, timeline and settings', async ({ visit, links }) => {
  const gm = await visit(links.gm, PHONE);
  await gm.pane('Story').click();
  await audit(gm, 'the story');
  await button(gm.entries('Kana enters'), /^Undo/).click();
  await auditDialog(gm, 'an undo');
  await button(gm.entries('casts Beast Link'), /^Amend/).click();
  await expect(gm.button('Review the change')).toBeVisible();
  await auditDialog(gm, 'an amendment');

  await gm.pane('Characters').click();
  await audit(gm, 'the characters');
  await gm.button('Timeline').click();
  await gm.button('Step back').click();
  await expect(gm.button('Return to live')).toBeVisible();
  await audit(gm, 'a replay');
  await gm.button('Fork from here').click();
  await auditDialog(gm, 'a fork');
  await gm.button('Return to live').click();

  await gm.button('Invite').click();
  await expect(gm.dialog).toContainText('only on this computer');
  await gm.tab('Spectators');
  await auditDialog(gm, 'an invitation');
  await gm.settings('Seats');
  await gm.button(`Remove ${LONG_NAME}`).click();
  await auditDialog(gm, 'removing a seat');
  for (const tab of ['Seats', 'Links', 'Rules', 'Records']) {
    await gm.tab(tab);
    await audit(gm, tab);
  }
  await gm.button('Delete the table').click();
  await auditDialog(gm, 'deleting the table');
  await gm.close();
  await gm.menu('Table menu', 'View as a player');
  await expect(gm.region('Notices')).toContainText('Viewing as a player');
  await audit(gm, 'viewing as a player');
});

test('a spectator’s screens, and the overlay', async ({ visit, links }) => {
  const screen = await visit(links.spectator, PHONE);
  await expect(screen.feed).toBeVisible();
  await audit(screen, 'the story');
  await screen.page.setViewportSize(LAPTOP.viewport);
  await screen.button('Timeline').click();
  await expect(screen.field('Point in the session')).toBeVisible();
  await audit(screen, 'the timeline, on a laptop');

  await screen.page.setViewportSize(PHONE.viewport);
  await screen.page.goto(links.spectator.replace('#', '/overlay#'));
  await expect(screen.heading('Kana')).toBeVisible();
  await audit(screen, 'the overlay');
  await screen.page.goto(links.mika.replace('#', '/overlay#'));
  await expect(screen.page.getByRole('alert')).toContainText('would put secrets on the stream');
  await audit(screen, 'the overlay, by a player’s link');
});

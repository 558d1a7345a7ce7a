import { expect } from '@playwright/test';
import { installStandIns, printed, publicUrlOf } from '../share/stand-ins.ts';
import { removeFolder, spawnServer, tempFolder } from '../support/server.ts';
import { audit, auditDialog } from './support/audit.ts';
import { LAPTOP, PHONE } from './support/devices.ts';
import { test } from './support/fixtures.ts';
import { Screen } from './support/screen.ts';

const program = 'dist/server/cli/main.js';

test('a newcomer shares a table, a friend joins, and a new address reaches them both', async ({
  playwright,
  launchOptions,
  afterwards,
}) => {
  const data = tempFolder();
  afterwards(() => removeFolder(data));
  const edge = await installStandIns(data, { cloudflared: 'works' });
  // Every public name leads to the stand-in's proxy.
  const rules = `--host-resolver-rules=MAP * 127.0.0.1:${edge.port}, EXCLUDE 127.0.0.1`;
  const browser = await playwright.chromium.launch({
    ...launchOptions,
    args: [...(launchOptions.args ?? []), rules],
  });
  afterwards(() => browser.close());
  async function open(link: string, device = LAPTOP) {
    const screen = new Screen(
      await browser.newPage({ ...device, reducedMotion: 'reduce', ignoreHTTPSErrors: true }),
    );
    await screen.page.goto(link);
    return screen;
  }
  let server = await spawnServer({ program, data });
  afterwards(() => server.stop());
  async function restart(...flags: string[]) {
    await server.kill('SIGTERM');
    server = await spawnServer({ program, data, port: server.port, env: edge.env, flags });
    return publicUrlOf(server);
  }

  const gm = await open(server.url);
  await gm.button('Open the demo').click();
  await gm.button('Invite').click();
  await expect(gm.dialog).toContainText('--share');
  await audit(gm, 'an invite before sharing');
  const first = await restart('--share');
  await expect(gm.field('Invite link')).toHaveValue(new RegExp(`^${first}/t/`));
  const invite = await gm.copy('Invite link');
  await gm.tab('Spectators');
  await expect(gm.field('Overlay link, on this computer')).toHaveValue(new RegExp(`^${server.url}/`));
  await auditDialog(gm, 'a shared invite');

  const mika = await open(first, PHONE);
  await expect(mika.heading('Join a table')).toBeVisible();
  await audit(mika, 'the first page for a stranger');
  await mika.page.goto(invite);
  await mika.join('Mika');
  await mika.button('Play Kana').click();
  await expect(mika.region('Map')).toBeVisible();

  await test.step('the GM, still on localhost, is told when the tunnel comes back elsewhere', async () => {
    edge.signal('cloudflared', 'SIGKILL');
    const second = await publicUrlOf(server, 2);
    await expect(gm.page.getByText('The table has a new address')).toBeVisible();
    await gm.page.context().grantPermissions(['clipboard-read']);
    await gm.button('Everyone’s links').click();
    await gm.button('Copy them all').click();
    const links = await gm.page.evaluate(() => navigator.clipboard.readText());
    expect(links.replace(/\/t\/\S+/g, '')).toBe(
      `Mika: ${second}\n\nNew players: ${second}\n\nSpectators: ${second}`,
    );
    await mika.page.goto(await gm.copy('Mika'));
    await gm.close();
    await mika.pane('Hero').click();
    await expect(mika.button('Cast Beast Link')).toBeVisible();

    await gm.button('Show my link').click();
    const phone = await open(await gm.copy('Your link'), PHONE);
    await auditDialog(gm, 'the GMs link while shared');
    await phone.pane('Desk').click();
    await expect(phone.page.getByText('The table has a new address')).toBeVisible();
    await audit(phone, 'a new address on a phone');
    await phone.button('Everyone’s links').click();
    await auditDialog(phone, 'everyones links');
    await phone.button('I have sent them').click();
    await expect(gm.page.getByText('The table has a new address')).toBeHidden();
  });

  await test.step('the host types no key: with --share on localhost, and with --public-url by the printed link', async () => {
    await gm.page.goto(server.url);
    await gm.button('Open the demo').click();
    await expect(gm.button('Invite')).toBeVisible();

    await restart('--public-url', 'https://table.example');
    await gm.page.goto(server.url);
    await expect(gm.heading('Join a table')).toBeVisible();
    await gm.page.goto(await printed(server, /yourself: (\S+)/));
    await expect(gm.page).toHaveURL(`${server.url}/`);
    await gm.button('Open the demo').click();
    await gm.button('Invite').click();
    expect(await gm.copy('Invite link')).toMatch(/^https:\/\/table\.example\/t\//);
  });
});

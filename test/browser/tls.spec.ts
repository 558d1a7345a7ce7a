import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { startProxy } from '../deploy/proxy.ts';
import { startRedis } from '../support/redis.ts';
import { removeFolder, tempFolder } from '../support/server.ts';
import { audit } from './support/audit.ts';
import { LAPTOP } from './support/devices.ts';
import { test } from './support/fixtures.ts';

test('two nodes behind a TLS proxy: reconnecting, a reset link and a deleted table', async ({
  visit,
  ownServer,
  afterwards,
}) => {
  const folder = tempFolder();
  afterwards(() => removeFolder(folder));
  const [cert, key] = [join(folder, 'cert.pem'), join(folder, 'key.pem')];
  const request = 'req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=localhost'.split(' ');
  execFileSync(process.env.OPENSSL ?? 'openssl', [...request, '-out', cert, '-keyout', key], {
    stdio: 'ignore',
  });

  const redis = await startRedis();
  afterwards(() => redis.stop());
  const [one, other] = await Promise.all([ownServer({ redis: redis.url }), ownServer({ redis: redis.url })]);
  const portOf = ({ url }: { url: string }) => Number(new URL(url).port);
  const proxy = await startProxy([portOf(one), portOf(other)], (config) =>
    config.replace(/listen (\S+);/, `listen $1 ssl; ssl_certificate ${cert}; ssl_certificate_key ${key};`),
  );
  afterwards(() => proxy.stop());
  const open = (link: string) => visit(link, { ...LAPTOP, ignoreHTTPSErrors: true });

  const gm = await open(proxy.url.replace('http:', 'https:'));
  await gm.button('Open the demo').click();
  await gm.button('Invite').click();
  const invite = await gm.copy('Invite link');
  expect(invite).toMatch(/^https:/);
  await gm.close();
  const [mika, ravi] = await Promise.all([open(invite), open(invite)]);
  await mika.join('Mika');
  await mika.claim('Kana');
  await ravi.join('Ravi');
  await ravi.claim('Goran');

  await test.step('both nodes die and one comes back, and a line sent meanwhile arrives once', async () => {
    await Promise.all([one.kill(), other.kill()]);
    await expect(mika.reconnecting).toBeVisible();
    await mika.say('Hello?');
    await other.restart();
    for (const screen of [gm, mika, ravi]) await expect(screen.entries('Hello?')).toHaveCount(1);
    await one.restart();
    await ravi.page.reload();
    await expect(ravi.card('Goran')).toBeVisible();
  });

  await test.step('a reset shuts out its link, and the GM carries on through their own', async () => {
    await gm.settings('Seats');
    await gm.button('Reset Ravi’s link').click();
    await gm.submit('Reset the link');
    await expect(ravi.heading('You have left the table')).toBeVisible();
    await gm.tab('Links');
    await gm.button('Reset the GM link').click();
    await gm.submit('Reset the link');
    await gm.page.reload();
    await expect(gm.button('Show my link')).toBeVisible();
  });

  await test.step('a deleted table says so', async () => {
    await gm.settings('Records');
    expect((await gm.download(gm.button('Export'))).name).toMatch(/\.jsonl$/);
    await gm.button('Delete the table').click();
    await gm.choice('I understand that this cannot be undone').check();
    await gm.button('Delete for good').click();
    await expect(mika.heading('This table has been deleted')).toBeVisible();
    await expect(mika.page.getByRole('main')).not.toContainText('new link');
    await audit(mika, 'a deleted table');
  });
});

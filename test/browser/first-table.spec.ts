import { expect } from '@playwright/test';
import { startRedis } from '../support/redis.ts';
import { audit } from './support/audit.ts';
import { test } from './support/fixtures.ts';
import { button } from './support/screen.ts';

for (const setting of ['one node on SQLite', 'two nodes on Redis'] as const) {
  test(`Kana dominates a T-Rex, and the table outlives a kill -9: ${setting}`, async ({
    visit,
    ownServer,
    afterwards,
  }) => {
    const redis = setting === 'two nodes on Redis' ? await startRedis() : undefined;
    afterwards(() => redis?.stop());
    const near = await ownServer({ redis: redis?.url });
    const far = redis ? await ownServer({ redis: redis.url }) : near;

    const gm = await visit(near.url);
    await gm.page.getByText('House rules').click();
    await gm.field('Players may throw physical dice').check();
    await gm.button('Open the demo').click();
    await gm.button('Invite').click();
    const invite = await gm.copy('Invite link');
    await gm.tab('Spectators');
    const spectator = await visit(await gm.copy('Spectator link'));
    await gm.close();

    const mika = await visit(invite.replace(near.url, far.url));
    await mika.join('Mika');
    await mika.claim('Kana');
    const everyone = [gm, mika, spectator];
    for (const screen of [gm, spectator]) await screen.showCard('Kana');

    await test.step('she links, moves six ranks into Resilience and casts Dominate', async () => {
      await mika.beginCast('Beast Link', 'T-Rex');
      await mika.throwDice({ Resilience: 20 });
      await mika.submit('Cast');

      await mika.beginCast('Dominate');
      const odds = mika.dialog.getByRole('list', { name: 'Rolls to come' }).getByRole('listitem');
      await expect(odds).toContainText(['needs 13', 'Difficulty 19']);
      await mika.fill({ 'Ranks on Resilience': 6 });
      await expect(odds).toContainText(['needs 10', 'Difficulty 16']);
      await mika.unfold('More options');
      // The T-Rex's die is not hers to throw, so this makes its save hopeless.
      await mika.fill({ 'Save Difficulty modifier': 20 });
      await mika.throwDice({ Resilience: 9 });
      await mika.submit('Cast');
    });

    await test.step('everyone sees the dice, the arithmetic, her fatigue and her powers', async () => {
      for (const screen of everyone) {
        const cast = screen.entries('casts Dominate');
        await expect(cast).toContainText('14 vs 15 failed');
        await button(cast, /Arithmetic/).click();
        await expect(cast).toContainText(/d20 9.* \+ Wis 2 \+ 6 ranks 3 = 14, against 15/);
        await expect(screen.track('Kana', 'Fatigue: strained')).toBeVisible();
        await expect(screen.keptUp('Kana')).toContainText(['Beast Link on T-Rex', 'Dominate on T-Rex']);
      }
    });

    await test.step('she invents a technique, and the GM undoes it', async () => {
      await mika.button('Ki workshop').click();
      await mika.fill({ 'Technique name': 'Dragon Wave', d6x10: 3 });
      await mika.throwDice({ Percentile: 0 });
      await mika.submit('Try to invent it');
      await expect(mika.button('Use Dragon Wave')).toBeVisible();

      await button(gm.entries('Dragon Wave'), /^Undo/).click();
      await gm.submit('Undo');
      await expect(mika.button('Use Dragon Wave')).toBeHidden();
      for (const screen of everyone) await expect(screen.entries('Taken back')).toContainText('Dragon Wave');
    });

    await test.step('the spectator can do nothing but read', async () => {
      await expect(spectator.page.getByRole('textbox')).toHaveCount(0);
      const main = spectator.page.getByRole('main');
      // What opens to show a sum, or another part of the story, changes nothing.
      await expect(
        main
          .getByRole('button')
          .and(
            main.locator(
              ':not([aria-expanded], [aria-label=Search], [aria-label="Close the panel"], .board *)',
            ),
          )
          .filter({ hasNotText: /Arithmetic|^(Story|Sessions|Notes)$/ }),
      ).toHaveCount(0);
      await expect(main).not.toContainText('Pale Admiral');
    });

    await test.step('the server is killed and restarted, and no one refreshes', async () => {
      const nodes = [...new Set([near, far])];
      const loads = everyone.map((screen) => screen.loads);
      await Promise.all(nodes.map((node) => node.kill()));
      for (const screen of everyone) await expect(screen.reconnecting).toBeVisible();
      await audit(spectator, 'reconnecting');
      await Promise.all(nodes.map((node) => node.restart()));
      for (const screen of everyone) await expect(screen.reconnecting).toBeHidden();

      await mika.say('Still here.');
      for (const screen of everyone) {
        await expect(screen.entries('Still here.')).toHaveCount(1);
        await expect(screen.entries('Taken back')).toContainText('Dragon Wave');
        await expect(screen.track('Kana', 'Fatigue: strained')).toBeVisible();
        await expect(screen.keptUp('Kana')).toHaveCount(2);
      }
      expect(everyone.map((screen) => screen.loads)).toEqual(loads);
    });
  });
}

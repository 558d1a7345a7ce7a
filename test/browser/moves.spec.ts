import { expect } from '@playwright/test';
import { LIMITS } from '../../shared/limits.ts';
import { audit } from './support/audit.ts';
import { PHONE } from './support/devices.ts';
import { linkTo, test } from './support/fixtures.ts';
import { button } from './support/screen.ts';

test('a run of moves is one line of the story, where a player takes theirs back and the GM finds each', async ({
  visit,
  table,
  backstage,
}) => {
  const [kana, goran] = [backstage.idOf('Kana'), backstage.idOf('Goran')];
  const mika = await table.player('Mika');
  const walk = (characterId: string, x: number) => ({ type: 'Move', characterId, to: { x, y: 10 } }) as const;
  const pace = (count: number) =>
    Promise.all(Array.from({ length: count }, (_, n) => backstage.do(walk(goran, 10 + 15 * (n % 2)))));
  await mika.do({ type: 'ClaimCharacter', characterId: kana });
  await backstage.do({ type: 'SetMap', width: 100, height: 60, place: true });
  await pace(3);
  await backstage.do({ type: 'Narrate', text: 'Something stirs in the ferns.' });
  await mika.do(walk(kana, 30));
  await mika.do({ type: 'RollCheck', characterId: kana, check: 'will' });
  await pace(2 * LIMITS.entriesPerWelcome);
  const seq = await mika.do(walk(kana, 60));
  mika.socket.close();

  const phone = await visit(linkTo(table, mika.token), PHONE);
  await expect(button(phone.region('Latest entry'), 'Re-roll with Conviction')).toBeVisible();
  await audit(phone, 'moves, the latest line');
  await phone.pane('Story').click();
  const run = phone.entries('+100 more on the map');
  await expect(run).toContainText('Kana moves 30 ft.');
  await audit(phone, 'moves, on a phone');
  await button(run, 'Take back Kana’s move').click();
  await expect(phone.entries(`Mika takes back #${seq}`)).toBeVisible();

  const gm = await visit(linkTo(table, table.tokens.gm));
  await audit(gm, 'moves, folded');
  await gm.feed.getByText('+101 more on the map').click();
  await gm.button(`Redo #${seq}`).scrollIntoViewIfNeeded();
  await audit(gm, 'moves, opened');
  await gm.button(`Redo #${seq}`).click();
  await gm.submit('Redo');
  await expect(phone.entries(`The GM brings back #${seq}`)).toBeVisible();
  await expect(phone.button('Take back Kana’s move')).toBeHidden();

  await gm.button('Timeline').click();
  await gm.button('Step back').click();
  await gm.button('Step back').click();
  await expect(gm.field('Point in the session')).toHaveAttribute(
    'aria-valuetext',
    RegExp(`^Entry ${seq}\\b`),
  );
  await audit(gm, 'moves, replay');
});

import { expect } from '@playwright/test';
import { linkTo, test } from './support/fixtures.ts';

test('a hero brought back keeps her place, and a replay shows no undo before its time', async ({
  visit,
  table,
  backstage,
}) => {
  const spectator = await visit(linkTo(table, table.tokens.spectator));
  const names = spectator.region('Party').getByRole('listitem').locator('b');
  const order = ['Kana', 'Magistrate Lo', 'Sister Tide', 'Goran', 'Red Marlin', 'Whisper', 'T-Rex'];
  await expect(names).toHaveText(order);

  const seq = await backstage.do({ type: 'RemoveCharacter', characterId: backstage.idOf('Kana') });
  await backstage.do({ type: 'Undo', seq });
  const removal = spectator.entries(new RegExp(`^#${seq}\\D`));
  await expect(removal).toContainText('Taken back');
  await expect(names).toHaveText(order);

  await spectator.button('Timeline').click();
  await spectator.button('Step back').click();
  await expect(spectator.tile('Kana')).toBeHidden();
  await expect(removal).toContainText('Kana');
  await expect(removal).not.toContainText('Taken back');
});

import { expect } from '@playwright/test';
import { creatureNamed } from '../../shared/game/content/creatures/creature-list.ts';
import { required } from '../../shared/required.ts';
import { audit } from './support/audit.ts';
import { test } from './support/fixtures.ts';
import { button } from './support/screen.ts';

test('Z5: a player mounts in two presses, and drags rider and mount as one', async ({
  player,
  backstage,
}) => {
  const sheet = { ...required(creatureNamed('triceratops'), 'beast'), side: 'ally' } as const;
  await backstage.do({ type: 'CreateCharacter', sheet });
  const [kana, beast] = [backstage.idOf('Kana'), backstage.idOf('Triceratops')];
  await backstage.do({ type: 'RevealCharacter', characterId: beast });

  await player.tile('Triceratops').click();
  await button(player.panel, 'Ride').click();
  await expect(player.card('Kana')).toContainText('Riding Triceratops');

  await backstage.do({ type: 'SetMap', width: 100, height: 60, place: true });
  await backstage.do({ type: 'PlaceToken', characterId: kana, at: { x: 20, y: 40 } });
  const token = (id: string) => player.page.locator(`[data-token="${id}"]`);
  await expect(player.entries('Triceratops takes a new place')).toBeVisible();
  await token(kana).focus();
  for (const key of ['ArrowRight', 'ArrowRight', 'Enter']) await player.page.keyboard.press(key);
  await expect(player.entries('Triceratops moves 10 ft.')).toBeVisible();

  await token(beast).click();
  await expect(player.panel).toHaveAccessibleName('Pressed: Triceratops');
  await audit(player, 'riding');
  await token(kana).click();
  await button(player.panel, 'Dismount').click();
  await expect(player.entries('Kana dismounts.')).toBeVisible();
});

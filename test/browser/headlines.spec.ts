import { expect } from '@playwright/test';
import { audit } from './support/audit.ts';
import { PHONE } from './support/devices.ts';
import { linkTo, seatWith, test } from './support/fixtures.ts';
import { button } from './support/screen.ts';

test('a blow leads with its outcome, opens to its steps, shows on the map and in replay, and dice land by the press', async ({
  visit,
  table,
  backstage,
}) => {
  const characterId = backstage.idOf('Goran');
  const sheet = { name: 'Marine', kind: 'npc', minion: true, levels: { warrior: 1 } } as const;
  await backstage.do({ type: 'CreateCharacter', sheet, count: 4 });
  const marines = [1, 2, 3, 4].map((number) => backstage.idOf(`Marine ${number}`));
  await backstage.do({ type: 'RevealCharacter', characterIds: marines });
  await backstage.do({ type: 'SetMap', width: 100, height: 60 });
  const places = [
    [45, 30],
    [50, 30],
    [45, 25],
    [40, 30],
    [45, 35],
  ] as const;
  const tokens = places.map(([x, y], index) => ({
    characterId: marines[index - 1] ?? characterId,
    at: { x, y },
  }));
  await backstage.do({ type: 'PlaceTokens', tokens });
  const player = await visit(linkTo(table, await seatWith(table, 'Mika', 'Goran')));
  const phone = await visit(linkTo(table, table.tokens.spectator), { ...PHONE, colorScheme: 'dark' });
  for (const { page } of [player, phone]) await expect(page.locator('.token')).toHaveCount(5);

  const tones = await player.page.evaluateHandle(() => {
    const pitches: number[] = [];
    class Heard extends OscillatorNode {
      override start(when?: number) {
        pitches.push(this.frequency.value);
        super.start(when);
      }
    }
    Object.assign(window, { OscillatorNode: Heard });
    return pitches;
  });
  const rattle = [1500, 1270, 1040, 810];
  await player.menu('Table menu', 'Turn sounds on');
  await expect.poll(() => tones.jsonValue()).toEqual(rattle);

  const blow = { type: 'Attack', characterId, targetId: marines[0] ?? '', lethal: false } as const;
  await backstage.do({ ...blow, modifiers: { attack: 20, damage: 20 } }, { dice: { attack: 20 } });
  const headline = /(Critical|Natural 20)! Goran knocks out four marines/;
  await expect(phone.page.locator('.blow.hit')).toHaveCount(4);
  await expect(phone.region('Latest entry')).toContainText(headline);
  await expect(player.page.getByRole('log', { name: 'New entries' })).toContainText(headline);
  // The dice, the thud of a hit, and the first note of a critical or of a knockout.
  await expect
    .poll(() => tones.evaluate((pitches) => pitches.slice(4, 10)))
    .toEqual([...rattle, 170, expect.any(Number)]);
  await audit(phone, 'headlines, a blow on a phone');
  const entry = player.entries(headline);
  await expect(entry.getByText('Marine 1 fails the Toughness save')).toBeHidden();
  await expect(button(entry, 'Re-roll with Conviction')).toBeVisible();
  await button(entry, /Arithmetic/).click();
  await expect(entry.getByText('Marine 1 fails the Toughness save')).toBeVisible();

  await player.button('Save or check').click();
  await player.submit('Roll');
  await expect(player.page.locator('.landing .die')).toBeInViewport();
  await audit(player, 'headlines, dice by the press');
  await player.button('Timeline').click();
  await expect(player.page.locator('.landing')).toBeHidden();
  await player.button('Step back').click();
  await expect(player.page.locator('.blow.hit')).toHaveCount(4);
});

import { expect } from '@playwright/test';
import { TestTable, type TestClient } from '../support/client.ts';
import { audit } from './support/audit.ts';
import { Board } from './support/board.ts';
import { PHONE } from './support/devices.ts';
import { linkTo, seatWith, test } from './support/fixtures.ts';
import { button } from './support/screen.ts';

const at = (x: number, y: number) => ({ x, y });

// Where the demo has them.
const GORAN = at(47.5, 52.5);
const MARLIN = at(67.5, 62.5);
const KANA = at(52.5, 67.5);
const REX = at(72.5, 37.5);
const ADMIRAL = at(22.5, 17.5);

const placeOf = (gm: TestClient, name: string) => gm.state.characters[gm.idOf(name)]?.at;

const stands = (gm: TestClient, name: string, place: ReturnType<typeof at>) =>
  expect.poll(() => placeOf(gm, name)).toEqual(place);

test('a fight on the map, by mouse, touch and keyboard', async ({ visit, server }) => {
  const table = await TestTable.create(server, { name: 'Isle', demo: true, settings: { handDice: true } });
  const gm = await table.gm();
  const order = ['Goran', 'Red Marlin', 'T-Rex'].map((name) => gm.idOf(name));
  const dice = Object.fromEntries(order.map((id, index) => [`initiative:${id}`, 20 - 9 * index]));
  const mika = new Board(await visit(linkTo(table, await seatWith(table, 'Mika', 'Goran'))));
  const ravi = new Board(await visit(linkTo(table, await seatWith(table, 'Ravi', 'Red Marlin')), PHONE));
  await gm.do({ type: 'StartCombat', characterIds: order }, { dice });
  await expect(mika.token('T-Rex')).toHaveAccessibleName('T-Rex, foe, unhurt, Flat-footed, 25 ft from Goran');
  await expect(mika.token('Goran')).toHaveAccessibleName(/acting/);
  await expect(ravi.token('Goran')).toHaveAccessibleName(/acting/);
  const { keyboard } = mika.screen.page;
  const touch = await ravi.fingers();

  await test.step('a drag shows its cost, others see it, and Escape calls it off', async () => {
    await mika.hold(GORAN, at(47.5, 12.5));
    await expect(mika.window).toContainText('40 ft · both actions');
    await expect(ravi.window).toContainText('Mika moves Goran');
    await keyboard.press('Escape');
    await mika.letGo();
    await mika.shows('Goran', GORAN);
  });

  await test.step('a mistaken move with a bend is taken back, with what it cost', async () => {
    await mika.hold(GORAN, at(47.5, 32.5));
    await keyboard.press('Space');
    await mika.moveTo(at(27.5, 32.5));
    await expect(mika.window).toContainText('40 ft · both actions');
    await mika.letGo();
    await ravi.shows('Goran', at(27.5, 32.5));

    await mika.drag(at(27.5, 32.5), at(92.5, 77.5), at(107.5, 92.5));
    await expect(mika.problem).toContainText('Goran can go only 80 ft more');
    await mika.shows('Goran', at(27.5, 32.5));
    await audit(mika.screen, 'a refused move');

    await button(mika.screen.region('Map'), 'Take back Goran’s move').click();
    await mika.shows('Goran', GORAN);
  });

  await test.step('out of turn, a drag says so and only measures', async () => {
    await touch(await ravi.pixelAt(MARLIN));
    await touch(await ravi.pixelAt(at(47.5, 62.5)));
    await expect(mika.window).toContainText('Ravi: 20 ft');
    await touch();
    await expect(ravi.problem).toContainText('It is not Red Marlin’s turn');
    await ravi.shows('Red Marlin', MARLIN);
  });

  await test.step('the keyboard moves a token, and a move to someone by name adds to that', async () => {
    await mika.token('Goran').focus();
    for (const key of ['ArrowRight', 'ArrowRight']) await keyboard.press(key);
    await expect(mika.window).toContainText('10 ft · move action');
    await keyboard.press('Enter');
    await stands(gm, 'Goran', at(57.5, 52.5));
    await mika.token('T-Rex').press('Enter');
    await expect(mika.screen.button('Move to T-Rex')).toHaveAccessibleDescription(/in all\) · move action/);
    await mika.screen.button('Move to T-Rex').press('Enter');
    await expect(mika.token('T-Rex')).toHaveAccessibleName(/, 5 ft from Goran/);
    const blow = { type: 'Attack', characterId: gm.idOf('Goran'), targetId: gm.idOf('T-Rex') } as const;
    await gm.do({ ...blow, lethal: true }, { dice: { attack: 19, [`toughness:${blow.targetId}`]: 1 } });
    await expect(ravi.token('T-Rex')).not.toHaveAccessibleName(/unhurt/);
    await gm.do({ type: 'EndTurn', characterId: gm.idOf('Goran') });
  });

  await test.step('a finger drags, two pinch, and one points', async () => {
    await expect(ravi.token('Red Marlin')).toHaveAccessibleName(/acting/);
    await touch(await ravi.pixelAt(MARLIN));
    await touch(await ravi.pixelAt(at(72.5, 47.5)));
    await expect(ravi.window).toContainText('15 ft · move action');
    await touch();
    await stands(gm, 'Red Marlin', at(72.5, 47.5));

    const [scale, { x, y }] = [await ravi.scale(), await ravi.pixelAt(at(57.5, 57.5))];
    for (const spread of [20, 30, 40]) await touch(at(x - spread, y), at(x + spread, y));
    await touch();
    await expect.poll(() => ravi.scale()).toBeCloseTo(2 * scale, 0);

    await ravi.screen.button('Point').tap();
    // A pointer fades, and a busy machine may look only after it has.
    await expect(async () => {
      await ravi.screen.page.touchscreen.tap(x, y);
      await expect(mika.window).toContainText('Ravi points here', { timeout: 3000 });
    }).toPass();
    await audit(ravi.screen, 'the map, on a phone');
  });

  await test.step('a replay moves the tokens', async () => {
    await mika.screen.button('Timeline').click();
    await mika.screen.button('Step back').click();
    await mika.shows('Red Marlin', MARLIN);
    await mika.screen.button('Return to live').click();
    await mika.shows('Red Marlin', at(72.5, 47.5));
  });

  await test.step('a tap on a foe leads to an attack', async () => {
    await ravi.screen.button('Move').tap();
    await ravi.screen.button('Show the whole map').tap();
    await ravi.token('T-Rex').tap();
    await ravi.screen.button('Attack: Cutlass').tap();
    await ravi.screen.submit('Attack');
    await expect(mika.screen.entries(/Red Marlin makes .*T-Rex/)).toBeVisible();
  });
  gm.socket.close();
});

test('the GM places several at once and sketches, and the hidden leave no trace', async ({
  visit,
  ownServer,
}) => {
  const server = await ownServer();
  const table = await TestTable.create(server);
  const backstage = await table.gm();
  const gm = new Board(await visit(linkTo(table, table.tokens.gm)));
  const spectator = new Board(await visit(linkTo(table, table.tokens.spectator)));
  const { keyboard } = gm.screen.page;
  await expect(gm.token('The Pale Admiral')).toHaveAccessibleName(/hidden/);
  await expect(spectator.token('T-Rex')).toBeVisible();

  await test.step('a hidden token is dragged, and measured from, unseen', async () => {
    await gm.drag(ADMIRAL, at(22.5, 37.5));
    await stands(backstage, 'The Pale Admiral', at(22.5, 37.5));
    await gm.screen.button('Measure').click();
    await gm.drag(at(22.5, 37.5), REX);
    await expect(gm.window).toContainText('45 ft');
    await gm.screen.button('Point').click();
    await gm.token('T-Rex').click();
    await expect(spectator.window).toContainText('The GM points here');
    await expect(spectator.window.getByRole('button')).toHaveCount(7);
    expect(await spectator.screen.page.content()).not.toContain('Admiral');
  });

  await test.step('the wheel zooms, and keys pan and show it all again', async () => {
    const corner = await spectator.pixelAt(at(0, 0));
    const [scale, { page }] = [await spectator.scale(), spectator.screen];
    await spectator.moveTo(REX);
    await page.mouse.wheel(0, -120);
    await expect.poll(() => spectator.scale()).toBeGreaterThan(1.2 * scale);
    await spectator.window.press('0');
    await spectator.window.press('ArrowLeft');
    await expect.poll(async () => (await spectator.pixelAt(at(0, 0))).x).toBeGreaterThan(corner.x + 30);
  });

  await test.step('a box selects, and one drag places them all', async () => {
    await gm.screen.button('Move').click();
    await keyboard.down('Shift');
    await gm.drag(at(49, 58), at(72, 71));
    await gm.token('Goran').click();
    await keyboard.up('Shift');
    await gm.drag(KANA, at(62.5, 67.5));
    await spectator.shows('Red Marlin', at(77.5, 62.5));
    await spectator.shows('Goran', at(57.5, 52.5));
  });

  await test.step('someone who is taken off the map waits in the tray', async () => {
    await gm.token('Whisper').click();
    await gm.screen.button('Take off the map').click();
    await expect(spectator.token('Whisper')).toHaveCount(0);
    await gm.screen.button('Put Whisper on the map').click();
    await expect(spectator.token('Whisper')).toBeVisible();
    await gm.token('Whisper').click();
  });

  await test.step('a line and a label are drawn, and the line is erased', async () => {
    const sketches = () => backstage.state.map?.sketches.length ?? 0;
    const before = sketches();
    await gm.screen.button('Draw').click();
    await gm.screen.button('Red').click();
    await gm.drag(at(52, 25), at(62, 25), at(62, 42));
    await expect.poll(sketches).toBe(before + 1);
    await gm.screen.button('Label').click();
    await gm.drag(at(55, 42));
    await gm.screen.fill({ Label: '<b>Pit</b>' });
    await gm.screen.submit('Add the label');
    await expect(spectator.window).toContainText('<b>Pit</b>');
    await gm.screen.button('Erase').click();
    await gm.drag(at(57, 25));
    await expect
      .poll(() => backstage.state.map?.sketches.slice(before))
      .toMatchObject([{ colour: 'red', text: '<b>Pit</b>' }]);
    await audit(gm.screen, 'the GM’s map');
  });

  await test.step('a turn that begins in the middle of a drag makes a move of it', async () => {
    const rex = backstage.idOf('T-Rex');
    await gm.screen.button('Move').click();
    await gm.hold(REX, at(92.5, 37.5));
    // A busy browser takes the drop before its timers.
    await gm.screen.page.clock.pauseAt(Date.now() + 5000);
    await backstage.do({ type: 'StartCombat', characterIds: [rex] });
    await expect(gm.window).toContainText('move action');
    await gm.letGo();
    await gm.screen.page.clock.resume();
    await expect.poll(() => backstage.state.turn?.movement[rex]?.feet).toBeGreaterThan(0);
    await backstage.do({ type: 'PlaceToken', characterId: rex, at: REX });
    await gm.shows('T-Rex', REX);
  });

  await test.step('with the server away, a drag goes back and says why', async () => {
    await server.kill();
    await expect(gm.screen.reconnecting).toBeVisible();
    await gm.drag(REX, at(52.5, 37.5));
    await expect(gm.problem).toContainText('nothing was moved');
    await gm.shows('T-Rex', REX);
  });
});

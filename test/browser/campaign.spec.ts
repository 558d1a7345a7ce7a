import { fileURLToPath } from 'node:url';
import { expect, type Locator } from '@playwright/test';
import { fetchPicture } from '../support/pictures.ts';
import { removeFolder, spawnServer, tempFolder } from '../support/server.ts';
import { audit, auditDialog } from './support/audit.ts';
import { LAPTOP, PHONE } from './support/devices.ts';
import { demoWithoutMap, linkTo, seatWith, test } from './support/fixtures.ts';
import { hand, painting } from './support/paintings.ts';
import { button, type Screen } from './support/screen.ts';

const program = fileURLToPath(new URL('../../dist/server/cli/main.js', import.meta.url));

/** Thursdays at seven in the evening in Chicago, which is Friday for the server. */
const WEEKS = ['2026-01-09', '2026-01-16', '2026-01-23'].map((day) => Date.parse(`${day}T01:00Z`));
const CHICAGO = { timezoneId: 'America/Chicago' };

/** A server whose clock starts at `time`. */
function serveAt(time: number, data: string, port?: number) {
  const shift = `const { now } = Date; const by = ${time} - now(); Date.now = () => now() + by;`;
  return spawnServer({
    program,
    data,
    port,
    rateLimits: true,
    node: ['--import', `data:text/javascript,${shift}`],
  });
}

const expectPicture = (scope: Locator) =>
  expect(scope.locator('img').first()).toHaveJSProperty('complete', true);
const storyTab = (screen: Screen, name: string) =>
  button(screen.page.getByRole('group', { name: 'Story, notes or sessions' }), name).click();

async function speak(screen: Screen, as: string, words: string) {
  await screen.field('Speak as').selectOption({ label: as });
  await screen.say(words);
  await expect(screen.entries(words)).toBeVisible();
}

async function savePicture(screen: Screen, verb: string) {
  await expect(screen.dialog.getByRole('img', { name: 'The chosen picture' })).toBeVisible();
  await screen.submit(verb);
}

test('three weeks of a campaign, with the server restarted between them', async ({ visit, afterwards }) => {
  const data = tempFolder();
  let server = await serveAt(WEEKS[0] ?? 0, data);
  afterwards(() => server.stop().then(() => removeFolder(data)));
  const table = await demoWithoutMap(server, { settings: { handDice: true } });
  const gm = await visit(linkTo(table, table.tokens.gm), { ...LAPTOP, ...CHICAGO });
  const mika = await visit(linkTo(table, await seatWith(table, 'Mika', 'Kana')), { ...LAPTOP, ...CHICAGO });
  const ravi = await visit(linkTo(table, await seatWith(table, 'Ravi', 'Red Marlin')), {
    ...PHONE,
    timezoneId: 'Asia/Kolkata',
  });
  let backstage = await table.gm();
  const [kana, marlin, rex, admiral] = ['Kana', 'Red Marlin', 'T-Rex', 'The Pale Admiral'].map((name) =>
    backstage.idOf(name),
  ) as [string, string, string, string];

  async function arrive(week: number) {
    for (const { page } of [gm, mika, ravi]) {
      await page.clock.setSystemTime(WEEKS[week] ?? 0);
      await page.reload();
    }
  }
  async function nextWeek(week: number) {
    await server.kill();
    server = await serveAt(WEEKS[week] ?? 0, data, server.port);
    backstage = await table.gm();
    await arrive(week);
  }

  await test.step('week one: a scene, portraits, narration, notes and a fight', async () => {
    await arrive(0);
    await gm.button('Name the scene, or show a picture').click();
    // With nothing changed, it only closes.
    await gm.submit('Set the scene');
    await gm.button('Name the scene, or show a picture').click();
    await gm.fill({ Name: 'The harbour at dusk' });
    const harbour = await painting(gm.page, 'harbour');
    // A comment segment, as a camera writes its own.
    const place = Buffer.concat([Buffer.from('fffe000e', 'hex'), Buffer.from('41.88N 87.6W')]);
    await gm.choice('Picture').setInputFiles({
      ...harbour,
      buffer: Buffer.concat([harbour.buffer.subarray(0, 2), place, harbour.buffer.subarray(2)]),
    });
    await expect(gm.dialog.getByRole('img', { name: 'The chosen picture' })).toBeVisible();
    await audit(gm, 'setting the scene');
    await gm.submit('Set the scene');
    await expect(mika.page.getByRole('img', { name: 'The harbour at dusk' })).toHaveJSProperty(
      'naturalWidth',
      1600,
    );
    await backstage.until(() => backstage.state.scenePicture);
    expect(String(await fetchPicture(table, backstage.state.scenePicture ?? ''))).not.toContain('41.88N');

    await mika.button('Change Kana’s portrait').click();
    await mika
      .choice('Portrait')
      .setInputFiles({ name: 'kana.png', mimeType: 'image/png', buffer: Buffer.from('Dear diary') });
    await expect(mika.dialog.getByRole('alert')).toContainText('kana.png is not a picture');
    await hand(mika.page, 'paste', await painting(mika.page, 'sorceress', 'image/png'));
    await savePicture(mika, 'Save the portrait');
    await ravi.button('Change Red Marlin’s portrait').click();
    await expect(ravi.choice('Portrait')).toBeVisible();
    await hand(ravi.page, 'drop', await painting(ravi.page, 'pirate', 'image/webp'));
    await savePicture(ravi, 'Save the portrait');
    await expectPicture(mika.tile('Red Marlin'));

    await speak(
      gm,
      'Narrate',
      'The last ferry noses into Ninja Island. Far below the keel, a bell tolls once.',
    );
    await gm.field('Speak as').selectOption({ label: 'As someone else…' });
    await gm.field('Their name').fill('The innkeeper');
    await gm.say('No one goes to the temple after the Café Zoë closes.');
    await speak(mika, 'As Kana', 'Then we shall go before.');
    await expect(gm.entries('Then we shall go')).toContainText('Kana (Mika):');
    await expect(mika.entries('The innkeeper:').locator('time')).toHaveText(/^7:0\d\sPM$/);

    await storyTab(gm, 'Notes');
    await gm.button('New note or handout').click();
    await gm.field('Title').fill('A water-stained letter');
    await gm
      .field('Text')
      .fill(
        '# To the harbour master\nRing **no bells** tonight. <img src=x onerror=alert(1)> ![seal](https://elsewhere.test/a.png) [Reply](javascript:alert(1))',
      );
    await gm.button('Save').click();
    await expect(gm.page.getByText('Only you can read it.')).toBeVisible();

    await backstage.do({ type: 'RevealCharacter', characterId: rex });
    const order = { [`initiative:${rex}`]: 20, [`initiative:${marlin}`]: 12, [`initiative:${kana}`]: 1 };
    await backstage.do({ type: 'StartCombat', characterIds: [kana, marlin, rex] }, { dice: order });
    await backstage.do(
      { type: 'Attack', characterId: rex, targetId: marlin, lethal: true },
      { dice: { attack: 15, [`toughness:${marlin}`]: 19 } },
    );
    await expect(mika.entries('T-Rex makes').locator('.die').first()).toHaveClass(/bad/);
    await backstage.do({ type: 'SpendConviction', characterId: marlin, note: 'A lucky rope' });
    for (const characterId of [rex, marlin]) await backstage.do({ type: 'EndTurn', characterId });
    await expect(mika.page).toHaveTitle(/^▶ Your turn/);
    await backstage.do(
      { type: 'DealDamage', characterId: rex, damageBonus: 60, lethal: false },
      { dice: { toughness: 2 } },
    );
    await expect(mika.entries('T-Rex is knocked unconscious')).toBeVisible();
    await expect(mika.entries('ends the turn')).toHaveCount(0);
    await audit(mika, 'a player in week one');
    await mika.field('Show entries about').selectOption({ label: 'Every entry' });
    await expect(mika.entries('ends the turn')).toHaveCount(2);

    await gm.button('End scene').click();
    await gm.fill({ 'Name of the next scene': 'The temple steps' });
    await gm.submit('End the scene');
    await backstage.do({ type: 'Narrate', text: 'At the top of the steps, the door stands open.' });
    await backstage.do({ type: 'Say', text: 'Zzyzx is watching.', to: 'gm', characterId: admiral });
  });

  await test.step('week two: previously, a new session, a handout, and two who write at once', async () => {
    await nextWeek(1);
    await expect(ravi.region('Previously')).toContainText('the door stands open');
    await audit(ravi, 'previously, on a phone');
    await expect(gm.page.getByText('Session 1 was last played on January 8, 2026')).toBeVisible();
    await audit(gm, 'the desk after a week');
    await gm.button('Start session 2').click();
    await expect(gm.choice('Date')).toHaveValue('2026-01-15');
    await gm.fill({ Title: 'The Drowned Bell' });
    await gm.submit('Start the session');
    await expect(mika.entries('Session 2 begins: The Drowned Bell')).toContainText('January 15, 2026');
    await expect(gm.button('Start session 2')).toBeHidden();
    await ravi.button('Put away Previously').click();

    await gm.button('Name the scene, or show a picture').click();
    await gm.choice('Picture').setInputFiles(await painting(gm.page, 'temple'));
    await savePicture(gm, 'Set the scene');
    await storyTab(gm, 'Notes');
    await gm.button('A water-stained letter').click();
    await gm.button('Hand it out').click();
    await gm.submit('Hand it out');
    await button(mika.entries('The GM hands out'), 'Read it').click();
    const letter = mika.card('A water-stained letter');
    await expect(letter.locator('strong')).toHaveText('no bells');
    await expect(letter).toContainText('<img src=x onerror=alert(1)> seal Reply');
    await expect(letter.locator('img, a')).toHaveCount(0);

    await ravi.pane('Story').click();
    for (const [screen, words] of [
      [mika, '- The bell is under the temple'],
      [ravi, '- We owe the innkeeper 3 silver'],
    ] as const) {
      await storyTab(screen, 'Notes');
      await screen.button('Party page').click();
      await screen.button('Edit').click();
      await expect(screen.field('Text')).toBeFocused();
      await screen.field('Text').fill(words);
    }
    await mika.button('Save').click();
    await expect(ravi.page.getByText('Someone else has written in this')).toBeVisible();
    await audit(ravi, 'writing a note, on a phone');
    await ravi.button('Save').click();
    await expect(mika.card('Party page').getByRole('listitem')).toHaveText([/The bell/, /3 silver/]);
    await audit(mika, 'the party page');

    // Begun, and not saved before the week is out.
    await mika.button('Edit').click();
    await mika.field('Text').pressSequentially('\n- Ask Lo');
    await backstage.do({ type: 'Narrate', text: 'The bell hangs in black water, and it is still swinging.' });
    await backstage.do({ type: 'GainLevel', characterId: kana, role: 'adept' });
  });

  await test.step('week three: the recap, a search, the timeline, and those who watch', async () => {
    await nextWeek(2);
    await expect(ravi.region('Previously')).toContainText('Kana reaches level 11');
    await gm.button('Start session 3').click();
    await gm.submit('Start the session');
    await storyTab(mika, 'Notes');
    await mika.button('Party page Not saved').click();
    await expect(mika.field('Text')).toHaveValue(/Ask Lo/);

    await mika.button('Read the whole recap').click();
    await expect(mika.card('Recap')).toContainText('it is still swinging');
    await mika.button(/^Session 1 /).click();
    await expect(mika.card('Recap')).toContainText('A fight with T-Rex ends in round 1. T-Rex goes down.');
    await audit(mika, 'a recap');
    await storyTab(gm, 'Sessions');
    await gm.button(/^Session 1 /).click();
    await expect(gm.card('Recap').locator('p', { hasText: 'Zzyzx' }).first()).toContainText('Secret');
    await audit(gm, 'a recap with secrets');
    const shared = (await gm.download(gm.button('Download'))).buffer.toString();
    expect(shared).toContain('## Scene 1: The harbour at dusk');
    expect(shared).not.toContain('Zzyzx');

    await ravi.pane('Story').click();
    await ravi.button('Search').click();
    await ravi.field('Search the campaign').fill('zzyzx');
    await expect(ravi.page.getByText('Nothing holds “zzyzx”.')).toBeVisible();
    await ravi.field('Search the campaign').fill('INNKEEPER');
    const results = ravi.page.getByRole('list', { name: 'Results' }).getByRole('listitem');
    await expect(results).toHaveText([/Note · Party page/, /Session 1 · Jan 9, 2026, 6:3\d.*Café Zoë/]);
    await audit(ravi, 'a search, on a phone');
    await results.last().getByRole('button').first().click();
    await expect(ravi.page.getByRole('group', { name: 'Earlier in the story' })).toContainText(
      'Then we shall go before',
    );
    await audit(ravi, 'an excerpt, on a phone');
    await ravi.button('Back').click();
    await expect(results.last().getByRole('button').first()).toBeFocused();
    await ravi.button(/^Replay from #/).click();
    await expect(ravi.page.getByText('Session 1 · The harbour at dusk')).toBeVisible();
    await expect(ravi.field('Point in the session')).toBeFocused();
    await audit(ravi, 'a replay, on a phone');
    await ravi.button('Search').click();
    await expect(results).toHaveCount(2);

    await gm.button('Timeline').click();
    await gm.field('Session').selectOption({ label: 'Session 1' });
    await gm.menu(/jump to a scene or round$/, /^The harbour at dusk, round 1/);
    await gm.button('Step forward').click();
    await expect(gm.page.getByRole('list', { name: 'The heroes at this entry' })).toContainText(
      /Red Marlin (?!fresh|–)/,
    );
    await audit(gm, 'the timeline of week one');
    await gm.button('Return to live').click();

    const watcher = await visit(linkTo(table, table.tokens.spectator));
    await expectPicture(watcher.tile('Kana'));
    await audit(watcher, 'a spectator in week three');
    const stream = await visit(linkTo(table, table.tokens.spectator, server.url, 'overlay'));
    await expect(stream.page.getByRole('img', { name: 'The temple steps' })).toBeVisible();
    await expectPicture(stream.page.getByRole('list', { name: 'Party' }));
    await audit(stream, 'the overlay with pictures');

    await gm.settings('Pictures');
    await expect(gm.dialog.getByText('In use')).toHaveCount(3);
    await audit(gm, 'the pictures in the settings');
    await gm.button('Remove picture 2').first().click();
    await gm.submit('Remove for good');
    await expect(stream.page.getByRole('img', { name: 'The temple steps' })).toBeHidden();
  });
});

test('Previously goes by itself once the new session is well under way', async ({ player, backstage }) => {
  await backstage.do({ type: 'Narrate', text: 'The tide turns.' });
  await backstage.do({ type: 'StartSession' });
  await expect(player.region('Previously')).toContainText('The tide turns.');
  await Promise.all(Array.from({ length: 100 }, (_, line) => backstage.say(`Line ${line}`)));
  await expect(player.entries('Line 99')).toBeVisible();
  await expect(player.region('Previously')).toBeVisible();
  await backstage.say('One more');
  await expect(player.region('Previously')).toBeHidden();
});

test('a player who is in another window is told of their turn, as they have asked', async ({
  player,
  backstage,
}) => {
  await player.page.evaluate(() => {
    // Headless Chromium has no speakers, no notifications and no other window.
    const told: string[] = [];
    class Recorded {
      static requestPermission = () => Promise.resolve('granted');
      constructor(title: string) {
        told.push(title);
      }
      close = () => told.push('closed');
    }
    Object.assign(window, { told, Notification: Recorded });
    OscillatorNode.prototype.start = () => void told.push('tone');
    OscillatorNode.prototype.stop = () => undefined;
    document.hasFocus = () => false;
  });
  const told = () => player.page.evaluate(() => (window as unknown as { told: string[] }).told.join());
  const characterId = backstage.idOf('Kana');

  await backstage.do({ type: 'CallForCheck', characterId, check: 'notice', how: 'ask' });
  await expect(player.page).toHaveTitle(/^▶ Roll Notice/);
  await player.button('Leave it unrolled').click();
  await expect(player.page).toHaveTitle('Ninja Island · Retcon');
  expect(await told()).toBe('');

  await player.menu('Table menu', 'Turn alerts');
  await player.choice('Play a chime').check();
  await player.choice('Show a notification, if you are in another window').click();
  await expect.poll(told).toContain('will look like this');
  await auditDialog(player, 'turn alerts');
  await backstage.do({ type: 'StartCombat', characterIds: [characterId] });
  await expect(player.page).toHaveTitle(/^▶ Your turn/);
  await expect.poll(told).toMatch(/like this,Your turn,tone,tone$/);
  await backstage.do({ type: 'EndCombat' });
  await expect.poll(told).toMatch(/,closed$/);
});

// Makes the moving picture at the top of the README: a move, a critical hit, and its undoing.
import { spawnSync } from 'node:child_process';
import { chromium } from '@playwright/test';
import config from '../../playwright.config.ts';
import { newStamp } from '../../server/tables/stamp.ts';
import { required } from '../../shared/required.ts';
import { Board } from '../browser/support/board.ts';
import { linkTo, seatWith } from '../browser/support/fixtures.ts';
import { button, Screen } from '../browser/support/screen.ts';
import { TestTable } from '../support/client.ts';
import { removeFolder, serveHere, tempFolder } from '../support/server.ts';
import { Recorder } from './recorder.ts';

const PICTURE = 'docs/images/fight.gif';
const HERO = 'Red Marlin';
const ON_THE_WAY = { x: 77.5, y: 57.5 };

if (spawnSync('ffmpeg', ['-version']).error) throw new Error('This needs ffmpeg on the PATH.');

let seed = 0;
const server = await serveHere({ stamp: () => ({ ...newStamp(), seed: `seed-${seed}` }) });

/** The demo, in a fight. */
async function setUp() {
  const table = await TestTable.create(server, { name: 'The Isle of Teeth', demo: true });
  await seatWith(table, 'Ravi', HERO);
  const gm = await table.gm();
  const [hero, rex] = [gm.idOf(HERO), gm.idOf('T-Rex')];
  await gm.do({ type: 'Narrate', text: 'The ferns part. Something very large has come home to its nest.' });
  await gm.do({ type: 'StartCombat', characterIds: [hero, rex, gm.idOf('Kana'), gm.idOf('Goran')] });
  return { table, gm, hero, rex };
}

/** Rehearses at a spare table until the dice fall well: the hero goes first, and then wounds with a critical hit. */
async function findSeeds() {
  let spare = await setUp();
  while (spare.gm.state.combat?.current !== spare.hero) {
    seed++;
    spare = await setUp();
  }
  const { gm, hero, rex } = spare;
  const forInitiative = seed;
  await gm.do({ type: 'Move', characterId: hero, to: ON_THE_WAY });
  for (; ; seed++) {
    const seq = await gm.do({
      type: 'Attack',
      characterId: hero,
      targetId: rex,
      weapon: 'cutlass',
      lethal: true,
      approach: true,
    });
    const { damage } = required(gm.state.characters[rex], 'T-Rex');
    const { text, rolls } = required(gm.entries.get(seq), 'attack');
    if (rolls[0]?.die === 20 && /critical/i.test(text) && damage.wounded > 0)
      return { forInitiative, forAttack: seed };
    await gm.do({ type: 'Undo', seq });
  }
}

const browser = await chromium.launch(config.use?.launchOptions);
const frames = process.env.SCREENSHOTS ?? tempFolder();
try {
  const { forInitiative, forAttack } = await findSeeds();
  seed = forInitiative;
  const { table, gm, hero } = await setUp();
  seed = forAttack;

  const page = await browser.newPage({ viewport: { width: 1000, height: 700 }, locale: 'en-US' });
  await page.clock.install();
  await page.goto(linkTo(table, table.tokens.gm));
  const screen = new Screen(page);
  const board = new Board(screen);
  const recorder = new Recorder(page, frames);
  await screen.pane('Map').click();
  await board.token(HERO).waitFor();
  await page.evaluate(() => document.fonts.ready);
  const aside = await board.pixelAt({ x: 92, y: 50 });
  await recorder.start(aside);

  await recorder.play(400);
  await recorder.moveTo(await board.pixelAt(required(gm.state.characters[hero]?.at, 'place')), 400);
  await recorder.setButton(true);
  await recorder.moveTo(await board.pixelAt(ON_THE_WAY), 600);
  await recorder.play(400);
  const move = gm.seq + 1;
  await recorder.setButton(false);
  await gm.reach(move);

  await recorder.press(board.token('T-Rex'), 400);
  await recorder.waitFor(screen.panel.getByText(/to hit/).first());
  await recorder.play(500);
  await recorder.press(screen.button(/attack: Cutlass/i), 600);
  await recorder.waitFor(screen.entries(/critical/i));
  await recorder.moveTo(aside, 300);
  await recorder.play(2000);

  await recorder.press(screen.button(`Undo #${move + 1}`), 700);
  await recorder.waitFor(screen.dialog.getByRole('list', { name: 'Consequences' }));
  await recorder.play(2200);
  await recorder.press(button(screen.dialog, 'Undo'), 500);
  await recorder.waitFor(screen.entries(/takes back/).last());
  await recorder.moveTo(aside, 300);
  await recorder.play(2200);
  recorder.save(PICTURE);
  console.log(`Wrote ${PICTURE}`);
} finally {
  await browser.close();
  await server.stop();
  if (!process.env.SCREENSHOTS) removeFolder(frames);
}

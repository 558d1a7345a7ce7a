import { expect, test } from 'vitest';
import { readLine, typingOf } from '../../client/features/feed/talk.ts';
import { kana } from '../rules/company.ts';
import { given, PLAYER } from '../rules/scene.ts';

const { view } = given(
  ...['Ben', 'Robin', 'Robin', 'Mary Ann', 'The Dude'].map(
    (name) => ({ type: 'TakeSeat', name, by: { role: 'host' } }) as const,
  ),
);
const seat = (name: string) => Object.values(view.seats).find((each) => each.name === name)?.id;
const read = (line: string, to?: string, rolling = false) => readLine(line, { to, rolling }, view);

test('G7: the table is not shown typing that may become a whisper or a secret roll', () => {
  for (const line of ['/', ' /w Mary ', '／gr d20', '\\', '\u200b/w'])
    expect(typingOf(line, seat('Ben'))).toEqual({ type: 'Typing', to: 'gm' });
  expect([typingOf(' \u200b'), typingOf('Hi'), typingOf('Hi', 'gm')]).toEqual([
    undefined,
    { type: 'Typing' },
    { type: 'Typing', to: 'gm' },
  ]);
});

test.each([
  ['/w gm I pocket the idol', 'gm', 'I pocket the idol'],
  ['  /W GM 50 gold', 'gm', '50 gold'],
  ['／whisper the GM: hi', 'gm', 'hi'],
  ['/w dm hi', 'gm', 'hi'],
  ['/w ben meet me', seat('Ben'), 'meet me'],
  ['/w Mary Ann hi', seat('Mary Ann'), 'hi'],
  ['/w Mary hi', seat('Mary Ann'), 'hi'],
  ['/w "Robin 2" hi', seat('Robin 2'), 'hi'],
  ['/w [Robin] 2 apples', seat('Robin'), '2 apples'],
  [`/w ${view.characters[kana]?.name ?? ''} hi`, PLAYER.seatId, 'hi'],
])('%s is a whisper', (line, to, text) => {
  expect(read(line)).toEqual({ type: 'Say', to, text });
});

test.each([
  ['/roll d20', undefined, {}],
  ['/r d20', 'seat-x', { to: 'seat-x' }],
  ['/pr d20', 'seat-x', {}],
  ['/gmroll d20', 'seat-x', { to: 'gm' }],
  ['/gr d20', undefined, { to: 'gm' }],
  ['/sr d20', undefined, { to: 'gm' }],
  ['/blindroll d20', 'seat-x', { blind: true }],
])('%s, with %s chosen, is a roll', (line, to, audience) => {
  expect(read(line, to)).toEqual({ type: 'RollDice', notation: 'd20', ...audience });
});

test('a plain line goes to whoever is chosen, as talk or as dice', () => {
  expect(read('1/2 each', 'gm')).toEqual({ type: 'Say', text: '1/2 each', to: 'gm' });
  expect(read('d20', 'gm', true)).toEqual({ type: 'RollDice', notation: 'd20', to: 'gm' });
});

test.each([
  ['/me hides the idol', /\/me is not a command/],
  ['/wgm secret', /not a command/],
  ['/ w gm secret', /not a command/],
  ['\u200b/tell gm secret', /not a command/],
  ['\\tell gm secret', /not a command/],
  ['/constructor', /not a command/],
  ['/w Benn secret', /name someone at the table: gm, Player, Ben/],
  ['/w The cook is the traitor', /name someone/],
  ['/w [Ben, Robin] secret', /name someone/],
  ['/w Robin 2 apples', /more than one person/],
  ['/w gm', /Type your whisper/],
])('%s is refused, and never said aloud', (line, cause) => {
  expect(read(line)).toEqual({ problem: expect.stringMatching(cause) as string });
});

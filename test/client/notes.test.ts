import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import Markdown from 'react-markdown';
import { expect, test } from 'vitest';
import { NOTE_MARKDOWN } from '../../client/features/notes/markdown.ts';
import { directionOf } from '../../client/ui/direction.ts';
import { withoutMarkup } from '../../shared/markup.ts';

const html = (note: string) =>
  renderToStaticMarkup(createElement(Markdown, { remarkPlugins: NOTE_MARKDOWN }, note));
const spaced = (text: string) => text.replace(/\s+/g, ' ').trim();
const shown = (note: string) =>
  spaced(
    html(note)
      .replace(/<\/t[dh]>/g, ' ')
      .replace(/<[^>]+>/g, '')
      .replaceAll('&lt;', '<')
      .replaceAll('&gt;', '>'),
  );

const PLAIN = [
  '2d6*10 gold and 1d4*100 silver',
  '(1+2)*3 and 4*(5), 50%*2 and level*rank',
  '2**8 or 3**4',
  '2 * 3 * 4, and one* alone',
  '[Inés]: traitor',
  '[^1]: a footnote that nothing cites',
  '~30 ft by ~40 ft, or 1~3 and 5~7',
  'the_old_mill',
  '<Inés> is <b>here',
];

const MARKED: [note: string, html: string][] = [
  ['*roll 2d6*10 gold*', '<em>roll 2d6*10 gold</em>'],
  ['**Cap**tain', '<strong>Cap</strong>tain'],
  ['***both*** and _one_', '<em><strong>both</strong></em> and <em>one</em>'],
  ['**线索：**船长说谎', '<strong>线索：</strong>船长说谎'],
  ['船长*说*谎，~~是。~~不', '船长<em>说</em>谎，<del>是。</del>不'],
  ['~~struck~~', '<del>struck</del>'],
  ['`a*b* c` \\*star\\*', '<code>a*b* c</code> *star*'],
  ['See https://example.com/map.', '<a href="https://example.com/map">'],
  ['The [old map](https://example.com)', 'The <a href="https://example.com">old map</a>'],
  ['[Inés](traitor)', '<p>Inés (traitor)</p>'],
  ['- [x] rope\n- [ ] oil', 'checked=""/> rope'],
  ['| Who | Owes |\n|---|---|\n| Orla | 3 | late |', '<td>Orla</td><td>3</td><td>late</td>'],
  ['- one\n  two', '<li>one<br/>\ntwo</li>'],
  ['- one  \n  two', '<li>one<br/>\ntwo</li>'],
  ['# Head\n> quoted\n\n---\nend', '<h1>Head</h1>'],
];

test.each(PLAIN)('every character shows of %s', (note) => {
  expect(shown(note)).toBe(note);
});

test.each(MARKED)('%j is drawn as meant', (note, drawn) => {
  expect(html(note)).toContain(drawn);
});

test('a search reads a note as it is shown', () => {
  const notes = [...PLAIN, ...MARKED.map(([note]) => note)];
  expect(notes.map((note) => spaced(withoutMarkup(note)))).toEqual(notes.map(shown));
});

test('a list keeps its numbers, unless they are all the same', () => {
  expect(html('1. a\n4. b\n   7. c\n9. d').match(/(?<=value=")\d+/g)).toEqual(['1', '4', '9']);
  expect(html('1. a\n1. b')).not.toContain('value');
});

test('a table has only the cells that were typed', () => {
  expect(html(`${'|a'.repeat(50)}\n${'|-'.repeat(50)}\n${'x\n'.repeat(50)}`).match(/<td>/g)).toHaveLength(50);
});

test('a line runs the way that most of its words do', () => {
  const lines = ['Kana נכנסת לחדר.', 'نور enters the room.', 'Kana 12!'];
  expect(lines.map(directionOf)).toEqual(['rtl', 'ltr', 'ltr']);
  expect(html(lines.join('\n')).match(/(?<=<bdi dir=")\w+/g)).toEqual(['rtl', 'ltr', 'ltr']);
});

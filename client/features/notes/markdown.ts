// Markdown as notes read it. People type sums, lists and clues without meaning any markup, and none of it may vanish.
import type { List, Paragraph, PhrasingContent, Root } from 'mdast';
import { toString } from 'mdast-util-to-string';
import type { Code, Construct, Extension, State } from 'micromark-util-types';
import type { PluggableList, Plugin } from 'unified';
import { SKIP, visit } from 'unist-util-visit';
import { NOTE_LINK } from '../../../shared/engine/client.ts';
import { areStarsText, WEB_ADDRESS } from '../../../shared/markup.ts';
import { directionOf, hasRightToLeft } from '../../ui/direction.ts';
import remarkBreaks from 'remark-breaks';
import remarkCjkFriendly from 'remark-cjk-friendly/parseOnly';
import remarkCjkStrikethrough from 'remark-cjk-friendly-gfm-strikethrough/parseOnly';
import remarkGfm from 'remark-gfm';

// As remark-parse declares it, which react-markdown brings without its types.
declare module 'unified' {
  interface Data {
    micromarkExtensions?: Extension[];
  }
}

const STAR = 42;

/** `[Inés]: traitor` would define a link and show nothing, and so would a footnote that nothing cites. HTML is text. */
const NOT_MARKUP = ['definition', 'gfmFootnoteDefinition', 'htmlFlow', 'htmlText'];

/** The parser's codes for a line's end or a tab are negative. */
const signOf = (code: Code) => (code !== null && code > 0 ? String.fromCharCode(code) : '');

const starsAsText: Construct = {
  tokenize(effects, ok, nok) {
    const before = signOf(this.previous);
    let count = 0;
    const inRun: State = (code) => {
      if (code === STAR) {
        if (count++ === 0) effects.enter('data');
        effects.consume(code);
        return inRun;
      }
      effects.exit('data');
      return areStarsText(before, count, signOf(code)) ? ok(code) : nok(code);
    };
    return inRun;
  },
};

/** Markdown counts on from the first number. That is kept only for a list that repeats one, as in 1, 1, 1. */
function keepNumbers({ children }: List, source: string): void {
  const numbers = children.map(({ position }) => parseInt(source.slice(position?.start.offset), 10));
  if (new Set(numbers).size === 1) return;
  for (const [index, item] of children.entries())
    item.data = { hProperties: { value: String(numbers[index]) } };
}

const keepWhatWasTyped: Plugin<[], Root> = function () {
  (this.data().micromarkExtensions ??= []).push({
    disable: { null: NOT_MARKUP },
    text: { [STAR]: starsAsText },
  });
  return (tree, file) => {
    const source = String(file);
    visit(tree, (node, index = 0, parent) => {
      if (node.type === 'list' && node.ordered) keepNumbers(node, source);
      // Rows would be cut or padded to the heading's length, which drops words, or makes a million cells of one page.
      if (node.type === 'table' && node.children.some((row) => row.children.length !== node.align?.length))
        node.align = null;
      if (node.type !== 'link' || WEB_ADDRESS.test(node.url)) return undefined;
      parent?.children.splice(index, 1, ...node.children, { type: 'text', value: ` (${node.url})` });
      return [SKIP, index];
    });
  };
};

/** `[[A title]]` becomes a `cite`, which nothing else in a note can be. */
const markNoteLinks: Plugin<[], Root> = () => (tree) => {
  visit(tree, (node, index = 0, parent) => {
    if (node.type === 'link') return SKIP;
    if (node.type !== 'text' || !node.value.includes('[[')) return undefined;
    const parts = node.value.split(NOTE_LINK).map((value, nth): PhrasingContent => {
      if (nth % 2 === 0) return { type: 'text', value };
      const data = { hName: 'cite', hProperties: { title: value } };
      return { type: 'emphasis', children: [{ type: 'text', value: `[[${value}]]` }], data };
    });
    parent?.children.splice(index, 1, ...parts);
    return [SKIP, index + parts.length];
  });
};

/** Each line of a paragraph has a direction of its own. */
function isolateLines(block: Pick<Paragraph, 'children'>): void {
  const lines: PhrasingContent[][] = [[]];
  for (const child of block.children) {
    if (child.type === 'break') lines.push([]);
    else lines.at(-1)?.push(child);
  }
  block.children = lines.flatMap((children, index): PhrasingContent[] => [
    ...(index > 0 ? [{ type: 'break' } as const] : []),
    {
      type: 'emphasis',
      children,
      data: { hName: 'bdi', hProperties: { dir: directionOf(toString(children)) } },
    },
  ]);
}

const setDirections: Plugin<[], Root> = () => (tree) => {
  visit(tree, (node) => {
    if (node.type === 'root') return undefined;
    const text = toString(node);
    if (!hasRightToLeft(text)) return SKIP;
    if (node.type === 'list' || node.type === 'blockquote' || node.type === 'paragraph')
      node.data = { hProperties: { dir: directionOf(text) } };
    if (node.type !== 'paragraph' && node.type !== 'heading' && node.type !== 'tableCell') return undefined;
    isolateLines(node);
    return SKIP;
  });
};

/** One tilde means "about", as in `~30 ft`. */
const TILDES = { singleTilde: false };

export const NOTE_MARKDOWN: PluggableList = [
  [remarkGfm, TILDES],
  remarkCjkFriendly,
  [remarkCjkStrikethrough, TILDES],
  keepWhatWasTyped,
  markNoteLinks,
  remarkBreaks,
  setDirections,
];

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { parseMessage } from '../../server/sockets/parse.ts';
import { FIRST_PROBLEM } from '../../shared/engine/messages/problems.ts';
import { RULES } from '../../shared/game/index.ts';
import { choiceName, describeProblem } from '../../shared/game/rules/wording/field-names.ts';
import { COMMAND_SCHEMAS } from '../../shared/game/topics/index.ts';
import { bosun, kana, knows } from './company.ts';
import { cast, edit, on } from './moves.ts';
import { given, PLAYER } from './scene.ts';

const SHARED = join(import.meta.dirname, '../../shared');
const REFUSERS = ['rule', 'invalid', 'forbidden', 'notFound', 'stale'];

/** Every refusal in the source, with "…" for each blank, and the code that fills the blanks. */
function refusalsInSource(): { words: string; blanks: string[] }[] {
  const found: ReturnType<typeof refusalsInSource> = [];
  function visit(node: ts.Node): void {
    if (ts.isTaggedTemplateExpression(node) && REFUSERS.includes(node.tag.getText())) {
      const { template } = node;
      const [head, spans] = ts.isTemplateExpression(template)
        ? [template.head, template.templateSpans]
        : [template, []];
      found.push({
        words: [head, ...spans.map(({ literal }) => literal)].map(({ text }) => text).join('…'),
        blanks: spans.map(({ expression }) => expression.getText()),
      });
    }
    node.forEachChild(visit);
  }
  for (const file of readdirSync(SHARED, { recursive: true, encoding: 'utf8' }))
    if (file.endsWith('.ts'))
      visit(
        ts.createSourceFile(file, readFileSync(join(SHARED, file), 'utf8'), ts.ScriptTarget.Latest, true),
      );
  return found;
}

/** A field's key, a word in quotes, or a term of the protocol. */
const PROTOCOL_WORDS = /\b[a-z]+[A-Z]|"|\b(ids?|seq|rev|force|field|null|colon|payload|hyphens)\b/;
/** A blank that is filled with an id, and not with its name. */
const RAW_ID = /^(\w+\.)*(id|key|field|type|trait|choice|\w+Id)$/;

/** These quote what someone typed into the box for dice or for a technique's damage. */
const QUOTING = [
  /^"…" (has more of the roll|is not dice notation|rolls no dice|must keep from|is not on the chart)/,
  /^A bracket is not closed/,
];

/** No form can send what these refuse, so they speak to whoever wrote the program that did. */
const FOR_PROGRAMS = [
  '"…" is not a home-made power\'s id.',
  'A power goes by its name in lower case with hyphens, such as mind-link, and "…" is not written so.',
  'Say whose … die that is, as "…:ID".',
  'To rewrite a note, give its rev as basedOn.',
  '#… is a …, and can be amended only by another.',
];

test("no refusal that a screen can meet uses the protocol's words", () => {
  const refusals = refusalsInSource();
  expect(refusals.length).toBeGreaterThan(250);
  const technical = refusals
    .filter(({ words, blanks }) => PROTOCOL_WORDS.test(words) || blanks.some((blank) => RAW_ID.test(blank)))
    .map(({ words }) => words)
    .filter((words) => !QUOTING.some((pattern) => pattern.test(words)));
  expect(new Set(technical)).toEqual(new Set(FOR_PROGRAMS));
});

const fieldsOf = (schema: z.ZodType) =>
  Object.entries<z.ZodType>(schema instanceof z.ZodObject ? schema.shape : {});

test('a form that is sent with no one chosen is told whom to choose, whatever its command', () => {
  const said = new Set<string>();
  const EMPTY: Record<string, unknown> = {
    characterId: '',
    characterIds: [],
    targetId: '',
    afterId: '',
    targets: [],
  };
  for (const schema of COMMAND_SCHEMAS)
    for (const [field, inner] of fieldsOf(schema)) {
      const { error } = z.object({ [field]: inner }).safeParse({ [field]: EMPTY[field] }, FIRST_PROBLEM);
      if (field in EMPTY && error) said.add(describeProblem(error));
    }
  expect(said).toEqual(
    new Set(
      ['a character', 'at least one character', 'a target', 'whom to act after', 'at least one target'].map(
        (whom) => `Choose ${whom} first.`,
      ),
    ),
  );
  const command = { type: 'Rest', characterIds: [] };
  expect(
    parseMessage(RULES, Buffer.from(JSON.stringify({ type: 'command', id: 'a', command }))),
  ).toMatchObject({
    problem: 'Choose at least one character first.',
  });
});

test("what only the GM may choose for a controlled NPC is named in the screens' words", () => {
  const controllable = COMMAND_SCHEMAS.filter((schema) => 'controllerId' in schema.shape);
  for (const [field] of controllable.flatMap(fieldsOf))
    if (field !== 'controllerId') expect(choiceName(field)).not.toMatch(PROTOCOL_WORDS);
  given(cast('mind-link', on(bosun)), cast('dominate', on(bosun)))
    .when({
      type: 'Attack',
      characterId: bosun,
      targetId: kana,
      lethal: true,
      switches: ['cover'],
      by: PLAYER,
    })
    .isRefused('Only the GM can choose circumstances for Bosun.', 'forbidden');
});

test('G7: a secret power is refused in the very words of one that does not exist', () => {
  const secret = given(
    { type: 'DefinePower', name: 'HEX!', text: 'Sours milk.' },
    edit(bosun, { powers: knows('hex') }),
  );
  for (const scene of [given(), secret])
    for (const move of [
      cast('hex', { by: PLAYER }),
      { type: 'UpdateCharacter', characterId: kana, sheet: { powers: knows('hex') }, by: PLAYER } as const,
    ])
      scene.when(move).isRefused('This table has no power called Hex.', 'invalid');
});

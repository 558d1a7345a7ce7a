import { readFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { z } from 'zod';
import { entrySchemas } from '../../shared/engine/model/entry.ts';
import { sheetFile } from '../../shared/game/topics/characters/sheet-file.ts';
import { RULES } from '../../shared/game/index.ts';
import { protocolOf } from '../../shared/engine/protocol/messages.ts';
import { commandReference } from './commands.ts';
import { idLists } from './ids.ts';
import { judgedTables } from './judged.ts';
import { limitTables } from './limits.ts';
import { withRuleNumbers } from './rule-numbers.ts';

const GENERATED = /(?<=<!-- npm run docs -->\n)[^]*(?=<!-- end -->)/;

const formatted = async (path: string, text: string) =>
  [path, await format(text, { ...(await resolveConfig(path)), filepath: path })] as const;

const withSection = (path: string, section: string) =>
  formatted(
    path,
    readFileSync(path, 'utf8').replace(GENERATED, () => `\n${section}\n\n`),
  );

const jsonSchema = (name: string, schema: z.ZodType) =>
  formatted(`docs/schemas/${name}.json`, JSON.stringify(z.toJSONSchema(schema, { reused: 'ref' })));

/** The files of the manual that follow from the code, as they should read now. */
export const generatedDocs = () =>
  Promise.all([
    withSection('docs/commands.md', commandReference()),
    withSection('docs/ids.md', idLists()),
    withSection('docs/limits.md', limitTables()),
    withSection('docs/rules/judged.md', judgedTables()),
    formatted('docs/rules.md', withRuleNumbers(readFileSync('docs/rules.md', 'utf8'))),
    jsonSchema('client-message', protocolOf(RULES).clientMessage),
    jsonSchema('entry', entrySchemas(RULES).entry),
    jsonSchema('sheet', sheetFile),
  ]);

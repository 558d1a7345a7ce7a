import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { scratchFolder } from '../stores/fixtures.ts';

test("the manual's install from git works where npm refuses git by default, as npm 12 does", () => {
  const [repository, project] = [scratchFolder(), scratchFolder()];
  writeFileSync(join(repository, 'package.json'), '{"name": "from-git", "version": "1.0.0"}');
  for (const words of [
    'init',
    'add .',
    '-c user.name=test -c user.email=test@example.org commit --no-gpg-sign -m one',
  ])
    execFileSync(process.env.GIT ?? 'git', words.split(' '), { cwd: repository, stdio: 'ignore' });
  writeFileSync(join(project, 'package.json'), '{}');
  writeFileSync(join(project, '.npmrc'), 'allow-git=none\naudit=false\nupdate-notifier=false\n');

  const [, words = ''] = /`npm (install [^`]*)git\+URL`/.exec(readFileSync('docs/hosting.md', 'utf8')) ?? [];
  // Under `npm test`, these would name this project and its settings.
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^npm_/i.test(name)));
  execFileSync('npm', [...words.trim().split(/\s+/), `git+${pathToFileURL(repository).href}`], {
    cwd: project,
    env,
  });
  expect(existsSync(join(project, 'node_modules/from-git/package.json'))).toBe(true);
});

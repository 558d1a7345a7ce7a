import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { install, prepareSqlite } from './dependencies.js';
import { main, tool } from './run.js';

await main(async () => {
  await install({ dev: true });
  await prepareSqlite();
  const serve = ['server/cli/main.ts', 'serve', ...process.argv.slice(2)];
  const children = [
    tool('tsx', 'tsx', 'watch', '--clear-screen=false', ...serve),
    tool('vite', 'vite', '--clearScreen', 'false'),
  ].map(([program, ...args]) => spawn(program, args, { stdio: ['ignore', 'inherit', 'inherit'] }));

  const stop = () => children.forEach((child) => child.kill());
  process.on('SIGINT', stop).on('SIGTERM', stop);
  [process.exitCode] = await Promise.race(children.map((child) => once(child, 'exit')));
  stop();
});

// npm runs this before it packs, publishes or installs from git, which need a build, and after any install.
import { existsSync } from 'node:fs';
import { install } from './dependencies.js';
import { build, isBuilt } from './dist.js';
import { main } from './run.js';

await main(async () => {
  const command = process.env.npm_command;
  if (command === 'ci' || isBuilt()) return;
  if (command === 'pack' || command === 'publish') await install({ dev: true });
  // An install with --omit=dev has nothing to build with.
  if (existsSync('node_modules/vite')) await build();
});

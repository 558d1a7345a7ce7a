#!/usr/bin/env node
import { reason } from '../stores/errors.ts';
import { refuseStrayUrl } from './flags.ts';
import { program } from './program.ts';

try {
  refuseStrayUrl(process.argv);
  await program.parseAsync();
} catch (error) {
  console.error(`error: ${reason(error)}`);
  process.exitCode = 1;
}

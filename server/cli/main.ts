#!/usr/bin/env node
import { reason } from '../stores/errors.ts';
import { program } from './program.ts';

try {
  await program.parseAsync();
} catch (error) {
  console.error(`error: ${reason(error)}`);
  process.exitCode = 1;
}

import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { prepareToServe, PROGRAM } from './dist.js';
import { Failure, main } from './run.js';

/** PowerShell drops a bare `--`. npm then takes the flags for its own, and passes them on only as variables. */
async function refuseSwallowedFlags() {
  const { SERVE_FLAGS } = await import('../dist/server/cli/flags.js');
  const lost = SERVE_FLAGS.filter((flag) => `npm_config_${flag.name().replaceAll('-', '_')}` in process.env);
  if (lost.length === 0) return;
  throw new Failure(
    `npm kept ${lost.map(({ long }) => long).join(' and ')} for itself, so Retcon did not start. ` +
      `Put "--" before the flags, with the quotes, which PowerShell needs: npm start "--" ${lost[0].flags}`,
  );
}

await main(async () => {
  await prepareToServe();
  await refuseSwallowedFlags();
  // In this process, so that signals reach the server itself.
  process.argv.splice(1, 1, resolve(PROGRAM), 'serve');
  await import(pathToFileURL(PROGRAM).href);
});

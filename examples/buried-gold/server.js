import { fileURLToPath } from 'node:url';
import { startServer } from 'retcon-table/server';
import game from './game.js';

const here = fileURLToPath(new URL('.', import.meta.url));

const server = await startServer({
  game,
  gameFolder: here,
  web: `${here}page`,
  data: 'data/buried-gold',
  port: Number(process.env.PORT ?? 4001),
});
console.log(`Buried Gold is at ${server.url}`);

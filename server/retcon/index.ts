import { RULES } from '../../shared/game/index.ts';
import { WEB_FOLDER } from '../package/paths.ts';
import { SHARED_FOLDER } from '../package/code-version.ts';
import { reportRoutes } from './report-routes.ts';

/** What `startServer` is given for Retcon's own game. Nothing outside this folder imports the game. */
export const RETCON = {
  game: RULES,
  gameFolder: SHARED_FOLDER,
  web: WEB_FOLDER,
  hashedAssets: true,
  gameRoutes: reportRoutes,
};

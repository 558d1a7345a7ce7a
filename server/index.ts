// `retcon-table/server`
export { startServer, type Server, type ServerOptions } from './server.ts';

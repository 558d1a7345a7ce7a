import { pathToFileURL } from 'node:url';

/** A module of Retcon's own build. One compiled with the benchmark would find the peers' older libraries. */
export const built = <Module>(path: string) => import(pathToFileURL(`dist/${path}`).href) as Promise<Module>;

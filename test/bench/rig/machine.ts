import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { availableParallelism, cpus, loadavg, machine, release, totalmem, type } from 'node:os';
import { figure, KB, MB } from './figures.ts';

const versionIn = (folder: string) =>
  (JSON.parse(readFileSync(`${folder}/package.json`, 'utf8')) as { version: string }).version;

/** Microseconds used by a process and its children, as Linux counts them. */
export function cpuOfFamily(pid: number): number {
  const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').split(' ').filter(Boolean);
  // An idle connection's backend exits, and its time is then counted in its parent, in hundredths of a second.
  const [user, system] =
    readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1]?.split(' ').slice(13, 15) ?? [];
  const ended = (Number(user) + Number(system)) * 10_000;
  return [pid, ...children]
    .map((each) => `/proc/${each}/schedstat`)
    .filter(existsSync)
    .reduce((sum, file) => sum + parseInt(readFileSync(file, 'utf8')) / 1000, ended);
}

export function describeMachine(): string {
  const redis = spawnSync(process.env.REDIS_SERVER ?? 'redis-server', ['--version']);
  const hardware = [
    `${availableParallelism()} cores of ${cpus()[0]?.model}`,
    `${figure(totalmem() / MB / KB)} GB`,
    `${type()} ${release()} ${machine()}`,
    `load average ${figure(loadavg()[0])} at the start`,
  ];
  const software = [
    `Retcon ${versionIn('.')}`,
    `Node ${process.versions.node}`,
    `Redis ${/v=(\S+)/.exec(String(redis.stdout))?.[1] ?? 'not found'}`,
    `Colyseus ${versionIn('test/bench/node_modules/@colyseus/core')}`,
    `boardgame.io ${versionIn('test/bench/node_modules/boardgame.io')}`,
  ];
  return `${hardware.join(', ')}.\n${software.join(', ')}.`;
}

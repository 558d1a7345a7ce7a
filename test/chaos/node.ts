import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Place, type ServerProcess, spawnServer } from '../support/server.ts';

export const PROJECT = fileURLToPath(new URL('../..', import.meta.url));

/** One node through all its restarts: the built server, on a new loopback port each time. */
export class NodeProcess {
  /** Set while it is listening. */
  server: ServerProcess | undefined;
  /** The errors that it logged before each stop, and any exit that was not asked for. */
  readonly complaints: string[] = [];

  constructor(
    private readonly place: Place,
    private readonly project = PROJECT,
  ) {}

  async start(): Promise<void> {
    const program = join(this.project, 'dist/server/cli/main.js');
    for (let tries = 1; !this.server; tries++) {
      try {
        this.server = await spawnServer({ ...this.place, program, flags: ['--log-level', 'error'] });
      } catch (error) {
        // It will not start while its store is down, and a supervisor would try again.
        if (tries === 100 || !/Redis|PostgreSQL/.test(String(error))) throw error;
      }
    }
  }

  freeze(): Promise<void> {
    this.server?.child.kill('SIGSTOP');
    return Promise.resolve();
  }

  thaw(): void {
    this.server?.child.kill('SIGCONT');
  }

  async stop(signal: 'SIGKILL' | 'SIGTERM' = 'SIGKILL'): Promise<void> {
    const { server } = this;
    if (!server) return;
    this.server = undefined;
    const { code, stderr } = await server.kill(signal);
    if (code !== (signal === 'SIGKILL' ? null : 0)) this.complaints.push(`it exited with ${String(code)}`);
    if (stderr) this.complaints.push(stderr);
  }
}

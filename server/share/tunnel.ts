import { setTimeout as sleep } from 'node:timers/promises';
import type { PublicAddress } from '../../shared/engine/protocol/http.ts';
import { findOnPath, startChild, type Child } from './child.ts';
import { TUNNEL_PROGRAMS, type TunnelChoice, type TunnelProgram } from './tunnel-programs.ts';
import type { Sharing } from './sharing.ts';

const FIRST_RETRY_MS = 1000;
const LAST_RETRY_MS = 60_000;

type Installed = TunnelProgram & { file: string };

/** A tunnel from the internet, through a program that the host has installed. */
export class Tunnel implements Sharing {
  readonly by = 'tunnel';
  readonly #installed: Installed[] = [];
  readonly #missing: TunnelProgram[] = [];
  readonly #stopping = new AbortController();
  #address: PublicAddress = { status: 'opening' };
  #child: Child | undefined;

  /** Throws if there is no program to open it with. `say` tells the host. */
  constructor(
    choice: TunnelChoice,
    private readonly say: (line: string) => void,
  ) {
    for (const program of choice === 'auto' ? Object.values(TUNNEL_PROGRAMS) : [TUNNEL_PROGRAMS[choice]]) {
      const file = findOnPath(program.command);
      if (file) this.#installed.push({ ...program, file });
      else this.#missing.push(program);
    }
    if (this.#installed.length > 0) return;
    const names = this.#missing.map(({ command }) => command).join(' or ');
    this.#sayHowToGet();
    throw new Error(`--share needs ${names} on your PATH. Once it is installed, open a new terminal.`);
  }

  address(): PublicAddress {
    return this.#address;
  }

  /** Keeps a tunnel open to that port until `stop`. Rejects if no program can open the first. */
  async run(port: number): Promise<void> {
    for (const program of this.#installed) {
      this.say(`Opening a tunnel with ${program.command}...`);
      if (await this.#runOnce(program, port)) return this.#keepOpen(program, port);
      if (this.#stopping.signal.aborted) return;
      this.say(`${program.command} ended without opening a tunnel.`);
    }
    this.#sayHowToGet();
    throw new Error('No tunnel could be opened. Mend what is said above, or start without --share.');
  }

  async stop(): Promise<void> {
    this.#stopping.abort();
    this.#child?.stop();
    await this.#child?.ended;
  }

  #sayHowToGet(): void {
    for (const { howToGet } of this.#missing) this.say(howToGet);
  }

  /** With the same program, since another would give another address. */
  async #keepOpen(program: Installed, port: number): Promise<void> {
    const { signal } = this.#stopping;
    for (let wait = FIRST_RETRY_MS; !signal.aborted;) {
      this.say(`The tunnel is down. Opening it again in ${wait / 1000} s.`);
      if (!(await sleep(wait, true, { signal }).catch(() => false))) return;
      const startedAt = performance.now();
      await this.#runOnce(program, port);
      const hasLasted = performance.now() - startedAt > LAST_RETRY_MS;
      wait = hasLasted ? FIRST_RETRY_MS : Math.min(wait * 2, LAST_RETRY_MS);
    }
  }

  /** Resolves when the program ends, to whether it had opened a tunnel. */
  async #runOnce(program: Installed, port: number): Promise<boolean> {
    const { title, command, lasts } = program;
    let url: string | undefined;
    this.#child = startChild(program.file, program.argsFor(port), (line) => {
      // From here on, what it prints can quote a stranger's request.
      if (this.#address.status === 'open') {
        if (program.lost?.test(line)) this.#child?.stop();
        return;
      }
      url ??= program.address.exec(line)?.[1];
      if (url && program.ready.test(line)) {
        this.#address = { status: 'open', url, lasts };
        this.say(`On the internet: ${url} (by ${title}${lasts ? '' : ', whose address is new each time'})`);
      } else if (line.trim() && !program.routine.test(line)) this.say(`${command}: ${line.trim()}`);
    });
    await this.#child.ended;
    const hasOpened = this.#address.status === 'open';
    this.#address = { status: 'opening' };
    return hasOpened;
  }
}

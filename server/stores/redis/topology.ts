import { setTimeout as sleep } from 'node:timers/promises';
import { type Address, nameOf } from './address.ts';
import { checkKind } from './checks.ts';
import type { Connector } from './connector.ts';
import { Away } from './explain.ts';
import { parseInfo } from './info.ts';
import { slotOf, SLOTS } from './slots.ts';

/** The least time between two searches, and so between attempts to reconnect. */
const RETRY_MS = 100;
/** Replicas can form a chain, and by mistake a ring. */
const MOST_HOPS = 4;

type Node = [host: string | null, port: number];
type SlotRange = [from: number, to: number, master: Node, ...replicas: Node[]];

interface Layout {
  /** The master of each slot. Outside a cluster, it is empty. */
  owners: (Address | undefined)[];
  masters: [Address, ...Address[]];
  /** Where to ask next time. */
  nodes: Address[];
}

/** Which master holds which keys: one Redis, the master that it now replicates, or a cluster's masters. */
export class Topology {
  #layout: Layout;
  #spareKeys = new Map<string, string>();
  #refreshing: Promise<void> | undefined;
  #refreshedAt = -Infinity;

  constructor(private readonly connector: Connector) {
    this.#layout = { owners: [], masters: [connector.target], nodes: [connector.target] };
  }

  masterOf(key: string): Address {
    const { owners, masters } = this.#layout;
    return (owners.length > 0 ? owners[slotOf(key)] : undefined) ?? masters[0];
  }

  /** By each master's name, a key of its own that no table uses. A command sent by that key goes to that master. */
  get spareKeys(): ReadonlyMap<string, string> {
    return this.#spareKeys;
  }

  refresh(): Promise<void> {
    return (this.#refreshing ??= this.#refresh().finally(() => {
      this.#refreshing = undefined;
      this.#refreshedAt = performance.now();
    }));
  }

  async #refresh(): Promise<void> {
    await sleep(Math.max(0, this.#refreshedAt + RETRY_MS - performance.now()));
    this.#layout = await this.#search();
    this.#spareKeys = new Map();
    for (let n = 0; this.#spareKeys.size < this.#layout.masters.length; n++) {
      const key = `retcon:spare:${n}`;
      this.#spareKeys.set(nameOf(this.masterOf(key)), key);
    }
  }

  async #search(): Promise<Layout> {
    const { target } = this.connector;
    const { nodes } = this.#layout;
    try {
      // All at once, since any of them may be frozen.
      return await Promise.any(nodes.map((node) => this.#ask(node)));
    } catch (error) {
      if (nodes.some((node) => nameOf(node) === nameOf(target))) throw (error as AggregateError).errors[0];
      return this.#ask(target);
    }
  }

  async #ask(address: Address, hops = 0): Promise<Layout> {
    const { info, ranges } = await this.connector.connect(address, async (client) => {
      const info = parseInfo(await client.sendCommand<string>(['INFO']));
      checkKind(info, address);
      const ranges =
        info.cluster_enabled === '1' && (await client.sendCommand<SlotRange[]>(['CLUSTER', 'SLOTS']));
      this.connector.disconnect(client);
      return { info, ranges };
    });
    if (ranges) return clusterLayout(ranges, address);
    if (info.role === 'master') return { owners: [], masters: [address], nodes: [address] };

    const replica = `Redis at ${nameOf(address)} is a replica`;
    if (hops === MOST_HOPS) throw new Away(`${replica} that leads to no master.`);
    const master = { host: info.master_host ?? '', port: Number(info.master_port) };
    return this.#ask(master, hops + 1).catch((error: unknown) => {
      throw hops > 0 ? error : new Away(`${replica}. ${(error as Error).message}`);
    });
  }
}

function clusterLayout(ranges: SlotRange[], asked: Address): Layout {
  const nodes = new Map<string, Address>();
  const addressOf = ([host, port]: Node) => {
    const address = { host: host || asked.host, port };
    const known = nodes.get(nameOf(address)) ?? address;
    nodes.set(nameOf(address), known);
    return known;
  };
  const owners = new Array<Address | undefined>(SLOTS);
  for (const [from, to, master, ...replicas] of ranges) {
    owners.fill(addressOf(master), from, to + 1);
    replicas.forEach(addressOf);
  }
  const [first, ...others] = new Set(owners.filter((owner) => owner !== undefined));
  if (!first) throw new Away(`Redis at ${nameOf(asked)} is in a cluster that has no slots assigned.`);
  return { owners, masters: [first, ...others], nodes: [...nodes.values()] };
}

import { createClient, createCluster } from 'redis';
import { type Address, clientOptions, type Target } from './address.ts';

/** One Redis or a whole cluster, behind the few calls that the store needs. */
export interface Link {
  connect(): Promise<unknown>;
  /** Sends a command to the master that holds `key`. */
  send<Reply>(key: string, args: string[]): Promise<Reply>;
  masters(): Master[];
  /** Where `key` lived when last heard of. */
  locate(key: string): Promise<Address>;
  destroy(): void;
}

export interface Master extends Address {
  send<Reply>(args: string[]): Promise<Reply>;
}

export interface LinkEvents {
  error: (error: unknown) => void;
  ready: () => void;
}

export function singleLink(target: Target, on: LinkEvents): Link {
  const { host, port } = target;
  const options = clientOptions(target);
  const client = createClient({ ...options, socket: { ...options.socket, host, port } });
  client.on('error', on.error).on('ready', on.ready);
  return {
    connect: () => client.connect(),
    send: (_key, args) => client.sendCommand(args),
    masters: () => [{ host, port, send: (args) => client.sendCommand(args) }],
    locate: () => Promise.resolve(target),
    destroy() {
      if (client.isOpen) client.destroy();
    },
  };
}

export function clusterLink(target: Target, on: LinkEvents): Link {
  const { commandOptions, ...defaults } = clientOptions(target);
  const cluster = createCluster({
    rootNodes: [{ socket: { host: target.host, port: target.port } }],
    defaults,
    commandOptions,
  });
  cluster.on('error', on.error).on('node-error', on.error).on('node-ready', on.ready);
  return {
    connect: () => cluster.connect(),
    send: (key, args) => cluster.sendCommand(key, false, args),
    masters: () =>
      cluster.masters.map((node) => ({
        host: node.host,
        port: node.port,
        send: async (args) => (await cluster.nodeClient(node)).sendCommand(args),
      })),
    async locate(key) {
      const client = await cluster.getNodeClientForKey(key);
      return cluster.masters.find((node) => node.client === client) ?? target;
    },
    destroy: () => cluster.destroy(),
  };
}

import { describe, expect, test } from 'vitest';
import { DELETED_REASON, FINAL_CLOSE } from '../../shared/engine/protocol/codes.ts';
import { http, TestTable } from '../support/client.ts';
import { SETTINGS, useNodes } from './fixtures.ts';

describe.each(SETTINGS)('with %s', (setting) => {
  const nodes = useNodes(setting);

  test('those at a table are told that it was deleted, and latecomers only that their link opens nothing', async () => {
    const table = await TestTable.create(nodes.near);
    const present = [
      await table.gm(),
      await table.player('Ana', nodes.far),
      await table.spectator(nodes.far),
    ];
    const { closed: wrongToken } = await table.connect('guess');
    await http(nodes.near, 'DELETE', table.path, { token: table.tokens.gm });
    for (const client of present) {
      await client.ended();
      expect(client.closed).toEqual({ code: FINAL_CLOSE.unknownLink, reason: DELETED_REASON });
    }
    for (const node of [nodes.near, nodes.far]) expect((await table.gm(node)).closed).toEqual(wrongToken);
  });
});

import { describe, expect, test } from 'vitest';
import { TestTable } from '../support/client.ts';
import { addPicture, fetchPicture, png } from '../support/pictures.ts';
import { SETTINGS, useNodes } from './fixtures.ts';

describe.each(SETTINGS)('with %s', (setting) => {
  const nodes = useNodes(setting);

  test("G7: one seat's notes and pictures reach that seat alone, on any node, and no seat of a copy", async () => {
    const table = await TestTable.create(nodes.near);
    const [gm, ana, bo] = [await table.gm(), await table.player('Ana'), await table.player('Bo')];
    const [anaFar, spectator] = [await table.connect(ana.token, nodes.far), await table.spectator()];
    const [map, face] = [png('map'), png('face')];
    const [mapId, faceId] = [await addPicture(table, map), await addPicture(table, face)];
    const to = Object.keys(ana.state.seats)[0] ?? '';

    const diary = `n${await ana.do({ type: 'WriteNote', private: true, title: 'Plugh', text: 'Plugh' })}`;
    const noteId = `n${await gm.do({ type: 'WriteNote', title: 'Plugh', text: '', picture: mapId })}`;
    await gm.do({ type: 'RevealNote', noteId, to: [to] });
    const at = await gm.do({ type: 'Narrate', text: 'Plugh', picture: faceId, to });
    const head = await gm.do({ type: 'Say', text: 'Done.' });
    const late = await table.connect(ana.token, nodes.far);
    const clients = [ana, anaFar, late, bo, spectator];
    await Promise.all(clients.map((client) => client.reach(head)));

    const hers = ['party', diary, noteId];
    expect(clients.map(({ state }) => Object.keys(state.notes))).toEqual([
      hers,
      hers,
      hers,
      ['party'],
      ['party'],
    ]);
    expect(JSON.stringify([bo.messages, spectator.messages])).not.toContain('Plugh');
    const fetched = (copy: TestTable, token: string) =>
      Promise.all([mapId, `${faceId}?at=${at}`].map((id) => fetchPicture(copy, id, token, nodes.far)));
    expect(await fetched(table, ana.token)).toEqual([map, face]);
    expect(await fetched(table, bo.token)).toEqual([404, 404]);
    expect((await table.get('/story-pictures')).json).toEqual({ ids: [faceId] });

    for (const copy of [
      await table.fork(head),
      await TestTable.import(nodes.far, (await table.get('/export')).text),
    ]) {
      const namesake = await copy.player('Ana');
      expect(JSON.stringify(namesake.messages)).not.toContain('Plugh');
      expect(await fetched(copy, namesake.token)).toEqual([404, 404]);
      expect(await fetched(copy, copy.tokens.gm)).toEqual([map, face]);
    }
  });
});

import { describe, expect, test } from 'vitest';
import { askForSeat, getSeatAnswer, getSeats, takeSeat } from '../../client/connection/index.ts';
import { TestTable } from '../support/client.ts';
import { SETTINGS, useNodes } from './fixtures.ts';

describe.each(SETTINGS)('asking for a seat back, with %s', (setting) => {
  const nodes = useNodes(setting);

  async function robinAsks() {
    const table = await TestTable.create(nodes.near);
    const [gm, robin] = [await table.gm(), await table.player('Robin')];
    const invite = { base: nodes.far.url, tableId: table.id, token: table.tokens.invite };
    const { ticket, code } = await askForSeat(invite, robin.seatId);
    await gm.until(() => gm.state.seatRequests.length > 0);
    const answer = (grant: boolean) =>
      gm.ask({ type: 'AnswerSeatRequest', requestId: gm.state.seatRequests[0]?.id ?? '', grant });
    return { table, gm, robin, invite, ticket, code, answer };
  }

  test('only the GM hears of it, and only the one who asked gets the token', async () => {
    const { table, gm, robin, invite, ticket, code, answer } = await robinAsks();
    expect(gm.state.seatRequests).toMatchObject([{ seatId: robin.seatId, code }]);
    const rival = await askForSeat(invite, robin.seatId);
    expect(await getSeatAnswer(invite, ticket)).toEqual({ status: 'waiting' });
    await robin.ping();
    expect(JSON.stringify(robin.messages)).not.toMatch(/asks for|"code"/);

    await answer(true);
    expect(await getSeatAnswer(invite, ticket)).toMatchObject({ status: 'granted', token: robin.token });
    expect(await getSeatAnswer(invite, rival.ticket)).toEqual({ status: 'waiting' });
    await answer(false);
    expect(await getSeatAnswer(invite, rival.ticket)).toEqual({ status: 'refused' });
    expect(await answer(true)).toMatchObject({ code: 'invalid' });
    expect((await table.get('/export')).text).not.toContain(ticket);
    expect((await getSeats(invite)).seats).toEqual([{ id: robin.seatId, name: 'Robin' }]);
  });

  test('G8: a granted request does not fetch the token that a reset makes', async () => {
    const { gm, robin, invite, ticket, answer } = await robinAsks();
    await answer(true);
    await gm.do({ type: 'ResetLink', link: robin.seatId });
    expect(await getSeatAnswer(invite, ticket)).toEqual({ status: 'refused' });
  });

  test('a name that is taken is numbered', async () => {
    const { invite } = await robinAsks();
    expect(await takeSeat(invite, 'Robin')).toMatchObject({ name: 'Robin 2' });
  });
});

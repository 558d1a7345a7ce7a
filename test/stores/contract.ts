import { expect, test } from 'vitest';
import { BARRED, type Store, StoreUnavailable } from '../../server/stores/store.ts';
import { at, command, entries, entry, eventually, listen, newTable } from './fixtures.ts';

/** What every store promises. `place` makes somewhere to keep tables, and returns what opens a store there. */
export function storeContract(place: () => () => Promise<Store>): void {
  const open = () => place()();

  test('a new table has its secret, its head and its entries, however they were batched', async () => {
    const store = await open();
    await store.create('batched', 'hush', [entries(1, 2), [], entries(3, 700)]);
    expect(await store.tableIds()).toContain('batched');
    expect(await store.secret('batched')).toBe('hush');
    expect(await store.head('batched')).toEqual(at(700));
    expect(await store.read('batched', 0, Infinity)).toEqual(entries(1, 700));
    expect(await store.read('batched', 9, 12)).toEqual(entries(10, 12));
    expect(await store.read('batched', 700, 800)).toEqual([]);
    expect(await store.read('batched', 0, 0)).toEqual([]);
  });

  test('G4: many heads that are asked for at once are each their own table’s', async () => {
    const store = await open();
    const ids = [await newTable(store, 1), await newTable(store, 2), 'absent'];
    const asked = Array.from({ length: 200 }, () => ids).flat();
    expect(await Promise.all(asked.map((id) => store.head(id)))).toEqual(
      asked.map((_, index) => [at(1), at(2), null][index % 3]),
    );
  });

  test.each(['missing', '', '}{*', '__proto__'])('there is nothing at the unknown table "%s"', async (id) => {
    const store = await open();
    await store.saveSnapshot(id, { seq: 1, json: '{}' });
    await store.delete(id);
    expect(await store.append(id, at(1), [entry(2)])).toEqual({ type: 'no-table' });
    expect([await store.head(id), await store.secret(id), await store.snapshot(id, 9)]).toEqual([
      null,
      null,
      null,
    ]);
    expect(await store.read(id, 0, 9)).toEqual([]);
    expect(await store.findCommands(id, ['a'])).toEqual(new Map());
  });

  test('pictures keep every byte, within their own quota, and two that race for its last room do not both get it', async () => {
    const store = await open();
    const id = await newTable(store);
    const bytes = Buffer.from([0, 255, 128, 10]);
    const add = (name: string, prefix = 'a-') =>
      store.addPicture(id, { id: prefix + name, bytes }, { prefix, bytes: 8, count: 5 });
    expect([await add('one'), await add('one')]).toEqual(['added', 'added']);
    expect((await Promise.all([add('two'), add('three')])).sort()).toEqual(['added', 'full']);
    expect(await add('one', 'b-')).toBe('added');
    expect(await store.addPicture(id, { id: 'b-two', bytes }, { prefix: 'b-', bytes: 99, count: 1 })).toBe(
      'full',
    );
    expect(await store.picture(id, 'a-one')).toEqual(bytes);

    await store.removePicture(id, 'a-one');
    expect([await store.picture(id, 'a-one'), await add('four')]).toEqual([null, 'added']);
    expect(await store.pictures(id)).toEqual(expect.arrayContaining([{ id: 'a-four', bytes: 4 }]));
    await store.delete(id);
    expect([await store.pictures(id), await add('five')]).toEqual([[], 'no-table']);
  });

  test('a page is kept only if it was made from this log, and goes when the table is replaced, as pictures do', async () => {
    const store = await open();
    const [picture, snapshot] = [
      { id: 'a-one', bytes: Buffer.from('x') },
      { seq: 2, json: '{}' },
    ];
    await store.create('paged', 'hush', [entries(1, 3), { picture }, { snapshot }]);
    expect([await store.picture('paged', 'a-one'), await store.snapshot('paged', 9)]).toEqual([
      picture.bytes,
      snapshot,
    ]);
    await store.savePage('paged', 'text:0', 'first', at(2));
    await store.savePage('paged', 'text:0', 'of another log', { seq: 3, id: 'other' });
    await store.savePage('paged', 'text:0', 'of a longer log', at(4));
    expect([await store.page('paged', 'text:0'), await store.page('paged', 'text:200')]).toEqual([
      'first',
      null,
    ]);

    await store.create('paged', 'hush', [entries(1, 3)], { replace: true });
    expect([await store.page('paged', 'text:0'), await store.pictures('paged')]).toEqual([null, []]);
  });

  test('a table is unseen until its last batch is in, and other tables play meanwhile', async () => {
    const store = await open();
    const other = await newTable(store);
    async function* batches() {
      yield entries(1, 3);
      expect(await store.head('slow')).toBeNull();
      expect(await store.read('slow', 0, 9)).toEqual([]);
      expect(await store.tableIds()).not.toContain('slow');
      expect(await store.append(other, at(1), [entry(2)])).toEqual({ type: 'appended' });
      yield entries(4, 5);
    }
    await store.create('slow', 's', batches());
    expect(await store.head('slow')).toEqual(at(5));
  });

  test('a create that fails leaves nothing, and its id is free', async () => {
    const store = await open();
    await expect(store.create('gappy', 's', [entries(1, 3), entries(5, 6)])).rejects.toThrow(
      '5 cannot follow 3',
    );
    expect(await store.head('gappy')).toBeNull();
    await store.create('gappy', 's', [[entry(1, 'x')]]);
    expect(await store.read('gappy', 0, 9)).toEqual([entry(1, 'x')]);
  });

  test('a create never replaces a table', async () => {
    const store = await open();
    const id = await newTable(store, 2);
    await expect(store.create(id, 'other', [[entry(1, 'x')]])).rejects.toThrow('exists already');
    expect(await store.secret(id)).toBe('secret');
    expect(await store.read(id, 0, 9)).toEqual(entries(1, 2));
  });

  test('a table is replaced in one step or not at all, with its commands and without the old snapshots', async () => {
    const store = await open();
    const id = await newTable(store, 2);
    await store.append(id, at(2), [command(3, 'old')]);
    await store.saveSnapshot(id, { seq: 1, json: '{}' });
    const replace = { replace: true };
    await expect(store.create(id, 'new', [[entry(1, 'x')], [entry(3)]], replace)).rejects.toThrow(
      'cannot follow',
    );
    expect(await store.read(id, 0, 9)).toEqual(entries(1, 3));

    await store.create(id, 'new', [[entry(1, 'x'), command(2, 'kept', 'x')]], replace);
    expect(await store.read(id, 0, 9)).toEqual([entry(1, 'x'), entry(2, 'x')]);
    expect([await store.secret(id), await store.snapshot(id, 9)]).toEqual(['new', null]);
    expect(await store.findCommands(id, ['old', 'kept'])).toEqual(new Map([['kept', 2]]));
  });

  test('long entries are written and read whole', async () => {
    const store = await open();
    const long = entries(1, 9).map((each) => ({ ...each, json: each.json.repeat(4000) }));
    await store.create('long', 's', [long]);
    expect(await store.read('long', 1, 8)).toEqual(long.slice(1, 8));
  });

  test('text comes back as it went in', async () => {
    const store = await open();
    const id = await newTable(store);
    const odd = { seq: 2, id: 'a:b', json: '{"name":"加奈 Ж 🎲 \0 \r\n\'","list":[],"n":1.10}' };
    await store.append(id, at(1), [{ ...odd, commandKey: 'head' }]);
    expect(await store.read(id, 1, 2)).toEqual([odd]);
    expect(await store.head(id)).toEqual({ seq: 2, id: 'a:b' });
    expect(await store.findCommands(id, ['head', 'secret'])).toEqual(new Map([['head', 2]]));
  });

  test('G1: closing finishes the appends in flight, and they are there on reopening', async () => {
    const reopen = place();
    const store = await reopen();
    const id = await newTable(store);
    const appended = store.append(id, at(1), [command(2, 'a')]);
    await store.close();
    expect(await appended).toEqual({ type: 'appended' });
    expect(await store.ready()).toBe(false);
    await expect(store.append(id, at(2), [entry(3)])).rejects.toThrow(StoreUnavailable);
    await expect(store.head(id)).rejects.toThrow(StoreUnavailable);
    const again = await reopen();
    expect(await again.ready()).toBe(true);
    expect(await again.findCommands(id, ['a'])).toEqual(new Map([['a', 2]]));
  });

  test('G2: a repeated command is named, even from behind, and none of its batch is written', async () => {
    const store = await open();
    const [id, other] = [await newTable(store), await newTable(store)];
    await store.append(id, at(1), [command(2, 'a'), entry(3), command(4, 'b')]);
    const repeated = { type: 'repeated', seqs: new Map([['b', 4]]) };
    expect(await store.append(id, at(4), [command(5, 'c'), command(6, 'b')])).toEqual(repeated);
    expect(await store.append(id, at(1), [command(2, 'b')])).toEqual(repeated);
    expect(await store.head(id)).toEqual(at(4));
    expect(await store.findCommands(id, ['c', 'a'])).toEqual(new Map([['a', 2]]));
    expect(await store.findCommands(id, [])).toEqual(new Map());
    expect(await store.append(other, at(1), [command(2, 'a')])).toEqual({ type: 'appended' });
  });

  test('G2: a barred command cannot land, and one that landed first stays where it is', async () => {
    const store = await open();
    const [id, other] = [await newTable(store), await newTable(store)];
    await store.append(id, at(1), [command(2, 'a')]);
    await store.barCommands(id, ['a', 'b']);
    const seqs = new Map(Object.entries({ a: 2, b: BARRED }));
    expect(await store.findCommands(id, ['a', 'b', 'c'])).toEqual(seqs);
    expect(await store.append(id, at(2), [command(3, 'a'), command(4, 'b')])).toEqual({
      type: 'repeated',
      seqs,
    });
    expect(await store.append(other, at(1), [command(2, 'b')])).toEqual({ type: 'appended' });
    await store.barCommands('missing', ['a']);
    expect(await store.tableIds()).not.toContain('missing');
  });

  test('G3: an append must name the id of the head, not only its seq', async () => {
    const store = await open();
    const id = await newTable(store, 2);
    for (const after of [{ seq: 2, id: 'rival' }, at(1), at(3), { seq: 3, id: 'e2' }]) {
      expect(await store.append(id, after, [command(after.seq + 1, 'a')])).toEqual({ type: 'behind' });
    }
    await expect(store.append(id, at(2), [entry(3), entry(5)])).rejects.toThrow('5 cannot follow 3');
    expect(await store.read(id, 0, 9)).toEqual(entries(1, 2));
    expect(await store.findCommands(id, ['a'])).toEqual(new Map());
  });

  test('G8: an append for links made under another secret does not land', async () => {
    const store = await open();
    const id = await newTable(store);
    expect(await store.append(id, at(1), [entry(2)], 'void')).toEqual({ type: 'behind' });
    expect(await store.append(id, at(1), [entry(2)], (await store.secret(id)) ?? '')).toEqual({
      type: 'appended',
    });
  });

  test('G3: of rivals for one head, exactly one lands, whole', async () => {
    const store = await open();
    const id = await newTable(store);
    const rivals = ['a', 'b', 'c', 'd', 'f'].map((by) => [entry(2, by), entry(3, by)]);
    const results = await Promise.all(rivals.map((batch) => store.append(id, at(1), batch)));
    const winners = rivals.filter((_, i) => results[i]?.type === 'appended');
    expect(winners).toEqual([await store.read(id, 1, 9)]);
  });

  test('G5: the newest snapshot at or before a seq is found, and one can be replaced', async () => {
    const store = await open();
    const id = await newTable(store);
    for (const seq of [100, 9, 20]) await store.saveSnapshot(id, { seq, json: 'same' });
    await store.saveSnapshot(id, { seq: 20, json: 'newer' });
    expect(await store.snapshot(id, 8)).toBeNull();
    expect(await store.snapshot(id, 9)).toEqual({ seq: 9, json: 'same' });
    expect(await store.snapshot(id, 99)).toEqual({ seq: 20, json: 'newer' });
    expect(await store.snapshot(id, Infinity)).toEqual({ seq: 100, json: 'same' });
  });

  test('G9: other work gets a turn during a read', async () => {
    const store = await open();
    const id = await newTable(store);
    let turned = false;
    setImmediate(() => (turned = true));
    await store.read(id, 0, 1);
    expect(turned).toBe(true);
  });

  test('deleting takes the log, commands and snapshots of that table alone', async () => {
    const store = await open();
    const [id, other] = [await newTable(store, 600), await newTable(store)];
    await store.append(id, at(600), [command(601, 'a')]);
    await store.saveSnapshot(id, { seq: 1, json: '{}' });
    await store.delete(id);
    expect(await store.tableIds()).not.toContain(id);
    await store.create(id, 'new', [[entry(1, 'x')]]);
    expect(await store.read(id, 0, 999)).toEqual([entry(1, 'x')]);
    expect(await store.snapshot(id, 999)).toBeNull();
    expect(await store.findCommands(id, ['a'])).toEqual(new Map());
    expect(await store.head(other)).toEqual(at(1));
  });
}

/** What a store that several nodes share promises besides. */
export function sharedContract(open: () => Promise<Store>): void {
  test('G4: other nodes hear entries, notes and deletion in order, and a node does not hear itself', async () => {
    const [a, b] = [await open(), await open()];
    const id = await newTable(a);
    const [own, other] = [await listen(a, id), await listen(b, id)];
    const batch = [{ ...entry(2), json: '"🎲\n{"' }, entry(3)];
    await a.append(id, at(1), batch);
    await a.append(id, at(1), [entry(2, 'loser')]);
    a.announce(id, '{"online":[]}');
    await a.delete(id);
    await eventually(() => other.heard).toEqual([
      { type: 'entries', after: at(1), entries: batch },
      { type: 'note', json: '{"online":[]}' },
      { type: 'deleted' },
    ]);
    b.announce(id, 'last');
    await eventually(() => own.heard).toEqual([{ type: 'note', json: 'last' }]);
  });

  test('G4: a writer that is not listening still tells the one node that is', async () => {
    const [a, b] = [await open(), await open()];
    const id = await newTable(a);
    const { heard } = await listen(b, id);
    await a.append(id, at(1), [entry(2)]);
    await eventually(() => heard).toEqual([{ type: 'entries', after: at(1), entries: [entry(2)] }]);
  });

  test('a listener that stops hears no more, and one that starts in the same instant hears all', async () => {
    const [a, b] = [await open(), await open()];
    const id = await newTable(a);
    const first = await listen(b, id);
    first.stop();
    const [second, third] = await Promise.all([listen(b, id), listen(b, id)]);
    second.stop();
    a.announce(id, 'hello');
    await eventually(() => third.heard).toEqual([{ type: 'note', json: 'hello' }]);
    expect([first.heard, second.heard]).toEqual([[], []]);
  });

  test('G2 G3: two nodes racing to append every command land each one once', async () => {
    const nodes = [await open(), await open()] as const;
    const id = await newTable(nodes[0]);
    const keys = Array.from({ length: 30 }, (_, i) => `k${i}`);
    await Promise.all(nodes.map((node, n) => play(node, id, keys, `node${n}-`)));
    expect((await nodes[0].head(id))?.seq).toBe(31);
    expect([...(await nodes[1].findCommands(id, keys)).values()]).toEqual(keys.map((_, i) => i + 2));
  });
}

async function play(store: Store, id: string, keys: string[], by: string) {
  for (const key of keys) {
    for (let result = 'behind'; result === 'behind';) {
      const head = (await store.head(id)) ?? at(0);
      result = (await store.append(id, head, [command(head.seq + 1, key, by)])).type;
    }
  }
}

import {
  connect,
  createTable,
  getLinks,
  getTableInfo,
  makeLink,
  readLink,
  takeSeat,
} from 'retcon-table/client';

const $ = (id) => document.getElementById(id);
const make = (tag, properties, ...children) => {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
};
const complain = ({ message = '' }) => ($('problem').textContent = message);

function offer(formId, submit) {
  $(formId).hidden = false;
  $(formId).onsubmit = (event) => {
    event.preventDefault();
    submit(Object.fromEntries(new FormData(event.target))).catch(complain);
  };
}

function goTo(access) {
  history.pushState(null, '', makeLink(access));
  location.reload();
}

function draw(table) {
  const { state, entries, you, ended } = table.getSnapshot();
  if (ended) complain({ message: ended.reason });
  if (!state) return;
  const isGm = you.role === 'gm';
  const seat = state.seats[you.seatId];
  const [mine] = seat?.characterIds ?? [];
  const button = (label, command, disabled = false) =>
    make('button', { disabled, onclick: () => table.send(command).then(complain) }, label);

  $('tide').replaceChildren(
    `Digs before the tide: ${state.digsLeft}. `,
    seat && !mine ? button('Wade ashore', { type: 'Land', name: seat.name }) : '',
  );
  $('beach').replaceChildren(
    ...state.holes.map((feet, index) =>
      button(`Pace ${index + 1}\n${feet} ft`, { type: 'Dig', characterId: mine, pace: index + 1 }, !mine),
    ),
  );
  $('pieces').replaceChildren(
    ...state.pirates.map(({ name, gold }) => make('li', {}, `${name} has ${gold} gold.`)),
    ...state.chests.map(({ id, name, where }) => {
      const reveal =
        state.hidden.includes(id) && button('Reveal', { type: 'RevealCharacter', characterId: id });
      return make('li', {}, `${name} is ${where}.`, reveal || '');
    }),
  );
  $('story').replaceChildren(
    ...entries.toReversed().map(({ seq, text, kind, undone, dropped }) => {
      const type = undone ? 'Redo' : 'Undo';
      const correct = isGm && kind === 'game' && !dropped && button(type, { type, seq });
      return make('li', { value: seq }, make(undone ? 's' : 'span', {}, text), correct || '');
    }),
  );
}

async function enter(access) {
  const { role } = await getTableInfo(access);
  if (role === 'invite') {
    offer('join', async ({ name }) => goTo({ ...access, token: (await takeSeat(access, name)).token }));
    return;
  }
  const table = connect(access);
  table.subscribe(() => draw(table));
  if (role !== 'gm') return;

  const { invite, spectator } = await getLinks(access);
  const link = (label, token) => make('a', { href: makeLink({ ...access, token }), target: '_blank' }, label);
  $('links').append('Send these:', link('Invite', invite), link('Watch', spectator));
  offer('bury', async ({ name, pace, depth, gold }) =>
    complain(await table.send({ type: 'Bury', name, pace: +pace, depth: +depth, gold: +gold })),
  );
}

if (location.hash) enter(readLink(location.href)).catch(complain);
else {
  const base = document.baseURI;
  offer('open', async () => {
    const { tableId, tokens } = await createTable(base, { name: 'the beach' });
    goTo({ base, tableId, token: tokens.gm });
  });
}
// A link that is pasted over this one differs only after the #, which loads nothing by itself.
addEventListener('hashchange', () => location.reload());

import { SHIPS, shipSheet } from '../../../shared/game/client.ts';
import type { OwnOccasion, Screens } from '../../table/index.ts';
import { lazyPart } from '../../ui/index.ts';
import { hasShips, isShip } from './fleet/fleet.ts';
import { Launch } from './Launch.tsx';

const forms = () => import('./forms/RulingForm.tsx');

const forShips = (order: number) => ({
  gmTools: ({ character }: OwnOccasion) => isShip(character) && { order },
});

export const screens: Screens = {
  commands: {
    SetCaptain: {
      label: 'Name the captain',
      icon: 'people',
      who: 'one',
      offered: forShips(5),
      first: ({ character }) => ({ captainId: character.ship?.captainId ?? null }),
      edits: true,
      Form: lazyPart(async () => (await forms()).CaptainForm),
    },
    AdjustShip: {
      label: 'Adjust the ship',
      icon: 'settings',
      who: 'one',
      offered: forShips(10),
      edits: true,
      Form: lazyPart(async () => (await forms()).AdjustForm),
    },
    RefitShip: {
      label: 'Refit in port',
      icon: 'repeat',
      who: 'one',
      offered: forShips(12),
      Form: lazyPart(async () => (await forms()).RefitForm),
    },
    SetWind: {
      label: 'Set the wind',
      offered: { scene: ({ state }) => hasShips(state) && !state.map && { order: 25, label: 'Wind' } },
      first: ({ state }) => ({ from: state.sea.wind }),
      edits: true,
      Form: lazyPart(async () => (await forms()).WindForm),
    },
  },
  places: { desk: Launch },
  shelf: {
    type: 'ship',
    rows: SHIPS.map((row) => ({
      sheet: shipSheet(row),
      summary: `Ship, crew ${row.ship.crew}`,
      line: row.line,
    })),
    Fields: lazyPart(async () => (await import('./forms/ShipPicker.tsx')).ShipPicker),
  },
};

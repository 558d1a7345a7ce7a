import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { expect, test } from 'vitest';
import { nearestInReach } from '../../client/game/ships/map/seaRoom.ts';
import { between } from '../../shared/game/client.ts';
import { HEADINGS } from '../../shared/game/topics/ships/bearings.ts';
import { plot, reachOf } from '../../shared/game/topics/ships/sailing.ts';

const MAP = { width: 600, height: 400 };
const HELM = {
  speed: 55,
  maneuver: 5,
  isOared: false,
  turns: 0,
  isIntoWind: false,
  spent: 0,
  share: 1,
  hasTacked: false,
};

const AIMS = [0, 150, 280, 310, 333, 600].flatMap((x) => [0, 160, 190, 215, 400].map((y) => ({ x, y })));

test.each([
  ['in open water', { x: 300, y: 200 }],
  ['by the edge of the map', { x: 12, y: 9 }],
])('Y5: %s, wherever a ship is dropped, it is sent somewhere that the rules allow', (_, at) => {
  for (const heading of HEADINGS) {
    const course = { at, heading, wind: 10, helm: HELM };
    for (const aim of AIMS) {
      const to = nearestInReach(MAP, at, reachOf(course), aim);
      expect(plot(course, { to }), JSON.stringify({ heading, aim, to })).not.toHaveProperty('problem');
      expect(between(to, aim)).toBeLessThanOrEqual(between(at, aim));
    }
  }
});

test('Y5: a ship that is dropped within its reach goes just there', () => {
  const at = { x: 300, y: 200 };
  const courses = reachOf({ at, heading: 0, wind: 10, helm: HELM });
  expect(nearestInReach(MAP, at, courses, { x: 310, y: 170 })).toEqual({ x: 310, y: 170 });
});

test('ships keep to their own folder: no other screen names one', () => {
  const naming = readdirSync('client', { recursive: true, encoding: 'utf8' }).filter(
    (path) =>
      /\.(tsx?|css)$/.test(path) &&
      /\bships?\b|Ship|FireGuns/.test(readFileSync(join('client', path), 'utf8')),
  );
  expect(naming.map(dirname).filter((folder) => !folder.startsWith(`game${sep}ships`))).toEqual([]);
});

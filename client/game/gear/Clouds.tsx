import { Fragment } from 'react';
import { listedGear } from '../../../shared/game/client.ts';
import { useTable } from '../../table/index.ts';
import { Circle, Drawing, type Tone } from '../common/board/index.ts';
import './Clouds.css';

const TONES: Partial<Record<string, Tone>> = { 'poison-smoke-grenade': 'green', caltrops: 'red' };

/** Q2: the smoke and the caltrops that are on the map. */
export function Clouds() {
  return useTable().state.clouds.map(({ id, grenade, at, radius }) => (
    <Fragment key={id}>
      <Circle at={at} radius={radius} tone={TONES[grenade] ?? 'plain'} />
      <Drawing>
        <text className="cloud-name" x={at.x} y={at.y + radius + 2}>
          {listedGear(grenade)?.name.replace(' grenade', '')}
        </text>
      </Drawing>
    </Fragment>
  ));
}

import { useState, type CSSProperties } from 'react';
import type { CharacterView, TableView } from '../../../shared/game/client.ts';
import { usePicture } from '../../table/index.ts';
import { classes } from '../../ui/index.ts';
import { emblemOf } from './emblems.ts';
import './Portrait.css';

interface PortraitProps {
  character: Pick<CharacterView, 'id' | 'name' | 'portrait'>;
  characters: TableView['characters'];
  size?: 'small' | 'medium' | 'large';
}

/** A character's picture, or else their emblem. It always stands beside their name. */
export function Portrait({ character, characters, size = 'medium' }: PortraitProps) {
  const url = usePicture(character.portrait);
  const [broken, setBroken] = useState<string>();
  const { colour, pattern, letters, isHero } = emblemOf(character, characters);
  return (
    <span
      className={classes('portrait', size, pattern, !isHero && 'foe')}
      style={{ '--emblem': colour } as CSSProperties}
      data-letters={letters}
      aria-hidden="true"
    >
      {url && url !== broken && <img src={url} alt="" onError={() => setBroken(url)} />}
    </span>
  );
}

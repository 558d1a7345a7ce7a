import { useState, type CSSProperties } from 'react';
import type { CharacterView } from '../../../shared/game/client.ts';
import { usePicture, type Cast } from '../../table/index.ts';
import { classes } from '../../ui/index.ts';
import { emblemOf } from './emblems.ts';
import './Portrait.css';

interface PortraitProps {
  character: Pick<CharacterView, 'id' | 'name' | 'portrait'>;
  characters: Cast;
  size?: 'small' | 'medium' | 'large';
}

/** A character's picture, or else their emblem. It always stands beside their name. */
export function Portrait({ character, characters, size }: PortraitProps) {
  return <Face emblem={emblemOf(character, characters)} picture={character.portrait} size={size} />;
}

interface FaceProps extends Pick<PortraitProps, 'size'> {
  emblem: ReturnType<typeof emblemOf>;
  picture?: string;
}

export function Face({ emblem, picture, size = 'medium' }: FaceProps) {
  const url = usePicture(picture);
  const [broken, setBroken] = useState<string>();
  const { colour, pattern, letters, isHero } = emblem;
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

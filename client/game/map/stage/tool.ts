import type { ReactNode } from 'react';
import type { IconName } from '../../../ui/index.ts';
import type { Drag, Press } from '../../common/board/index.ts';

/** What a press or a drag does on the map. Whatever it leaves alone presses a token, carries one, or pans. */
export interface Tool {
  label: string;
  icon: IconName;
  /** Shown while it is in hand: a few words on its use, or its options. */
  help?: ReactNode;
  aiming?: boolean;
  onDrag?: (press: Press) => Drag | undefined;
  /** True if nothing more is to come of the press. */
  onPress?: (press: Press) => boolean;
}

import type { Point, TableView } from '../../shared/game/client.ts';

/** B6: a circle's centre, with those whom the GM adds to it or leaves out. */
export interface AreaChoice {
  at: Point | undefined;
  except: string[] | undefined;
  ids: string[];
}

export interface AreaProps {
  state: TableView;
  radius: number;
  /** Whoever makes the area. It may be centred on them, and may leave them out. */
  userId?: string;
  isAround?: boolean;
  sparesUser?: boolean;
  value: AreaChoice;
  onChange: (value: AreaChoice) => void;
}

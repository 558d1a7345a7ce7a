// What a form gives to a small map inside it.
import type { CharacterView, MapPlan, Point, TableView } from '../../shared/game/client.ts';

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

export interface LayoutProps {
  map: MapPlan;
  pieces: (Pick<CharacterView, 'id' | 'name' | 'side' | 'size' | 'portrait'> & { at: Point })[];
  /** The new places of those that were moved, by id. */
  onMove: (places: Record<string, Point>) => void;
}

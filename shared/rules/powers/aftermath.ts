import { own } from '../../own.ts';
import { strike, takeMark } from '../damage/harm.ts';
import { levelForShortfall, treatHighest } from '../damage/tracks.ts';
import type { Play } from '../play.ts';
import type { Cast } from './cast.ts';
import { elementsOf } from './catalog.ts';

/** What a power does to a character that it affected, whose save (if any) fell short by `shortfall`. */
type Aftermath = (play: Play, cast: Cast, characterId: string, shortfall: number) => void;

const AFTERMATHS: Record<string, Aftermath> = {
  'cold-shaping'(play, _cast, characterId) {
    takeMark(play, characterId, 1, { lethal: false, bonus: [] });
  },

  cure(play, _cast, characterId) {
    const { dead, damage } = play.character(characterId);
    const healing = treatHighest(damage);
    if (dead || !healing) return;
    play.emit(
      damage.dying ? { type: 'Stabilised', characterId } : { type: 'MarkHealed', characterId, ...healing },
    );
  },

  'elemental-blast'(play, { caster, order, workingRanks }, characterId) {
    const element = order.element ?? elementsOf(caster.sheet)[0];
    const lethal = element !== 'water' && element !== 'wind';
    strike(play, caster.id, characterId, {
      lethal,
      bonus: [[`${element ?? 'elemental'} blast`, workingRanks - 5]],
    });
  },

  'imbue-life'(play, _cast, characterId) {
    if (play.character(characterId).dead) play.emit({ type: 'Revived', characterId });
  },

  'pressure-points'(play, { order }, characterId, shortfall) {
    takeMark(play, characterId, levelForShortfall(shortfall), { lethal: order.lethal ?? false, bonus: [] });
  },

  'psychic-blast'(play, _cast, characterId, shortfall) {
    takeMark(play, characterId, Math.min(4, 1 + Math.floor(shortfall / 5)), { lethal: false, bonus: [] });
  },
};

export const aftermathOf = (cast: Cast) => own(AFTERMATHS, cast.power.id);

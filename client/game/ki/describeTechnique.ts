import type { TechniqueView } from '../../../shared/game/client.ts';
import { describeRange, describeSpecials } from '../../../shared/game/topics/ki/design.ts';

/** "3d6 · 3 Ki · range touch · armor piercing" */
export const describeTechnique = ({ damage, cost, range, specials }: TechniqueView) =>
  [damage || 'No damage', `${cost} Ki`, `range ${describeRange(range)}`, ...describeSpecials(specials)].join(
    ' · ',
  );

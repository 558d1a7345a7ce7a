import { counted, titled } from '../../../english.ts';
import type { CarriedWeapon, SupernaturalItem } from '../../model/sheet.ts';
import { featName } from '../../content/feats/find-feat.ts';

/** "Cure, 3 charges" */
export const describeItem = ({ feat, power, charges, bonus }: SupernaturalItem) =>
  [
    feat && featName(feat),
    power && `${titled(power)}${bonus === undefined ? '' : ` +${bonus}`}`,
    charges !== undefined && counted(charges, 'charge'),
  ]
    .filter(Boolean)
    .join(', ');

/** Q3: "hooked", "mastercraft +1" and the like. */
export const craftWords = ({ mastercraft, hooked, flashy, holdOut }: CarriedWeapon) =>
  [
    mastercraft && `mastercraft +${mastercraft}`,
    hooked && 'hooked',
    flashy && 'flashy',
    holdOut && 'hold-out',
  ].filter((word) => typeof word === 'string');

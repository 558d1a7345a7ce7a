// What the GM can make a condition do, be it a made-up one or a home-made power's.
import { z } from 'zod';
import { LIMITS } from '../../../limits.ts';
import { checkField } from './check-schemas.ts';
import { MODIFIABLE } from '../wording/condition-wording.ts';
import { HINDRANCE_IDS } from '../../model/traits.ts';

export const modifiedField = z.union([
  z.enum(Object.keys(MODIFIABLE) as (keyof typeof MODIFIABLE)[]),
  checkField,
]);

export const limitsField = z.array(z.enum(HINDRANCE_IDS)).max(LIMITS.modifiersPerCondition);

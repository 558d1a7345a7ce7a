import {
  asTargets,
  conditionWith,
  elementsOf,
  findPower,
  hasTrait,
  isBarred,
  listedPower,
  missingPrerequisite,
  POWERS,
  type CastTarget,
  type Command,
  type PowerRules,
  type TableView,
  type WholeView,
} from '../../../shared/game/client.ts';
import { capitalise, spaced } from '../../../shared/english.ts';
import type { OfType } from '../../../shared/unions.ts';
import type { DieSlot } from '../common/forms/index.ts';
import { whyHelpless } from '../common/helpless.ts';

export type CastCommand = OfType<Command, 'CastPower'>;

export const powersOf = ({ homemade }: TableView, { sheet }: WholeView): PowerRules[] =>
  (sheet.powers ?? []).flatMap(({ power }) => findPower(homemade, power) ?? []);

/** The powers that a character knows, and with the Talent any other that their philosophy does not bar (V2). */
export function powersInReach(state: TableView, caster: WholeView): PowerRules[] {
  const known = powersOf(state, caster);
  const isOpen = (power: PowerRules) =>
    !known.includes(power) && !isBarred(caster.sheet, power.id) && power.time !== 'always-on';
  return hasTrait(caster, 'any-power') ? [...known, ...POWERS.filter(isOpen)] : known;
}

/** Whom a caster seems to be linked with. The server has the last word, since it also knows their minds. */
function linkedTargets({ effects }: TableView, id: string): CastTarget[] {
  return Object.values(effects).flatMap(({ power, casterId, on, labels = [] }): CastTarget[] => {
    const link = listedPower(power)?.link;
    if (!link || casterId === undefined) return [];
    if (casterId === id) return [...asTargets(on), ...labels.map((label) => ({ label }))];
    return link.mutual && on.includes(id) ? [{ characterId: casterId }] : [];
  });
}

/** What stands in a power's way, whoever the target is. */
export function obstacleTo(state: TableView, caster: WholeView, power: PowerRules): string | undefined {
  if (power.time === 'always-on') return 'Always on';
  const busy = whyHelpless(caster) ?? (caster.casting ? 'Still casting' : undefined);
  if (busy) return busy;
  const missing = missingPrerequisite(state.homemade, caster.sheet, power);
  if (missing) return `Needs ${missing}`;
  if (conditionWith(caster, 'no-powers')) return 'Severed';
  const needsLink =
    power.contact &&
    !power.uses?.some(({ contact }) => contact === false) &&
    !conditionWith(caster, 'free:power');
  return needsLink && linkedTargets(state, caster.id).length === 0 ? 'Needs a link first' : undefined;
}

/** It is cast on friends. */
export const isHelpful = ({ heals, on, result }: PowerRules) =>
  heals !== undefined || on === 'others' || result === 'revive';

/** A cast with what can be guessed already filled in. */
export function freshCast(state: TableView, caster: WholeView, power: string): CastCommand {
  const rules = findPower(state.homemade, power);
  const linked = rules?.contact ? linkedTargets(state, caster.id) : [];
  return {
    type: 'CastPower',
    characterId: caster.id,
    power,
    targets: linked.length === 1 ? linked : undefined,
    choice: rules?.usual === undefined ? rules?.uses?.[0]?.id : undefined,
    element: rules?.options?.includes('element') ? elementsOf(caster.sheet)[0] : undefined,
  };
}

type Traits = Omit<PowerRules, 'gives'>;

export const traitsOf = ({ time, fatiguing, upkeep, contact, area, save, lasts }: Traits) =>
  [
    capitalise(spaced(time)),
    fatiguing && 'Fatiguing',
    upkeep && capitalise(upkeep),
    contact && 'Mental Contact',
    area && 'Area',
    save && `${capitalise(save)} save`,
    lasts && (lasts === 'scene' ? 'Lasts the scene' : 'A round a rank'),
  ].filter((trait) => typeof trait === 'string');

/** Every die that a cast might call for. */
export function diceOf(
  caster: WholeView,
  power: PowerRules,
  { targets = [] }: CastCommand,
  fatiguing: boolean,
): DieSlot[] {
  const { check, attack, save, table = [] } = power;
  const worked = power.does?.({ caster, ranks: 1, check: 0, amount: 0, has: () => false });
  const harms = [power, worked, ...table].some((outcome) => outcome?.damage);
  const slots: DieSlot[] = [];
  if (fatiguing) slots.push({ name: 'resilience', label: 'Resilience' });
  if (check !== undefined) slots.push({ name: 'check', label: 'power check' });
  if (attack) slots.push({ name: 'attack', label: 'attack' });
  for (const { characterId: target, willing } of targets) {
    if (target === undefined) continue;
    if (save && !willing) slots.push({ name: 'save', target, label: `${capitalise(save)} save` });
    if (harms) slots.push({ name: 'toughness', target, label: 'Toughness' });
  }
  return slots;
}

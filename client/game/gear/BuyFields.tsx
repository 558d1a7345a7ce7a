import { useState } from 'react';
import { listedWare, WARES, wealthOf, type Ware } from '../../../shared/game/client.ts';
import {
  craftsFor,
  listedCostOf,
  mayBeOnHand,
  serviceOf,
  wealthLost,
  type Order,
} from '../../../shared/game/topics/gear/prices.ts';
import { holdsAll, searchKey, searchTerms } from '../../../shared/search-key.ts';
import type { Draft } from '../../table/index.ts';
import {
  Checkbox,
  NameField,
  OptionalSelect,
  OptionalStepper,
  PickOne,
  wordOptions,
} from '../../ui/fields/index.ts';
import { Disclosure } from '../../ui/index.ts';
import { describeWeapon } from '../common/arms.ts';
import { ModifierField, Odds, percent } from '../common/forms/index.ts';
import { CraftFields, ItemContents } from '../common/sheet/CraftFields.tsx';
import { GoodsList } from './GoodsList.tsx';

const SECTIONS = [...new Set(WARES.map(({ section }) => section))];

const TAKES = [
  { value: '', label: 'Roll' },
  { value: '10', label: 'Take 10' },
  { value: '20', label: 'Take 20' },
];

export const wealthAfterBuying = (wealth: number, order: Order) =>
  order.onHand ? wealth : Math.max(0, wealth - wealthLost(wealth, order.cost ?? listedCostOf(order) ?? 0));

/** "Cost 12, 70%, -1 Wealth" */
function describeCost(wealth: number, { cost }: Ware): string {
  const odds = Math.max(0, Math.min(1, (21 + wealth - cost) / 20));
  const lost = Math.min(wealth, wealthLost(wealth, cost));
  return [`Cost ${cost}`, percent(odds), lost > 0 && odds > 0 && `-${lost}\u00a0Wealth`]
    .filter(Boolean)
    .join(', ');
}

/** What is called just that comes first, and last what is only in a section of that name. */
function waresFound(words: string, section?: string): Ware[] {
  const offered = WARES.filter((ware) => ware.section === (section ?? ware.section));
  if (!words.trim()) return offered;
  const terms = searchTerms(words).map((term) => term.replace('armor', 'armour').replace(/(?<=...)s$/, ''));
  const byName = offered.filter(({ name, otherNames = [] }) =>
    holdsAll(terms, ...[name, ...otherNames].map(searchKey)),
  );
  const bySection = offered.filter((ware) => holdsAll(terms, searchKey(ware.name), searchKey(ware.section)));
  const exact = listedWare(words);
  return [...new Set([...offered.filter((ware) => ware === exact), ...byName, ...bySection])];
}

function Terms({ character, command, change, field, flag, rolls }: Draft<'Buy'>) {
  const { item, holds, onHand, take } = command;
  const ware = listedWare(item);
  const listedCost = listedCostOf(command);
  const cost = command.cost ?? listedCost;
  const { armour, shield } = character.sheet;
  const worn = (ware?.armour && armour && 'armour') ?? (ware?.shield && shield && 'shield');
  const about = [
    ware?.weapon && `${describeWeapon(character, ware.weapon)}.`,
    ware?.text,
    serviceOf(command) && 'It leaves nothing on the sheet.',
    worn && `It replaces your ${worn}, so sell that first.`,
  ].filter(Boolean);
  const costField = (
    <OptionalStepper
      label="Cost"
      min={0}
      max={200}
      placeholder={listedCost}
      hint={listedCost === undefined && 'The GM names it. A meal is 2, a sword 10 and a spyglass 25.'}
      {...field('cost')}
    />
  );
  return (
    <div className="stack">
      <div>
        <h3>{ware?.name ?? item}</h3>
        {about.length > 0 && <p className="hint">{about.join(' ')}</p>}
      </div>
      {!ware && costField}
      {!ware && !holds && (
        <Checkbox
          label="It is a service or a bribe"
          checked={serviceOf(command) !== undefined}
          onChange={(service) => change({ service })}
        />
      )}
      {holds && (
        <ItemContents sheet={character.sheet} value={holds} onChange={(next) => change({ holds: next })} />
      )}
      <Odds rolls={rolls} />
      {cost !== undefined && !onHand && cost <= wealthOf(character.sheet) && (
        <p role="status">It costs {cost}, which is within your Wealth: no roll.</p>
      )}
      {cost !== undefined && !onHand && (cost > wealthOf(character.sheet) || take) && (
        <PickOne
          label="Wealth check"
          hideLabel
          hint={`Shopping takes about ${cost * (take === 20 ? 20 : 1)} hours, unless the thing is common.`}
          options={TAKES}
          value={String(take ?? '')}
          onChange={(next) => change({ take: next ? (Number(next) as 10 | 20) : undefined })}
        />
      )}
      <Disclosure summary={craftsFor(ware).length > 0 ? 'Mastercraft and more options' : 'More options'}>
        <CraftFields crafts={craftsFor(ware)} value={command} onChange={change} isPriced />
        <div className="columns">
          {ware && costField}
          <ModifierField {...field('modifier')} />
        </div>
        {(onHand ?? mayBeOnHand(command, cost ?? 0)) && (
          <Checkbox
            label="Do I happen to have one on hand?"
            hint="The same check at -10. It costs no Wealth, and works in a fight."
            {...flag('onHand')}
            onChange={(on) => change({ onHand: on || undefined, take: undefined })}
          />
        )}
      </Disclosure>
    </div>
  );
}

export function BuyFields(draft: Draft<'Buy'>) {
  const { character, command, request, setRequest } = draft;
  const ware = listedWare(command.item);
  const [words, setWords] = useState(ware?.name ?? command.item);
  const [section, setSection] = useState<string>();
  const wealth = wealthOf(character.sheet);
  const typed = words.trim();

  function pick(item: string) {
    const usual = listedWare(item)?.holds;
    const holds = usual && { power: 'cure', ...usual };
    setRequest({ ...request, command: { type: 'Buy', characterId: command.characterId, item, holds } });
  }

  /** What would be bought is kept among what is shown. */
  function narrow(nextWords: string, nextSection?: string) {
    setWords(nextWords);
    setSection(nextSection);
    const item = nextWords.trim() && (waresFound(nextWords, nextSection)[0]?.id ?? nextWords.trim());
    if (item !== command.item) pick(item);
  }

  const rows = [
    ...waresFound(words, section).map((each) => ({
      item: each.id,
      name: each.name,
      detail: describeCost(wealth, each),
    })),
    ...(typed && !listedWare(typed)
      ? [{ item: typed, name: `Something else: ${typed}`, detail: 'The GM prices it' }]
      : []),
  ];
  return (
    <div className="shelf shop">
      <div className="stack tight">
        <NameField
          label="Search the shop"
          hideLabel
          placeholder="Search: rope, bribe, passage…"
          value={words}
          onChange={(next) => narrow(next)}
        />
        <OptionalSelect
          label="Kind of goods"
          hideLabel
          none="Everything"
          options={wordOptions(SECTIONS)}
          value={section}
          onChange={(next) => narrow('', next)}
        />
        <GoodsList label="In the shop" rows={rows} picked={ware?.id ?? command.item} onPick={pick} />
      </div>
      {command.item ? (
        <Terms {...draft} />
      ) : (
        <p className="hint">
          Pick something. Each row has its cost, your chance of affording it, and the Wealth that it would
          take.
        </p>
      )}
    </div>
  );
}

import { CIRCUMSTANCES } from '../../shared/game/content/conditions/circumstances.ts';
import { CREATURE_TRAITS } from '../../shared/game/content/creatures/creature-trait-list.ts';
import { TEMPLATES } from '../../shared/game/content/creatures/template-list.ts';
import { FEATS } from '../../shared/game/content/feats/feat-list.ts';
import type { FeatChoice } from '../../shared/game/content/feats/feat.ts';
import { POISONS } from '../../shared/game/content/gear/poison-list.ts';
import { WARES } from '../../shared/game/content/gear/ware-list.ts';
import { WEAPONS } from '../../shared/game/content/gear/weapon-list.ts';
import { SKILLS } from '../../shared/game/content/heroes/skill-list.ts';
import { POWERS } from '../../shared/game/content/powers/power-list.ts';
import { ABILITIES, SAVES, SKILL_IDS } from '../../shared/game/model/terms.ts';
import { inCode, table } from './markdown.ts';

const idsOf = (rows: readonly { id: string }[]) => inCode(rows.map(({ id }) => id).sort());

function describeChoice(choice: FeatChoice): string {
  if ('count' in choice) return choice.count === 1 ? `A ${choice.of}` : `${choice.count} ${choice.of}s`;
  if (choice.of === 'list') return `One of ${inCode(choice.options)}`;
  if (choice.of === 'words') return 'Any words';
  return choice.of === 'attack' ? "A weapon's id" : "An exotic weapon's id";
}

/** Each list's heading, the fields that take its ids, and the list. */
const LISTS: [heading: string, where: string, list: string][] = [
  [
    'Saves, abilities and skills',
    "For a command's `check`. A skill's id also goes in a `skill` field, and is a key of a sheet's `skills`.",
    table(
      ['Kind', 'Ids'],
      [
        ['Saves', inCode(SAVES)],
        ['Abilities', inCode(ABILITIES)],
        ['Skills', inCode(SKILL_IDS.filter((id) => !SKILLS[id].specialties))],
        [
          'Skills with a specialty after a colon, as in `knowledge:sea-lore`',
          inCode(SKILL_IDS.filter((id) => SKILLS[id].specialties)),
        ],
      ],
    ),
  ],
  [
    'Powers',
    "For the `power` of `CastPower`, and of each of a sheet's `powers`. A cast names one of the power's uses as its `choice`.",
    table(
      ['Power', 'Its uses'],
      POWERS.toSorted((one, other) => one.id.localeCompare(other.id, 'en')).map(({ id, uses = [] }) => [
        inCode([id]),
        inCode(uses.map((use) => use.id)),
      ]),
    ),
  ],
  [
    'Feats',
    "For a sheet's `feats`, and the `feat` of `UseFeat`.",
    idsOf(FEATS.filter(({ choice }) => !choice)),
  ],
  [
    'Feats with a choice',
    'These are written [as `feat:choice`](bots.md#feats).',
    table(
      ['Feat', 'Its choice'],
      FEATS.flatMap(({ id, choice }) => (choice ? [[inCode([id]), describeChoice(choice)]] : [])),
    ),
  ],
  [
    'Weapons',
    "For the `weapon` of each of a sheet's `weapons`, and [of an attack](bots.md#weapons).",
    idsOf(WEAPONS),
  ],
  [
    'Circumstances',
    "For a roll's `switches`. A feat that is a switch goes there too, written as it is on the sheet.",
    table(
      ['Id', 'Means'],
      CIRCUMSTANCES.map(({ id, label }) => [inCode([id]), label]),
    ),
  ],
  [
    'The shop',
    'For the `item` of `Buy` and `Sell`. The shop also has the weapons above, and the poisons below.',
    idsOf(WARES.filter((ware) => !ware.weapon && !POISONS.some(({ id }) => id === ware.id))),
  ],
  ['Poisons', 'For the `poison` of `Afflict` and `Envenom`.', idsOf(POISONS)],
  [
    "Creatures' traits",
    "For the `trait` of `UseTrait`, and of each of a sheet's `traits`.",
    idsOf(CREATURE_TRAITS),
  ],
  ['Templates', 'For `withTemplate(sheet, id)` in `retcon-table/rules`.', idsOf(TEMPLATES)],
];

export const idLists = () =>
  LISTS.map(([heading, where, list]) => `## ${heading}\n\n${where}\n\n${list}`).join('\n\n');

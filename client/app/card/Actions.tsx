import { firstRoleOf, mayTry, type WholeView } from '../../../shared/game/client.ts';
import { bestFeint } from '../../game/attacks/FeintForm.tsx';
import type { FormCommand } from '../../game/common/controls/formCommand.ts';
import { useActor, type Actor } from '../../game/common/controls/useActor.ts';
import { freshAttack, usualWeapon } from '../../game/common/arms.ts';
import { PowerTiles } from '../../game/powers/PowerTiles.tsx';
import { obviousFoe } from '../../game/common/targets.ts';
import { TechniqueTiles } from '../../game/ki/TechniqueTiles.tsx';
import { useTable } from '../../table/context.ts';
import { SendRefusal } from '../../table/SendRefusal.tsx';
import { JoinFight } from '../../game/turns/JoinFight.tsx';
import { Button } from '../../ui/Button.tsx';
import type { IconName } from '../../ui/Icon.tsx';
import { Menu, type MenuItem } from '../../ui/Menu.tsx';
import { Remedies } from './Remedies.tsx';
import { SkillButtons } from '../../game/rolls/SkillButtons.tsx';
import { TraitTexts, TraitTiles } from '../../game/feats/Traits.tsx';
import { WeaponTiles } from '../../game/attacks/WeaponTiles.tsx';

const SECTIONS = { powers: PowerTiles, weapons: WeaponTiles, skills: SkillButtons };

/** What a character does most comes first. In a fight, an expert too reaches for a weapon. */
function sectionsOf({ sheet }: WholeView, isFighting: boolean): (keyof typeof SECTIONS)[] {
  const role = firstRoleOf(sheet);
  if (role === 'adept') return ['powers', 'weapons', 'skills'];
  return role === 'expert' && !isFighting ? ['skills', 'weapons', 'powers'] : ['weapons', 'powers', 'skills'];
}

/** Minions and beasts have little use for Conviction or the Ki workshop. */
const isMinionOrBeast = ({ sheet: { minion, mind } }: WholeView) =>
  minion === true || mind === 'animal' || mind === 'none';

const kiWorkshop = (characterId: string): FormCommand => ({
  type: 'AttemptKiInvention',
  characterId,
  name: '',
});

/** All that a character can set out to do. */
export function Actions({ character }: { character: WholeView }) {
  const { state } = useTable();
  const { combat } = state;
  const actor = useActor(character);
  const isFighting = combat?.order.includes(character.id) === true;
  const [first, ...others] = sectionsOf(character, isFighting).map((name) => {
    const Section = SECTIONS[name];
    return <Section key={name} actor={actor} />;
  });
  return (
    <>
      {combat && !isFighting && !character.dead && <JoinFight characterId={character.id} />}
      <Remedies actor={actor} />
      {first}
      <TraitTiles character={character} open={actor.open} />
      <TechniqueTiles actor={actor} />
      <SendRefusal sender={actor.sender} />
      <ActionButtons actor={actor} isFighting={isFighting} />
      {others}
      <TraitTexts sheet={character.sheet} />
      <SheetButtons actor={actor} />
    </>
  );
}

function Opener({
  actor,
  icon,
  command,
  children,
}: {
  actor: Actor;
  icon: IconName;
  command: FormCommand;
  children: string;
}) {
  return (
    <Button small icon={icon} onClick={() => actor.open(command)}>
      {children}
    </Button>
  );
}

function ActionButtons({ actor, isFighting }: { actor: Actor; isFighting: boolean }) {
  const { state } = useTable();
  const { character, open } = actor;
  const characterId = character.id;
  const weapon = usualWeapon(character);
  const targetId = obviousFoe(state, characterId);
  const isLesser = isMinionOrBeast(character);
  const conviction = { type: 'SpendConviction', characterId } as const;
  // A form warns if the upkeep could then not be paid, or if the effort would be too much.
  const atOnce = state.turn?.upkeepDue.length || character.damage.disabled ? open : actor.send;
  const item = (label: string, icon: IconName, command: FormCommand): MenuItem => ({
    label: `${label}…`,
    icon,
    onSelect: () => open(command),
  });
  return (
    <div className="row card-actions">
      <Opener actor={actor} icon="sword" command={freshAttack(state, character, weapon)}>
        Attack
      </Opener>
      <Opener
        actor={actor}
        icon="repeat"
        command={{
          type: 'Maneuver',
          characterId,
          targetId,
          maneuver: 'trip',
          weapon: weapon?.ranged ? undefined : weapon?.id,
        }}
      >
        Maneuver
      </Opener>
      <Opener actor={actor} icon="die" command={{ type: 'RollCheck', characterId, check: 'fortitude' }}>
        Save or check
      </Opener>
      {!isLesser && (
        <Opener actor={actor} icon="star" command={conviction}>
          Spend Conviction
        </Opener>
      )}
      {Boolean(character.sheet.ki?.charge) && (
        <Button
          small
          icon="plus"
          pending={actor.pending}
          onClick={() => atOnce({ type: 'ChargeKi', characterId })}
        >
          Charge Ki
        </Button>
      )}
      <Menu
        small
        icon="more"
        label="More actions"
        items={[
          item('Aid', 'people', {
            type: 'Aid',
            characterId,
            targetId: '',
            check: isFighting ? 'attack' : 'search',
          }),
          item('Feint', 'eye', { type: 'Feint', characterId, targetId, skill: bestFeint(character) }),
          {
            label: 'Total defense',
            icon: 'shield',
            onSelect: () => atOnce({ type: 'TotalDefense', characterId }),
          },
          item('Take a stance', 'shield', {
            type: 'TakeStance',
            characterId,
            stance: 'aggressive',
            bonus: 2,
          }),
          isFighting && item('Delay', 'clock', { type: 'Delay', characterId, afterId: '' }),
          isFighting && item('Ready an action', 'clock', { type: 'Ready', characterId }),
          mayTry(character, 'medicine') &&
            item('First aid', 'plus', { type: 'FirstAid', characterId, targetId: '' }),
          item('Aim, move, run or drop prone', 'next', { type: 'TakeAction', characterId, action: 'aim' }),
          isLesser && !character.sheet.minion && item('Spend Conviction', 'star', conviction),
          isLesser && item('Ki workshop', 'bolt', kiWorkshop(characterId)),
        ]}
      >
        More actions
      </Menu>
    </div>
  );
}

function SheetButtons({ actor }: { actor: Actor }) {
  const { id: characterId, kind, sheet, level } = actor.character;
  return (
    <div className="row card-actions">
      {!isMinionOrBeast(actor.character) && (
        <Opener actor={actor} icon="bolt" command={kiWorkshop(characterId)}>
          Ki workshop
        </Opener>
      )}
      {kind === 'hero' && (
        <>
          <Opener actor={actor} icon="plus" command={{ type: 'Buy', characterId, item: '' }}>
            Buy
          </Opener>
          <Opener
            actor={actor}
            icon="upload"
            command={{
              type: 'GainLevel',
              characterId,
              role: firstRoleOf(sheet) ?? 'warrior',
              level: level + 1,
            }}
          >
            Gain a level
          </Opener>
        </>
      )}
      <Opener actor={actor} icon="pencil" command={{ type: 'UpdateCharacter', characterId, sheet: {} }}>
        Edit sheet
      </Opener>
    </div>
  );
}

import { useState } from 'react';
import { firstRoleOf, isWhole, type CharacterView } from '../../../shared/game/client.ts';
import { GroupBlows, OrderedBlows, WeaponBlows } from '../../game/attacks/Blows.tsx';
import { OfferButtons, useOffers } from '../../game/common/controls/useOffers.tsx';
import { groupName } from '../../game/common/grouping.ts';
import { whyHelpless } from '../../game/common/helpless.ts';
import { isSteered, mountIn } from '../../game/common/mounted.ts';
import { nearestFirst, relationOf } from '../../game/common/targets.ts';
import { isActing, isWaiting } from '../../game/common/waiting.ts';
import { promptsOf } from '../../game/rolls/Prompts.tsx';
import { KeptUp } from '../../game/upkeep/Effects.tsx';
import { SendRefusal, useTable } from '../../table/index.ts';
import { namedOptions, Select } from '../../ui/fields/index.ts';
import { Disclosure, Notice } from '../../ui/index.ts';
import { AimedForms } from './AimedForms.tsx';

interface DeedsProps {
  /** A group whose turn it is, or the heroes of one player. */
  actors: CharacterView[];
  target: CharacterView;
}

/** What can be done to someone, together or by one, and then by their mounts. */
export function Deeds({ actors, target }: DeedsProps) {
  const { state } = useTable();
  const riders = actors.filter((each) => !isSteered(state, each));
  const mounts = riders.flatMap((rider) => {
    const mount = mountIn(state, rider);
    const canStrike =
      mount?.leaderId === rider.id && relationOf(mount, target) !== 'friend' && target.conscious;
    return canStrike && (state.turn?.actionsLeft[mount.id]?.includes('standard') ?? true) ? mount : [];
  });
  const [mount] = mounts;
  return (
    <>
      <DeedsOfAll actors={riders} target={target} />
      {mount && <h3 className="eyebrow">{groupName(mounts)} can</h3>}
      {mounts.length > 1 ? (
        <GroupBlows attackers={mounts} target={target} />
      ) : mount && isWhole(mount) ? (
        <WeaponBlows attacker={mount} target={target} />
      ) : (
        mount && <OrderedBlows attacker={mount} target={target} />
      )}
    </>
  );
}

function DeedsOfAll({ actors, target }: DeedsProps) {
  const { state } = useTable();
  const [chosenId, choose] = useState<string>();
  const unspent = actors.filter(({ id }) => state.turn?.actionsLeft[id]?.includes('standard') ?? true);
  const actor = actors.find(({ id }) => id === chosenId) ?? nearestFirst(target, unspent)[0] ?? actors[0];
  if (!actor) return null;
  const alone = (
    <>
      {actors.length > 1 && (
        <Select label="Who acts" options={namedOptions(actors)} value={actor.id} onChange={choose} />
      )}
      <DeedsOfOne key={actor.id} actor={actor} target={target} />
    </>
  );
  if (unspent.length < 2 || !isActing(state, actor.id) || relationOf(actor, target) === 'friend')
    return alone;
  return (
    <>
      <h3 className="eyebrow">{groupName(unspent)} can</h3>
      <GroupBlows attackers={unspent} target={target} />
      <Disclosure summary="One of them alone">{alone}</Disclosure>
    </>
  );
}

function DeedsOfOne({ actor, target }: { actor: CharacterView; target: CharacterView }) {
  const { state, isGm } = useTable();
  const whole = isWhole(actor) ? actor : undefined;
  const { all, sender } = useOffers(whole ?? []);
  const helpless = whyHelpless(actor);
  if (helpless) return <p className="hint">{`${actor.name} is ${helpless.toLowerCase()}.`}</p>;

  const isHostile = relationOf(actor, target) !== 'friend' && target.conscious;
  // What a character does most comes first.
  const isAdept = whole !== undefined && firstRoleOf(whole.sheet) === 'adept';
  const remedies = whole && isActing(state, actor.id) ? all('remedies') : [];
  const blows = whole ? (
    <WeaponBlows attacker={whole} target={target} />
  ) : (
    <OrderedBlows attacker={actor} target={target} />
  );
  return (
    <>
      {isWaiting(state, actor.id) ? (
        <Notice tone="blue" icon="clock">
          It is not your turn, but you can plan it.
        </Notice>
      ) : (
        <h3 className="eyebrow">{actor.name} can</h3>
      )}
      {whole && isGm && promptsOf(whole)}
      {whole && isActing(state, actor.id) && Boolean(state.turn?.upkeepDue.length) && (
        <KeptUp character={whole} />
      )}
      {isHostile && !isAdept && blows}
      {whole && (
        <div className="row card-actions pressed-tools">
          <AimedForms actor={whole} target={target} isHostile={isHostile} />
          <OfferButtons choices={remedies} />
        </div>
      )}
      <SendRefusal sender={sender} />
      {isHostile && isAdept && blows}
      {!isHostile && !target.dead && <Disclosure summary={`Attack ${target.name}`}>{blows}</Disclosure>}
    </>
  );
}

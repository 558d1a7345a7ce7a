import { isWhole, powerName, type CharacterView, type TableView } from '../../../shared/game/client.ts';
import { Portrait } from '../../features/pictures/Portrait.tsx';
import { DamageTrack, describeMarks, FatigueTrack } from '../../game/common/tracks.tsx';
import { isActing } from '../../game/common/waiting.ts';
import { Badge, classes } from '../../ui/index.ts';
import { StatusBadges } from '../card/StatusBadges.tsx';

export function Plate({ character, state }: { character: CharacterView; state: TableView }) {
  const { id, name, kind, fatigue, damage } = character;
  const casting = isWhole(character) && character.casting;
  const effects = Object.values(state.effects);

  return (
    <li className={classes('overlay-plate stack tight', isActing(state, id) && 'acting')}>
      <div className="row spread">
        <div className="line">
          <Portrait
            character={character}
            characters={state.characters}
            size={kind === 'hero' ? 'large' : 'small'}
          />
          <h2>{name}</h2>
        </div>
        <StatusBadges character={character} state={state} />
      </div>
      <div className="badges">
        {casting && <Badge icon="clock">Casting {powerName(state.homemade, casting.power)}</Badge>}
        {effects.map((effect) =>
          effect.casterId === id ? (
            <Badge key={effect.id} tone="green" icon="spark">
              {effect.powerName}
            </Badge>
          ) : (
            effect.on.includes(id) && <Badge key={effect.id}>Under {effect.powerName}</Badge>
          ),
        )}
      </div>
      {kind === 'hero' && state.settings.fatigue === 'track' && (
        <div className="row">
          <FatigueTrack fatigue={fatigue} compact />
          <span aria-hidden="true">{fatigue}</span>
        </div>
      )}
      <div className="row">
        <DamageTrack damage={damage} compact />
        {kind === 'hero' && <span aria-hidden="true">{describeMarks(damage)}</span>}
      </div>
    </li>
  );
}

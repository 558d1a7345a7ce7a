import type { ReactNode } from 'react';
import { subjectsOf } from '../../../shared/engine/client.ts';
import type { DieName, TableView } from '../../../shared/game/client.ts';
import { Place, useTakes } from '../../table/index.ts';
import { Button } from '../../ui/index.ts';
import { CircleFields, type Whom } from '../common/forms/CircleFields.tsx';
import { CommandForm } from '../common/forms/index.ts';

interface BefallingFormProps {
  state: TableView;
  command: Whom & { type: string };
  change: (fields: Whom) => void;
  dice: DieName[];
  summary?: string;
  children: ReactNode;
}

const NO_ONE = { characterId: undefined, at: undefined, except: undefined };

/** The form of something that befalls those who are ticked, or whoever is in a circle on the map. */
export function BefallingForm({ state, command, change, children, ...form }: BefallingFormProps) {
  const { radius } = command;
  const takes = useTakes();
  const ids = [...subjectsOf(command)];
  const toggle = () =>
    change(
      radius === undefined
        ? { ...NO_ONE, characterIds: undefined, radius: 10, at: state.characters[ids[0] ?? '']?.at }
        : { ...NO_ONE, characterIds: ids, radius: undefined },
    );
  return (
    <CommandForm {...form} picksOwn>
      {children}
      <div className="stack tight">
        {radius === undefined ? (
          <Place
            name="subjects"
            among={(each) => takes(each, 'Fall')}
            ids={ids}
            onChange={(characterIds) => change({ ...NO_ONE, characterIds })}
          />
        ) : (
          <CircleFields state={state} command={command} radius={radius} change={change} />
        )}
        {(radius !== undefined || (state.map && !state.turn?.movesAreFree)) && (
          <div className="row">
            <Button small variant="quiet" className="shortcut" onClick={toggle}>
              {radius === undefined ? 'Point at an area instead' : 'Pick by name instead'}
            </Button>
          </div>
        )}
      </div>
    </CommandForm>
  );
}

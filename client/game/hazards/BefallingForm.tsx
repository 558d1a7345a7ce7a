import type { ReactNode } from 'react';
import { subjectsOf } from '../../../shared/engine/client.ts';
import type { DieName, TableView } from '../../../shared/game/client.ts';
import { Place, useTakes, type CommandOf } from '../../table/index.ts';
import { ifAny, Stepper } from '../../ui/fields/index.ts';
import { Button } from '../../ui/index.ts';
import { CommandForm } from '../common/forms/index.ts';

type Whom = Pick<CommandOf<'Fall'>, 'characterId' | 'characterIds' | 'at' | 'radius' | 'except'>;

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
  const { at, except, radius } = command;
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
          <>
            <Place
              name="area"
              state={state}
              radius={radius}
              value={{ at, except, ids }}
              onChange={({ ids: added, ...area }) =>
                change({ ...area, characterId: undefined, characterIds: ifAny(added) })
              }
            />
            <Stepper
              label="Radius in feet"
              min={0}
              max={1000}
              step={5}
              value={radius}
              onChange={(feet) => change({ radius: feet })}
            />
          </>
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

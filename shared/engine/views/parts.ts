import { memoized } from '../../memoized.ts';
import type { RuleSet } from '../model/rule-set.ts';
import { GM, SPECTATOR, type Sight, type Table } from '../model/table.ts';
import type { Viewpoint } from '../model/view-types.ts';
import { sightOf } from '../table/sight.ts';
import { viewpointOf } from './viewpoint.ts';

/** Whether two values are the very same, or are lists of the very same. */
const isSame = (one: unknown, other: unknown) =>
  one === other ||
  (Array.isArray(one) &&
    Array.isArray(other) &&
    one.length === other.length &&
    one.every((item, index) => item === other[index]));

function areSame<Inputs extends object>(one: Inputs, other: Inputs): boolean {
  for (const key in one) if (!isSame(one[key], other[key])) return false;
  for (const key in other) if (!(key in one)) return false;
  return true;
}

type Seen = ReadonlyMap<string, { name?: string; isHero?: boolean; sight: Sight }>;
const partyOf = new WeakMap<Viewpoint, Viewpoint>();

function viewpointsOf(game: object, ids: string[], seen: Seen) {
  const sight = (id: string) => seen.get(id)?.sight ?? 'hidden';
  const name = (id: string) => seen.get(id)?.name;
  const [gm, party] = [viewpointOf(GM, sight, name), viewpointOf(SPECTATOR, sight, name)];
  partyOf.set(gm, party);
  return { game, views: new Map<Viewpoint, object>(), ids, seen, gm, party };
}

const viewpoints = new WeakMap<Table['sight'], ReturnType<typeof viewpointsOf>>();

/**
 * A table's two viewpoints, which stay the same objects for as long as they would give the same answers.
 * Parts are remembered under them, so each is one table's, and only the latest is kept.
 * `views` is for what each saw of this very game, which talk and many rolls leave as it was.
 */
export function lastingViewpoints(rules: RuleSet, table: Table) {
  const last = viewpoints.get(table.sight);
  if (last?.game === table.game) return last;
  const ids = rules.characterIds(table.game);
  const isAsSeen = (id: string) => {
    const [now, then] = [rules.character(table.game, id), last?.seen.get(id)];
    return now?.name === then?.name && now?.isHero === then?.isHero;
  };
  if (last && isSame(last.ids, ids) && ids.every(isAsSeen)) {
    last.game = table.game;
    last.views.clear();
    return last;
  }
  const seen = ids.map(
    (id) => [id, { sight: sightOf(rules, table, id), ...rules.character(table.game, id) }] as const,
  );
  const made = viewpointsOf(table.game, ids, new Map(seen));
  viewpoints.set(table.sight, made);
  return made;
}

/** A part of a view, which is made again only when one of its inputs is another value. A patch passes over the rest. */
export function viewPart<Inputs extends object, View>(make: (inputs: Inputs, viewpoint: Viewpoint) => View) {
  const latest = new WeakMap<Viewpoint, { inputs: Inputs; view: View }>();
  return (inputs: Inputs, viewpoint: Viewpoint): View => {
    const last = latest.get(viewpoint);
    if (last && areSame(last.inputs, inputs)) return last.view;
    const view = make(inputs, viewpoint);
    latest.set(viewpoint, { inputs, view });
    return view;
  };
}

/** Notes whether anything was asked of a viewpoint that the other audience's would answer differently. */
class WatchedViewpoint implements Viewpoint {
  isCommon = true;

  constructor(
    private readonly own: Viewpoint,
    private readonly party: Viewpoint,
  ) {}

  get isGm(): boolean {
    this.isCommon = false;
    return this.own.isGm;
  }
  readonly sight = (id: string) => this.own.sight(this.#noted(id));
  readonly isHidden = (id: string) => this.own.isHidden(id);
  readonly name = (id: string) => this.own.name(this.#noted(id));

  #noted(id: string): string {
    this.isCommon &&= this.party.sight(id) === 'whole';
    return id;
  }
}

/**
 * A record of parts, by id: one for each of the inputs that `inputsIn` picks out of a state, unless `make` hides it.
 * The audiences share a part if each would have made just that one (G7).
 */
export function viewParts<State, Inputs extends { id: string }, View>(
  inputsIn: (state: State) => Inputs[],
  make: (inputs: Inputs, viewpoint: Viewpoint) => View | undefined,
): (state: State, viewpoint: Viewpoint) => Record<string, View> {
  type Part = { inputs: Inputs } & Record<'gm' | 'party', { view: View | undefined } | undefined>;
  const latest = new WeakMap<Viewpoint, { state: State; parts: Part[] }>();
  const byId = memoized((parts: Part[]) => new Map(parts.map((part) => [part.inputs.id, part])));

  function viewOf(part: Part, viewpoint: Viewpoint): View | undefined {
    const audience = viewpoint.isGm ? 'gm' : 'party';
    if (part[audience]) return part[audience].view;
    const watched = new WatchedViewpoint(viewpoint, partyOf.get(viewpoint) ?? viewpoint);
    const made = (part[audience] = { view: make(part.inputs, watched) });
    if (watched.isCommon) part.gm = part.party = made;
    return made.view;
  }

  const recordOf = viewPart(({ parts }: { parts: Part[] }, viewpoint) => {
    // With no prototype, V8 makes no new shape for each new id.
    const views = Object.create(null) as Record<string, View>;
    for (const part of parts) {
      const view = viewOf(part, viewpoint);
      if (view !== undefined) views[part.inputs.id] = view;
    }
    return views;
  });

  return (state, viewpoint) => {
    const party = partyOf.get(viewpoint) ?? viewpoint;
    let last = latest.get(party);
    if (!last || last.state !== state) {
      const earlier = last?.parts ?? [];
      const parts = inputsIn(state).map((inputs, index) => {
        const isInPlace = earlier[index]?.inputs.id === inputs.id;
        const part = isInPlace ? earlier[index] : byId(earlier).get(inputs.id);
        return part && areSame(part.inputs, inputs) ? part : { inputs, gm: undefined, party: undefined };
      });
      latest.set(party, (last = { state, parts }));
    }
    return recordOf({ parts: last.parts }, viewpoint);
  };
}

import { TableHistory } from '../../engine/history/history.ts';
import { SPECTATOR, type Table, type Viewer } from '../../engine/model/table.ts';
import { viewNotes } from '../../engine/views/notes.ts';
import { ProjectionReader } from '../../engine/projections/entries.ts';
import { own } from '../../own.ts';
import { required } from '../../required.ts';
import type { Game, Session } from '../model/game.ts';
import { abridged } from './abridge.ts';
import { FightSummary } from './fight-summary.ts';
import { MOMENTS, type Figure, type Moment } from './moments.ts';
import { choose, isStarred, keyLines, RANKS, type Line, type Scene } from './recap-choice.ts';
import { starredIn, type Starred } from './starred.ts';
import type { Recap, SessionView } from './types.ts';

const FALLS = {
  disabled: 'is badly hurt, and disabled',
  out: 'is knocked out',
  dying: 'falls, dying',
  dead: 'dies',
  sunk: 'sinks',
};
type Fall = keyof typeof FALLS;

const isWorse = (one: Fall, other: Fall) =>
  Object.keys(FALLS).indexOf(one) > Object.keys(FALLS).indexOf(other);

/** Everything that a session's recap could say. */
class Draft {
  readonly lines: Line[] = [];
  readonly scenes: Scene[] = [];
  readonly stops = new Set<number>();
  #counts = new Map<Line['kind'], number>();
  #fight: FightSummary | undefined;
  /** Each hero's worst fall in this fight. */
  #falls = new Map<string, { seq: number; text: string; rank: number; how: Fall }>();
  /** The creatures that heroes have summoned, which are neither heroes nor foes. */
  readonly #allies = new Set<string>();
  readonly #sceneEnds: number[] = [];
  readonly #handedOut = new Set<string>();

  constructor(
    { scene, sceneName, round }: Session,
    private readonly notes: Table['notes'],
  ) {
    if (round !== undefined) this.#fight = new FightSummary(round);
    this.scenes.push({ number: scene, name: sceneName, lines: [] });
  }

  get #scene(): Scene {
    return required(this.scenes.at(-1), 'scene');
  }

  take(seq: number, moment: Moment): void {
    const { text = '', noteId = '' } = moment;
    const who = moment.who?.filter(({ id }) => !this.#allies.has(id)) ?? [];
    const fight = () => (this.#fight ??= new FightSummary());
    switch (moment.kind) {
      case 'scene-end':
        this.scenes.push({ number: this.#scene.number + 1, lines: [] });
        this.#sceneEnds.push(seq);
        this.#counts.clear();
        break;
      case 'scene-name':
        this.#scene.name = moment.name ?? undefined;
        if (!this.#counts.has('name')) this.#add(seq, '', RANKS.setting, 'name');
        break;
      case 'fight-start':
        this.#fight = new FightSummary();
        break;
      case 'round':
        fight().round = moment.round;
        break;
      case 'fighting':
        fight().add(who, false);
        break;
      case 'friendly':
      case 'summoned':
        for (const { id } of who) this.#allies.add(id);
        break;
      case 'fight-is':
        this.#fight?.rename(moment.what, moment.outcome);
        break;
      case 'fight-end':
        this.endFight(seq, true);
        break;
      case 'down':
        for (const figure of who) this.#fall(seq, figure, moment.how);
        break;
      case 'deed':
        this.#add(seq, text, moment.isMinor ? RANKS.detail : RANKS.turningPoint, 'deed');
        break;
      case 'narration':
        this.#add(seq, text, this.#counts.has('narration') ? RANKS.detail : RANKS.setting, 'narration');
        break;
      case 'handout':
        if (own(this.notes, noteId)?.kind !== 'handout' || this.#handedOut.has(noteId)) break;
        this.#handedOut.add(noteId);
        this.#add(seq, text, RANKS.setting, 'handout');
        break;
      case 'speech':
        this.#add(seq, text, RANKS.speech, 'speech');
        break;
    }
  }

  /** A starred entry keeps the line that it has already, or else gets its headline. */
  star({ seq, text, remadeAt = seq }: Starred): void {
    this.stops.add(seq).add(remadeAt);
    const scene = required(this.scenes[this.#sceneEnds.filter((end) => end < seq).length], 'scene');
    const line = this.lines.find(
      (each) => each.seq === seq && !['name', 'fall', 'fight'].includes(each.kind),
    );
    if (line) line.rank = RANKS.starred;
    else this.lines.push({ scene, seq, text, kind: 'deed', rank: RANKS.starred, nth: 0 });
  }

  /** How a fight ended is told after all that happened in it. */
  endFight(seq: number, isOver: boolean): void {
    for (const fall of this.#falls.values()) this.#add(fall.seq, fall.text, fall.rank, 'fall');
    if (this.#fight) this.#add(seq, this.#fight.text(isOver), RANKS.turningPoint, 'fight');
    this.#fight = undefined;
    this.#falls.clear();
  }

  #fall(seq: number, figure: Figure, how: Fall): void {
    const text = `${figure.name} ${FALLS[how]}.`;
    const rank = !figure.isHero ? RANKS.detail : isWorse(how, 'dying') ? RANKS.turningPoint : RANKS.setting;
    this.#fight?.add([figure], how !== 'disabled');
    const earlier = this.#falls.get(figure.id);
    if (!this.#fight) this.#add(seq, text, rank, 'fall');
    else if (figure.isHero && (!earlier || isWorse(how, earlier.how)))
      this.#falls.set(figure.id, { seq, text, rank, how });
  }

  #add(seq: number, text: string, rank: number, kind: Line['kind']): void {
    const nth = this.#counts.get(kind) ?? 0;
    this.#counts.set(kind, nth + 1);
    this.lines.push({ scene: this.#scene, seq, text, kind, rank, nth });
  }
}

async function draftFor(history: TableHistory, now: Table, session: SessionView, viewer: Viewer) {
  const { number, from, upTo } = session;
  const draft = new Draft(
    required((now.game as Game).sessions[number - 1], 'such session'),
    viewNotes(now.notes, viewer),
  );
  for await (const page of new ProjectionReader(history, now, MOMENTS, viewer).read(from, upTo, 'forwards'))
    for (const { seq, value } of page) for (const moment of value) draft.take(seq, moment);
  draft.endFight(upTo, false);
  for (const each of await starredIn(history, now, session, viewer)) draft.star(each);
  draft.lines.sort((one, other) => one.seq - other.seq);
  return draft;
}

const keyOf = ({ seq, text }: Line) => `${seq} ${text}`;

/** G7: one session as it now stands, from only what this viewer may see. */
export async function viewRecap(
  history: TableHistory,
  now: Table,
  session: SessionView,
  viewer: Viewer,
): Promise<Recap> {
  const draft = await draftFor(history, now, session, viewer);
  // Whoever reads a recap aloud, or hands it on, must know which of its lines the table was never told.
  const { lines } = viewer.role === 'spectator' ? draft : await draftFor(history, now, session, SPECTATOR);
  const open = new Set(lines.map(keyOf));

  const key = keyLines(draft.lines);
  const chosen = choose(draft.lines, key);
  for (const line of draft.lines) {
    const length = chosen.get(line);
    if (!length) continue;
    line.scene.lines.push({
      seq: line.seq,
      text: abridged(line.text, length),
      isNarration: line.kind === 'narration' || undefined,
      isKey: key.has(line) || undefined,
      isStarred: isStarred(line) || undefined,
      secret: !open.has(keyOf(line)) || undefined,
    });
  }
  const told = new Set([...chosen.keys()].map(({ scene }) => scene));
  // A name alone tells where the heroes went, but is nothing to open a session with.
  const first = Math.max(
    0,
    draft.scenes.findIndex((scene) => scene.lines.length > 0),
  );
  return {
    ...session,
    scenes: draft.scenes
      .slice(first)
      .filter((scene) => told.has(scene) && (scene.name !== undefined || scene.lines.length > 0)),
    omitted: draft.lines.filter((line) => line.text !== '' && !chosen.has(line)).length,
    starred: draft.lines.filter(isStarred).map(({ seq }) => seq),
    stops: [...draft.stops],
  };
}

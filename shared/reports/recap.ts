import { TableHistory } from '../engine/log/history.ts';
import { ProjectionReader } from '../engine/projections/entries.ts';
import { SPECTATOR, type Table, type Viewer } from '../engine/table/table.ts';
import type { Game, Session } from '../game/core/game.ts';
import { LIMITS } from '../limits.ts';
import type { Recap, SessionView } from '../protocol/views.ts';
import { required } from '../required.ts';
import { FightSummary } from './fight-summary.ts';
import { MOMENTS, type Figure, type Moment } from './moments.ts';

/** When a session will not fit its page, the lines of a lower rank are kept first. */
const RANKS = { turningPoint: 0, setting: 1, detail: 2, speech: 3 };

const FALLS = {
  disabled: 'is badly hurt, and disabled',
  out: 'is knocked out',
  dying: 'falls, dying',
  dead: 'dies',
};
type Fall = keyof typeof FALLS;

const isWorse = (one: Fall, other: Fall) =>
  Object.keys(FALLS).indexOf(one) > Object.keys(FALLS).indexOf(other);

type Scene = Recap['scenes'][number];

interface Line {
  scene: Scene;
  seq: number;
  /** Empty for a scene's name, which stands by itself. */
  text: string;
  rank: number;
  /** Its number among the scene's lines of its kind, so that no one scene or kind takes all the room. */
  nth: number;
  isNarration?: boolean;
}

/** Everything that a session's recap could say. */
class Draft {
  readonly lines: Line[] = [];
  readonly scenes: Scene[] = [];
  #counts = new Map<string, number>();
  #fight: FightSummary | undefined;
  /** Each hero's worst fall in this fight, which is told after it. */
  #falls = new Map<string, { seq: number; text: string; rank: number; how: Fall }>();
  /** The creatures that heroes have summoned, which are neither heroes nor foes. */
  readonly #allies = new Set<string>();

  constructor({ scene, sceneName, from, round }: Session) {
    if (round !== undefined) this.#fight = new FightSummary(from, round);
    this.scenes.push({ number: scene, name: sceneName, lines: [] });
    if (sceneName !== undefined) this.#add(from, '', RANKS.setting, 'name');
  }

  get #scene(): Scene {
    return required(this.scenes.at(-1), 'scene');
  }

  take(seq: number, moment: Moment): void {
    const { text = '' } = moment;
    const who = moment.who?.filter(({ id }) => !this.#allies.has(id)) ?? [];
    const fight = () => (this.#fight ??= new FightSummary(seq));
    switch (moment.kind) {
      case 'scene-end':
        this.scenes.push({ number: this.#scene.number + 1, lines: [] });
        this.#counts.clear();
        break;
      case 'scene-name':
        this.#scene.name = moment.name ?? undefined;
        if (!this.#counts.has('name')) this.#add(seq, '', RANKS.setting, 'name');
        break;
      case 'fight-start':
        this.#fight = new FightSummary(seq);
        break;
      case 'round':
        fight().round = moment.round;
        break;
      case 'fighting':
        fight().add(who, false);
        break;
      case 'summoned':
        for (const { id } of who) this.#allies.add(id);
        break;
      case 'chase':
      case 'escape':
        this.#fight?.addChase(moment.kind === 'escape');
        break;
      case 'fight-end':
        this.endFight(true);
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
      case 'speech':
        this.#add(seq, text, moment.kind === 'handout' ? RANKS.setting : RANKS.speech, moment.kind);
        break;
    }
  }

  endFight(isOver: boolean): void {
    if (this.#fight) this.#add(this.#fight.seq, this.#fight.text(isOver), RANKS.turningPoint, 'fight');

    for (const fall of this.#falls.values()) this.#add(fall.seq, fall.text, fall.rank, 'fall');
    this.#fight = undefined;
    this.#falls.clear();
  }

  #fall(seq: number, figure: Figure, how: Fall): void {
    const text = `${figure.name} ${FALLS[how]}.`;
    const rank = !figure.isHero ? RANKS.detail : how === 'dead' ? RANKS.turningPoint : RANKS.setting;
    this.#fight?.add([figure], how !== 'disabled');
    const earlier = this.#falls.get(figure.id);
    if (!this.#fight) this.#add(seq, text, rank, 'fall');
    else if (figure.isHero && (!earlier || isWorse(how, earlier.how)))
      this.#falls.set(figure.id, { seq, text, rank, how });
  }

  #add(seq: number, text: string, rank: number, kind: string): void {
    const nth = this.#counts.get(kind) ?? 0;
    this.#counts.set(kind, nth + 1);
    this.lines.push({
      scene: this.#scene,
      seq,
      text,
      rank,
      nth,
      isNarration: kind === 'narration' || undefined,
    });
  }
}

/** The lines that matter most, as many as fit a page with their scenes' headings. */
function choose(lines: Line[]): Set<Line> {
  // Where the story was left is what a returning player most needs.
  const last = lines.findLast(({ isNarration }) => isNarration);
  const rankOf = (line: Line) => (line === last ? -1 : line.rank);
  const chosen = new Set<Line>();
  const headed = new Set<Scene>();
  let [length, count] = [0, 0];
  for (const line of [...lines].sort((one, other) => rankOf(one) - rankOf(other) || one.nth - other.nth)) {
    const heading = headed.has(line.scene) ? '' : `Scene: ${line.scene.name ?? ''}`;
    const [longer, more] = [
      length + heading.length + line.text.length,
      count + Number(heading !== '') + Number(line.text !== ''),
    ];
    if (longer > LIMITS.recapLength || more > LIMITS.recapLines) continue;
    [length, count] = [longer, more];
    chosen.add(line);
    headed.add(line.scene);
  }
  return chosen;
}

async function draftFor(history: TableHistory, now: Table, session: SessionView, viewer: Viewer) {
  const { number, from, upTo } = session;
  const draft = new Draft(required((now.game as Game).sessions[number - 1], 'such session'));
  for await (const page of new ProjectionReader(history, now, MOMENTS, viewer).read(from, upTo, 'forwards'))
    for (const { seq, value } of page) for (const moment of value) draft.take(seq, moment);
  draft.endFight(false);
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
  // The GM reads a recap aloud, so must know which of its lines the table was never told.
  const { lines } = viewer.role === 'gm' ? await draftFor(history, now, session, SPECTATOR) : draft;
  const open = new Set(lines.map(keyOf));

  const chosen = choose(draft.lines);
  for (const line of [...chosen].sort((one, other) => one.seq - other.seq)) {
    const { scene, seq, text, isNarration } = line;
    if (text) scene.lines.push({ seq, text, isNarration, secret: !open.has(keyOf(line)) || undefined });
  }
  const told = new Set([...chosen].map(({ scene }) => scene));
  return {
    ...session,
    scenes: draft.scenes.filter(
      (scene) => told.has(scene) && (scene.name !== undefined || scene.lines.length > 0),
    ),
    omitted: draft.lines.length - chosen.size,
  };
}

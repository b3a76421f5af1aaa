import type { Commands, GuestList, Line, Snapshot, TeamNumber, Update, Viewer } from "../protocol";
import { Draft } from "./draft";
import { Heartbeat } from "./heartbeat";
import { localTeam, t } from "./i18n";

export type Connection = "online" | "offline" | "revoked" | "full";
export type Command = keyof Commands;
export type Fields<Name extends Command> = Commands[Name][0];
type Move = { [Name in Command]: Commands[Name][1] extends Snapshot ? Name : never }[Command];

/** A way to the server that keeps itself connected. `send` rejects with a message for the viewer. */
export interface Link {
  open(receive: (update: Update) => void, lost: (why: Connection) => void): void;
  close(): void;
  send(message: { type: string }): Promise<unknown>;
  /** Gives up on a silent connection, if it is ours to give up on. */
  reconnect?(): void;
}

/** Milliseconds to wait before trying again. */
export const backoff = (failures: number): number => Math.min(5000, 250 * 2 ** failures);

/**
 * While the answer is being spoken, all that would give the verdict away stays as it was. A screen
 * that opens just then never saw how it was, so it has no cards until the answer ends.
 */
function withVerdictHeld(next: Snapshot, shown?: Snapshot): Snapshot {
  if (next.revealed) return next;
  const { last_turn, revision, timer } = next;
  return {
    ...(shown?.game_id === next.game_id ? shown : { ...next, cards: [], current_team: last_turn?.team ?? null }),
    status: "thinking",
    revealed: false,
    selected_word: last_turn?.word ?? null,
    bonus_choices: [],
    foul: null,
    stepped: null,
    last_turn,
    revision,
    timer,
  };
}

/** A series that has begun, and that a new game would drop. */
export const inOpenSeries = ({ rules, series_winner }: Snapshot): boolean => rules.best_of > 1 && !series_winner;

/** What one screen knows of the game. It is connected for as long as an element is watching it. */
export class Session {
  /** The game as this screen shows it. */
  game?: Snapshot;
  /** When `game` arrived and when the connection was lost, on the clock of `performance.now()`. */
  receivedAt = 0;
  lostAt = 0;
  viewer: Viewer = { role: "watcher", name: null, team: null };
  guestList: GuestList = { invitation: null, guests: [], removed: 0 };
  build?: string;
  connection: Connection = "offline";
  /** The server is late in answering, though the connection seems open. */
  stalled = false;
  /** The path of the guests' link, on a TV. */
  joinPath?: string;
  /** Why the last move was refused. */
  error = "";
  /** The robot failed at the last question, whichever screen it came from. */
  robotFailed = false;
  /** The move that has been sent, until the server is heard from. */
  sent?: { name: Move; word?: string };
  onLine?: (line: Line) => void;

  private snapshot?: Snapshot;
  private readonly draft = new Draft();
  private readonly watchers = new Set<() => void>();
  private readonly underWay = new Set<Command>();
  private lastMove?: Move;
  /** A question that a lost connection kept from the server. */
  private unsent?: Fields<"ask">;
  private readonly heartbeat = new Heartbeat({
    inUse: () => !!this.game?.current_team,
    ping: () => this.link.send({ type: "ping" }),
    stalled: (stalled) => stalled !== this.stalled && this.set({ stalled }),
    // A recording can take that long to go up a slow line.
    dead: () => this.underWay.has("transcribe") || this.link.reconnect?.(),
  });

  constructor(private readonly link: Link) {}

  /** A logged-in user who may make any move. */
  get runsGame(): boolean {
    return this.viewer.role === "admin" || this.viewer.role === "player";
  }

  /** A guest's team. Co-op has only one. */
  get team(): TeamNumber | null {
    return this.viewer.team && this.game?.mode === "coop" ? 1 : this.viewer.team;
  }

  get hasTurn(): boolean {
    return this.runsGame || (this.team !== null && this.team === this.game?.current_team);
  }

  get question(): string {
    return this.snapshot ? this.draft.text(this.snapshot) : "";
  }

  /** The card that someone else has picked since this screen's question was begun. */
  get otherPick(): string | null {
    const picked = this.snapshot?.selected_word ?? null;
    return picked === this.game?.selected_word ? null : picked;
  }

  /** Keeps the question that is being written, for the card on show unless another is named. */
  write(question: string, word = this.game?.selected_word ?? null): void {
    if (this.snapshot) this.draft.write(this.snapshot, question, word);
    if (this.unsent) this.error = "";
    this.unsent = undefined;
    this.set({});
  }

  teamName(team: number | null): string {
    return this.game?.teams[(team ?? 1) - 1]?.name ?? t(`team_${team === 2 ? 2 : 1}`);
  }

  watch(changed: () => void): () => void {
    if (!this.watchers.size) {
      this.link.open(
        (update) => this.receive(update),
        (connection) => this.lose(connection),
      );
    }
    this.watchers.add(changed);
    return () => {
      if (!this.watchers.delete(changed) || this.watchers.size) return;
      this.heartbeat.stop();
      this.link.close();
    };
  }

  set(changes: Partial<Pick<Session, "connection" | "error" | "sent" | "stalled" | "viewer">>): void {
    Object.assign(this, changes);
    const { snapshot } = this;
    this.game = snapshot;
    if (snapshot && this.hasTurn) this.game = { ...snapshot, selected_word: this.draft.target(snapshot) };
    for (const changed of this.watchers) changed();
  }

  async send<Name extends Command>(name: Name, fields?: Fields<Name>): Promise<Commands[Name][1]> {
    if (this.connection !== "online") throw new Error(t("not_connected"));
    this.underWay.add(name);
    try {
      const reply = this.link.send({ type: `hey_robot/${name}`, ...fields });
      this.heartbeat.check();
      return (await reply) as Commands[Name][1];
    } finally {
      this.underWay.delete(name);
    }
  }

  /** Plays a move against the revision on show. A second tap on a move that is under way does nothing. */
  async move<Name extends Move>(name: Name, fields?: Fields<Name>): Promise<void> {
    if (this.underWay.has(name)) return;
    const whole = { ...fields, revision: this.game?.revision };
    this.lastMove = name;
    this.unsent = undefined;
    this.set({ error: "", sent: { ...fields, name } });
    try {
      await this.send(name, whole);
    } catch (error) {
      if (name === "ask" && this.connection === "offline") this.unsent = whole as Fields<"ask">;
      const { message, cause } = error as Error;
      // That a question was cancelled or undone is no news.
      if (this.lastMove === name && cause !== "question_dropped") this.error = this.unsent ? t("ask_later") : message;
    }
    this.set({ sent: undefined });
  }

  private lose(connection: Connection): void {
    if (this.connection === "online") this.lostAt = performance.now();
    this.heartbeat.stop();
    this.set({ connection });
  }

  private receive({ snapshot, say, viewer, guest_list, build, join_path, unanswered }: Update): void {
    if (snapshot) this.show(snapshot);
    this.robotFailed ||= unanswered !== undefined;
    this.viewer = viewer ?? this.viewer;
    this.guestList = guest_list ?? this.guestList;
    this.build = build ?? this.build;
    this.joinPath = join_path ?? this.joinPath;
    this.set({ connection: "online" });
    this.heartbeat.heard();
    if (say) this.onLine?.(say);

    const { unsent } = this;
    this.unsent = undefined;
    if (unsent && unsent.revision === snapshot?.revision && !snapshot?.pending) this.move("ask", unsent);
  }

  private show(next: Snapshot): void {
    const shown = this.snapshot;
    const movedOn = next.revision !== shown?.revision || !!next.pending || !!next.foul;
    if (movedOn || this.connection !== "online") this.error = "";
    if (movedOn) this.robotFailed = false;
    const teams = next.teams.map((team) => ({ ...team, name: localTeam(team.name, next.language) }));
    this.snapshot = withVerdictHeld({ ...next, teams }, shown);
    this.receivedAt = performance.now();
    this.sent = undefined;
  }
}

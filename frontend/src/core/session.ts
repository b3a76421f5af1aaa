import type { Commands, GuestList, Line, Snapshot, Update, Viewer } from "../protocol";
import { t } from "./i18n";

export type Connection = "online" | "offline" | "revoked" | "full";
export type Command = keyof Commands;
export type Fields<Name extends Command> = Commands[Name][0];
type Move = { [Name in Command]: Commands[Name][1] extends Snapshot ? Name : never }[Command];

/** A way to the server that keeps itself connected. `send` rejects with a message for the viewer. */
export interface Link {
  open(receive: (update: Update) => void, lost: (why: Connection) => void): void;
  close(): void;
  send(message: { type: string }): Promise<unknown>;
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
    last_turn,
    revision,
    timer,
  };
}

/** What one screen knows of the game. It is connected for as long as an element is watching it. */
export class Session {
  game?: Snapshot;
  /** When `game` arrived, on the clock of `performance.now()`. */
  receivedAt = 0;
  viewer: Viewer = { role: "watcher", name: null, team: null };
  guestList: GuestList = { invitation: null, guests: [], removed: 0 };
  build?: string;
  connection: Connection = "offline";
  /** Why the last move was refused. */
  error = "";
  /** That refusal was the robot's doing, so another robot may help. */
  robotFailed = false;
  onLine?: (line: Line) => void;

  private readonly watchers = new Set<() => void>();
  private readonly movesUnderWay = new Set<Move>();
  private lastMove?: Move;

  constructor(private readonly link: Link) {}

  /** A logged-in user who may make any move. */
  get runsGame(): boolean {
    return this.viewer.role === "admin" || this.viewer.role === "player";
  }

  get hasTurn(): boolean {
    const { game, viewer } = this;
    const onTeam = viewer.team !== null && (game?.mode === "coop" || viewer.team === game?.current_team);
    return this.runsGame || onTeam;
  }

  teamName(team: number | null): string {
    return this.game?.teams[(team ?? 1) - 1]?.name ?? t("team_number", { n: team ?? 1 });
  }

  watch(changed: () => void): () => void {
    if (!this.watchers.size) {
      this.link.open(
        (update) => this.receive(update),
        (connection) => this.set({ connection }),
      );
    }
    this.watchers.add(changed);
    return () => {
      if (this.watchers.delete(changed) && !this.watchers.size) this.link.close();
    };
  }

  set(changes: Partial<Pick<Session, "connection" | "error" | "robotFailed" | "viewer">>): void {
    if ("error" in changes) this.robotFailed = false;
    Object.assign(this, changes);
    for (const changed of this.watchers) changed();
  }

  send<Name extends Command>(name: Name, fields?: Fields<Name>): Promise<Commands[Name][1]> {
    if (this.connection !== "online") return Promise.reject(new Error(t("not_connected")));
    return this.link.send({ type: `hey_robot/${name}`, ...fields }) as Promise<Commands[Name][1]>;
  }

  /** Plays a move against the revision on show. A second tap on a move that is under way does nothing. */
  async move<Name extends Move>(name: Name, fields?: Fields<Name>): Promise<void> {
    if (this.movesUnderWay.has(name)) return;
    this.movesUnderWay.add(name);
    this.lastMove = name;
    this.set({ error: "" });
    try {
      await this.send(name, { ...fields, revision: this.game?.revision });
    } catch (error) {
      const { message, cause } = error as Error;
      // A question that this screen has since cancelled or undone is refused, which is no news.
      if (this.lastMove === name) this.set({ error: message, robotFailed: String(cause).startsWith("robot_") });
    } finally {
      this.movesUnderWay.delete(name);
    }
  }

  private receive({ snapshot, say, viewer, guest_list, build }: Update): void {
    if (snapshot) {
      if (snapshot.turns_played !== this.game?.turns_played || this.connection !== "online") this.error = "";
      this.game = withVerdictHeld(snapshot, this.game);
      this.receivedAt = performance.now();
    }
    this.viewer = viewer ?? this.viewer;
    this.guestList = guest_list ?? this.guestList;
    this.build = build ?? this.build;
    this.set({ connection: "online" });
    if (say) this.onLine?.(say);
  }
}

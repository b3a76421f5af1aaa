/** What the server sends and accepts. Screens draw snapshots and send commands; they hold no rules. */

export type TeamNumber = 1 | 2;
export type Mode = "versus" | "coop";
export type PresetId = "classic" | "children" | "party" | "coop" | "outwit";
export type FoulKind = "form" | "spelling" | "translation" | "synonym" | "rhyme";
export type RobotKind = "pocket" | "model" | "room_speaker";
export type StepKind = "question" | "pick" | "turn" | "bonus" | "overrule" | "swap" | "hint" | "ending" | "replacement";
/** From where to where in a text, counted in code points. */
export type Span = [number, number];
export type Status =
  "idle" | "waiting_for_question" | "listening" | "thinking" | "waiting_for_answer" | "placing_bonus" | "finished";

/** The most that the server takes: characters, or seconds of audio. */
export const LIMITS = { question: 300, answer: 2000, name: 40, audio_seconds: 20, pack_bytes: 1_000_000 } as const;

export interface Rules {
  mode: Mode;
  winning_score: number;
  /** Points that `head_start_team` begins with. */
  head_start: number;
  head_start_team: TeamNumber;
  /** The round is played out after a team reaches the winning score; a tie goes to sudden death. */
  equal_turns: boolean;
  fouls_cost_turn: boolean;
  /** A turn's first miss costs nothing: the team asks again for the same card. */
  free_rephrase: boolean;
  rotate_askers: boolean;
  harder_cards: boolean;
  /** Hints for each team. A hinted card is worth 1 point. */
  hints: number;
  best_of: number;
  /** 0 means no timer. */
  turn_seconds: number;
  /** 0 means no limit. */
  question_words: number;
  answer_words: number;
}

export interface Team {
  name: string;
  score: number;
  hints_left: number;
  /** Games won in this series. */
  wins: number;
  /** Typed names, and the guests who were connected when this was sent. */
  players: string[];
}

export interface Card {
  word: string;
  points: number;
  bonus: number;
  captured_by: TeamNumber | null;
  /** The most words in a question for this card; 0 means no limit. */
  word_limit: number;
  has_hint: boolean;
  /** Shown once bought, and for every open card when the game is over. */
  hint: string | null;
}

export interface Turn {
  team: TeamNumber;
  /** Null when time ran out with no card chosen. */
  word: string | null;
  question: string | null;
  /** Null when the table made the call, or the turn was forfeited. */
  answer: string | null;
  outcome: "captured" | "missed";
  matched: string | null;
  /** Where the match, or the near miss, stands in `answer`. */
  span: Span | null;
  points: number;
  /** A short sentence in the game's language. */
  reason: string | null;
  /** The reason in each language that the referee has, worded for the whole table. */
  reasons: Record<string, string>;
  /** Where the word that made a foul stands in `question`. */
  foul_span: Span | null;
  /** A doubtful call: offer the overrule. */
  close: boolean;
  overruled: boolean;
  forfeit: "foul" | "timeout" | null;
  /** The miss was free, and the same team asks again. */
  rephrase: boolean;
}

/** The question that is under way. */
export interface Pending {
  question: string | null;
  /** A guest wrote it for the room speaker: a logged-in user approves it by sending `ask` with it. */
  needs_approval: boolean;
  /** A capture transcribed from the room speaker: the table settles it with `report_answer {captured}`. */
  heard: string | null;
  /** The room speaker asked something back: the table should tell it "no". */
  follow_up: boolean;
}

export interface Snapshot {
  status: Status;
  revision: number;
  /** False while the answer is being spoken: show the answer, but hold the verdict, scores and tokens. */
  revealed: boolean;
  /** New with every deal; null when idle. */
  game_id: string | null;
  mode: Mode;
  language: string;
  /** The referee knows no word forms in this language, so only the exact word captures. */
  exact_only: boolean;
  robot: RobotKind | null;
  /** The robot dodges the word that a question is after. */
  sly: boolean;
  rules: Rules;
  first_team: TeamNumber | null;
  /** False after a rematch, which no coin decides. */
  tossed: boolean;
  current_team: TeamNumber | null;
  /** With `rotate_askers`, whose go it is. It stays for the whole go, unless they leave the team. */
  asker: string | null;
  winner: TeamNumber | null;
  series_winner: TeamNumber | null;
  /** With `equal_turns`: this turn settles the game, or the scores were level when it should have ended. */
  endgame: "last_turn" | "sudden_death" | null;
  selected_word: string | null;
  foul: { kind: FoulKind; reason: string; reasons: Record<string, string>; question: string; span: Span | null } | null;
  pending: Pending | null;
  /** Empty when idle. */
  teams: Team[];
  /** Sixteen, row by row; empty when idle. */
  cards: Card[];
  bonus_choices: string[];
  last_turn: Turn | null;
  turns_played: number;
  /** Co-op only. */
  turns_left: number | null;
  /** Co-op only: the household's best with this pack and robot before this game; none once robots are mixed. */
  record: number | null;
  /** `remaining` is in seconds at the moment of sending; count down locally only while `running`. */
  timer: { remaining: number; running: boolean; paused: boolean } | null;
  /** What has just been taken back, or brought back. */
  stepped: { back: boolean; kind: StepKind; word: string | null } | null;
  can_undo: boolean;
  can_step_back: boolean;
  can_redo: boolean;
  can_overrule: boolean;
  /** A satellite can open its microphone for `listen`. */
  can_listen: boolean;
  /** The pipeline has speech-to-text, for `transcribe`. */
  can_transcribe: boolean;
  /** No speaker is set, so screens speak unless they are muted. */
  screens_speak: boolean;
}

export interface Viewer {
  role: "admin" | "player" | "watcher" | "guest";
  /** Guests only; null until they join. */
  name: string | null;
  team: TeamNumber | null;
}

export interface GuestList {
  /** Null with no invitation. Never sent to guests or watchers. */
  invitation: { path: string; local_url: string | null; remote_url: string | null; expires: string } | null;
  guests: { id: string; name: string; team: TeamNumber | null; online: boolean }[];
  /** How many have been put out. */
  removed: number;
}

/** Something to say aloud. With `voiced`, `get_speech` has it in the pipeline's voice. */
export interface Line {
  id: number;
  text: string;
  language: string;
  voiced: boolean;
  /** The path of a sound to play first. The text may then be empty. */
  sound: string | null;
}

/** One message of the subscription. The first has `viewer`, `build` and `snapshot`. */
export interface Update {
  viewer?: Viewer;
  /** The file name of the current loader script; a page that runs another should offer a reload. */
  build?: string;
  snapshot?: Snapshot;
  guest_list?: GuestList;
  /** For a TV that has been let in: the path of the guests' link. */
  join_path?: string;
  say?: Line;
  /** The robot has just failed to answer this question. */
  unanswered?: string;
  /** The integration is unloading: subscribe again, with backoff. */
  closed?: true;
}

export interface Choice {
  id: string;
  name: string;
}

export interface Pack extends Choice {
  language: string;
  size: number;
  own: boolean;
  /** Exactly sixteen cards, laid out as written. */
  fixed: boolean;
}

export interface PackProblem {
  file: string;
  line: number | null;
  message: string;
}

export interface Shelf {
  packs: Pack[];
  problems: PackProblem[];
}

export interface PackCard {
  word: string;
  points: number;
  hint: string | null;
}

export interface PackLine {
  line: number | null;
  text: string;
  message: string;
}

export interface PackPreview {
  size: number;
  /** Only the first of a large pack. */
  cards: PackCard[];
  /** Set if the text itself names one. */
  language: string | null;
  /** Where the words were taken from, counted from 1. With 0, every cell is a card. */
  column: number;
  /** Empty unless there is a choice. */
  columns: { number: number; name: string }[];
  problems: PackLine[];
  /** Comments and headings. */
  passed_over: PackLine[];
}

export interface NewGame extends Partial<Rules> {
  preset?: PresetId;
  teams?: string[];
  /** One list of names for each team. */
  players?: string[][];
  pack?: string;
  /** Sixteen, row by row, in place of a pack. */
  words?: (string | { word: string; points?: number; hint?: string | null })[];
  language?: string;
  robot?: string;
  personality?: string;
  speakers?: string[];
  first_team?: TeamNumber;
  seed?: number;
  replace?: boolean;
}

export interface Setup {
  /** What a game gets when `start_game` names nothing. */
  defaults: { teams: string[]; language: string; robot: string; personality: string; speakers: string[] };
  /** How the last game differed from those, and from its preset. */
  last: NewGame;
  playing_robot: string | null;
  /** The household's language, when no robot here speaks it and the game falls back to English. */
  unspoken_language: string | null;
  presets: { id: PresetId; rules: Rules; personality: string | null; suggested: boolean }[];
  /** The smallest and largest value of each numeric rule. */
  limits: Record<string, [number, number]>;
  /** Each plays in `language` unless another of its `languages` is chosen. */
  robots: (Choice & { kind: RobotKind; language: string; languages: string[] })[];
  /** Of "literal", "helpful", "grumpy", "sly" and "custom"; for robots of kind "model". */
  personalities: string[];
  packs: Pack[];
  speakers: Choice[];
}

export interface Recap {
  id: string;
  teams: { name: string; score: number }[];
  winner: TeamNumber | null;
  turns: Turn[];
  /** `turn` is an index into `turns`. */
  moments: { kind: "biggest_capture" | "shortest_question" | "hardest_card" | "comeback"; turn: number }[];
  /** Cards that nobody got, once the game is over. */
  unclaimed: { word: string; hint: string | null }[];
}

export interface History {
  /** Newest first. */
  games: {
    id: string;
    ended: string;
    mode: Mode;
    pack: string | null;
    teams: { name: string; score: number }[];
    winner: TeamNumber | null;
    finished: boolean;
  }[];
  teams: { name: string; games: number; wins: number; best_score: number }[];
  coop: { pack: string | null; robot: string; best_score: number }[];
}

type Move<Fields = object> = [Fields & { revision?: number }, Snapshot];

/**
 * Each command's fields and result. It is sent as `{type: "hey_robot/<name>", ...fields}`, on Home
 * Assistant's websocket or the guests' one. A refusal is `{code, message, translation_key,
 * translation_placeholders}`, with keys from the integration's `exceptions`.
 */
export interface Commands {
  start_game: Move<NewGame>;
  rematch: Move;
  select_word: Move<{ word: string }>;
  ask: Move<{ question: string; word?: string; force?: boolean }>;
  listen: Move<{ word?: string; satellite?: string }>;
  /** Listens for whatever is due: a card, a question, both or a token. With no game it deals. */
  listen_for_move: Move<{ satellite?: string }>;
  /** `heard` marks an answer that came from a microphone. */
  report_answer: Move<{ word?: string; question?: string; answer?: string; captured?: boolean; heard?: boolean }>;
  /** Gives up the question under way, at no cost. */
  cancel_question: Move;
  place_bonus: Move<{ word: string }>;
  overrule: Move;
  undo: Move;
  /** Takes back the smallest thing: the question or foul, else the picked card, else as `undo`. */
  step_back: Move;
  redo: Move;
  rename_teams: Move<{ teams: string[] }>;
  swap_word: Move<{ word: string }>;
  hint: Move<{ word?: string }>;
  pause_timer: Move;
  resume_timer: Move;
  /** Goes on with another robot. */
  change_robot: Move<{ robot: string }>;
  adjust_game: Move<{ winning_score?: number; personality?: string }>;
  end_game: Move;
  announce: [{ message?: string; speakers?: string[]; unless_said?: boolean; wait?: boolean }, null];
  show_board: [object, null];
  flash_lights: [{ lights: string[]; color: number[]; seconds?: number; pulse?: boolean }, null];
  get_game: [object, Snapshot];
  say_again: [object, null];
  judge: [
    { word: string; question?: string; answer?: string; language?: string },
    {
      captured: boolean;
      matched: string | null;
      span: Span | null;
      close: boolean;
      foul: FoulKind | null;
      reason: string | null;
      reasons: Record<string, string>;
    },
  ];
  /** `audio` is base64 of 16 kHz, 16-bit, mono PCM. */
  transcribe: [{ audio: string }, { text: string }];
  get_speech: [{ line: number }, { url: string }];
  get_setup: [object, Setup];
  /** The current game's, or with `game` one from the history. */
  get_recap: [{ game?: string }, Recap];
  get_history: [object, History];
  /** One game, or with no `game` all of them. Admins only. */
  delete_history: [{ game?: string }, History];
  get_packs: [object, Shelf];
  get_pack: [{ pack: string; limit?: number; offset?: number }, { cards: PackCard[] }];
  /** Admins only, as are the pack commands below. A name that is taken is refused unless `replace` is set. */
  save_pack: [{ name: string; text: string; language?: string; column?: number; replace?: boolean }, Shelf];
  preview_pack: [{ text: string; column?: number; viewer_language?: string }, PackPreview];
  /** `file` is in base64. */
  read_pack_file: [{ file: string }, { text: string }];
  get_pack_text: [{ pack: string }, { text: string; language: string | null; column: number | null }];
  draft_pack: [{ robot: string; theme: string; language: string }, { text: string }];
  delete_pack: [{ pack: string }, Shelf];
  invite: [{ revoke?: boolean; remote?: boolean }, { url: string | null }];
  remove_guest: [{ guest: string }, null];
  /** Lets all who were removed join again. */
  readmit_guests: [object, null];
  /** Lets in the TV that shows this code. */
  approve_screen: [{ code: string }, null];
  /** Guests only. */
  join: [{ name: string; team: TeamNumber }, Viewer];
}

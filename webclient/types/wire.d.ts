// Generated from wordhall_protocol by `python -m tests.protocol.wire_types`. Don't edit it.

interface GameView {
  mode: string;
  status: string;
}

interface Badge {
  id: string;
  name: string;
  animal: string;
  color: number;
}

interface BoardView {
  id: string;
  list: string;
  status: "answered" | "failed" | "open" | "solved";
  cells: string[];
  guessed: string[];
  missed: string[];
  hits: number[];
  left: number;
  allowance: number;
  language: string;
  keyboard: string[];
  clue: string | null;
  answer: string | null;
  style: "spell" | null;
  near: "accent" | "article" | "capital" | "punctuation" | null;
  spelling: SpellingView | null;
  picture: string | null;
  clue_language: string | null;
}

interface CategoryView {
  list: string;
  title: string;
  solved: boolean;
  words_left: number;
}

interface ChallengeSummary {
  code: string;
  title: string;
  words: number;
  style: "letters" | "spell";
  due: number | null;
  kind: "daily" | "homework" | "word";
  language: string;
  closed: boolean;
  set_at: number;
  misses: number;
  prompt: "show" | "speak";
  hints: boolean;
  standings: boolean;
  owner: string;
  own: boolean;
  day: string | null;
  title_key: string | null;
  entry: string | null;
  done: number;
  score: number;
  players: number | null;
  finished: number | null;
  edition: number | null;
  word: string | null;
  locked: boolean;
  planned_due: number | null;
  purpose: "homework" | "practice" | "test";
  opens: number | null;
  for_class: string | null;
}

interface ChallengeView extends GameView {
  status: "over" | "playing";
  code: string;
  title: string;
  index: number;
  words: number;
  score: number;
  board: BoardView;
  entry: string | null;
  can_hint: boolean | null;
  mode: string;
  purpose: "homework" | "practice" | "test";
  study: StudyWord[] | null;
  missed: number;
}

interface ClassGame {
  column: GradeColumn;
  progress: WorkProgress;
}

interface ClassRoom {
  code: string;
  title: string;
  title_key: string | null;
  mode: string;
}

interface ClassSummary {
  id: string;
  name: string;
  pupils: number;
  teachers: Teacher[];
}

interface ClassView {
  id: string;
  name: string;
  pupils: PupilView[];
  teachers: Teacher[];
  tablets: Tablet[];
}

interface DailyFigures {
  streak: number;
  seconds_left: number;
  others: number;
  beaten: number;
  mean: number | null;
}

interface DailyPlayed {
  day: string;
  language: string;
  score: number;
  finished: boolean;
  streak: number;
}

interface DailyView extends GameView {
  status: "over" | "playing";
  day: string;
  index: number;
  words: number;
  score: number;
  streak: number;
  board: BoardView;
  entry: string | null;
  share: string | null;
  mode: string;
  late: boolean;
}

interface DiceView extends GameView {
  status: "over" | "playing";
  turns: number;
  turns_left: number;
  total: number;
  roll: RollView | null;
  mode: string;
}

interface Dictate {
  word: string;
  clue: string | null;
  say: string;
}

interface EchoClue {
  text: string;
  author: string | null;
  name: string | null;
  cancelled: number | null;
}

interface EchoView extends GameView {
  status: "over" | "playing";
  stage: "done" | "guess" | "write";
  round_id: string | null;
  language: string | null;
  guesser: string | null;
  guesser_name: string | null;
  writers: number;
  awaited: string[];
  cancelled: number;
  clues: EchoClue[];
  word: string | null;
  own_clue: string | null;
  guess: string | null;
  verdict: "counted" | "none" | "passed" | "right" | "wrong" | null;
  mode: string;
}

interface EntryView {
  word: string;
  clue: string | null;
  unit: string | null;
}

interface FormerPlayer {
  id: string;
  name: string;
  status: "kicked" | "left" | "readmitted";
  erased: boolean;
}

interface GradeColumn {
  code: string;
  title: string;
  purpose: "homework" | "race" | "test";
  out_of: number;
  at: number;
  race: number | null;
  title_key: string | null;
  open: boolean;
  pupils: string[];
}

interface GradeRow {
  id: string;
  name: string;
  marks: (number | null)[];
  out_of: number[];
  unfinished: number[];
  after_answers: number[];
}

interface GridCell {
  id: string;
  progress: "answered" | "failed" | "playing" | "solved" | "stuck" | "waiting";
  left: number;
  away: boolean;
  absent: boolean;
  name: string;
  team: string | null;
  offered: boolean;
  sets: boolean;
}

interface HangmanView extends GameView {
  status: "lost" | "playing" | "won";
  board: BoardView;
  title: string;
  mode: string;
  leaving_loses: boolean;
  can_hint: boolean;
}

interface HardWord {
  word: string;
  missed: number;
  tried: number;
  has_clue: boolean;
}

interface LadderWord {
  word: string;
  step: number;
  wrong: string[];
  due: boolean;
}

interface LayoutView {
  header: boolean;
  columns: string[];
  word_column: number;
  clue_column: number;
}

interface Leader {
  name: string;
  quests_won: number;
  rank: number;
}

interface ListPart {
  list: string;
  units: string[];
}

interface ListView {
  id: string;
  title: string;
  language: string;
  size: number;
  share: string | null;
  copyable: boolean;
  title_key: string | null;
  style: "letters" | "spell";
  prompt: "show" | "speak";
  units: number;
}

interface NodeView {
  id: string;
  port: number;
  uptime: number;
  ready: boolean;
  online: number;
  games: number;
  lists: number;
  dropped_lines: number;
  samples: Sample[];
  backup_trouble: string | null;
}

interface OwnPupil {
  id: string;
  name: string;
  animal: string;
  color: number;
  class_name: string;
  tiles: boolean;
  read_aloud: boolean;
  comfort: Record<string, string | boolean>;
  on_tablet: boolean;
}

interface OwnWords {
  language: string;
  offers: number;
  setters: string[];
  watching: boolean;
  word: string | null;
  clue: string | null;
}

interface PlayerRow {
  id: string;
  name: string;
  account: boolean;
  banned: boolean;
  doing: string | null;
  address: string | null;
}

interface PlayerView {
  id: string;
  name: string;
  account: boolean;
}

interface Present {
  id: string;
  name: string;
  team: string | null;
  offered: boolean;
}

interface PupilView {
  id: string;
  name: string;
  animal: string;
  color: number;
  card: string;
  tiles: boolean;
  read_aloud: boolean;
}

interface QuestView extends GameView {
  status: "lost" | "playing" | "won";
  categories: CategoryView[];
  strict: boolean;
  board: BoardView | null;
  mode: string;
  leaving_loses: boolean;
}

interface RaceDate {
  race: number;
  played_at: number;
  mode: string;
}

interface RaceView extends GameView {
  status: "over" | "playing";
  board: BoardView | null;
  mode: string;
  answered: string | null;
}

interface ReadingView {
  label: SentenceView;
  choices: Record<string, unknown>;
  size: number;
  entries: EntryView[];
}

interface ReportEntry {
  id: string;
  status: "earlier" | "finished" | "playing";
  moved_at: number;
  hints: number[];
  wrong: string[][];
  trail: (["hint" | "letter" | "word", string, boolean])[];
  done: number;
  begun: boolean;
  after_answers: boolean;
  days: string[];
}

interface ReportRow {
  name: string;
  accuracy: number;
  score: number;
  solved: number;
  misses: number;
  seconds: number | null;
  attempts: ([boolean, number, number | null] | null)[];
  entry: ReportEntry;
  mark: number | null;
  out_of: number;
  rank: number | null;
  first_time: number[];
  played: number;
  typed_name: string | null;
  team: string | null;
  own_words: number[];
}

interface ReportWord {
  word: string;
  players: number;
  solved: number;
  misses: number;
  hints: number;
  wrong: [string, number][];
  first_time: number;
  accepted: string[];
}

interface ResultView {
  mode: string;
  outcome: string;
  finished_at: number;
  points: number | null;
  turns: number | null;
}

interface Rival {
  id: string;
  name: string;
  status: "failed" | "open" | "solved";
  opened: number;
  hidden: number;
  left: number;
  cells: string[] | null;
  missed: string[] | null;
}

interface RollView {
  dice: [number, number];
  sum: number;
  pair_bonus: number;
  seven_eleven_bonus: number;
  points: number;
}

interface RoomRow {
  id: string;
  code: string;
  title: string;
  host: string;
  phase: string;
  players: number;
  mode: string;
}

interface RoomSummary {
  code: string;
  title: string;
  phase: "lobby" | "over" | "reveal" | "round";
  players: number;
  used_at: number;
  races: RaceDate[];
  name: string;
  alone: boolean;
}

interface RoomView {
  code: string;
  phase: "lobby" | "over" | "reveal" | "round";
  round: number;
  rounds: number;
  players: number;
  standings: Standing[];
  answer: string | null;
  title: string;
  race: number;
  finished: number;
  locked: boolean;
  paused: boolean;
  auto: boolean;
  generated_names: boolean;
  seconds: number;
  version: number;
  seconds_left: number | null;
  grid: GridCell[] | null;
  projector: string | null;
  mode: string;
  game: GameView | null;
  in_turns: boolean;
  skipped: boolean;
  former: FormerPlayer[] | null;
  title_key: string | null;
  name: string;
  reactions: boolean;
  joinable: boolean;
  local: boolean;
  leads: boolean;
  teams: Standing[] | null;
  team: string | null;
  present: Present[] | null;
  rivals: Rival[] | null;
  own_words: OwnWords | null;
  idle: boolean;
  settings: Record<string, unknown> | null;
  roster: RosterPage | null;
  purpose: "test" | null;
  dictate: Dictate | null;
  repeats: number;
  for_class: string | null;
  friends: boolean;
  colours: Record<string, number> | null;
  tally: Standing[] | null;
  wrong_solves: WrongSolve[] | null;
}

interface RosterPage {
  page: number;
  pages: number;
  find: string;
  left: number;
}

interface Sample {
  moves: number;
  reply_ms: number;
}

interface Score {
  name: string;
  score: number;
  rank: number;
  own: boolean;
  mark: number | null;
}

interface SentenceView {
  key: string;
  values: Record<string, unknown> | null;
}

interface SkippedView {
  line: number;
  reason: string;
  key: string | null;
  values: Record<string, unknown> | null;
}

interface SpellingView {
  typed: string[];
  wrong: number[];
  prompt: "show" | "speak" | null;
  word: string | null;
  say: string | null;
  audio: string | null;
  tiles: string[] | null;
}

interface Standing {
  id: string;
  name: string;
  score: number;
  solved: number;
  rank: number;
  played: number;
  gain: number;
  climb: number;
}

interface Stats {
  wins: number;
  losses: number;
  win_percent: number;
  games: number;
  streak: number;
  best_streak: number;
  best_mean: number | null;
}

interface Struggle {
  id: string;
  right: number;
  tried: number;
}

interface StudyWord {
  word: string;
  clue: string | null;
  picture: string | null;
  audio: string | null;
  say: string | null;
}

interface Tablet {
  id: string;
  made_at: number;
  used_at: number | null;
}

interface Teacher {
  id: string;
  name: string;
}

interface TeamScore {
  id: string;
  name: string;
  score: number;
}

interface UnitView {
  name: string;
  size: number;
  reversible: number;
  clued: number;
}

interface Wedge {
  kind: "blackout" | "points" | "skip";
  points: number | null;
  index: number;
}

interface WheelEvent {
  kind: "away" | "letter" | "solve" | "spin" | "timeout" | "vowel";
  side: string;
  text: string | null;
  cells: number;
  points: number;
  out_of_turn: boolean;
}

interface WheelSide {
  id: string;
  name: string;
  purse: number;
  score: number;
}

interface WheelView extends GameView {
  status: "over" | "playing";
  step: number;
  sides: WheelSide[];
  wedges: number[];
  board: BoardView | null;
  turn: string | null;
  mover: string | null;
  mover_name: string | null;
  wedge: Wedge | null;
  must: "choose" | "letter" | null;
  only_vowels: boolean;
  vowels: string[];
  vowel_price: number;
  last: WheelEvent | null;
  own_side: string | null;
  suggestions: Record<string, number> | null;
  mode: string;
  may_cut_in: boolean;
}

interface WordResult {
  word: string;
  clue: string | null;
  solved: boolean;
  misses: number;
  hints: number;
  points: number;
  first_time: boolean;
  wrong: string[];
}

interface Work {
  code: string;
  title: string;
  title_key: string | null;
  purpose: "homework" | "practice" | "test";
  words: number;
  style: "letters" | "spell";
  prompt: "show" | "speak";
  opens: number;
  due: number | null;
  room_test: number | null;
  for_some: boolean;
  progress: WorkProgress | null;
}

interface WorkProgress {
  pupils: number;
  finished: number;
  not_begun: string[];
  stuck: Struggle[];
}

interface WrongSolve {
  name: string;
  text: string;
}

interface AbsentMessage {
  type: "absent";
  seq: number;
  names: string[];
}

interface DoneMessage {
  type: "admin_done";
  seq: number;
  message: string;
  password?: string;
}

interface OverviewMessage {
  type: "admin_overview";
  seq: number;
  nodes: NodeView[];
  players: PlayerRow[];
  rooms_in_play: number;
  rooms: RoomRow[];
  log: string[];
  banned: PlayerRow[];
  silent_nodes: string[];
  classes: ClassSummary[];
}

interface CardsMessage {
  type: "cards";
  seq: number;
  url?: string;
  qr: Record<string, string[]>;
}

interface ChallengeDetailsMessage {
  type: "challenge";
  seq: number;
  challenge: ChallengeSummary;
  results: WordResult[];
  scores?: Score[];
  daily?: DailyFigures;
  mark?: number;
}

interface ChallengesMessage {
  type: "challenges";
  seq: number;
  own: ChallengeSummary[];
  waiting: ChallengeSummary[];
  played: ChallengeSummary[];
  opened: ChallengeSummary[];
}

interface ClassDetailsMessage {
  type: "class";
  seq: number;
  class: ClassView;
}

interface ClassNewsMessage {
  type: "class_news";
}

interface ClassesMessage {
  type: "classes";
  seq: number;
  classes: ClassSummary[];
}

interface ClipsMessage {
  type: "clips";
  seq: number;
  ready: number;
  waiting: number;
  failed: number;
}

interface DailyRecordMessage {
  type: "daily_record";
  seq: number;
  today: string;
  first_day: string;
  streak: number;
  best_streak: number;
  played: DailyPlayed[];
}

interface ErrorMessage {
  type: "error";
  code: string;
  message: string;
  seq?: number;
  suggestion?: string;
  row?: number;
  key?: string;
  values?: Record<string, unknown>;
}

interface GradebookMessage {
  type: "gradebook";
  seq: number;
  columns: GradeColumn[];
  rows: GradeRow[];
  csv: Uint8Array;
  xlsx?: Uint8Array;
}

interface HomeMessage {
  type: "home";
  seq: number;
  pupil: OwnPupil;
  waiting: ChallengeSummary[];
  done: ChallengeSummary[];
  words_due: boolean;
  room?: ClassRoom;
}

interface InvitationMessage {
  type: "invitation";
  seq: number;
  url?: string;
  qr?: string[];
}

interface ListDescriptionMessage {
  type: "list_description";
  seq: number;
  list: ListView;
  units: UnitView[];
  clue_language?: string;
}

interface ListFileMessage {
  type: "list_file";
  seq: number;
  data: Uint8Array;
  exact_accents: boolean;
}

interface ListPreviewMessage {
  type: "list_preview";
  language: string;
  size: number;
  entries: EntryView[];
  skipped_count: number;
  skipped: SkippedView[];
  notes: string[];
  seq: number;
  title?: string;
  exact_accents: boolean;
  layout?: LayoutView;
  rows?: string;
  note_keys: SentenceView[];
  unsure: boolean;
  readings: ReadingView[];
  clue_language?: string;
}

interface ListRowsMessage {
  type: "list_rows";
  seq: number;
  version: number;
  title: string;
  language: string;
  exact_accents: boolean;
  rows: string;
  clue_language?: string;
}

interface ListsChangedMessage {
  type: "lists_changed";
  lists: ListView[];
}

interface LobbyMessage {
  type: "lobby";
  seq: number;
  online: number;
  leaders?: Leader[];
}

interface MediaMessage {
  type: "media";
  seq: number;
  path: string;
}

interface OwnMarkMessage {
  type: "own_mark";
  seq: number;
  mark?: number;
  out_of: number;
  results: WordResult[];
}

interface PongMessage {
  type: "pong";
  seq: number;
}

interface PupilWordsMessage {
  type: "pupil";
  seq: number;
  words: LadderWord[];
  known: number;
}

interface ReactionMessage {
  type: "reaction";
  player: string;
  emoji: string;
  name: string;
  count: number;
}

interface RecordsMessage {
  type: "records";
  seq: number;
  modes: Record<string, Stats>;
  recent: ResultView[];
}

interface RegisterPreviewMessage {
  type: "register_preview";
  seq: number;
  names: string[];
  skipped: string[];
  columns: string[];
  first_column: number;
  last_column: number;
}

interface ReportMessage {
  type: "report";
  mode: string;
  title: string;
  words: ReportWord[];
  rows: ReportRow[];
  hardest: number[];
  seq: number;
  title_key?: string;
  marked: boolean;
  teams?: TeamScore[];
  race: number;
  played_at?: number;
  races: RaceDate[];
  csv: Uint8Array;
  xlsx?: Uint8Array;
  purpose?: "homework" | "practice" | "test";
  stamp?: number;
  ranks?: ([string, number | null])[];
}

interface RoomChangedMessage {
  type: "room";
  room: RoomView;
}

interface RoomsMessage {
  type: "rooms";
  seq: number;
  rooms: RoomSummary[];
}

interface StateMessage {
  type: "state";
  seq?: number;
  game?: GameView;
  stats?: Stats;
  room?: RoomView;
  stale?: boolean;
  player?: PlayerView;
  lists?: ListView[];
  notice?: string;
  notice_key?: string;
  challenge?: ChallengeSummary;
  class?: ClassView;
  tablet?: string;
}

interface TabletNamesMessage {
  type: "tablet";
  name: string;
  pupils: Badge[];
}

interface WeekMessage {
  type: "week";
  seq: number;
  now: number;
  work: Work[];
  games: ClassGame[];
  hardest: HardWord[];
  room?: ClassRoom;
}

interface WelcomeMessage {
  type: "welcome";
  player: PlayerView;
  token: string;
  seq: number;
  lists: ListView[];
  game?: GameView;
  stats?: Stats;
  room?: RoomView;
  build?: string;
  notice?: string;
  device_seq?: number;
  notice_key?: string;
  voices: string[];
  pupil?: OwnPupil;
}

interface Requests {
  absent: Record<string, never>;
  accept_answer: { code: string; word: number; text: string; accept?: boolean; race?: number | null };
  add_picture: { data: Uint8Array };
  add_pupils: { class: string; pupils: string[]; language?: string };
  adjust: { paused?: boolean | null; locked?: boolean | null; auto?: boolean | null; reactions?: boolean | null; name?: string | null; repeat?: boolean | null };
  adjust_challenge: { code: string; due?: number | null; standings?: boolean | null; title?: string | null; locked?: boolean | null; opens?: number | null };
  admin: { protocol: number; token: string };
  admin_close_room: { code: string };
  admin_give_class: { class: string; account: string; alone?: boolean };
  admin_overview: { level?: "error" | "info" | "warning"; event?: string; player?: string; search?: string };
  admin_player: { player: string; action: "ban" | "disconnect" | "reset_password" | "unban" };
  admin_reload_lists: Record<string, never>;
  advance: { board?: string | null };
  cards: { class: string; origin?: string };
  challenge: { code: string };
  challenge_report: { code: string; xlsx?: boolean; language?: string; timezone?: string | null; utc_offset?: number | null; since?: number | null };
  challenges: { most?: number; opened?: string[]; with_classes?: boolean };
  change_class: { class: string; name?: string | null; add_teacher?: string | null; remove_teacher?: string | null; remove_tablet?: string | null };
  change_entry: { code: string; entry: string; action: "remove" | "rename" | "retry" | "undo"; name?: string };
  change_password: { old_password: string; password: string };
  change_pupil: { class: string; pupil: string; name?: string | null; place?: number | null; to_class?: string | null; tiles?: boolean | null; read_aloud?: boolean | null };
  class: { class: string };
  classes: Record<string, never>;
  clips: { code?: string | null };
  clue: { text: string; board?: string | null };
  copy_list: { list: string };
  create_class: { name: string; pupils: string[]; language?: string };
  daily: { language?: string; day?: string | null };
  daily_record: Record<string, never>;
  delete_challenge: { code: string };
  delete_class: { class: string };
  delete_list: { list: string };
  delete_me: { password?: string | null };
  delete_room: { code: string };
  describe_list: { list: string };
  draft: { word: string; board?: string | null };
  end_login: { protocol: number; token: string };
  export_list: { list: string; format?: "csv" | "text" | "xlsx"; with_settings?: boolean; language?: string };
  finish: Record<string, never>;
  gradebook: { class: string; xlsx?: boolean; language?: string; timezone?: string | null; utc_offset?: number | null };
  guess: { letter: string; board?: string | null; step?: number | null };
  hand_over: { player: string };
  hear: { word: string; language: string; clue?: string; say?: string };
  hello: { protocol: number; name?: string | null; token?: string | null; password?: string | null; device?: string | null; unless_account?: boolean | null; card?: string | null; tablet?: string | null; pupil?: string | null };
  hint: { board?: string | null };
  home: Record<string, never>;
  host: { units?: string[]; more_lists?: ListPart[]; reverse?: boolean; clue_language?: string | null; list?: string; rounds?: number; mode?: string; seconds?: number | null; name?: string; play?: boolean | null; auto?: boolean; generated_names?: boolean; names_language?: string; teams?: number | null; team_names?: string[]; reactions?: boolean; own_words?: boolean; language?: string; local?: boolean; alone?: boolean; purpose?: "test" | null; class?: string | null; friends?: boolean; open_boards?: boolean | null; misses?: number; speed_points?: boolean | null; style?: "letters" | "spell"; capitals?: boolean | null; turn_seconds?: number; computers?: number; strength?: "easy" | "hard" | "medium" };
  invitation: { origin?: string; challenge?: string | null };
  join: { code: string; name?: string | null };
  kick: { player: string; erase?: boolean };
  leave: Record<string, never>;
  lobby: Record<string, never>;
  log_out: Record<string, never>;
  make_tablet: { class: string };
  mark_game: { code: string; race: number; marked: boolean };
  new_card: { class: string; pupil: string };
  next: { round?: number | null; phase?: "lobby" | "over" | "reveal" | "round" | null; skip?: boolean; back?: boolean };
  offer_word: { word: string; clue?: string | null };
  open_list: { list: string };
  overrule: { round?: number | null; right?: boolean };
  own_mark: Record<string, never>;
  pick: { list: string };
  ping: Record<string, never>;
  preview_list: { data: Uint8Array; name?: string; language?: string | null; swap?: boolean; exact_accents?: boolean; header?: boolean | null; word_column?: number | null; clue_column?: number | null; usual_language?: string; reading?: string | null; separator?: string | null; encoding?: string | null; with_rows?: boolean };
  preview_register: { data: Uint8Array; first_column?: number | null; last_column?: number };
  pupil: { class: string; pupil: string };
  quit: Record<string, never>;
  react: { emoji: "\u2764\ufe0f" | "\ud83c\udf89" | "\ud83d\udc4d" | "\ud83d\udc4f" | "\ud83d\ude02" | "\ud83d\ude2e" };
  readmit: { player: string };
  records: Record<string, never>;
  register: { password: string; name?: string | null };
  rematch: { units?: string[] | null; more_lists?: ListPart[] | null; reverse?: boolean | null; clue_language?: string | null; list?: string | null; rounds?: number | null; mode?: string | null; seconds?: number | null; name?: string | null; play?: boolean | null; auto?: boolean | null; generated_names?: boolean | null; names_language?: string | null; teams?: 0 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | null; team_names?: string[] | null; reactions?: boolean | null; own_words?: boolean | null; language?: string | null; local?: boolean | null; alone?: boolean | null; purpose?: "test" | null; friends?: boolean | null; open_boards?: boolean | null; misses?: number | null; speed_points?: boolean | null; style?: "letters" | "spell" | null; capitals?: boolean | null; turn_seconds?: number | null; computers?: number | null; strength?: "easy" | "hard" | "medium" | null; words?: "missed" | "new"; race?: number | null };
  remove_entries: { code: string; entries: string[] };
  remove_pupil: { class: string; pupil: string };
  rename: { player: string; name: string };
  rename_list: { list: string; title: string };
  report: { xlsx?: boolean; language?: string; timezone?: string | null; utc_offset?: number | null; race?: number | null; code?: string | null };
  roll: Record<string, never>;
  rooms: Record<string, never>;
  roster: { page?: number; find?: string };
  save_list: { data: Uint8Array; title: string; name?: string; language?: string | null; swap?: boolean; exact_accents?: boolean; header?: boolean | null; word_column?: number | null; clue_column?: number | null; usual_language?: string; reading?: string | null; separator?: string | null; encoding?: string | null; list?: string | null; version?: number | null };
  save_rows: { rows: string; title: string; language: string; exact_accents?: boolean; list?: string | null; version?: number | null; clue_language?: string | null };
  set_challenge: { units?: string[]; more_lists?: ListPart[]; reverse?: boolean; clue_language?: string | null; list?: string | null; count?: number | null; word?: string | null; clue?: string | null; language?: string | null; title?: string | null; style?: "letters" | "spell"; misses?: number; hints?: boolean; due?: number | null; prompt?: "show" | "speak"; standings?: boolean; purpose?: "homework" | "practice" | "test"; capitals?: boolean | null; class?: string | null; pupils?: string[] | null; opens?: number | null; room_test?: number | null };
  set_comfort: { comfort: Record<string, string | boolean> };
  set_teams: { player?: string | null; team?: string | null };
  share_list: { list: string; copyable?: boolean | null; style?: "letters" | "spell" | null; prompt?: "show" | "speak" | null };
  solve: { word: string; board?: string | null; step?: number | null };
  spin: { step?: number | null };
  start: { code: string; name?: string | null; practice?: boolean; mode: "challenge"; until_right?: boolean } | { language?: string; day?: string | null; practice?: boolean; mode: "daily" } | { turns: number; mode: "dice" } | { list?: string; misses?: number; mode: "hangman"; style?: "letters" | "spell"; prompt?: "show" | "speak" } | { list: string; units?: string[]; more_lists?: ListPart[]; reverse?: boolean; clue_language?: string | null; mode: "practice" } | { lists?: [string, string, string] | null; strict?: boolean; mode: "quest" } | { mode: "review" };
  suggest: { letter: string };
  tablet: { protocol: number; key: string };
  watch: { protocol: number; key: string };
  week: { class: string };
}

// The views that the server sends, as the protocol package defines them.

/** A decoded frame. Its fields depend on its type. */
// biome-ignore lint/suspicious/noExplicitAny: a frame is typed where its type is known
type Frame = { type: string } & Record<string, any>;

/** Whatever lit-html can render. */
type Content = unknown;

interface PlayerView {
  id: string;
  name: string;
  account: boolean;
}

interface ListView {
  id: string;
  title: string;
  language: string;
  size: number;
  /** Only on the player's own lists. */
  share: string | null;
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

interface BoardView {
  id: string;
  list: string;
  status: "open" | "solved" | "failed";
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
}

interface GameView {
  mode: string;
  status: "playing" | "won" | "lost" | "over";
  board?: BoardView | null;
}

interface CategoryView {
  list: string;
  title: string;
  solved: boolean;
  words_left: number;
}

interface QuestView extends GameView {
  categories: CategoryView[];
  strict: boolean;
}

interface HangmanView extends GameView {
  board: BoardView;
  title: string;
}

interface RollView {
  dice: [number, number];
  sum: number;
  pair_bonus: number;
  seven_eleven_bonus: number;
  points: number;
}

interface DiceView extends GameView {
  turns: number;
  turns_left: number;
  total: number;
  roll: RollView | null;
}

interface Standing {
  id: string;
  name: string;
  score: number;
  solved: number;
  rank: number;
}

interface GridCell {
  id: string;
  progress: "waiting" | "playing" | "stuck" | "solved" | "failed";
  left: number;
  away: boolean;
}

interface RoomView {
  code: string;
  phase: "lobby" | "round" | "reveal" | "over";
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
  seconds_left: number | null;
  version: number;
  shape: BoardView | null;
  grid: GridCell[] | null;
  projector: string | null;
  /** Not on the wire: this device's clock when the view came, from which `seconds_left` counts. */
  received: number;
}

interface ResultView {
  mode: string;
  outcome: "won" | "lost" | "left" | "over";
  finished_at: number;
  points: number | null;
  turns: number | null;
}

interface LobbyFigures {
  online: number;
  leaders?: { name: string; quests_won: number; rank: number }[];
}

/** What each module under js/games exports. */
interface GameModule {
  title: string;
  rules(game?: GameView): string[];
  setup(): Content;
  play(game: GameView): Content;
}

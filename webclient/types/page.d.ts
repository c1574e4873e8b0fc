// The page's own types. Those of the wire are generated, in wire.d.ts.

/** A decoded frame. Its fields depend on its type. */
// biome-ignore lint/suspicious/noExplicitAny: a frame is typed where its type is known
type Frame = { type: string } & Record<string, any>;

/** Whatever lit-html can render. */
type Content = unknown;

/** A sentence of the server's. */
type Said = { key?: string | null; values?: Record<string, unknown> | null; message?: string };

/** What `fetched` returns: the latest answer, if one has come. */
type Fetched<Reply> = (fields?: object, key?: unknown) => Reply | ErrorMessage | undefined;

interface GameView {
  /** Where every word game keeps the player's board, so that the keyboard finds it. */
  board?: BoardView | null;
  leaving_loses?: boolean;
  /** Of a challenge, where leaving loses nothing. */
  entry?: string | null;
  can_hint?: boolean | null;
  /** In a game of turns. */
  step?: number;
  mover?: string | null;
  own_side?: string | null;
}

interface RoomView {
  /** Not on the wire: this device's clock when the view came, from which `seconds_left` counts. */
  received: number;
}

/** What each module under js/games exports. Its title is `<mode>.title` in the catalogues. */
interface GameModule {
  rules(game?: GameView): string[];
  setup(rules?: Content): Content;
  play(game: GameView): Content;
}

/** What each module under js/rooms/games exports. The last four are called in a round and in its reveal. */
interface RoomGameModule {
  /** The game's own fields of the `host` request, with their usual values. */
  usual(): Partial<Requests["host"]>;
  /** What other games have and it hasn't: chosen "rounds", "teams", or a rematch on "missed" words. */
  without?: string[];
  rules(room: RoomView): string[];
  /** What it adds to the wait before the start. */
  lobby?(room: RoomView, plays: boolean): Content;
  /** The form's controls for those fields, each named as its field is. */
  setup(kept: Partial<Requests["host"]>, hasClues: boolean, language: string): Content;
  /** In place of the usual buttons in a round, and of the projector's podium. */
  steering?(room: RoomView): Content;
  projectorEnd?(): Content;
  /** Whether the player needs the whole screen. If not, the standings show below the game. */
  busy(game: GameView): boolean;
  player(game: GameView, room: RoomView): Content;
  /** These two get `room.game`, which anyone may see. */
  host(game: GameView, room: RoomView): Content;
  projector(game: GameView, room: RoomView): Content;
}

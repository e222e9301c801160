// What the page reads of the server's answers. Only the type checker reads this file.

/** X's, then O's. */
type Pair<T> = [T, T];

interface State {
  game: string;
  moves: string[];
  to_move: Side | null;
  result: Side | "draw" | null;
  winning_line: string[];
  winning_ends: [string, string][];
  forbidden: string[];
  version: number;
  round: number;
  /** Those that are over. */
  rounds: Round[];
  /** In seconds since 1970. */
  changed: number;
  names: Pair<string | null>;
  joined: Pair<boolean>;
  wins: Pair<number>;
  clocks: { left_ms: Pair<number>; running: Side | null } | null;
  offers: { of: "takeback" | "draw" | "rematch"; by: Side }[];
  marks: (Shape & { name: string })[];
  you: Side | null;
  can: string[];
  text: {
    game: string;
    status: string;
    detail: string;
    notice: string | null;
    opening: { task: string; choices: { action: string; label: string; meaning: string }[] } | null;
    players: Pair<string>;
    sides: Pair<string>;
    stones: boolean;
    places: string[];
  };
}

interface Round {
  round: number;
  text: string;
  /** What follows the `#` in the link to its review. */
  review: string;
}

interface Created {
  id: string;
  seats: Pair<{ token: string | null }>;
}

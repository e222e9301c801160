// The parts of the app's view that both pages draw, as `crates/app/src/ui` publishes them. The friend's page makes
// its own from the server's state. Only the type checker reads this file.

type Props = Record<string, any>;

interface Described {
  tag: string;
  props: Props;
  children: Item[];
}

type Item = Described | string | number | false | null | undefined;
type Child = Item | Item[];

/** What a click does. A field's takes all of its text. */
type Action = (text?: string) => void;

type Side = "x" | "o";
type Look = "marks" | "stones";
type Tone = "plain" | "strong" | "muted" | "good" | "bad" | "coach" | Side;

interface Span {
  text: string;
  tone: Tone;
}

interface Button {
  key?: string;
  label: string;
  /** As it is spoken. */
  name?: string;
  action: Action | null;
  is_enabled?: boolean;
  is_primary?: boolean;
  is_focused?: boolean;
  picture?: Item;
}

interface Choice {
  label: string;
  options: Button[];
}

interface Field {
  label: string;
  text: string;
  placeholder: string;
  is_file?: boolean;
  action: Action;
}

interface Player {
  side: Side;
  look: Look;
  name: string;
  tally: string;
  clock?: Item;
  is_outlined: boolean;
  action: Action | null;
}

interface Step {
  number: number | null;
  side: Side | null;
  text: string;
  badge: Span | null;
  place: "behind" | "here" | "ahead" | "aside";
  action: Action;
}

interface Moves {
  rows: Step[][];
  steps_per_row: number;
  look: Look;
}

interface QrCode {
  modules: boolean[][];
  link: string;
  caption: string;
}

interface Spot {
  cell: string;
  name: string;
  action: Action | null;
  stone: Side | null;
  number: number | null;
  is_star_point: boolean;
}

interface Note {
  type: "label" | "mark" | "variation";
  content: string;
}

type Figure =
  | { type: "diamond" | "cross" | "ring" | "dot" }
  | { type: "band"; content: string }
  | { type: "ghost"; content: Side }
  | { type: "badge"; content: { long: string; short: string } }
  | { type: "step"; content: { side: Side; number: number } }
  | { type: "line"; content: { from: string; to: string } }
  | { type: "note"; content: Note };

interface Shape {
  cell: string;
  figure: Figure;
  brush: Tone | null;
}

interface PieceBoard {
  look: Look;
  /** From the bottom up. */
  rows: Spot[][];
  has_axes: boolean;
  shapes: Shape[];
  cursor: string | null;
  to_place: Side | null;
}

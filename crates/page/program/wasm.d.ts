// What `crates/web` gives the page, and the parts of the view that only this page draws.

interface Program {
  turn(): boolean;
  take_downloads(): { path: string; content?: Uint8Array<ArrayBuffer> }[];
  view(storage: StorageState): string;
  take_errands(): string;
  is_busy(): boolean;
  click(revision: number, action: number, text?: string): void;
  hover(revision: number, action?: number): void;
  field_of(revision: number, action: number): number | undefined;
  pick(field: number, name: string, content?: Uint8Array): void;
  press(name: string, hasCtrl: boolean): boolean;
  paste(text: string): void;
  open_link(content: string): void;
  take_asset(name: string, content?: Uint8Array): void;
  set_in_sight(isInSight: boolean): void;
}

declare const wasm_bindgen: {
  (options: { module_or_path: WebAssembly.Module }): Promise<{ memory: WebAssembly.Memory }>;
  Program: new (address: string, server?: string, tab?: string) => Program;
  take_in(path: string, content?: Uint8Array): void;
  set_aside(): void;
  merge_what_was_set_aside(): void;
  take_changes(): string[];
  all_paths(): string[];
  content_of(path: string): Uint8Array | undefined;
  largest_file(): number;
  work(order: string, say: (progress: string) => void): string;
  take_asset(name: string, content?: Uint8Array): void;
  hear_progress(task: number, progress: string): void;
  hear_fault(task: number, cause: string): void;
  bench_nodes(): number;
};

type StorageState = "working" | "full" | "refused";

type Errand =
  | { type: "start"; content: { task: number; order: string } }
  | { type: "stop"; content: { task: number } }
  | { type: "fetch" | "copy" | "visit"; content: string };

/** An action of the program's also has these ways to be used. */
type OwnAction = Action & { hover(isOver: boolean): void; pick(file: File): void };

/** As `gridwise wordie` spells it: right, elsewhere or absent. */
type Mark = string;

interface Tile {
  cell: string;
  name: string;
  letter: string | null;
  mark: Mark | null;
  action: Action | null;
}

interface TileBoard {
  rows: Tile[][];
  is_right_to_left: boolean;
  active_row: number | null;
  pointer: string | null;
  keyboard: (Button & { mark: Mark | null })[][];
  refusals: number;
  refusal: string | null;
  faults: string[];
  coach: Tile[][] | null;
}

interface List {
  columns: { title: string; is_figure: boolean }[];
  rows: { cells: Span[]; action: OwnAction | null; is_selected: boolean }[];
  is_menu: boolean;
}

interface TextBox {
  label: string;
  text: string;
  action: Action;
}

interface Chip {
  mark: string;
  text: string;
  action: Action;
}

interface Graph {
  values: number[];
  steps: Action[];
  current: number;
  look: Look;
  names: [string, string];
}

interface Trend {
  title: string;
  figure: string;
  span: string;
  change: Span;
  heights: number[];
}

interface Bar {
  label: string;
  count: number;
  is_marked: boolean;
}

interface Calendar {
  first_weekday: number;
  days: { result: Span; is_chosen: boolean; action: Action | null }[];
}

/** A card whose clock is yet to be drawn. */
type OwnPlayer = Omit<Player, "clock"> & { clock: { face: string; is_running: boolean; is_low: boolean } | null };

interface Exhibit {
  picture: PieceBoard | null;
  name: string;
  meaning: string;
}

type Widget = { key: string } & (
  | { type: "players"; content: OwnPlayer[] }
  | { type: "heading"; content: { title: Span; detail: string } }
  | { type: "text"; content: Span }
  | { type: "card"; content: { title: Span; body: Widget[] } }
  | { type: "buttons"; content: Button[] }
  | { type: "choice"; content: Choice & { pictures: PieceBoard[] } }
  | { type: "gallery"; content: { exhibits: Exhibit[] } }
  | { type: "field"; content: Field }
  | { type: "text_box"; content: TextBox }
  | { type: "chips"; content: Chip[] }
  | { type: "list"; content: List }
  | { type: "moves"; content: Moves }
  | { type: "bars"; content: Bar[] }
  | { type: "graph"; content: Graph }
  | { type: "squares"; content: string[] }
  | { type: "trends"; content: Trend[] }
  | { type: "calendar"; content: Calendar }
  | { type: "qr_code"; content: QrCode }
);

interface View {
  revision: number;
  game: string;
  tabs: Button[];
  menu: Button[];
  board: { type: "pieces"; content: PieceBoard } | { type: "tiles"; content: TileBoard };
  panel: {
    players: OwnPlayer[] | null;
    status: Span;
    is_won: boolean;
    detail: string;
    offer: Button[];
    coach: Widget[];
    summary: Widget[];
    aside: Widget[];
    moves: Moves | null;
    actions: Button[];
  };
  notice: Span | null;
  keys: { press: string; meaning: string; action: Action | null }[];
  dialog: { title: string; body: Widget[]; has_notice: boolean; is_wide: boolean } | null;
  theme: string;
  animations: boolean;
  sound: boolean;
  news: string[];
  bookmark: string | null;
}

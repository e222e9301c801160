// The program at work. What the player does is noted at once, and acted on in the next turn; the view is drawn when
// that turn is stored. Turns run one after another, so a click always belongs to the view on the screen.

import { copy } from "../parts/dialog.js";
import { fetchAsset } from "./assets.js";
import { Trail } from "./history.js";
import { Screen } from "./screen.js";
import { Store } from "./store.js";
import { Workers } from "./workers.js";

/** How often a running clock is looked at. */
const TICK_MS = 100;
/** How often what could not be stored is tried again. */
const RETRY_MS = 3000;

export class Page {
  /** @type {Program | undefined} */
  #program;
  #store = new Store(() => document.hidden || this.#askForTurn());
  #screen = new Screen(() => this.press("Escape", false));
  #trail = new Trail(this);
  #workers;
  #onFault;
  #isInTurn = false;
  #isTurnWanted = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #tick;
  /** @type {View | undefined} */
  view;

  /**
   * @param {WebAssembly.Module} module
   * @param {string} workerScript
   * @param {(cause: unknown) => void} onFault
   */
  constructor(module, workerScript, onFault) {
    this.#workers = new Workers(module, workerScript, () => this.#askForTurn());
    this.#onFault = onFault;
  }

  async start() {
    const { tab, link } = this.#trail.start();
    const served = document.documentElement.dataset.server;
    const server = served ? new URL(served, location.href).href : undefined;
    await this.#store.turn(() => {
      this.#program = new wasm_bindgen.Program(new URL(".", location.href).href, server, tab);
      if (link) this.#program.open_link(link);
      this.#program.set_in_sight(!document.hidden);
      this.#program.turn();
    });
    this.#show(true);
    this.#workers.warmUp();
    document.addEventListener("visibilitychange", () => this.tell((it) => it.set_in_sight(!document.hidden)));
    // A browser may otherwise delete the games when it is short of room, or has not been here for a while.
    addEventListener("click", () => navigator.storage?.persist?.(), { once: true });
  }

  /**
   * @template T
   * @param {(program: Program) => T} input
   */
  tell(input) {
    const answer = this.#program && input(this.#program);
    this.#askForTurn();
    return answer;
  }

  /**
   * @param {string} key
   * @param {boolean} hasCtrl
   */
  press(key, hasCtrl) {
    return this.tell((program) => program.press(key, hasCtrl));
  }

  async #askForTurn() {
    this.#isTurnWanted = true;
    if (this.#isInTurn || !this.view) return;
    this.#isInTurn = true;
    try {
      while (this.#isTurnWanted) await this.#turn();
      this.#isInTurn = false;
    } catch (cause) {
      this.#onFault(cause);
    }
  }

  async #turn() {
    const before = this.#store.state;
    let hasNews = false;
    await this.#store.turn(() => {
      this.#isTurnWanted = false;
      hasNews = this.#program?.turn() ?? false;
      for (const { path, content } of this.#program?.take_downloads() ?? []) download(path, content);
    });
    this.#show(hasNews || this.#store.state !== before);
  }

  /** @param {boolean} hasNews */
  #show(hasNews) {
    const program = this.#program;
    if (!program) return;
    if (hasNews) {
      this.view = this.#read(program.view(this.#store.state));
      this.#screen.show(this.view);
      this.#trail.follow(this.view);
    }
    for (const errand of JSON.parse(program.take_errands())) this.#run(errand);
    clearTimeout(this.#tick);
    const wait = program.is_busy() ? TICK_MS : this.#store.state !== "working" && RETRY_MS;
    if (wait) this.#tick = setTimeout(() => this.#askForTurn(), wait);
  }

  /**
   * With a function in place of the number of each action.
   * @param {string} json
   */
  #read(json) {
    const toAction = (/** @type {number} */ number) => this.#action(() => view.revision, number);
    /** @type {View} */
    const view = JSON.parse(json, (key, value) => {
      if (key === "action" && value !== null) return toAction(value);
      return key === "steps" ? value.map(toAction) : value;
    });
    return view;
  }

  /**
   * @param {() => number} revision
   * @param {number} number
   * @returns {OwnAction}
   */
  #action(revision, number) {
    const click = (/** @type {string | undefined} */ text) => this.tell((it) => it.click(revision(), number, text));
    return Object.assign(click, {
      hover: (/** @type {boolean} */ isOver) => this.tell((it) => it.hover(revision(), isOver ? number : undefined)),
      pick: async (/** @type {File} */ file) => {
        // The view may change while the file is read.
        const field = this.#program?.field_of(revision(), number);
        const content = file.size > wasm_bindgen.largest_file() ? undefined : new Uint8Array(await file.arrayBuffer());
        if (field !== undefined) this.tell((it) => it.pick(field, file.name, content));
      },
    });
  }

  /** @param {Errand} errand */
  #run({ type, content }) {
    if (type === "start") this.#workers.start(content.task, content.order);
    else if (type === "stop") this.#workers.stop(content.task);
    else if (type === "fetch") fetchAsset(content).then((bytes) => this.tell((it) => it.take_asset(content, bytes)));
    else if (type === "visit") this.#trail.leaveFor(content);
    else if (!copy(content)) this.#screen.offerToCopy(content);
  }
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} [content]
 */
function download(name, content) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content ?? ""], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

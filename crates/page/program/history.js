// Back, forward and reload. Each tab that is shown and each open dialog is an entry in the browser's history.

/** @typedef {{tab?: string, bookmark?: string | null, hasDialog?: boolean}} Entry */

export class Trail {
  #page;
  /** The page has itself gone back, out of a dialog's entry, and the browser has yet to say so. */
  #isGoingBack = false;
  /** The next view belongs to the entry that the browser has just gone to. */
  #isArriving = true;

  /** @param {import("./page.js").Page} page */
  constructor(page) {
    this.#page = page;
    addEventListener("popstate", () => this.#arrive());
  }

  /** A link that was opened goes first; else the place before a reload. */
  start() {
    const { tab, bookmark } = entry();
    return { tab, link: takeLink() || bookmark };
  }

  /** @param {View} view */
  follow(view) {
    if (this.#isGoingBack) return;
    const before = entry();
    const now = {
      tab: tabOf(view),
      bookmark: view.bookmark,
      hasDialog: view.dialog !== null,
    };
    if (before.hasDialog && !now.hasDialog) {
      this.#isGoingBack = true;
      history.back();
    } else if ((now.hasDialog && !before.hasDialog) || (now.tab !== before.tab && !this.#isArriving)) {
      history.pushState(now, "");
    } else if (JSON.stringify(now) !== JSON.stringify(before)) {
      history.replaceState(now, "");
    }
    this.#isArriving = false;
  }

  /** @param {string} address */
  leaveFor(address) {
    // Going back would cancel it.
    if (this.#isGoingBack) addEventListener("popstate", () => location.assign(address), { once: true });
    else location.assign(address);
  }

  #arrive() {
    const { view } = this.#page;
    const [wasOwn, link] = [this.#isGoingBack, takeLink()];
    this.#isGoingBack = false;
    if (!view) return;
    if (wasOwn) return this.follow(view);
    this.#isArriving = true;
    const { tab, bookmark } = entry();
    if (view.dialog) this.#page.press("Escape", false);
    if (link) this.#page.tell((program) => program.open_link(link));
    else if (!view.dialog && bookmark && bookmark !== view.bookmark && tab === tabOf(view)) {
      this.#page.tell((program) => program.open_link(bookmark));
    } else if (!view.dialog) view.tabs.find(({ label }) => label === tab)?.action?.();
  }
}

/** @param {View} view */
const tabOf = (view) => view.tabs.find((tab) => tab.is_primary)?.label;

/** @returns {Entry} */
const entry = () => history.state ?? {};

/** It leaves the address, or a reload would open it again. */
function takeLink() {
  const link = location.hash.slice(1);
  if (link) history.replaceState(null, "", location.pathname + location.search);
  return link;
}

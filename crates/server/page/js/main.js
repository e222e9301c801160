// The address says what to show: the front page or, with `?game=ID#TOKEN`, a game.

import { Seat } from "./api.js";
import { find } from "./dom.js";
import { openGame } from "./game.js";
import { recall, remember } from "./memory.js";
import { openStart } from "./start.js";

function systemTheme() {
  if (matchMedia("(prefers-contrast: more)").matches) return "contrast";
  return matchMedia("(prefers-color-scheme: light)").matches ? "light" : "dark";
}

const themes = find("theme", HTMLSelectElement);
themes.value = document.documentElement.dataset.theme = recall("theme") ?? systemTheme();
themes.onchange = () => {
  document.documentElement.dataset.theme = themes.value;
  remember("theme", themes.value);
};

// Another seat's link differs only after the #, for which a browser loads nothing.
addEventListener("hashchange", () => location.reload());

const id = new URLSearchParams(location.search).get("game");
if (id) openGame(new Seat(id, location.hash.slice(1)));
else openStart();

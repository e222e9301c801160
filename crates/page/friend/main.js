// The address says what to show: the front page or, with `?game=ID#TOKEN`, a game.

import { Seat } from "./api.js";
import { openGame } from "./game.js";
import { FrontPage } from "./start.js";

// Another seat's link differs only after the #, for which a browser loads nothing.
addEventListener("hashchange", () => location.reload());

const id = new URLSearchParams(location.search).get("game");
if (id) openGame(new Seat(id, location.hash.slice(1)));
else new FrontPage().draw();

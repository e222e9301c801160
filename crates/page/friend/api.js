// Talking to the server, over a connection that may drop at any time, and without a word.

/** For an answer, at first. A slow network gets more each time that it was too little. */
const PATIENCE_MS = 2000;
const MOST_PATIENCE_MS = 16000;
const RETRY_MS = 500;

/** The server said no. The message says why. */
class Refusal extends Error {
  status = 0;
}

/**
 * Whether the same request may succeed later.
 * @param {unknown} error
 */
const isPassing = (error) => !(error instanceof Refusal) || [408, 429, 503].includes(error.status);

/** @param {unknown} error */
export const explain = (error) => (error instanceof Refusal ? error.message : "The server cannot be reached.");

/** @param {number} failures In a row. */
export const patienceAfter = (failures) => Math.min(PATIENCE_MS * (1 + (failures >> 1)), MOST_PATIENCE_MS);

/** @param {number} failures In a row. */
export const pause = (failures) =>
  new Promise((resolve) => setTimeout(resolve, RETRY_MS * Math.min(1 + failures / 4, 6)));

/**
 * @param {string} path
 * @param {{token?: string, body?: object, patience?: number, controller?: AbortController}} options
 */
export async function request(path, { token, body, patience = MOST_PATIENCE_MS, controller = new AbortController() }) {
  const headers = new Headers({ "content-type": "application/json" });
  if (token) headers.set("authorization", `Bearer ${encodeURIComponent(token)}`);
  const timer = setTimeout(() => controller.abort(), patience);
  try {
    const method = body ? "POST" : "GET";
    const response = await fetch(`api/${path}`, {
      method,
      headers,
      body: JSON.stringify(body),
      signal: controller.signal,
    });
    const answer = await response.json();
    if (!response.ok) throw Object.assign(new Refusal(answer.error), { status: response.status });
    return answer;
  } finally {
    clearTimeout(timer);
  }
}

/**
 * @param {object} options
 * @returns {Promise<Created>}
 */
export const createGame = (options) => request("games", { body: options });

/** One seat of a game or, with an empty token, a watcher's place. */
export class Seat {
  /**
   * @param {string} id
   * @param {string} token
   */
  constructor(id, token) {
    this.id = id;
    this.token = token;
    this.path = `games/${encodeURIComponent(id)}`;
  }

  get link() {
    const link = new URL(`./?game=${encodeURIComponent(this.id)}`, location.href);
    link.hash = this.token;
    return link.href;
  }

  /** @returns {Promise<{rows: string[]}>} */
  qrCode() {
    return request(`${this.path}/qr`, { token: this.token });
  }

  /**
   * Asks for the state, or sends a move or an action, until it is answered: the server knows a repeat.
   * @param {() => void} onSilence
   * @param {"moves" | "actions"} [route]
   * @param {object} [body]
   * @returns {Promise<State>}
   */
  async ask(onSilence, route, body) {
    for (let failures = 0; ; failures++) {
      try {
        const path = route ? `${this.path}/${route}` : this.path;
        return await request(path, { token: this.token, body, patience: patienceAfter(failures) });
      } catch (error) {
        if (!isPassing(error)) throw error;
        onSilence();
        await pause(failures);
      }
    }
  }
}

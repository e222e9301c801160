// Talking to the server, over a connection that may drop at any time.

const PATIENCE_MS = 8000;
/** The server answers a request that waits for news within 25 s. */
const POLL_PATIENCE_MS = 25000 + PATIENCE_MS;
const RETRY_MS = 1000;

/** The server said no, and its message says why. */
export class Refusal extends Error {
  /**
   * @param {string} message
   * @param {number} status
   */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/**
 * Whether the same request may succeed later.
 * @param {unknown} error
 */
const isPassing = (error) => !(error instanceof Refusal) || [408, 429].includes(error.status);

/** @param {unknown} error */
export function explain(error) {
  return error instanceof Refusal ? error.message : "The server cannot be reached.";
}

const pause = () => new Promise((resolve) => setTimeout(resolve, RETRY_MS));

/**
 * @param {string} path
 * @param {{token?: string, body?: object, signal?: AbortSignal}} options
 */
async function request(path, { token, body, signal }) {
  const headers = new Headers({ "content-type": "application/json" });
  if (token) headers.set("authorization", `Bearer ${encodeURIComponent(token)}`);
  const response = await fetch(`api/games${path}`, {
    method: body ? "POST" : "GET",
    headers,
    body: body && JSON.stringify(body),
    signal: signal ?? AbortSignal.timeout(PATIENCE_MS),
  });
  const answer = await response.json();
  if (!response.ok) throw new Refusal(answer.error, response.status);
  return answer;
}

/**
 * @param {object} options
 * @returns {Promise<Created>}
 */
export const createGame = (options) => request("", { body: options });

/** One seat of a game or, with an empty token, a watcher's place. */
export class Seat {
  #poll = new AbortController();

  /**
   * @param {string} id
   * @param {string} token
   */
  constructor(id, token) {
    this.id = id;
    this.token = token;
    this.path = `/${encodeURIComponent(id)}`;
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
   * Sends a move or an action until it is answered: the server knows a repeat.
   * @param {"moves" | "actions"} route
   * @param {object} body
   * @returns {Promise<State>}
   */
  async send(route, body) {
    for (;;) {
      try {
        return await request(`${this.path}/${route}`, { token: this.token, body });
      } catch (error) {
        if (!isPassing(error)) throw error;
        this.refresh();
        await pause();
      }
    }
  }

  /** Gives up waiting for news, and asks for the state as it is. */
  refresh() {
    this.#poll.abort("refresh");
  }

  /**
   * Reports every state from now on. It ends only with the refusal of a game or a token that the server does not know.
   * @param {(state: State) => void} onState
   * @param {(isConnected: boolean) => void} onConnection
   */
  async follow(onState, onConnection) {
    let state = null;
    for (;;) {
      try {
        state = await this.#stateAfter(state);
      } catch (error) {
        if (!isPassing(error)) throw error;
        state = null;
        if (this.#poll.signal.reason === "refresh") continue;
        onConnection(false);
        await pause();
        continue;
      }
      onConnection(true);
      onState(state);
    }
  }

  /**
   * @param {State | null} seen
   * @returns {Promise<State>}
   */
  async #stateAfter(seen) {
    const poll = (this.#poll = new AbortController());
    const timer = setTimeout(() => poll.abort(), seen ? POLL_PATIENCE_MS : PATIENCE_MS);
    const path = seen ? `${this.path}?after=${seen.version}` : this.path;
    try {
      return await request(path, { token: this.token, signal: poll.signal });
    } finally {
      clearTimeout(timer);
    }
  }
}

// Talking to the server, over a connection that may drop at any time.

const PATIENCE_MS = 8000;
/** The server answers a request that waits for news within 25 s. */
const POLL_PATIENCE_MS = 25000 + PATIENCE_MS;
const RETRY_MS = 1000;

/** The server said no. The message says why, and the cause is the status. */
class Refusal extends Error {}

/**
 * Whether the same request may succeed later.
 * @param {unknown} error
 */
const isPassing = (error) => !(error instanceof Refusal) || error.cause === 408 || error.cause === 429;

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
  if (!response.ok) throw new Refusal(answer.error, { cause: response.status });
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
    /** @type {State | null} */
    let state = null;
    for (;;) {
      const poll = (this.#poll = new AbortController());
      const timer = setTimeout(() => poll.abort(), state ? POLL_PATIENCE_MS : PATIENCE_MS);
      /** @type {string} */
      const path = state ? `${this.path}?after=${state.version}` : this.path;
      try {
        state = await request(path, { token: this.token, signal: poll.signal });
      } catch (error) {
        if (!isPassing(error)) throw error;
        state = null;
        if (poll.signal.reason === "refresh") continue;
      } finally {
        clearTimeout(timer);
      }
      onConnection(state !== null);
      if (state) onState(state);
      else await pause();
    }
  }
}

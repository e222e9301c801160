// A soft knock for each move.

/** @type {AudioContext | undefined} */
let audio;

// A browser lets a page make sound only once it has been touched.
for (const event of ["click", "keydown"]) {
  addEventListener(event, () => setTimeout(() => (audio ??= new AudioContext())), { once: true });
}

/** @param {View} view */
function countMoves({ board }) {
  if (board.type === "pieces") return board.content.rows.flat().filter((spot) => spot.stone).length;
  return board.content.rows.filter((row) => row.every((tile) => tile.letter && tile.mark)).length;
}

/**
 * A jump through the game is silent.
 * @param {View | undefined} before
 * @param {View} view
 */
export function soundMove(before, view) {
  const moves = before?.game === view.game ? countMoves(view) - countMoves(before) : 0;
  if (!audio || !view.sound || moves < 1 || moves > 2) return;
  audio.resume();
  const now = audio.currentTime;
  const [tone, volume] = [new OscillatorNode(audio), new GainNode(audio)];
  tone.frequency.setValueAtTime(countMoves(view) % 2 ? 520 : 430, now).exponentialRampToValueAtTime(180, now + 0.08);
  volume.gain.setValueAtTime(0.16, now).exponentialRampToValueAtTime(0.001, now + 0.09);
  tone.connect(volume).connect(audio.destination);
  tone.start(now);
  tone.stop(now + 0.1);
}

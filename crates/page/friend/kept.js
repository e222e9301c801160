// What this browser keeps of its games: the seats that it has, their invitations, and a move that is yet to be sent.

import { recall, recallAll, remember } from "../parts/memory.js";
import { Seat } from "./api.js";

/** @typedef {{id: string, token: string, visited: number, isOver: boolean}} KeptSeat */
/** @typedef {{move: string, step: number, version: number}} Move */

/** One site may have several servers. */
const SEATS = `seat.${new URL(".", location.href).pathname}`;

/** @param {Seat} seat */
const keyOf = ({ id, token }) => `${SEATS} ${id} ${token}`;

/**
 * @param {Seat} seat
 * @param {boolean} isOver
 */
export function keepSeat(seat, isOver, visited = Date.now()) {
  remember(keyOf(seat), JSON.stringify({ id: seat.id, token: seat.token, visited, isOver }));
}

/** @param {Seat} seat */
export const isKept = (seat) => recall(keyOf(seat)) !== null;

/** @param {Seat} seat */
export function forgetSeat(seat) {
  remember(`invitation.${seat.id}`, null);
  remember(keyOf(seat), null);
  keepMove(seat, null);
}

/** @returns {KeptSeat[]} The last visited first. */
export const keptSeats = () =>
  recallAll(`${SEATS} `)
    .map((text) => JSON.parse(text))
    .sort((a, b) => b.visited - a.visited);

/** @param {Seat} friends */
export const keepInvitation = (friends) => remember(`invitation.${friends.id}`, friends.token);

/**
 * The other seat, if this browser started the game.
 * @param {Seat} seat
 */
export function invitationOf({ id, token }) {
  const invited = recall(`invitation.${id}`);
  return invited && invited !== token ? new Seat(id, invited) : null;
}

/**
 * The host's own seat, if they have opened the link that was meant for their friend.
 * @param {Seat} seat
 */
export function hostOf({ id, token }) {
  const seats = keptSeats().filter((it) => it.id === id);
  const isMistake = recall(`invitation.${id}`) === token && seats.every((it) => it.token !== token);
  return isMistake && seats[0] ? new Seat(id, seats[0].token) : null;
}

/**
 * @param {Seat} seat
 * @param {Move | null} move
 */
export const keepMove = (seat, move) => remember(`move.${seat.id} ${seat.token}`, move && JSON.stringify(move));

/**
 * @param {Seat} seat
 * @returns {Move | null}
 */
export const keptMove = (seat) => JSON.parse(recall(`move.${seat.id} ${seat.token}`) ?? "null");

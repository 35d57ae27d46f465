// Joins the board widget to the app's `BoardView` and `Input`, for the play and analysis pages alike.

import { Board } from '../board/board.js';
import { button, dialog, form } from '../shell/controls.js';
import { h } from '../shell/dom.js';
import { announce } from '../shell/notices.js';
import { t } from '../shell/texts.js';

/** @import {Scene} from '../board/scene.js' */

/**
 * @typedef {'white' | 'black'} Side
 * @typedef {'russian' | 'international'} Variant
 * @typedef {{side: Side, king: boolean}} PieceView
 * @typedef {{from: number, to: number, route: number[], captured: number[], crowns: boolean, text: string}} MoveView
 * @typedef {object} BoardView
 * @property {Variant} variant
 * @property {number} size
 * @property {boolean} turned
 * @property {Side} turn
 * @property {string} fen
 * @property {{number: number, name: string, file: number, rank: number, piece: PieceView | null}[]} squares
 * @property {MoveView[]} moves
 * @property {number[]} path
 * @property {number[]} targets
 * @property {number[]} steps
 * @property {number[]} doomed
 * @property {MoveView[]} choices
 * @property {MoveView | null} last_move
 * @property {MoveView[]} arrows
 * @typedef {{pick: number} | {drag: [number, number]} | {text: string} | {choose: number} | 'cancel'} Input
 */

/** @param {Side} side */
export const otherSide = (side) => (side === 'white' ? 'black' : 'white');

/**
 * @param {BoardView} view
 * @param {number} number
 */
export const squareName = (view, number) => view.squares[number - 1].name.toLowerCase().replace(/^0/, '');

export class Table {
  /** @type {BoardView | undefined} */
  #view;
  /** @type {MoveView | undefined} The choice that the user is looking at. */
  #previewed;
  /** Where the last move ended, if a single click made it. */
  #sentTo = 0;
  #send;
  #redraw;

  /**
   * @param {(input: Input) => void} send
   * @param {() => void} redraw
   * @param {(square: number) => void} [thrownOff] a piece was dropped outside the dark squares
   */
  constructor(send, redraw, thrownOff = () => send('cancel')) {
    this.#send = send;
    this.#redraw = redraw;
    this.board = new Board({
      pick: (square) => {
        const path = this.#view?.path ?? [];
        // In mid-capture the piece is drawn where it has got to, and a click on it means nothing.
        if (path.length > 1 && path.at(-1) === this.#number(square)) return;
        send({ pick: this.#number(square) });
        this.#showAhead(this.#number(square));
      },
      drop: (from, to) => (to ? send({ drag: [this.#number(from), this.#number(to)] }) : thrownOff(this.#number(from))),
      cancel: () => send('cancel'),
    });
  }

  /**
   * The board, and the question which capture is meant while that is open.
   * @param {BoardView} view
   * @param {Partial<Scene>} [extra]
   */
  show(view, extra) {
    if (this.#view && this.#view.fen !== view.fen && view.last_move) announce(spokenMove(view, view.last_move));
    this.#view = view;
    const previewed = view.choices.find(({ text }) => text === this.#previewed?.text) ?? view.choices[0];
    const shown = previewed ? { ...view, arrows: [previewed], doomed: previewed.captured } : view;
    return [this.board.show({ ...scene(shown), ...(previewed ? {} : extra) }), previewed && this.#choices(view)];
  }

  /**
   * Starts a piece on its way if just one of the listed moves fits the click, so that the move waits for neither
   * the server nor its disk. The server's answer has the last word.
   * @param {number} clicked
   */
  #showAhead(clicked) {
    const view = /** @type {BoardView} */ (this.#view);
    const onward = view.moves.filter(({ route }) => view.path.length > 0 && view.path.every((square, index) => square === route[index]));
    const ending = onward.filter(({ to }) => to === clicked);
    // A click on the piece that has just gone by itself is often only habit.
    const starting = view.moves.filter(({ from }) => from === clicked && from !== this.#sentTo && view.path.length < 2);
    const [move, other] = ending.length > 0 ? ending : starting;
    if (!move || other) return;
    this.#sentTo = ending.length > 0 ? 0 : move.to;
    const landed = ending.length > 0 ? view.path.length - 1 : 0;
    this.board.sendAhead(move.route.slice(landed).map((number) => squareName(view, number)));
  }

  /** @param {BoardView} view */
  #choices(view) {
    const choice = (/** @type {MoveView} */ move, /** @type {number} */ index) => {
      const preview = () => {
        this.#previewed = move;
        this.#redraw();
      };
      return button(move.text, () => this.#send({ choose: index }), { onfocus: preview, onmouseenter: preview });
    };
    return dialog(t('web-which-move'), () => this.#send('cancel'), h('div.row.fill.aside', null, view.choices.map(choice)));
  }

  /** @param {string} name */
  #number(name) {
    const view = /** @type {BoardView} */ (this.#view);
    return view.squares.findIndex(({ number }) => squareName(view, number) === name) + 1;
  }
}

/**
 * The field that typed moves go to.
 * @param {string} label
 * @param {(input: Input) => void} send
 */
export function moveField(label, send) {
  const input = { name: 'text', id: 'typed', 'aria-label': label, placeholder: label, autocapitalize: 'off', spellcheck: 'false' };
  /** @type {Parameters<typeof form>[0]} */
  const submit = ({ text }, element) => {
    if (text.trim()) send({ text });
    element.reset();
  };
  return form(submit, { class: 'typed' }, h('input', input));
}

/**
 * @param {BoardView} view
 * @returns {Scene}
 */
function scene(view) {
  const name = (/** @type {number} */ number) => squareName(view, number);
  const [origin, reached] = [view.path[0], view.path.at(-1)];
  /** @type {Record<string, string[]>} */
  const destinations = {};
  for (const { from, to, route } of view.path.length > 1 ? [] : view.moves) {
    destinations[name(from)] = [...new Set([...(destinations[name(from)] ?? []), name(route[1]), name(to)])];
  }
  if (reached) destinations[name(reached)] = [...new Set([...view.steps, ...view.targets])].map(name);
  return {
    size: view.size,
    flipped: view.turned,
    squares: view.squares.map(({ number, file, rank }) => ({ name: name(number), row: view.size - 1 - rank, col: file })),
    pieces: view.squares.flatMap(({ number, piece }) => {
      const square = name(number === origin && reached ? reached : number);
      return piece ? [{ square, white: piece.side === 'white', king: piece.king }] : [];
    }),
    destinations,
    selected: reached ? name(reached) : null,
    trail: view.path.slice(0, -1).map(name),
    doomed: view.doomed.map(name),
    last: view.last_move?.route.map(name),
    arrows: view.arrows.map(({ route }, index) => ({ route: route.map(name), kind: index ? 'other' : 'best' })),
  };
}

/**
 * @param {BoardView} view
 * @param {MoveView} move
 */
function spokenMove(view, { from, to, captured, crowns }) {
  const name = (/** @type {number} */ number) => squareName(view, number);
  return [
    t('web-spoken-move', { side: t(`web-${otherSide(view.turn)}`), from: name(from), to: name(to) }),
    captured.length > 0 && t('web-spoken-capture', { squares: captured.map(name).join(', ') }),
    crowns && t('web-spoken-crowning'),
  ].filter(Boolean).join(', ');
}

// The pieces, which glide from one scene to the next.

import { pieceImage } from './drawing.js';
import { CELL } from './scene.js';

/** @import {Layout, Piece, Point, Scene} from './scene.js' */
/** @typedef {{piece: Piece, image: SVGImageElement}} Shown */

const SVG = 'http://www.w3.org/2000/svg';
const JUMP_MS = 190;
const FADE_MS = 160;
const stillness = matchMedia('(prefers-reduced-motion: reduce)');

/**
 * @param {Point} centre
 * @param {number} [scale]
 */
const transform = ({ x, y }, scale = 1) => `translate(${x}px, ${y}px) scale(${scale})`;

export class Pieces {
  element = document.createElementNS(SVG, 'g');
  /** @type {Map<string, Shown>} */
  #shown = new Map();
  /** @type {string | undefined} The square whose piece follows the hand. */
  #lifted;
  /** @type {string | undefined} Where the hand put it down: it need not glide there. */
  #dropped;

  /**
   * @param {Layout} layout
   * @param {Scene} scene
   * @param {boolean} animated
   */
  show(layout, scene, animated) {
    const gone = this.#shown;
    this.#shown = new Map();
    const arrived = scene.pieces.filter((piece) => {
      const there = gone.get(piece.square);
      if (there?.piece.white !== piece.white) return true;
      gone.delete(piece.square);
      this.#place(layout, piece, there.image);
      return false;
    });
    const glide = animated && !scene.editing && !stillness.matches;
    let travel = 0;
    for (const piece of arrived) {
      const origin = glide ? originOf(layout, piece, [...gone.values()], scene.last ?? []) : undefined;
      const image = this.#place(layout, piece, origin?.shown.image ?? newImage());
      this.element.append(image);
      if (origin) gone.delete(origin.shown.piece.square);
      if (origin && piece.square !== this.#dropped) travel = Math.max(travel, slide(layout, image, origin.route));
      else if (glide && !origin) image.animate({ opacity: [0, 1] }, FADE_MS);
    }
    for (const { image } of gone.values()) {
      if (!glide) image.remove();
      else image.animate({ opacity: 0 }, { duration: FADE_MS, delay: 0.8 * travel }).onfinish = () => image.remove();
    }
    this.#dropped = undefined;
  }

  /**
   * Carries the piece of `square` in the hand.
   * @param {string} square
   * @param {Point} point
   */
  carry(square, point) {
    const image = this.#shown.get(square)?.image;
    if (!image) return;
    if (this.#lifted !== square) this.element.append(image);
    this.#lifted = square;
    image.style.transform = transform(point, 1.14);
  }

  /**
   * Leaves the carried piece on `square`, or back at home, until the next scene decides.
   * @param {Layout} layout
   * @param {string} [square]
   */
  release(layout, square) {
    const shown = this.#shown.get(this.#lifted ?? '');
    if (shown) shown.image.style.transform = transform(layout.centre(square ?? shown.piece.square));
    this.#lifted = undefined;
    this.#dropped = square;
  }

  /**
   * @param {Layout} layout
   * @param {Piece} piece
   * @param {SVGImageElement} image
   */
  #place(layout, piece, image) {
    if (image.getAttribute('href') !== pieceImage(piece)) image.setAttribute('href', pieceImage(piece));
    if (piece.square !== this.#lifted) image.style.transform = transform(layout.centre(piece.square));
    this.#shown.set(piece.square, { piece, image });
    return image;
  }
}

function newImage() {
  const image = document.createElementNS(SVG, 'image');
  const box = { x: -CELL / 2, y: -CELL / 2, width: CELL, height: CELL };
  for (const [name, value] of Object.entries(box)) image.setAttribute(name, String(value));
  return image;
}

/**
 * Which vanished piece has become `piece`: the one on the last move's route, or else the nearest.
 * @param {Layout} layout
 * @param {Piece} piece
 * @param {Shown[]} gone
 * @param {string[]} last
 */
function originOf(layout, piece, gone, last) {
  const own = gone.filter((shown) => shown.piece.white === piece.white);
  const mover = last.at(-1) === piece.square && own.find((shown) => last.includes(shown.piece.square));
  if (mover) return { shown: mover, route: last.slice(last.indexOf(mover.piece.square)) };
  const to = layout.centre(piece.square);
  const distance = (/** @type {Shown} */ shown) => {
    const from = layout.centre(shown.piece.square);
    return Math.hypot(from.x - to.x, from.y - to.y);
  };
  const [nearest] = own.sort((a, b) => distance(a) - distance(b));
  return nearest && { shown: nearest, route: [nearest.piece.square, piece.square] };
}

/**
 * Moves jump by jump, and says how long that takes.
 * @param {Layout} layout
 * @param {SVGImageElement} image
 * @param {string[]} route
 */
function slide(layout, image, route) {
  const duration = JUMP_MS * (route.length - 1);
  const easing = 'cubic-bezier(0.25, 0.4, 0.3, 1)';
  image.animate(route.map((square) => ({ transform: transform(layout.centre(square)), easing })), duration);
  return duration;
}

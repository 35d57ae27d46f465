// The pieces, which glide from one scene to the next. They are HTML images, which a browser moves without repainting.

import { pieceImage } from './drawing.js';
import { CELL } from './scene.js';

/** @import {Layout, Piece, Point, Scene} from './scene.js' */
/** @typedef {{piece: Piece, image: HTMLImageElement}} Shown */

const JUMP_MS = 190;
const FADE_MS = 160;
const stillness = matchMedia('(prefers-reduced-motion: reduce)');

/**
 * @param {Point} centre
 * @param {number} [scale]
 */
const transform = ({ x, y }, scale = 1) => `translate(${(100 * x) / CELL - 50}%, ${(100 * y) / CELL - 50}%) scale(${scale})`;

export class Pieces {
  element = Object.assign(document.createElement('div'), { className: 'pieces', ariaHidden: 'true' });
  /** @type {Map<string, Shown>} */
  #shown = new Map();
  /** @type {string | undefined} The square whose piece follows the hand. */
  #lifted;
  /** @type {string | undefined} Where a piece was put ahead of the next scene: it need not glide there. */
  #dropped;
  /** When the piece that was sent ahead ends its glide. */
  #arrival = 0;

  /**
   * @param {Layout} layout
   * @param {Scene} scene
   * @param {boolean} animated
   */
  show(layout, scene, animated) {
    this.element.style.inset = layout.inset;
    this.element.style.setProperty('--files', String(layout.size));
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
    let travel = Math.max(0, this.#arrival - performance.now());
    for (const piece of arrived) {
      const origin = glide ? originOf(layout, piece, [...gone.values()], scene.last ?? []) : undefined;
      const image = this.#place(layout, piece, origin?.shown.image ?? this.element.appendChild(new Image()));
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
    image.style.zIndex = '1';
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
    this.#lifted = undefined;
    if (!shown) return;
    Object.assign(shown.image.style, { transform: transform(layout.centre(square ?? shown.piece.square)), zIndex: '' });
    this.#dropped = square;
  }

  /**
   * Sends a piece along `route` at once, and leaves it there until the next scene decides.
   * @param {Layout} layout
   * @param {string[]} route
   */
  sendAhead(layout, route) {
    const image = this.#shown.get(route[0])?.image;
    if (!image) return;
    this.#dropped = route[route.length - 1];
    image.style.transform = transform(layout.centre(this.#dropped));
    if (!stillness.matches) this.#arrival = performance.now() + slide(layout, image, route);
  }

  /**
   * @param {Layout} layout
   * @param {Piece} piece
   * @param {HTMLImageElement} image
   */
  #place(layout, piece, image) {
    if (image.getAttribute('src') !== pieceImage(piece)) image.setAttribute('src', pieceImage(piece));
    if (piece.square !== this.#lifted) image.style.transform = transform(layout.centre(piece.square));
    this.#shown.set(piece.square, { piece, image });
    return image;
  }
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
 * @param {HTMLImageElement} image
 * @param {string[]} route
 */
function slide(layout, image, route) {
  const duration = JUMP_MS * (route.length - 1);
  const easing = 'cubic-bezier(0.25, 0.4, 0.3, 1)';
  const glide = image.animate(route.map((square) => ({ transform: transform(layout.centre(square)), easing })), duration);
  image.classList.add('gliding');
  glide.onfinish = () => image.classList.remove('gliding');
  return duration;
}

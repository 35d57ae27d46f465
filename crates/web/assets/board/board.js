// The draughts board. It is handed the legal destinations and reports what the user pointed at.

import { h, render } from '../shell/dom.js';
import { t } from '../shell/texts.js';
import { cells, ground, overlay, tint, underlay } from './drawing.js';
import { Pieces } from './pieces.js';
import { CELL, Layout } from './scene.js';

/** @import {Arrow, Point, Scene} from './scene.js' */

/**
 * @typedef {object} Listener
 * @property {(square: string) => void} pick a click, a tap, Enter or the gamepad's button
 * @property {(from: string, to: string | undefined) => void} drop `to` is absent off the dark squares
 * @property {() => void} cancel
 * @typedef {{from: string, start: Point, over?: string, dragging: boolean, drawing: boolean}} Press
 */

/** How far a press must travel to become a drag. */
const DRAG_FROM = CELL / 6;

/** @type {Record<string, [right: number, down: number]>} */
const STEPS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-1, -1],
  PageUp: [1, -1],
  End: [-1, 1],
  PageDown: [1, 1],
};

export class Board {
  element = document.createElement('div');
  #listener;
  #pieces = new Pieces();
  /** @type {{scene: Scene, layout: Layout} | undefined} */
  #shown;
  /** @type {Press | undefined} */
  #press;
  /** @type {Arrow[]} Arrows drawn with the right button. */
  #drawn = [];
  #cursor = '';
  #ground = h('g');

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
    this.element.className = 'board';
  }

  /**
   * Shows a scene and gives the element to put on the page.
   * @param {Scene} scene
   */
  show(scene) {
    const before = this.#shown?.scene;
    const layout = new Layout(scene);
    this.#shown = { scene, layout };
    if (JSON.stringify(before?.pieces) !== JSON.stringify(scene.pieces)) this.#drawn = [];
    if (!layout.places.has(this.#cursor)) this.#cursor = layout.at(scene.size - 3, 2) ?? '';
    const sameGround = before?.size === scene.size && before.flipped === scene.flipped;
    if (!sameGround) this.#ground = h('g', null, ground(layout));
    this.#pieces.show(layout, scene, sameGround);
    this.#draw();
    return this.element;
  }

  /**
   * Shows a move without waiting for the scene that has it.
   * @param {string[]} route
   */
  sendAhead(route) {
    if (this.#shown) this.#pieces.sendAhead(this.#shown.layout, route);
  }

  /** Takes the keyboard, with the cursor in sight. */
  focus() {
    this.#grid.classList.add('steered');
    this.#grid.focus({ preventScroll: true });
  }

  /**
   * Moves the cursor.
   * @param {number} right
   * @param {number} down
   */
  step(right, down) {
    this.#cursor = this.#shown?.layout.neighbour(this.#cursor, right, down) ?? this.#cursor;
    this.focus();
    this.#draw();
  }

  /** Picks the square under the cursor. */
  pickCursor() {
    this.focus();
    this.#listener.pick(this.#cursor);
  }

  get #grid() {
    return /** @type {HTMLElement} */ (this.element.querySelector('[role=grid]'));
  }

  #draw() {
    if (!this.#shown) return;
    const { scene, layout } = this.#shown;
    const press = this.#press;
    const held = press && !press.drawing && press.from in scene.destinations ? press.from : scene.selected;
    const picture = { viewBox: layout.viewBox, 'aria-hidden': true };
    const grid = {
      role: 'grid',
      tabindex: 0,
      'aria-label': t('web-board'),
      'aria-activedescendant': `square-${this.#cursor}`,
      style: { inset: layout.inset },
      onkeydown: this.#onKey,
      onpointerdown: this.#onDown,
      onpointermove: this.#onMove,
      onpointerup: this.#onUp,
      onpointercancel: () => this.#endPress(),
      // The board takes the focus only from the keyboard, so a click leaves the page's arrow keys alone.
      onmousedown: (/** @type {Event} */ event) => event.preventDefault(),
      oncontextmenu: (/** @type {Event} */ event) => event.preventDefault(),
      // A screen reader's click comes with no pointer events.
      onclick: (/** @type {MouseEvent & {target: Element}} */ { detail, target }) => {
        if (detail === 0 && target.id) this.#listener.pick(target.id.replace('square-', ''));
      },
    };
    render(
      this.element,
      h('svg', picture, this.#ground),
      h('svg.moving', picture, underlay(layout, scene, held, press?.over)),
      this.#pieces.element,
      h('svg.moving', picture, h('g', null, overlay(layout, scene, this.#drawn)), tint(layout, 'cursor', this.#cursor, 4)),
      h('div', grid, cells(layout, scene)),
    );
  }

  #onKey = (/** @type {KeyboardEvent} */ event) => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key in STEPS) this.step(...STEPS[event.key]);
    else if (event.key === 'Enter' || event.key === ' ') this.pickCursor();
    else return;
    event.preventDefault();
    event.stopPropagation();
  };

  /**
   * @param {PointerEvent} event
   * @returns {Point}
   */
  #point({ clientX, clientY }) {
    const { left, top, width } = this.#grid.getBoundingClientRect();
    const scale = ((this.#shown?.layout.size ?? 0) * CELL) / width;
    return { x: (clientX - left) * scale, y: (clientY - top) * scale };
  }

  #onDown = (/** @type {PointerEvent} */ event) => {
    if (!event.isPrimary) return;
    const start = this.#point(event);
    const from = this.#shown?.layout.under(start);
    const drawing = event.button === 2;
    if (!drawing) this.#drawn = [];
    this.#grid.classList.remove('steered');
    this.#grid.blur();
    if (from) {
      this.#grid.setPointerCapture(event.pointerId);
      this.#press = { from, start, dragging: false, drawing };
      this.#cursor = from;
    } else this.#listener.cancel();
    this.#draw();
  };

  #onMove = (/** @type {PointerEvent} */ event) => {
    const press = this.#press;
    if (!press || press.drawing || !event.isPrimary || !this.#shown) return;
    const { scene, layout } = this.#shown;
    const point = this.#point(event);
    const occupied = scene.pieces.some(({ square }) => square === press.from);
    press.dragging ||= occupied && Math.hypot(point.x - press.start.x, point.y - press.start.y) > DRAG_FROM;
    if (!press.dragging) return;
    this.#pieces.carry(press.from, point);
    if (press.over === layout.under(point)) return;
    press.over = layout.under(point);
    this.#draw();
  };

  #onUp = (/** @type {PointerEvent} */ event) => {
    const press = this.#press;
    if (!press || !event.isPrimary || !this.#shown) return;
    const { scene, layout } = this.#shown;
    const { from } = press;
    const to = layout.under(this.#point(event));
    if (press.drawing) this.#toggleArrow(from, to);
    else if (press.dragging && to !== from) this.#listener.drop(from, to);
    else this.#listener.pick(from);
    const welcome = to && (scene.editing || scene.destinations[from]?.includes(to));
    this.#endPress(press.dragging && welcome ? to : undefined);
  };

  /** @param {string} [landing] */
  #endPress(landing) {
    if (this.#shown) this.#pieces.release(this.#shown.layout, landing);
    this.#press = undefined;
    this.#draw();
  }

  /**
   * @param {string} from
   * @param {string | undefined} to
   */
  #toggleArrow(from, to) {
    if (!to) return;
    const route = from === to ? [from] : [from, to];
    const others = this.#drawn.filter((arrow) => String(arrow.route) !== String(route));
    this.#drawn = others.length < this.#drawn.length ? others : [...others, { route, kind: 'own' }];
  }
}

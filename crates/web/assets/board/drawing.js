// The still parts of the picture: squares, names, marks and arrows.

import { h } from '../shell/dom.js';
import { t } from '../shell/texts.js';
import { CELL } from './scene.js';

/** @import {Arrow, Layout, Piece, Scene} from './scene.js' */

/** @param {Layout} layout */
export function ground(layout) {
  const side = layout.size * CELL;
  const dark = [...layout.places.values()].map(({ row, col }) => `M${col * CELL} ${row * CELL}h${CELL}v${CELL}h-${CELL}z`);
  return [
    h('rect.light', { width: side, height: side }),
    h('path.dark', { d: dark.join('') }),
    h('image.grain', { href: '/assets/art/grain.svg', width: side, height: side }),
    layout.numbered ? squareNumbers(layout) : edgeNames(layout),
  ];
}

/** @param {Layout} layout */
const squareNumbers = (layout) =>
  [...layout.places].map(([name, { row, col }]) => h('text.number', { x: col * CELL + 4, y: row * CELL + 17 }, name));

/** @param {Layout} layout */
function edgeNames(layout) {
  const outside = layout.margin / 2;
  return Array.from({ length: layout.size }, (_, index) => {
    const along = (index + 0.5) * CELL;
    const file = (layout.at(0, index) ?? layout.at(1, index))?.[0].toLowerCase();
    const rank = (layout.at(index, 0) ?? layout.at(index, 1))?.slice(1);
    return [
      h('text.edge', { x: along, y: layout.size * CELL + outside - 1 }, file),
      h('text.edge', { x: -outside, y: along }, rank),
    ];
  });
}

/**
 * @param {Layout} layout
 * @param {string} kind
 * @param {string} square
 * @param {number} [inset]
 */
export function tint(layout, kind, square, inset = 0) {
  const { x, y } = layout.centre(square);
  const half = CELL / 2 - inset;
  return h(`rect.${kind}`, { x: x - half, y: y - half, width: 2 * half, height: 2 * half, rx: 2 * inset });
}

/**
 * What lies under the pieces.
 * @param {Layout} layout
 * @param {Scene} scene
 * @param {string | null | undefined} held the piece that is selected or in the hand
 * @param {string | undefined} hovered
 */
export function underlay(layout, scene, held, hovered) {
  const targets = (held && scene.destinations[held]) || [];
  const last = scene.last ?? [];
  const circle = (/** @type {string} */ kind, /** @type {string} */ square, /** @type {number} */ r) => {
    const { x, y } = layout.centre(square);
    return h(`circle.${kind}`, { cx: x, cy: y + (kind === 'target' ? 0 : 1), r });
  };
  return [
    last.map((square, index) => tint(layout, index % (last.length - 1) ? 'passed' : 'last', square)),
    [...(scene.trail ?? []), ...(held ? [held] : [])].map((square) => tint(layout, 'selected', square)),
    hovered && targets.includes(hovered) && tint(layout, 'selected', hovered),
    !held && Object.keys(scene.destinations).map((square) => circle('movable', square, 46)),
    (scene.doomed ?? []).map((square) => circle('threatened', square, 46)),
    targets.map((square) => circle('target', square, 15)),
  ];
}

/**
 * What lies over the pieces.
 * @param {Layout} layout
 * @param {Scene} scene
 * @param {Arrow[]} drawn the user's own arrows
 */
export function overlay(layout, scene, drawn) {
  const at = (/** @type {string} */ square) => {
    const { x, y } = layout.centre(square);
    return `translate(${x} ${y})`;
  };
  const { badge } = scene;
  return [
    (scene.selected ? (scene.doomed ?? []) : []).map((square) =>
      h('g.doomed', { transform: at(square) }, h('circle', { r: 19, cy: -2 }), h('path', { d: 'M-8-10l16 16m0-16L-8 6' })),
    ),
    [...(scene.arrows ?? []), ...drawn].map((each) => arrow(layout, each)),
    badge &&
      h('g.badge', { class: badge.kind, transform: `${at(badge.square)} translate(31 -31)` }, h('circle', { r: 19 }), h('text', null, badge.text)),
  ];
}

/**
 * An arrow along a route, or a ring round a single square.
 * @param {Layout} layout
 * @param {Arrow} arrow
 */
function arrow(layout, { route, kind }) {
  const points = route.map((square) => layout.centre(square));
  const tip = points[points.length - 1];
  if (points.length === 1) return h('g.arrow', { class: kind }, h('circle', { cx: tip.x, cy: tip.y, r: 44 }));
  const before = points[points.length - 2];
  const angle = Math.atan2(tip.y - before.y, tip.x - before.x);
  const neck = { x: tip.x - 38 * Math.cos(angle), y: tip.y - 38 * Math.sin(angle) };
  return h(
    'g.arrow',
    { class: kind },
    h('polyline', { points: [...points.slice(0, -1), neck].map(({ x, y }) => `${x},${y}`).join(' ') }),
    h('path', { d: 'M0 0l-42 23v-46z', transform: `translate(${tip.x} ${tip.y}) rotate(${(angle * 180) / Math.PI})` }),
  );
}

/** @param {Pick<Piece, 'white' | 'king'>} piece */
export const pieceKind = ({ white, king }) => `${white ? 'white' : 'black'}-${king ? 'king' : 'man'}`;

/** @param {Pick<Piece, 'white' | 'king'>} piece */
export const pieceImage = (piece) => `/assets/art/${pieceKind(piece)}.svg`;

/**
 * The board as a table of named cells: what a screen reader meets instead of the picture.
 * @param {Layout} layout
 * @param {Scene} scene
 */
export function cells(layout, scene) {
  const targets = (scene.selected && scene.destinations[scene.selected]) || [];
  const cell = (/** @type {string | undefined} */ square) => {
    if (!square) return h('div', { role: 'none' });
    const piece = scene.pieces.find((each) => each.square === square);
    const movable = square in scene.destinations;
    const words = [
      square,
      t(`web-${piece ? pieceKind(piece) : 'empty-square'}`),
      movable && t('web-can-move'),
      targets.includes(square) && t('web-can-go-here'),
    ];
    return h('div', {
      role: 'gridcell',
      id: `square-${square}`,
      class: { grip: movable || Boolean(scene.editing && piece), aim: targets.includes(square) },
      'aria-label': words.filter(Boolean).join(', '),
      'aria-selected': square === scene.selected,
    });
  };
  const indices = Array.from({ length: layout.size }, (_, index) => index);
  return indices.map((row) => h('div', { role: 'row' }, indices.map((col) => cell(layout.at(row, col)))));
}

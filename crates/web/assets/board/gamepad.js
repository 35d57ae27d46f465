// A gamepad steers the board. In a dialog, or after Start, it walks the buttons instead.

/** @import {Board} from './board.js' */

/** Button numbers of the standard mapping. */
const BUTTONS = { pick: 0, cancel: 1, extra: 2, flip: 3, back: 4, forward: 5, start: 9, up: 12, down: 13, left: 14, right: 15 };
const TILT = 0.5;
const FIRST_REPEAT_MS = 380;
const REPEAT_MS = 140;

/** @typedef {Record<'cancel' | 'extra' | 'flip' | 'back' | 'forward', () => void>} Commands */

/**
 * @param {Board} board
 * @param {Commands} commands
 */
export function listenToGamepad(board, commands) {
  /** @type {string[]} */
  let held = [];
  let heading = '0,0';
  let repeatAt = 0;
  let polling = false;
  /** @param {number} now */
  const poll = (now) => {
    const pad = navigator.getGamepads().find(Boolean);
    polling = Boolean(pad);
    if (!pad) return;
    const down = Object.entries(BUTTONS).flatMap(([name, index]) => (pad.buttons[index]?.pressed ? [name] : []));
    const direction = [axis(pad.axes[0], down, 'left', 'right'), axis(pad.axes[1], down, 'up', 'down')];
    const turned = String(direction) !== heading;
    heading = String(direction);
    if (heading !== '0,0' && (turned || now >= repeatAt)) {
      repeatAt = now + (turned ? FIRST_REPEAT_MS : REPEAT_MS);
      if (onButtons()) walk(direction[0] || direction[1]);
      else board.step(direction[0], direction[1]);
    }
    for (const name of down) if (!held.includes(name)) obey(name, board, commands);
    held = down;
    requestAnimationFrame(poll);
  };
  // Nothing is polled until a pad is there.
  addEventListener('gamepadconnected', () => polling || poll(performance.now()));
}

/**
 * @param {number | undefined} stick
 * @param {string[]} down
 * @param {string} less
 * @param {string} more
 */
function axis(stick = 0, down, less, more) {
  return Number(stick > TILT || down.includes(more)) - Number(stick < -TILT || down.includes(less));
}

const openDialog = () => [...document.querySelectorAll('dialog[open]')].at(-1);
const onButtons = () => Boolean(openDialog() ?? document.activeElement?.matches('.walked, .question button'));

/** @param {number} step */
function walk(step) {
  const within = openDialog() ?? document.querySelector('main');
  const stops = /** @type {HTMLElement[]} */ ([...(within?.querySelectorAll('button:enabled, [role=switch]') ?? [])]);
  const from = stops.findIndex((stop) => stop === document.activeElement);
  const next = stops.at((from + step) % stops.length);
  next?.classList.add('walked');
  next?.addEventListener('blur', () => next.classList.remove('walked'), { once: true });
  next?.focus();
}

/**
 * @param {string} name
 * @param {Board} board
 * @param {Commands} commands
 */
function obey(name, board, commands) {
  const dialog = openDialog();
  if (name === 'pick') {
    if (onButtons()) /** @type {HTMLElement} */ (document.activeElement).click();
    else board.pickCursor();
  } else if (dialog) {
    if (name === 'cancel') dialog.dispatchEvent(new Event('cancel'));
  } else if (onButtons() && (name === 'start' || name === 'cancel')) board.focus();
  else if (name === 'start') walk(1);
  else commands[/** @type {keyof Commands} */ (name)]?.();
}

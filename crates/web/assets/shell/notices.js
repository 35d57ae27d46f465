import { byId, h, render } from './dom.js';

const SECONDS_SHOWN = { info: 4, error: 9 };
const MOST_SHOWN = 3;

/** @type {{text: string, kind: 'info' | 'error'}[]} */
let shown = [];

/**
 * Shows a passing message.
 * @param {string} text
 * @param {'info' | 'error'} [kind]
 */
export function notify(text, kind = 'info') {
  const notice = { text, kind };
  const dismiss = () => show(shown.filter((other) => other !== notice));
  show([...shown.filter((other) => other.text !== text), notice].slice(-MOST_SHOWN));
  setTimeout(dismiss, 1000 * SECONDS_SHOWN[kind]);
}

/** @param {typeof shown} notices */
function show(notices) {
  const list = byId('notices');
  const added = notices.some((notice) => !shown.includes(notice));
  shown = notices;
  // Opening it anew lifts it above any dialog that was opened since.
  if (added) list.togglePopover(false);
  list.togglePopover(true);
  render(list, shown.map(({ text, kind }) => h('p.notice', { key: text, class: kind, onclick: () => show([]) }, text)));
}

/**
 * Says something to screen readers only.
 * @param {string} text
 */
export function announce(text) {
  const region = byId('announcements');
  const line = document.createElement('p');
  line.textContent = text;
  region.append(line);
  if (region.childElementCount > MOST_SHOWN) region.firstChild?.remove();
}

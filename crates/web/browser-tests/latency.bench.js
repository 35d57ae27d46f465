// How long a move takes to appear while engines are thinking: `npm run bench`.

import assert from 'node:assert/strict';
import { availableParallelism } from 'node:os';
import { click, newGame, startLongThought } from './support/draughts.js';
import { browserTest, press } from './support/harness.js';

const MOVES = 100;
const ANIMATED = { reducedMotion: 'no-preference' };

/** Records the time from each release of the button to the end of the frame that moves the piece, and of the one that lists it on d4. */
function watchMoves() {
  window.delays = { 'the piece moves': [], 'the server confirms': [] };
  let released = 0;
  addEventListener('pointerup', (event) => (released = event.timeStamp), true);
  const afterFrame = (delays) => {
    const painted = new MessageChannel();
    painted.port1.onmessage = () => delays.push(performance.now() - released);
    requestAnimationFrame(() => painted.port2.postMessage(null));
  };
  const whenever = (holds, element, attribute, delays) => {
    let held = false;
    new MutationObserver(() => {
      if (holds() && !held) afterFrame(delays);
      held = holds();
    }).observe(element, { subtree: true, childList: true, attributeFilter: [attribute] });
  };
  const [pieces, target] = [document.querySelector('.pieces'), document.getElementById('square-d4')];
  const isOnD4 = (piece) => piece.style.transform.startsWith('translate(300%, 400%)');
  whenever(() => [...pieces.children].some(isOnD4), pieces, 'style', window.delays['the piece moves']);
  whenever(() => target.ariaLabel.includes('white man'), target, 'aria-label', window.delays['the server confirms']);
}

async function measure(page, what, undo) {
  await page.evaluate(watchMoves);
  for (let move = 1; move <= MOVES; move += 1) {
    await click(page, 'c3', 'd4');
    await page.waitForFunction((count) => Object.values(window.delays).every(({ length }) => length === count), move);
    await press(page, undo);
  }
  for (const [stage, delays] of Object.entries(await page.evaluate(() => window.delays))) {
    assert.equal(delays.length, MOVES);
    const at = (share) => delays.toSorted((a, b) => a - b)[Math.ceil(share * MOVES) - 1].toFixed(0);
    console.log(`${what}, ${stage}: median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms, worst ${at(1)} ms`);
  }
}

browserTest('a move appears while an engine thinks on every core', async ({ open }) => {
  for (let core = 0; core < availableParallelism(); core += 1) await startLongThought(await open('/play', ANIMATED));
  const page = await open('/play', ANIMATED);
  await newGame(page);
  await measure(page, 'play', 'Take back');
});

browserTest('a move appears while its own page is analysing', async ({ open }) => {
  await measure(await open('/analysis', ANIMATED), 'analysis', 'Previous move');
});

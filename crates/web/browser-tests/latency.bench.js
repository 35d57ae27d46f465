// How long a move takes to appear while engines are thinking: `npm run bench`.

import assert from 'node:assert/strict';
import { availableParallelism } from 'node:os';
import { click, newGame, startLongThought } from './support/draughts.js';
import { browserTest, press } from './support/harness.js';

const MOVES = 100;

/** Records the time from each release of the button to the end of the frame that shows the move on d4. */
function watchMoves() {
  window.delays = [];
  let released = 0;
  addEventListener('pointerup', (event) => (released = event.timeStamp), true);
  const target = document.getElementById('square-d4');
  const framePainted = new MessageChannel();
  framePainted.port1.onmessage = () => window.delays.push(performance.now() - released);
  new MutationObserver(() => {
    if (target.ariaLabel.includes('white man')) requestAnimationFrame(() => framePainted.port2.postMessage(null));
  }).observe(target, { attributeFilter: ['aria-label'] });
}

async function measure(page, what, undo) {
  await page.evaluate(watchMoves);
  for (let move = 1; move <= MOVES; move += 1) {
    await click(page, 'c3', 'd4');
    await page.waitForFunction((count) => window.delays.length >= count, move);
    await press(page, undo);
  }
  const delays = (await page.evaluate(() => window.delays)).sort((a, b) => a - b);
  assert(delays.length >= MOVES);
  const at = (share) => delays[Math.ceil(share * delays.length) - 1].toFixed(0);
  console.log(`${what}: median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms, worst ${at(1)} ms`);
}

browserTest('a move appears while an engine thinks on every core', async ({ open }) => {
  for (let core = 0; core < availableParallelism(); core += 1) await startLongThought(await open('/play'));
  const page = await open('/play');
  await newGame(page);
  await measure(page, 'play', 'Take back');
});

browserTest('a move appears while its own page is analysing', async ({ open }) => {
  await measure(await open('/analysis'), 'analysis', 'Previous move');
});

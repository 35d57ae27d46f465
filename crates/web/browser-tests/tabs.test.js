import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { movesMade, newGame, startLongThought, type } from './support/draughts.js';
import { browserTest, press, settled } from './support/harness.js';

async function until(what, condition) {
  for (const deadline = Date.now() + 120_000; !(await condition()); await setTimeout(20)) assert(Date.now() < deadline, what);
}

browserTest('two tabs keep their own games through a reload and a killed server', async ({ open, server }) => {
  const first = await open('/play');
  await newGame(first);
  await type(first, 'cd4');
  const second = await first.context().newPage();
  await second.goto(first.url());
  await newGame(await settled(second), { game: /^International/ });
  await type(second, '32-28');

  await first.reload();
  await type(await settled(first), 'ba5');
  await server.kill();
  for (const tab of [first, second]) await tab.getByText('Doska is not answering').waitFor();
  await server.start();
  await type(await settled(second), '19-23');
  assert.deepEqual(await movesMade(await settled(first)), ['C3-D4', 'B6-A5']);
  assert.deepEqual(await movesMade(second), ['32-28', '19-23']);
});

browserTest('the game of a closed tab is offered in the next one', async ({ open, server }) => {
  const closed = await open('/play');
  await newGame(closed);
  await type(closed, 'ab4');
  await closed.close();
  await server.kill();
  await server.start();
  const page = await press(await open('/play'), 'Yes');
  assert.deepEqual(await movesMade(page), ['A3-B4']);
});

if (process.platform === 'linux') {
  browserTest('a closed tab stops its engine', async ({ open, server }) => {
    const threads = () => readdirSync(`/proc/${server.process.pid}/task`).length;
    const page = await open('/');
    const idle = threads();
    await page.getByRole('navigation').getByRole('link', { name: 'Play' }).click();
    await startLongThought(await settled(page));
    await until('the engine starts', () => threads() >= idle + 2);
    await page.close();
    await until('the engine stops', () => threads() === idle);
  });
}

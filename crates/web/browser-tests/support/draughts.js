// Handling the draughts board as a player does.

import { paste, press, settled } from './harness.js';

export const square = (page, name) => page.locator(`#square-${name}`);

/** The squares whose spoken label contains `words`. */
export const squaresWith = (page, words) =>
  page.locator(`[role=gridcell][aria-label*="${words}"]`).evaluateAll((cells) => cells.map(({ id }) => id.slice(7)).sort());

export async function click(page, ...squares) {
  for (const name of squares) {
    await square(page, name).click();
    await settled(page);
  }
}

export async function centre(page, name) {
  const { x, y, width, height } = await square(page, name).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** `to` is a square or a point. */
export async function drag(page, from, to) {
  const [start, end] = [await centre(page, from), typeof to === 'string' ? await centre(page, to) : to];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y, { steps: 3 });
  await page.mouse.up();
  await settled(page);
}

/** Types each move with no field chosen first. */
export async function type(page, ...moves) {
  for (const move of moves) {
    await page.keyboard.type(`${move}\n`);
    await settled(page);
  }
}

export const movesMade = (page) => page.locator('.moves li span:not(.move-number)').allTextContents().then((all) => all.filter(Boolean));

export async function newGame(page, { game = /^Russian/, level = 1, players = 'Two players' } = {}) {
  await press(page, 'New game');
  for (const choice of [game, String(level), players]) await press(page, choice);
}

/** Goes on from a position, with the same players. */
export async function setUp(page, fen) {
  await paste(page, fen);
  await press(page, 'Play from here');
}

/** Makes the computer think for ten minutes over its first move. */
export async function startLongThought(page) {
  await newGame(page, { game: /^International/, level: 5 });
  await setUp(page, 'W:W27,28,32,33,35,37,38,40,42,43,45,48:B3,6,8,9,12,13,14,16,18,19,21,24');
  await press(page, 'Opponent');
  await page.getByRole('spinbutton').fill('600');
  await press(page, 'Black');
  await page.getByText('The computer is thinking…').waitFor();
}

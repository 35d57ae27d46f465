// What the server sends the tour page. Squares are names, such as "b3".

/**
 * @typedef {'manual' | 'search' | 'jet' | 'path'} Mode
 * @typedef {{square: string, onward: number | null}} Candidate
 * @typedef {{call: string, kind: 'visit' | 'look' | 'dead_end' | 'take_back', fresh: boolean}} TraceLine
 * @typedef {{start: string, steps: number, backtracks: number, result: 'found' | 'built' | 'none'}} Attempt
 * @typedef {{board: string, start: string, closed: boolean}} PictureRequest
 * @typedef {{request: PictureRequest, svg: string | null, caption: string}} Picture
 * @typedef {(action: unknown) => void} Send
 */

/**
 * @typedef {object} View
 * @property {Mode} mode
 * @property {{width: number, height: number}} board
 * @property {string[]} files
 * @property {string[]} path
 * @property {Candidate[]} candidates
 * @property {string[]} abandoned
 * @property {string | null} fork
 * @property {{text: string, tone: 'plain' | 'success' | 'trouble'}} status
 * @property {string} remark
 * @property {boolean} running
 * @property {boolean} paused
 * @property {boolean} auto
 * @property {boolean} hint
 * @property {'backtrack' | 'warnsdorff'} method
 * @property {number} speed
 * @property {number[]} speeds
 * @property {number} steps
 * @property {number} backtracks
 * @property {TraceLine[]} trace
 * @property {Attempt[]} attempts
 * @property {string[]} tour
 * @property {string | null} saved
 * @property {Picture | null} picture
 * @property {string} help
 */

export {};

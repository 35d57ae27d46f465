// The shape of `doska_app::chess::View`.

/**
 * @typedef {'white' | 'black'} Side
 * @typedef {'king' | 'queen' | 'rook' | 'bishop' | 'knight' | 'pawn'} Role
 * @typedef {{side: Side, role: Role}} Piece
 * @typedef {{from: string, to: string, pin: boolean}} Line
 */

/**
 * @typedef {object} Cell
 * @property {string} square
 * @property {boolean} dark
 * @property {Piece | null} piece
 * @property {number | null} count
 * @property {'selected' | 'move' | 'capture' | 'forbidden' | null} mark
 * @property {boolean} pinned
 * @property {boolean} alarm
 * @property {string} label
 */

/**
 * @typedef {object} View
 * @property {Cell[]} cells
 * @property {Line[]} lines
 * @property {Side} side
 * @property {boolean} promotion_as_one
 * @property {string | null} answer
 * @property {number} total
 * @property {string} status
 * @property {string[]} warnings
 * @property {string | null} refusal
 * @property {{square: string, piece: Piece, count: number, label: string}[]} pieces
 * @property {{square: string, title: string, moves: string, reasons: string[]} | null} selection
 * @property {string} diagram
 * @property {string} fen
 * @property {boolean} can_undo
 */

export {};

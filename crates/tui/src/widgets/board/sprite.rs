//! Round pieces out of block characters, at any size: each cell takes the character that fits its part best.

use ratatui::layout::Size;

/// What a point of a square shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ink {
    Square,
    Body,
    /// The ring turned into the top of a man.
    Groove,
    Crown,
}

const INKS: [Ink; 4] = [Ink::Square, Ink::Body, Ink::Groove, Ink::Crown];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Glyph {
    pub(super) symbol: char,
    pub(super) front: Ink,
    pub(super) back: Ink,
}

/// The cells of one square, row by row.
pub(super) type Sprite = Vec<Glyph>;

#[derive(Default)]
pub(super) struct Sprites {
    size: Size,
    pub(super) man: Sprite,
    pub(super) king: Sprite,
    /// Marks a square that a piece can go to.
    pub(super) dot: Sprite,
    /// A piece in quarter blocks, which need no second colour.
    pub(super) silhouette: Sprite,
}

const RADIUS: f32 = 0.43;
const GROOVE: std::ops::Range<f32> = 0.2..0.29;
pub(super) const SMALL_CROWN: &str = "▐▟▙▌";
/// Below this many rows a groove or a drawn crown would be a smudge.
pub(super) const DETAILED: u16 = 4;

impl Sprites {
    pub(super) fn resize(&mut self, size: Size) {
        if self.size == size {
            return;
        }
        let disc =
            |radius: f32| move |x: f32, y: f32| if x.hypot(y) < radius { Ink::Body } else { Ink::Square };
        let (piece, detailed) = (disc(RADIUS), size.height >= DETAILED);
        let man = |x: f32, y| {
            if size.height > DETAILED && GROOVE.contains(&x.hypot(y)) { Ink::Groove } else { piece(x, y) }
        };
        let king = |x, y| if detailed && in_crown(x, y) { Ink::Crown } else { piece(x, y) };
        let shapes: Vec<_> = quarters().chain(eighths()).collect();
        *self = Sprites {
            size,
            man: trace(size, &shapes, man),
            king: trace(size, &shapes, king),
            dot: trace(size, &shapes, disc(0.19)),
            silhouette: trace(size, &shapes[..QUARTERS.len()], disc(0.46)),
        };
        if size.height == 2 {
            // Eight cells are too few for fitting to find the roundest shape.
            let glyph = |symbol, front, back| Glyph { symbol, front, back };
            let [left, right, low_left, low_right] =
                ['▗', '▖', '▝', '▘'].map(|c| glyph(c, Ink::Body, Ink::Square));
            let (top, bottom) = (glyph('▆', Ink::Body, Ink::Square), glyph('▂', Ink::Square, Ink::Body));
            self.man = vec![left, top, top, right, low_left, bottom, bottom, low_right];
            self.king.clone_from(&self.man);
            self.king.splice(..4, SMALL_CROWN.chars().map(|symbol| glyph(symbol, Ink::Crown, Ink::Square)));
            self.dot[1..3].fill(glyph('▃', Ink::Body, Ink::Square));
            self.dot[5..7].fill(glyph('▅', Ink::Square, Ink::Body));
        }
    }
}

/// Three points on a band; `y` grows downwards.
fn in_crown(x: f32, y: f32) -> bool {
    const HALF_WIDTH: f32 = 0.25;
    let from_a_point = x.abs().min(HALF_WIDTH - x.abs());
    x.abs() < HALF_WIDTH && y < 0.19 && y > -0.25 + 2.2 * from_a_point
}

/// A character, and the points that it covers on a grid of 8×8.
type Shape = (char, u64);

fn mask(covers: impl Fn(u32, u32) -> bool) -> u64 {
    (0..64).filter(|point| covers(point % 8, point / 8)).fold(0, |mask, point| mask | 1 << point)
}

/// In the order of their bits: upper left, upper right, lower left, lower right.
pub(super) const QUARTERS: [char; 16] =
    [' ', '▘', '▝', '▀', '▖', '▌', '▞', '▛', '▗', '▚', '▐', '▜', '▄', '▙', '▟', '█'];

fn quarters() -> impl Iterator<Item = Shape> {
    (0..)
        .zip(QUARTERS)
        .map(|(bits, symbol): (u32, _)| (symbol, mask(|x, y| bits >> (x / 4 + y / 4 * 2) & 1 == 1)))
}

fn eighths() -> impl Iterator<Item = Shape> {
    let lower = (1..).zip("▁▂▃▄▅▆▇".chars()).map(|(rows, symbol)| (symbol, mask(|_, y| y + rows >= 8)));
    let left = (1..).zip("▏▎▍▌▋▊▉".chars()).map(|(columns, symbol)| (symbol, mask(|x, _| x < columns)));
    lower.chain(left)
}

/// Draws `picture`, a function of the distance from the middle of the square, in square widths.
fn trace(size: Size, shapes: &[Shape], picture: impl Fn(f32, f32) -> Ink) -> Sprite {
    let offset = |cell: u16, point: u32, cells: u16| {
        (f32::from(cell) + (point as f32 + 0.5) / 8.0) / f32::from(cells) - 0.5
    };
    let cell = |index: u16| {
        let (column, row) = (index % size.width, index / size.width);
        let ink_at = |x, y| picture(offset(column, x, size.width), offset(row, y, size.height));
        best_glyph(shapes, INKS.map(|ink| (ink, mask(|x, y| ink_at(x, y) == ink))))
    };
    (0..size.width * size.height).map(cell).collect()
}

fn best_glyph(shapes: &[Shape], inks: [(Ink, u64); 4]) -> Glyph {
    let commonest = |within: u64| {
        let counts = inks.map(|(ink, points)| ((points & within).count_ones(), ink));
        counts.into_iter().max_by_key(|(count, _)| *count).unwrap_or((0, Ink::Square))
    };
    let fits = shapes.iter().map(|&(symbol, covered)| {
        let ((in_front, front), (behind, back)) = (commonest(covered), commonest(!covered));
        (in_front + behind, Glyph { symbol, front, back })
    });
    // Of equal fits the first is kept, so that a cell of one ink is a space.
    let blank = Glyph { symbol: ' ', front: Ink::Square, back: Ink::Square };
    fits.rev().max_by_key(|(matching, _)| *matching).map_or(blank, |(_, glyph)| glyph)
}

//! Counts the moves of all pieces at once, with no loop over pieces and so no mispredicted branch.
//!
//! The four lanes are the four axes: rank, rising diagonal, file, falling diagonal. A number for
//! each of the 64 squares is kept as one set of squares per binary digit, and added digit by digit.

use std::arch::x86_64::_pext_u64;

use super::lanes::{Lanes, bytes_from_digits};
use super::{Counts, Promotion};
use crate::square::{FILE_A, FILE_H, Squares, first, rank};
use crate::{Position, Role, Side, attacks};

const FILES_AB: Squares = FILE_A | FILE_A << 1;
const FILES_GH: Squares = FILE_H | FILE_H >> 1;
/// One register holds this many counts.
const MAX_PIECES: u32 = 32;

#[inline]
pub(super) fn is_available() -> bool {
    is_x86_feature_detected!("avx2") && is_x86_feature_detected!("bmi2") && is_x86_feature_detected!("popcnt")
}

/// One way along each of the four axes: `DOWN` the diagram, in reading order, or up it.
struct Rays<const DOWN: bool> {
    /// The squares that a ray enters after passing over 1, 2 and 4 empty squares.
    open: [Lanes; 3],
}

impl<const DOWN: bool> Rays<DOWN> {
    #[inline]
    #[target_feature(enable = "avx2")]
    fn new(empty: Lanes) -> Self {
        let one = Self::step(empty);
        let two = one & Self::shift(one, 1);
        Self { open: [one, two, two & Self::shift(two, 2)] }
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    fn shift(set: Lanes, steps: u64) -> Lanes {
        let bits = Lanes::new([steps, 7 * steps, 8 * steps, 9 * steps]);
        if DOWN { set << bits } else { set >> bits }
    }

    /// A king's step, without wrapping round the edge.
    #[inline]
    #[target_feature(enable = "avx2")]
    fn step(set: Lanes) -> Lanes {
        let wrapped = if DOWN { [FILE_A, FILE_H, 0, FILE_A] } else { [FILE_H, FILE_A, 0, FILE_H] };
        Self::shift(set, 1) & !Lanes::new(wrapped)
    }

    /// Four of the knight's eight leaps.
    #[inline]
    #[target_feature(enable = "avx2")]
    fn leap(set: Lanes) -> Lanes {
        let bits = Lanes::new([6, 10, 15, 17]);
        if DOWN {
            set << bits & !Lanes::new([FILES_GH, FILES_AB, FILE_H, FILE_A])
        } else {
            set >> bits & !Lanes::new([FILES_AB, FILES_GH, FILE_A, FILE_H])
        }
    }

    /// Moves `set` on by 2^`power` steps, each of which must leave an empty square.
    #[inline]
    #[target_feature(enable = "avx2")]
    fn glide(&self, set: Lanes, power: usize) -> Lanes {
        Self::shift(set, 1 << power) & self.open[power]
    }

    /// What sliders on `from` attack.
    #[inline]
    #[target_feature(enable = "avx2")]
    fn attacks(&self, from: Lanes) -> Lanes {
        let one = Self::step(from);
        let two = one | self.glide(one, 0);
        let four = two | self.glide(two, 1);
        four | self.glide(four, 2)
    }

    /// For every square, how many `targets` a slider there reaches by going against these rays.
    ///
    /// Whoever can go k steps can also go fewer. So the count's lowest digit is the parity of all
    /// the possible distances, the next that of the even ones, and the last that of the fourth.
    #[inline]
    #[target_feature(enable = "avx2")]
    fn slider_moves(&self, targets: Lanes) -> [Lanes; 3] {
        let one = Self::step(targets);
        let one_five = one ^ self.glide(one, 2);
        let three_seven = self.glide(one_five, 1);
        let odd = one_five ^ three_seven;
        let even = self.glide(odd, 0);
        [odd ^ even, even, self.glide(three_seven, 0)]
    }

    /// The squares from which a pawn going against these rays has a short move, and a long one.
    #[inline]
    #[target_feature(enable = "avx2")]
    fn pawn_moves(&self, targets: Lanes) -> [Lanes; 2] {
        let onto_empty = self.open[0];
        let short =
            Self::step(targets) & (onto_empty ^ Lanes::new([0, !0, 0, !0])) & Lanes::new([0, !0, !0, !0]);
        let home = rank(if DOWN { 2 } else { 7 });
        [short, self.glide(onto_empty, 0) & Lanes::new([0, 0, home, 0])]
    }
}

/// Adds two numbers for every square: the digits of the sum, and the carry out of the last.
#[inline(always)]
fn add<const DIGITS: usize>(left: [Lanes; DIGITS], right: [Lanes; DIGITS]) -> ([Lanes; DIGITS], Lanes) {
    let mut sum = left;
    sum[0] = left[0] ^ right[0];
    let mut carry = left[0] & right[0];
    for digit in 1..DIGITS {
        let either = left[digit] ^ right[digit];
        sum[digit] = either ^ carry;
        carry = left[digit] & right[digit] | either & carry;
    }
    (sum, carry)
}

/// A position seen along its axes.
struct Axes<'a> {
    position: &'a Position,
    down: Rays<true>,
    up: Rays<false>,
    /// The pieces of both sides that slide along each axis.
    sliders: Lanes,
    /// The squares that hold neither our piece nor a king.
    targets: Squares,
}

impl<'a> Axes<'a> {
    #[inline]
    #[target_feature(enable = "avx2")]
    fn new(position: &'a Position) -> Self {
        let empty = Lanes::all(!position.occupied());
        let (straight, diagonal) = (position.straight_sliders(), position.diagonal_sliders());
        Self {
            position,
            down: Rays::new(empty),
            up: Rays::new(empty),
            sliders: Lanes::new([straight, diagonal, straight, diagonal]),
            targets: !(position.ours | position.all(Role::King)),
        }
    }

    /// Everything that the enemy attacks, and the pieces pinned along each axis.
    #[inline]
    #[target_feature(enable = "avx2")]
    fn attacked_and_pinned(&self) -> (Squares, Lanes) {
        let position = self.position;
        let sliders = self.sliders & Lanes::all(position.theirs);
        let (down, up) = (self.down.attacks(sliders), self.up.attacks(sliders));
        let king = Lanes::all(position.our(Role::King));
        let pinned = down & self.up.attacks(king) | up & self.down.attacks(king);

        let knights = Lanes::all(position.their(Role::Knight));
        let kings = Lanes::all(position.their(Role::King));
        let leaps = Rays::<true>::leap(knights) | Rays::<false>::leap(knights);
        let steps = Rays::<true>::step(kings) | Rays::<false>::step(kings);
        let pawns = attacks::pawns(position.their(Role::Pawn), !position.side);
        ((down | up | leaps | steps).union().first() | pawns, pinned)
    }

    /// How many moves each piece but the king has along each axis.
    #[inline]
    #[target_feature(enable = "avx2")]
    fn moves(&self, pinned: Lanes, promotion: Promotion) -> [Lanes; 3] {
        let position = self.position;
        let targets = Lanes::all(self.targets);
        let unpinned = !pinned.union();
        let free = unpinned | pinned;

        let (slides, _) = add(self.down.slider_moves(targets), self.up.slider_moves(targets));
        let sliders = self.sliders & free;

        let knights = Lanes::all(position.all(Role::Knight)) & unpinned;
        let leaps = [Rays::<true>::leap(targets) & knights, Rays::<false>::leap(targets) & knights];

        let pawns = Lanes::all(position.all(Role::Pawn)) & free;
        let ([short, long], last_step) = match position.side {
            Side::White => (self.down.pawn_moves(targets), rank(7)),
            Side::Black => (self.up.pawn_moves(targets), rank(2)),
        };
        let fourfold = Lanes::all(if promotion == Promotion::FourMoves { last_step } else { 0 });

        let (one, other) = (leaps[0] | short & pawns & !fourfold, leaps[1] | long & pawns);
        [
            slides[0] & sliders | one ^ other,
            slides[1] & sliders | one & other,
            slides[2] & sliders | short & pawns & fourfold,
        ]
    }
}

#[target_feature(enable = "avx2,bmi2,popcnt")]
pub(super) fn counts(position: &Position, promotion: Promotion) -> Counts {
    let (ours, king) = (position.ours, position.our(Role::King));
    let axes = Axes::new(position);
    let (attacked, pinned) = axes.attacked_and_pinned();
    let en_passant = position.en_passant.map_or(0, |square| attacks::pawns(square.bit(), !position.side));
    if attacked & king | en_passant & position.our(Role::Pawn) != 0 || ours.count_ones() > MAX_PIECES {
        return rare_counts(position, promotion);
    }

    let [a, b, c] = axes.moves(pinned, promotion);
    let ([a, b, c], d) = add([a, b, c], [a.swap_neighbours(), b.swap_neighbours(), c.swap_neighbours()]);
    let ([a, b, c, d], e) =
        add([a, b, c, d], [a.swap_halves(), b.swap_halves(), c.swap_halves(), d.swap_halves()]);

    let king_moves =
        first(king).map_or(0, |from| attacks::king(from) & axes.targets & !attacked).count_ones();
    let king_place = _pext_u64(king, ours) as u32;
    let mut digits = [0; 5];
    for (power, digit) in [a, b, c, d, e].into_iter().enumerate() {
        digits[power] = _pext_u64(digit.first(), ours) as u32 | (king_place * (king_moves >> power & 1));
    }
    let mut values = [0; 64];
    values[..32].copy_from_slice(&bytes_from_digits(digits));
    Counts { values, len: ours.count_ones() as usize }
}

/// Checks, en passant captures and crowded boards.
#[cold]
#[inline(never)]
#[target_feature(enable = "avx2,bmi2,popcnt")]
fn rare_counts(position: &Position, promotion: Promotion) -> Counts {
    super::piece_by_piece(position, promotion)
}

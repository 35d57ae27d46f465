//! What differs between the two games, as constants, so that shared code is compiled once for each.

use super::geometry::rectangle;
use crate::{Side, Variant};

/// The rules of one game.
pub trait Rules: Copy + Send + Sync + 'static {
    const VARIANT: Variant;
    /// The dark squares.
    const SQUARES: u64;
    /// Where White's men are crowned.
    const TOP_ROW: u64;
    /// Where Black's men are crowned.
    const BOTTOM_ROW: u64;
    /// Only the captures that take most pieces are legal.
    const MUST_TAKE_MOST: bool;
    /// A man that reaches the last row in mid-capture goes on as a king.
    const CROWNS_IN_PASSING: bool;

    #[inline(always)]
    fn crowning_row(side: Side) -> u64 {
        match side {
            Side::White => Self::TOP_ROW,
            Side::Black => Self::BOTTOM_ROW,
        }
    }
}

/// Russian draughts.
#[derive(Clone, Copy, Debug)]
pub struct Russian;

impl Rules for Russian {
    const VARIANT: Variant = Variant::Russian;
    const SQUARES: u64 = rectangle(1, 8, 1, 8);
    const TOP_ROW: u64 = rectangle(1, 1, 1, 8);
    const BOTTOM_ROW: u64 = rectangle(8, 8, 1, 8);
    const MUST_TAKE_MOST: bool = false;
    const CROWNS_IN_PASSING: bool = true;
}

/// International draughts.
#[derive(Clone, Copy, Debug)]
pub struct International;

impl Rules for International {
    const VARIANT: Variant = Variant::International;
    const SQUARES: u64 = rectangle(0, 9, 0, 9);
    const TOP_ROW: u64 = rectangle(0, 0, 0, 9);
    const BOTTOM_ROW: u64 = rectangle(9, 9, 0, 9);
    const MUST_TAKE_MOST: bool = true;
    const CROWNS_IN_PASSING: bool = false;
}

/// Evaluates an expression with a type name bound to the [`Rules`] of a [`Variant`].
#[doc(hidden)]
#[macro_export]
macro_rules! with_rules {
    ($variant:expr, $rules:ident => $body:expr) => {
        match $variant {
            $crate::Variant::Russian => {
                type $rules = $crate::bits::Russian;
                $body
            }
            $crate::Variant::International => {
                type $rules = $crate::bits::International;
                $body
            }
        }
    };
}

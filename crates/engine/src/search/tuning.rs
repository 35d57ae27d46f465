//! The numbers that shape the search. Margins are in the search's units, where a man is 400; gaps between the
//! ranks of moves are in sixteenths of a logit; reductions are in 64ths of a ply.

macro_rules! tuning {
    ($($(#[$doc:meta])* $name:ident = $value:expr,)*) => {
        /// One value for each number. It is public for trials only.
        #[doc(hidden)]
        #[derive(Clone, Copy, Debug)]
        pub struct Tuning {
            $($(#[$doc])* pub(super) $name: i32,)*
        }

        impl Default for Tuning {
            fn default() -> Self {
                Self { $($name: $value,)* }
            }
        }

        impl Tuning {
            /// The number with this name, to try another value in a match.
            pub fn named(&mut self, name: &str) -> Option<&mut i32> {
                match name {
                    $(stringify!($name) => Some(&mut self.$name),)*
                    _ => None,
                }
            }
        }
    };
}

tuning! {
    /// Half the width of the first window around the last score.
    aspiration = 20,
    /// Up to this depth, a position whose evaluation beats beta by a margin is not searched.
    standing_depth = 3,
    standing_base = 10,
    standing_per_ply = 40,
    /// Up to this depth, moves that give nothing away are skipped when the evaluation is far below alpha.
    futility_depth = 3,
    futility_base = 60,
    futility_per_ply = 60,
    /// Moves ranked this far below the best are skipped.
    unlikely_base = 32,
    unlikely_per_ply = 14,
    /// Late moves are reduced by the logarithm of the depth times the sum of these terms.
    reduction_by_order = 26,
    reduction_by_gap = 12,
    reduction_base = 24,
    reduction_on_main_line = 64,
    /// The history's share of a move's rank, in 1024ths.
    history_weight = 3,
}

impl Tuning {
    /// A search that sees all within its depth and only captures beyond it, as a person of limited sight does.
    pub(super) fn plain(self) -> Self {
        Self {
            standing_depth: 0,
            futility_depth: 0,
            unlikely_base: 1 << 20,
            reduction_by_order: 0,
            reduction_by_gap: 0,
            reduction_base: 0,
            ..self
        }
    }
}

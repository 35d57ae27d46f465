//! From theory to play: which moves win within the draw rules, and which hold out longest.

pub(crate) mod appraisal;
mod budget;
mod progress;
mod proof;
pub(crate) mod slices;

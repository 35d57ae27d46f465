//! Tables on disk, and the way back into memory.

pub(crate) mod cache;
pub(crate) mod codec;
pub(crate) mod file;
pub(crate) mod folder;
#[cfg(feature = "fuzzing")]
pub(crate) mod fuzzing;

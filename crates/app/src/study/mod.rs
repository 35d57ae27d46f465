//! Studying games.

mod findings;

pub use findings::{describe_fault, describe_warning};

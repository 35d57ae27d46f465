//! What a browser's tab sends.

use crate::home::empty_home;

/// See [`doska_web::fuzz`] for the form of the input.
pub fn requests(data: &[u8]) {
    doska_web::fuzz(data, &empty_home());
}

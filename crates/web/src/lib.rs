//! Doska in the browser.

//! What the server refuses to exceed. `docs/browser.md` states the same figures.

pub(crate) const MIB: usize = 1 << 20;

/// Tabs connected at once. Each has a thread, and perhaps an engine.
pub(crate) const TABS: usize = 32;

/// One uploaded file: room for a collection of 100,000 games.
pub(crate) const UPLOAD_BYTES: usize = 128 * MIB;

/// One action, with whatever text was typed or pasted into it.
pub(crate) const MESSAGE_BYTES: usize = MIB;

/// What a tab hands back to be rebuilt from; browsers store no more than this.
pub(crate) const KEPT_BYTES: usize = 16 * MIB;

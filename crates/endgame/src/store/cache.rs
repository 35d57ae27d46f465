//! A bounded cache of unpacked blocks that any number of threads read without a lock.
//!
//! A block put into the cache gets a ticket, which names a slot. The oldest block gives up its slot
//! first, and a reader knows that it was too late because the slot then shows another ticket.

use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicU64, fence};
use std::sync::{Mutex, OnceLock, PoisonError};

use super::codec::{PAGE_WORDS, Page};

/// Where a block was last put. Zero, the default, is never issued.
#[derive(Default)]
pub(crate) struct Ticket(AtomicU64);

#[derive(Default)]
struct Slot {
    ticket: AtomicU64,
    /// Allocated on first use, so that an idle cache costs next to nothing.
    page: OnceLock<Box<[AtomicU64; PAGE_WORDS]>>,
}

pub(crate) struct Cache {
    slots: Box<[Slot]>,
    last_ticket: Mutex<u64>,
}

impl Cache {
    /// A cache of at most `bytes`, and of one page at least.
    pub(crate) fn new(bytes: usize) -> Self {
        let slots = 1 << (bytes / size_of::<Page>()).max(1).ilog2();
        Self { slots: (0..slots).map(|_| Slot::default()).collect(), last_ticket: Mutex::new(0) }
    }

    #[inline]
    fn slot(&self, ticket: u64) -> &Slot {
        &self.slots[ticket as usize & (self.slots.len() - 1)]
    }

    /// A word of the block that holds `ticket`, if the block is still here.
    #[inline]
    pub(crate) fn word(&self, ticket: &Ticket, word: usize) -> Option<u64> {
        let ticket = ticket.0.load(Acquire);
        let slot = self.slot(ticket);
        let word = slot.page.get()?[word].load(Relaxed);
        fence(Acquire);
        (ticket != 0 && slot.ticket.load(Relaxed) == ticket).then_some(word)
    }

    pub(crate) fn insert(&self, ticket: &Ticket, page: &Page) {
        let mut last_ticket = self.last_ticket.lock().unwrap_or_else(PoisonError::into_inner);
        *last_ticket += 1;
        let slot = self.slot(*last_ticket);
        slot.ticket.store(*last_ticket, Relaxed);
        // Whoever sees a word of the new page also sees that the old ticket is gone.
        fence(Release);
        let words = slot.page.get_or_init(|| Box::new([const { AtomicU64::new(0) }; PAGE_WORDS]));
        for (target, &word) in words.iter().zip(page) {
            target.store(word, Relaxed);
        }
        ticket.0.store(*last_ticket, Release);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_oldest_block_leaves_a_full_cache() {
        let cache = Cache::new(2 * size_of::<Page>());
        let tickets: [Ticket; 4] = Default::default();
        for (block, ticket) in tickets[..3].iter().enumerate() {
            cache.insert(ticket, &[block as u64; PAGE_WORDS]);
        }
        assert_eq!(tickets.map(|ticket| cache.word(&ticket, 9)), [None, Some(1), Some(2), None]);
    }

    #[test]
    fn threads_never_read_another_block() {
        let cache = Cache::new(2 * size_of::<Page>());
        let tickets: [Ticket; 5] = Default::default();
        let churn = |seed| {
            let mut rng = fastrand::Rng::with_seed(seed);
            for _ in 0..20_000 {
                let block = rng.usize(..tickets.len());
                match cache.word(&tickets[block], rng.usize(..PAGE_WORDS)) {
                    Some(word) => assert_eq!(word, block as u64),
                    None => cache.insert(&tickets[block], &[block as u64; PAGE_WORDS]),
                }
            }
        };
        std::thread::scope(|scope| {
            for seed in 0..3 {
                scope.spawn(move || churn(seed));
            }
        });
    }
}

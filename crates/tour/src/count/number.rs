//! Counts on long boards outgrow every machine integer, and need only adding and printing.

use std::fmt;

/// A whole number of any size. It prints in decimal.
#[derive(Clone, Debug, Default)]
pub struct Count {
    /// Least significant first, in base [`BASE`].
    limbs: Vec<u64>,
}

/// A power of ten, so that printing needs no division.
pub(super) const BASE: u64 = 10u64.pow(DIGITS as u32);
pub(super) const DIGITS: usize = 18;

/// Adds to a number that has room for the sum.
pub(super) fn add_limbs(sum: &mut [u64], term: &[u64]) {
    let mut carry = 0;
    for (place, limb) in sum.iter_mut().enumerate() {
        *limb += term.get(place).unwrap_or(&0) + carry;
        carry = u64::from(*limb >= BASE);
        *limb -= carry * BASE;
    }
    assert_eq!(carry, 0, "a count outgrew its limbs");
}

impl Count {
    pub(super) fn from_limbs(limbs: &[u64]) -> Self {
        let mut count = Count::default();
        count.add(limbs);
        count
    }

    pub(super) fn add(&mut self, term: &[u64]) {
        self.limbs.resize(self.limbs.len().max(term.len()) + 1, 0);
        add_limbs(&mut self.limbs, term);
        while self.limbs.pop_if(|limb| *limb == 0).is_some() {}
    }

    pub(super) fn limbs(&self) -> &[u64] {
        &self.limbs
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut limbs = self.limbs.iter().rev();
        write!(f, "{}", limbs.next().unwrap_or(&0))?;
        limbs.try_for_each(|limb| write!(f, "{limb:0DIGITS$}"))
    }
}

//! The Hub and DamExchange protocols, and matches between draughts engines.

//! Russian and international draughts: rules, notation, FEN and PDN.

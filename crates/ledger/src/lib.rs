//! An append-only, hash-chained ledger that several processes share.

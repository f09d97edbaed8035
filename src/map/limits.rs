//! The largest map that is read.

/// The most records that a map may have.
pub const MAX_RECORDS: usize = 2_000_000;
/// The largest file that is read, after unpacking.
pub const MAX_BYTES: u64 = 4 << 30;
/// The largest population of one region. It keeps every roll of the dice within 64 bits.
pub const MAX_POPULATION: u64 = 100_000_000_000;

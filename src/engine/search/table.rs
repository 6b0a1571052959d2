//! The transposition table: what earlier searches learnt about positions, shared by all threads without locks.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use crate::chess::Move;
use crate::engine::hardware;
use crate::engine::score::{Value, is_mate};

/// Four entries of two words fill one cache line.
const BUCKET_WORDS: usize = 8;
const BUCKET_BYTES: usize = BUCKET_WORDS * size_of::<u64>();
const AGES: u8 = 32;

/// What a stored value says about the true one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Bound {
    /// Nothing: only the static evaluation is of use.
    None,
    Lower,
    Upper,
    Exact,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Entry {
    pub(super) mv: Option<Move>,
    pub(super) value: Value,
    pub(super) eval: Value,
    pub(super) depth: i32,
    pub(super) bound: Bound,
    /// The position has been on a principal variation.
    pub(super) was_pv: bool,
}

impl Entry {
    pub(super) fn is_lower_bound(&self) -> bool {
        matches!(self.bound, Bound::Lower | Bound::Exact)
    }

    /// Whether the entry proves which side of `threshold` the true value is on.
    pub(super) fn settles(&self, threshold: Value) -> bool {
        self.bound == Bound::Exact || self.bound == if self.value >= threshold { Bound::Lower } else { Bound::Upper }
    }

    fn pack(self, age: u8) -> u64 {
        let flags = self.bound as u8 | u8::from(self.was_pv) << 2 | age << 3;
        u64::from(self.mv.map_or(0, Move::to_bits))
            | u64::from(self.value as u16) << 16
            | u64::from(self.eval as u16) << 32
            | u64::from(self.depth as u8) << 48
            | u64::from(flags) << 56
    }

    fn unpack(data: u64) -> Self {
        Self {
            mv: Move::from_bits(data as u16),
            value: Value::from((data >> 16) as i16),
            eval: Value::from((data >> 32) as i16),
            depth: i32::from((data >> 48) as u8),
            bound: [Bound::None, Bound::Lower, Bound::Upper, Bound::Exact][(data >> 56) as usize & 3],
            was_pv: data >> 58 & 1 == 1,
        }
    }
}

/// Each entry is its data and `hash ^ data`, so one that two threads wrote at once matches no position.
pub(in crate::engine) struct Table {
    words: Vec<AtomicU64>,
    /// Words skipped so that buckets start on cache lines.
    padding: usize,
    buckets: usize,
    age: u8,
}

impl Table {
    pub(in crate::engine) fn new(megabytes: usize) -> Self {
        let mut buckets = megabytes.max(1).saturating_mul(1 << 20) / BUCKET_BYTES;
        // A smaller table is better than being aborted for asking too much of the machine.
        while buckets > 1 && Vec::<[u64; BUCKET_WORDS]>::new().try_reserve_exact(buckets + 1).is_err() {
            buckets /= 2;
        }
        // Converted in place from zeroed memory, which the system supplies only as it is first touched.
        let words: Vec<_> = vec![0; (buckets + 1) * BUCKET_WORDS].into_iter().map(AtomicU64::new).collect();
        hardware::prefer_huge_pages(&words);
        let padding = words.as_ptr().addr().wrapping_neg() % BUCKET_BYTES / size_of::<u64>();
        Self { words, padding, buckets, age: 0 }
    }

    /// Makes what is stored so far the first to be replaced.
    pub(in crate::engine) fn begin_search(&mut self) {
        self.age = (self.age + 1) % AGES;
    }

    /// Waiting for this memory is the dearest step of a node, so it is asked for before the move is made.
    pub(super) fn prefetch(&self, hash: u64) {
        hardware::prefetch(&self.bucket(hash)[0]);
    }

    pub(super) fn probe(&self, hash: u64, ply: usize) -> Option<Entry> {
        let data = self.bucket(hash).iter().find_map(|slot| data_for(slot, hash))?;
        let entry = Entry::unpack(data);
        Some(Entry { value: lengthen_mate(entry.value, ply as Value), ..entry })
    }

    pub(super) fn store(&self, hash: u64, ply: usize, mut entry: Entry) {
        let bucket = self.bucket(hash);
        let mut target = &bucket[0];
        let mut least_worth = i32::MAX;
        for slot in bucket {
            if let Some(data) = data_for(slot, hash) {
                let old = Entry::unpack(data);
                let much_deeper = old.depth > entry.depth + 3 + 2 * i32::from(entry.was_pv);
                if much_deeper && entry.bound != Bound::Exact && self.staleness(data) == 0 {
                    return;
                }
                entry.mv = entry.mv.or(old.mv);
                target = slot;
                break;
            }
            let data = slot[1].load(Relaxed);
            let worth = if data == 0 { i32::MIN } else { Entry::unpack(data).depth - 4 * self.staleness(data) };
            if worth < least_worth {
                (target, least_worth) = (slot, worth);
            }
        }
        // A mate is stored as its distance from this position, which may be met again at another ply.
        let data = Entry { value: lengthen_mate(entry.value, -(ply as Value)), ..entry }.pack(self.age);
        target[0].store(hash ^ data, Relaxed);
        target[1].store(data, Relaxed);
    }

    fn bucket(&self, hash: u64) -> &[[AtomicU64; 2]] {
        let index = ((u128::from(hash) * self.buckets as u128) >> 64) as usize;
        self.words[self.padding + index * BUCKET_WORDS..][..BUCKET_WORDS].as_chunks().0
    }

    /// Searches begun since the entry was written.
    fn staleness(&self, data: u64) -> i32 {
        i32::from((AGES + self.age - (data >> 59) as u8) % AGES)
    }
}

fn data_for([check, data]: &[AtomicU64; 2], hash: u64) -> Option<u64> {
    let data = data.load(Relaxed);
    (check.load(Relaxed) ^ data == hash).then_some(data)
}

fn lengthen_mate(value: Value, plies: Value) -> Value {
    if is_mate(value) { value - plies * value.signum() } else { value }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::score::mating_in;

    const HASH: u64 = 0x1234_5678_9ABC_DEF0;
    const ENTRY: Entry = Entry { mv: None, value: -35, eval: -120, depth: 12, bound: Bound::Upper, was_pv: true };

    #[test]
    fn an_entry_is_found_under_its_own_hash_only() {
        let table = Table::new(1);
        table.store(HASH, 3, ENTRY);
        assert_eq!(table.probe(HASH, 9), Some(ENTRY));
        assert_eq!(table.probe(HASH ^ 1, 9), None);
    }

    #[test]
    fn a_mate_is_counted_from_where_it_is_met() {
        let table = Table::new(1);
        table.store(HASH, 4, Entry { value: mating_in(7), ..ENTRY });
        assert_eq!(table.probe(HASH, 2).unwrap().value, mating_in(5));
    }

    #[test]
    fn deep_work_outlasts_shallow_work() {
        let table = Table::new(1);
        table.store(HASH, 0, ENTRY);
        for neighbour in 0..10 {
            table.store(HASH + neighbour, 0, Entry { depth: 1, ..ENTRY });
        }
        assert_eq!(table.probe(HASH, 0), Some(ENTRY));
    }
}

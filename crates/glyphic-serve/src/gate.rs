//! Counts connections and players against their limits.

use crate::{Flags, limits};
use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

pub(crate) struct Gate {
    counts: Counts,
    most_players: usize,
    most_per_address: usize,
    /// A reverse proxy brings everyone from loopback.
    counts_loopback: bool,
}

#[derive(Clone, Default)]
struct Counts(Arc<Mutex<HashMap<Kind, usize>>>);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Kind {
    Connection,
    Player,
    From(IpAddr),
}

/// A place, which is free again once this is dropped.
pub(crate) struct Ticket {
    counts: Counts,
    kind: Kind,
}

impl Gate {
    pub(crate) fn new(flags: &Flags) -> Self {
        Self {
            counts: Counts::default(),
            most_players: flags.max_players,
            most_per_address: flags.max_per_address.unwrap_or(limits::FROM_ONE_ADDRESS),
            counts_loopback: flags.max_per_address.is_some() && flags.site.is_none(),
        }
    }

    pub(crate) fn connection(&self) -> Option<Ticket> {
        self.take(Kind::Connection, self.most_players + limits::SPARE_CONNECTIONS)
    }

    pub(crate) fn connections(&self) -> usize {
        self.counts.lock().get(&Kind::Connection).copied().unwrap_or(0)
    }

    pub(crate) fn player(&self) -> Result<Ticket, String> {
        let most = self.most_players;
        let full = || format!("The server is full, with {most} playing. Try again later.");
        self.take(Kind::Player, most).ok_or_else(full)
    }

    pub(crate) fn address(&self, address: IpAddr) -> Result<Ticket, String> {
        let is_counted = self.counts_loopback || !address.to_canonical().is_loopback();
        let most = if is_counted { self.most_per_address } else { usize::MAX };
        let crowded = || format!("Your address is at the limit of {most} connections.");
        self.take(Kind::From(household(address)), most).ok_or_else(crowded)
    }

    fn take(&self, kind: Kind, most: usize) -> Option<Ticket> {
        let mut counts = self.counts.lock();
        let count = counts.entry(kind).or_default();
        if *count >= most {
            return None;
        }
        *count += 1;
        Some(Ticket { counts: self.counts.clone(), kind })
    }
}

impl Counts {
    fn lock(&self) -> MutexGuard<'_, HashMap<Kind, usize>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        let mut counts = self.counts.lock();
        if let Some(count) = counts.remove(&self.kind).filter(|&count| count > 1) {
            counts.insert(self.kind, count - 1);
        }
    }
}

/// One home has a whole /64 of IPv6 to choose from.
fn household(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(long) => Ipv6Addr::from_bits(long.to_bits() >> 64 << 64).into(),
        short => short,
    }
}

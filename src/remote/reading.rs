//! Takes in what comes from outside. All of a letter counts, or none of it.

use serde::Serialize;

use super::RemoteMatch;
use super::keys::derive;
use super::letter::{Envelope, Letter, Saying};
use super::parcel::{Parcel, decode_whole};
use super::trouble::{Result, Trouble};

/// How many refusals are remembered.
const REMEMBERED: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Way {
    Relay,
    /// The player has opened or pasted it, and is always told what came of that.
    Link,
}

#[derive(Debug, Default, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Arrival {
    pub trouble: Option<Trouble>,
    pub saying: Option<Saying>,
    /// Whether the sender lacks something that this player's letter has, if only a receipt.
    pub wants_answer: bool,
}

impl RemoteMatch {
    pub fn receive(&mut self, text: &str, way: Way) -> Arrival {
        match self.after(text, way) {
            Ok((next, arrival)) => {
                *self = next;
                arrival
            }
            Err(trouble) => {
                // Someone who has lost the seat must be told at every visit.
                let is_told = way == Way::Link || trouble == Trouble::SeatTaken || self.is_first_refusal(text);
                Arrival { trouble: is_told.then_some(trouble), ..Arrival::default() }
            }
        }
    }

    fn is_first_refusal(&mut self, text: &str) -> bool {
        let (mark, refused) = (derive("refusal", &[text.as_bytes()]), &mut self.own.refused);
        let is_first = !refused.contains(&mark);
        if is_first {
            refused.insert(0, mark);
            refused.truncate(REMEMBERED);
        }
        is_first
    }

    fn after(&self, text: &str, way: Way) -> Result<(Self, Arrival)> {
        let parcel = Parcel::read(text)?;
        if parcel.room() != self.ledger.invitation.room() {
            return Err(Trouble::Unknown);
        }
        let envelope = match parcel {
            Parcel::Letter(envelope) => envelope,
            Parcel::Invitation(_) if self.own.is_host && self.own.guest.is_none() => return Err(Trouble::Own),
            // It is the link that people keep, and so leads back to the match.
            Parcel::Invitation(_) => return Ok((self.clone(), Arrival::default())),
        };
        let mut next = self.clone();
        let letter = next.open(envelope)?;
        let arrival = next.take(letter)?;
        // Only a letter that asks for the seat takes it.
        if next.ledger.messages.is_empty() {
            return Err(Trouble::Illegal);
        }
        if next.edition() > self.edition() {
            next.own.came_by_link = way == Way::Link;
        } else if way == Way::Link && arrival.saying.is_none() && next.own.received == self.own.received {
            return Err(Trouble::Stale);
        }
        Ok((next, arrival))
    }

    fn open(&mut self, Envelope { is_from_host, guest, sealed, .. }: Envelope) -> Result<Letter> {
        if *self.own.guest.get_or_insert(guest) != guest {
            let is_seated = self.own.is_host || self.own.received.0 > 0;
            return Err(if is_from_host && !is_seated { Trouble::SeatTaken } else { Trouble::Intruder });
        }
        let seal = self.seal.take().unwrap_or_else(|| self.seal_with(guest));
        let bytes = self.seal.insert(seal).open(is_from_host, &sealed)?;
        if is_from_host == self.own.is_host { Err(Trouble::Own) } else { decode_whole(&bytes).ok_or(Trouble::Illegal) }
    }

    fn take(&mut self, Letter { first, before, messages, wish, saying }: Letter) -> Result<Arrival> {
        let (first, round) = (first as usize, self.ledger.round);
        if *self.ledger.digests.get(first).ok_or(Trouble::Ahead)? != before {
            return Err(Trouble::SecondVersion);
        }
        let (has_news, end) = (!messages.is_empty(), first + messages.len());
        for (index, message) in (first..).zip(messages) {
            match self.ledger.messages.get(index) {
                Some(known) if *known == message => {}
                Some(_) => return Err(Trouble::SecondVersion),
                None if self.ledger.speaker() == self.side() => return Err(Trouble::Illegal),
                None => self.ledger.enter(message)?,
            }
        }
        if wish > if self.own.is_host { self.ledger.round + 1 } else { self.own.wish } {
            return Err(Trouble::Illegal);
        }
        if self.ledger.round != round {
            self.forge_chain(self.ledger.round);
        }
        self.keep_up()?;
        let own = &mut self.own;
        let is_wish_new = own.is_host && wish > self.ledger.round;
        own.wish = own.wish.max(wish);
        own.received = (own.received.0.max(end as u32), own.received.1.max(wish));
        let saying = saying.filter(|&(count, _)| count > own.sayings_heard);
        own.sayings_heard = saying.map_or(own.sayings_heard, |(count, _)| count);
        let wants_answer = has_news || is_wish_new || !self.is_received();
        Ok(Arrival { trouble: None, saying: saying.map(|(_, saying)| saying), wants_answer })
    }
}

//! Gets the player's latest packet onto one relay. Each packet replaces the last, so there is never a queue.

use super::command::{Context, SocketId};
use super::connection::{Connection, TIMEOUT_MS};
use super::nostr::{Frame, Reply};
use super::status::RelayState;

/// A receipt waits this long, in case the next turn makes it needless.
const RECEIPT_DELAY_MS: f64 = 700.0;
/// On a relay that has limited the rate, receipts wait longer, so that turns come first.
const LIMITED_RECEIPT_DELAY_MS: f64 = 20_000.0;
/// The first and the longest pause after a refusal.
const LIMITED_PAUSES_MS: (f64, f64) = (2_000.0, 20_000.0);
const REFUSED_PAUSES_MS: (f64, f64) = (5_000.0, 300_000.0);

/// An event that the relay has yet to reply to.
struct InFlight {
    /// Known once the page has signed the event.
    id: Option<String>,
    revision: u32,
    timeout_at: f64,
}

/// What a frame means for the match.
pub enum Delivered {
    Packets(Vec<String>),
    Accepted { revision: u32 },
}

pub struct Relay {
    pub connection: Connection,
    pub state: RelayState,
    /// When the packet is to be published, unless it has been.
    due_at: Option<f64>,
    in_flight: Option<InFlight>,
    paused_until: f64,
    refusals_in_a_row: i32,
    has_limited: bool,
    /// How many times the subscription has been renewed since the packet last changed.
    renewals: u32,
}

impl Relay {
    pub fn new(url: &str, topic: &str, context: &mut Context) -> Self {
        Self {
            connection: Connection::new(url, topic, context),
            state: RelayState::Connecting,
            due_at: None,
            in_flight: None,
            paused_until: 0.0,
            refusals_in_a_row: 0,
            has_limited: false,
            renewals: 0,
        }
    }

    /// Publishes a packet that has something new, as soon as the relay allows.
    pub fn send(&mut self, now: f64) {
        self.renewals = 0;
        self.send_by(now);
    }

    pub fn send_receipt(&mut self, now: f64) {
        self.send_by(now + if self.has_limited { LIMITED_RECEIPT_DELAY_MS } else { RECEIPT_DELAY_MS });
    }

    fn send_by(&mut self, time: f64) {
        self.due_at = Some(self.due_at.map_or(time, |due_at| due_at.min(time)));
    }

    pub fn reconnect(&mut self, context: &mut Context) {
        self.in_flight = None;
        self.connection.reconnect(context);
    }

    pub fn lose_connection(&mut self, context: &mut Context) {
        (self.in_flight, self.state) = (None, RelayState::Unreachable);
        self.connection.back_off(context);
    }

    /// `is_received` says whether the friend has all that is in the player's packet.
    pub fn receive(&mut self, frame: Frame, is_received: bool, context: &mut Context) -> Option<Delivered> {
        let now = context.now;
        match frame {
            Frame::Event(event) => self.connection.receive(event).map(|text| Delivered::Packets(vec![text])),
            Frame::EndOfStored => {
                if self.connection.is_up {
                    self.repeat(is_received, now)
                } else {
                    self.start(is_received, now)
                }
                Some(Delivered::Packets(self.connection.end_backlog(now)))
            }
            Frame::Closed => {
                self.lose_connection(context);
                None
            }
            Frame::Reply(reply) => self.read_reply(&reply, is_received, now),
        }
    }

    /// Publishes on every new socket, since the relay may have forgotten everything. A friend who is there also learns what
    /// this side still lacks.
    fn start(&mut self, is_received: bool, now: f64) {
        self.state = RelayState::Open;
        if is_received { self.send_receipt(now) } else { self.send(now) }
    }

    /// Publishes again at doubling intervals, since the friend may be away for days.
    fn repeat(&mut self, is_received: bool, now: f64) {
        if !is_received {
            self.renewals = self.renewals.saturating_add(1);
            if self.renewals.is_power_of_two() {
                self.send_by(now);
            }
        }
    }

    fn read_reply(&mut self, reply: &Reply, is_received: bool, now: f64) -> Option<Delivered> {
        let InFlight { revision, .. } = self.in_flight.take_if(|event| event.id.as_ref() == Some(&reply.id))?;
        if reply.is_accepted {
            (self.refusals_in_a_row, self.state) = (0, RelayState::Open);
            return Some(Delivered::Accepted { revision });
        }
        let (state, (first, longest)) = match reply.is_rate_limited {
            true => (RelayState::Limiting, LIMITED_PAUSES_MS),
            false => (RelayState::Refusing, REFUSED_PAUSES_MS),
        };
        self.state = state;
        self.paused_until = now + (first * 2f64.powi(self.refusals_in_a_row)).min(longest);
        self.refusals_in_a_row = self.refusals_in_a_row.saturating_add(1);
        self.has_limited |= reply.is_rate_limited;
        if is_received {
            self.send_receipt(now)
        } else {
            self.send_by(now)
        }
        None
    }

    /// Runs the timers that are due. If it is time to publish the packet, which has this `revision`, returns the socket.
    /// With no revision there is no packet yet.
    pub fn poll(&mut self, revision: Option<u32>, context: &mut Context) -> Option<SocketId> {
        let now = context.now;
        if self.in_flight.as_ref().is_some_and(|event| event.timeout_at <= now) || self.connection.poll(context) {
            self.lose_connection(context);
        }
        self.publish_at().filter(|&time| time <= now)?;
        self.due_at = None;
        self.in_flight = Some(InFlight { id: None, revision: revision?, timeout_at: now + TIMEOUT_MS });
        self.connection.socket
    }

    pub fn note_published(&mut self, id: &str) {
        if let Some(event) = &mut self.in_flight {
            event.id = Some(id.into());
        }
    }

    fn publish_at(&self) -> Option<f64> {
        let is_ready = self.connection.is_up && self.in_flight.is_none();
        self.due_at.filter(|_| is_ready).map(|due_at| due_at.max(self.paused_until))
    }

    pub fn wake_at(&self) -> f64 {
        let timeout_at = self.in_flight.as_ref().map(|event| event.timeout_at);
        [timeout_at, self.publish_at()].into_iter().flatten().fold(self.connection.wake_at, f64::min)
    }
}

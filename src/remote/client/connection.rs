//! A subscription to one topic on one relay, which comes back by itself whatever happens to the socket.

use std::collections::BTreeSet;

use super::command::{Command, Context, SocketId};
use super::nostr::{self, Event};

/// A relay that has not answered in this time is taken to have hung.
pub const TIMEOUT_MS: f64 = 10_000.0;
/// Subscribing again this often finds a dead socket, and any event that the relay did not pass on.
const RESUBSCRIBE_MS: f64 = 30_000.0;
const FIRST_PAUSE_MS: f64 = 500.0;
const LONGEST_PAUSE_MS: f64 = 30_000.0;
const MOST_SEEN_EVENTS: usize = 500;

/// What happens when the connection's one timer runs out.
#[derive(Clone, Copy)]
enum Timer {
    TimeOut,
    Reconnect,
    Resubscribe,
}

pub struct Connection {
    pub url: String,
    topic: String,
    pub socket: Option<SocketId>,
    /// Whether this socket has delivered the relay's stored events, and so is known to work.
    pub is_up: bool,
    seen_ids: BTreeSet<String>,
    /// The stored events so far, while the relay is delivering them.
    backlog: Option<Vec<Event>>,
    timer: Timer,
    pub wake_at: f64,
    pause: f64,
}

impl Connection {
    pub fn new(url: &str, topic: &str, context: &mut Context) -> Self {
        Self {
            url: url.into(),
            topic: topic.into(),
            socket: Some(context.connect(url)),
            is_up: false,
            seen_ids: BTreeSet::new(),
            backlog: None,
            timer: Timer::TimeOut,
            wake_at: context.now + TIMEOUT_MS,
            pause: FIRST_PAUSE_MS,
        }
    }

    pub fn reconnect(&mut self, context: &mut Context) {
        self.disconnect(context);
        *self = Self { pause: self.pause, ..Self::new(&self.url, &self.topic, context) };
    }

    /// Drops the socket, and tries again after a pause that doubles each time.
    pub fn back_off(&mut self, context: &mut Context) {
        self.disconnect(context);
        (self.timer, self.wake_at) = (Timer::Reconnect, context.now + self.pause);
        self.pause = (2.0 * self.pause).min(LONGEST_PAUSE_MS);
    }

    pub fn disconnect(&mut self, context: &mut Context) {
        self.is_up = false;
        if let Some(socket) = self.socket.take() {
            context.push(Command::Disconnect { socket });
        }
    }

    pub fn subscribe(&mut self, context: &mut Context) {
        self.backlog = Some(Vec::new());
        (self.timer, self.wake_at) = (Timer::TimeOut, context.now + TIMEOUT_MS);
        if let Some(socket) = self.socket {
            context.push(Command::Send { socket, text: nostr::subscription(&self.topic) });
        }
    }

    /// Returns the event's content, unless it has been seen or must wait for the end of the stored events.
    pub fn receive(&mut self, event: Event) -> Option<String> {
        if self.seen_ids.contains(&event.id) {
            return None;
        }
        if self.seen_ids.len() > MOST_SEEN_EVENTS {
            self.seen_ids.clear();
        }
        self.seen_ids.insert(event.id.clone());
        let Some(backlog) = &mut self.backlog else { return Some(event.content) };
        backlog.push(event);
        None
    }

    /// Returns the contents of the stored events, oldest first, since the seat goes to whoever asked first.
    pub fn end_backlog(&mut self, now: f64) -> Vec<String> {
        self.is_up = true;
        (self.timer, self.wake_at) = (Timer::Resubscribe, now + RESUBSCRIBE_MS);
        let mut backlog = self.backlog.take().unwrap_or_default();
        // Relays give the newest first, which is all that orders the events of one second.
        backlog.reverse();
        backlog.sort_by(|one, other| one.created_at.total_cmp(&other.created_at));
        backlog.into_iter().map(|event| event.content).collect()
    }

    /// Runs the timer if it is due. Returns true if the relay has hung.
    pub fn poll(&mut self, context: &mut Context) -> bool {
        match self.timer {
            _ if context.now < self.wake_at => {}
            Timer::TimeOut => return true,
            Timer::Reconnect => self.reconnect(context),
            Timer::Resubscribe => {
                // Only now has the relay shown that it stays up.
                self.pause = FIRST_PAUSE_MS;
                self.subscribe(context);
            }
        }
        false
    }
}

//! One invitation's matches at work. Each change is stored first, and only then goes to the relays and the table.

use super::command::{Change, Command, Context, SocketId, UnsignedEvent};
use super::nostr::{KIND, read_frame};
use super::relay::{Delivered, Relay};
use super::status::{ChannelView, Circumstances};
use crate::game::{Game, hex};
use crate::remote::error::{RemoteError, Result};
use crate::remote::receiving::{Arrival, Source};
use crate::remote::remote_match::RemoteMatch;
use crate::remote::report::{Awaits, Delivery, Report};

/// How soon a write that the browser refused is tried again.
const RETRY_MS: f64 = 5_000.0;
/// A friend who has not received a turn in this time is away, or is not using the relays.
const LATE_MS: f64 = 20_000.0;

/// A match, with the bytes that it is stored as and its report.
pub struct Snapshot {
    pub remote_match: RemoteMatch,
    pub report: Report,
    bytes: Vec<u8>,
}

/// A change that has been worked out, and counts once its transaction has succeeded.
struct Draft {
    snapshot: Snapshot,
    change: Change,
    arrival: Arrival,
    is_written: bool,
}

/// What a successful commit has done.
pub struct Committed {
    pub before: Option<Report>,
    pub arrival: Arrival,
    pub is_written: bool,
}

#[derive(Default)]
pub struct Channel {
    pub address: String,
    /// The match as of the last successful commit.
    pub stored: Option<Snapshot>,
    /// A match that has just been begun or joined, for the next commit to store.
    pub new_match: Option<RemoteMatch>,
    draft: Option<Result<Draft>>,
    /// What keeps the match from going on, if anything does.
    pub error: Option<RemoteError>,
    pub relays: Vec<Relay>,
    /// Whether another tab is using the relays for this invitation.
    pub is_in_other_tab: bool,
    /// When the player's last message becomes late. It is `None` once that time has passed.
    late_at: Option<f64>,
    retry_at: Option<f64>,
}

impl Channel {
    pub fn new(address: &str) -> Self {
        Self { address: address.into(), ..Self::default() }
    }

    pub fn report(&self) -> Option<&Report> {
        self.stored.as_ref().map(|stored| &stored.report)
    }

    fn has_delivery(&self, delivery: Delivery) -> bool {
        self.report().is_some_and(|report| report.delivery == delivery)
    }

    /// Whether a turn is waiting for a relay to take it.
    pub fn is_sending(&self) -> bool {
        self.has_delivery(Delivery::Unsent) && !self.relays.is_empty()
    }

    pub fn commit(&self, change: Change, context: &mut Context) {
        context.push(Command::Commit { address: self.address.clone(), change });
    }

    /// Works out a change to the `stored` bytes, and returns the bytes to write, if they differ.
    pub fn begin_commit(&mut self, change: Change, stored: Option<&[u8]>, records: &[String]) -> Option<Vec<u8>> {
        let draft = self.draft_of(change, stored, records);
        let bytes = draft.as_ref().ok().filter(|draft| draft.is_written).map(|draft| draft.snapshot.bytes.clone());
        self.draft = Some(draft);
        bytes
    }

    fn draft_of(&self, change: Change, stored: Option<&[u8]>, records: &[String]) -> Result<Draft> {
        // What is stored comes before a new match, since another tab may have joined a moment ago.
        let mut next = match (stored, &self.stored) {
            (Some(bytes), Some(known)) if bytes == known.bytes => known.remote_match.clone(),
            (Some(bytes), _) => RemoteMatch::restore(bytes)?,
            (None, _) => self.new_match.clone().ok_or(RemoteError::OtherBrowser)?,
        };
        if let Some(record) = records.iter().find(|record| record.contains(next.seed())) {
            next.follow(&Game::load(record)?)?;
        }
        let mut arrival = Arrival::default();
        match &change {
            Change::Refresh => {}
            Change::Receive { text, relay: Some(_) } => arrival = next.receive(text, Source::Relay),
            Change::Receive { text, relay: None } => arrival = next.receive(text, Source::Link),
            Change::Say { phrase } => next.say(*phrase),
            Change::AskForRematch => next.ask_for_rematch()?,
            Change::SetByLinks { is_by_links } => next.set_by_links(*is_by_links),
            Change::NoteSent { revision } => next.note_sent(*revision),
        }
        let snapshot = Snapshot { report: next.report(), bytes: next.store(), remote_match: next };
        Ok(Draft { is_written: stored != Some(&snapshot.bytes), snapshot, change, arrival })
    }

    /// Returns `None` if the commit has failed, which then changes nothing but `error`.
    pub fn end_commit(&mut self, is_ok: bool, context: &mut Context) -> Option<Committed> {
        let draft = match self.draft.take() {
            _ if !is_ok => Err(RemoteError::NotStored),
            draft => draft?,
        };
        self.new_match = None;
        match draft {
            Ok(draft) => Some(self.accept(draft, context)),
            Err(error) => {
                self.error = Some(error);
                self.retry_at = (error == RemoteError::NotStored).then_some(context.now + RETRY_MS);
                self.connect(context);
                None
            }
        }
    }

    fn accept(&mut self, Draft { snapshot, change, arrival, is_written }: Draft, context: &mut Context) -> Committed {
        let (revision, now) = (snapshot.report.revision, context.now);
        let before = self.stored.replace(snapshot).map(|before| before.report);
        let from_relay = if let Change::Receive { relay, .. } = &change { relay.as_ref() } else { None };
        self.error = match (arrival.error, self.error) {
            (error @ Some(RemoteError::SeatTaken | RemoteError::ChainUsedUp), _) => error,
            (None, _) if from_relay.is_some() => None,
            (_, Some(RemoteError::NotStored | RemoteError::OtherBrowser)) => None,
            (_, error) => error,
        };
        self.connect(context);
        let has_moved_on = before.as_ref().is_none_or(|before| before.revision != revision);
        if has_moved_on {
            self.late_at = Some(now + LATE_MS);
        }
        let has_news = has_moved_on && self.has_delivery(Delivery::Unsent) || matches!(change, Change::Say { .. });
        for relay in &mut self.relays {
            if has_news {
                relay.send(now);
            } else if arrival.wants_answer && from_relay.is_none_or(|url| *url == relay.connection.url) {
                relay.send_receipt(now);
            }
        }
        Committed { before, arrival, is_written }
    }

    /// Connects to the match's relays, or disconnects from them, as the match now needs.
    fn connect(&mut self, context: &mut Context) {
        let can_connect = !self.is_in_other_tab && self.error != Some(RemoteError::OtherBrowser);
        match self.report().filter(|report| can_connect && !report.is_by_links) {
            Some(_) if !self.relays.is_empty() => {}
            Some(report) => {
                self.relays = report.relays.iter().map(|url| Relay::new(url, &report.inbox, context)).collect()
            }
            None => self.disconnect(context),
        }
    }

    pub fn disconnect(&mut self, context: &mut Context) {
        for mut relay in self.relays.drain(..) {
            relay.connection.disconnect(context);
        }
    }

    pub fn relay_on(&mut self, socket: SocketId) -> Option<&mut Relay> {
        self.relays.iter_mut().find(|relay| relay.connection.socket == Some(socket))
    }

    /// Ignores a frame from another channel's socket.
    pub fn receive_frame(&mut self, socket: SocketId, text: &str, context: &mut Context) {
        let is_received = self.has_delivery(Delivery::Received);
        let Some(relay) = self.relay_on(socket) else { return };
        let url = relay.connection.url.clone();
        match read_frame(text).and_then(|frame| relay.receive(frame, is_received, context)) {
            Some(Delivered::Packets(texts)) => {
                for text in texts {
                    self.commit(Change::Receive { text, relay: Some(url.clone()) }, context);
                }
            }
            Some(Delivered::Accepted { revision }) if self.has_delivery(Delivery::Unsent) => {
                self.commit(Change::NoteSent { revision }, context);
            }
            _ => {}
        }
    }

    /// Runs the timers that are due, and publishes to the relays that are ready.
    pub fn poll(&mut self, context: &mut Context) {
        self.late_at.take_if(|time| *time <= context.now);
        if self.retry_at.take_if(|time| *time <= context.now).is_some() {
            self.commit(Change::Refresh, context);
        }
        let Some(Snapshot { remote_match, report, .. }) = &self.stored else { return };
        // Until there is a guest the link is the invitation, which no relay may see.
        let revision = (report.awaits != Awaits::Guest).then_some(report.revision);
        let sockets: Vec<_> = self.relays.iter_mut().filter_map(|relay| relay.poll(revision, context)).collect();
        if !sockets.is_empty() {
            let (topic, content, key) = (report.outbox.clone(), report.link.clone(), hex(&remote_match.relay_key()));
            context.push(Command::Publish { sockets, event: UnsignedEvent { kind: KIND, topic, content, key } });
        }
    }

    pub fn wake_at(&self) -> Option<f64> {
        self.relays.iter().map(Relay::wake_at).chain(self.late_at).chain(self.retry_at).reduce(f64::min)
    }

    pub fn view(&self) -> ChannelView {
        let relays: Vec<_> = self.relays.iter().map(|relay| relay.state).collect();
        let circumstances = self.report().map(|report| Circumstances {
            report,
            relays: &relays,
            has_error: self.error.is_some(),
            is_in_other_tab: self.is_in_other_tab,
            is_late: self.late_at.is_none(),
        });
        ChannelView { address: self.address.clone(), error: self.error, state: circumstances.map(|it| it.view()) }
    }
}

//! Decides what one tab stores, sends and shows, and when, for all its remote matches.
//!
//! It has no socket, clock or storage. The page gives it each `Input` with the time, carries out its `Command`s in order,
//! and sends `Input::Tick` at `wake_at`.

mod channel;
mod command;
mod connection;
mod nostr;
mod relay;
mod status;

use channel::{Channel, Committed};
use command::Context;
pub use command::{Change, Command, Input, SocketId, TabNews};
use relay::Relay;
use status::ClientView;
#[cfg(test)]
pub use status::{MatchView, RelayState, RowStatus, Status};

use super::error::{RemoteError, Result};
use super::remote_match::RemoteMatch;

#[derive(Default)]
pub struct Client {
    channels: Vec<Channel>,
    context: Context,
    /// The addresses whose channels stay open: of the match on the table, of one that is about to be, and of others.
    in_play: Option<String>,
    opening: Option<String>,
    watched: Vec<String>,
    /// Whether the table has changed since it last heard its match.
    has_table_changed: bool,
    is_table_old: bool,
    is_hidden: bool,
    is_closed: bool,
    shown: ClientView,
}

impl Client {
    /// `now` is in milliseconds since 1970, by a clock that never goes back.
    pub fn update(&mut self, input: Input, now: f64) {
        if self.is_closed {
            return;
        }
        self.context.now = now;
        let first_new_command = self.context.commands.len();
        self.handle(input);
        for channel in &mut self.channels {
            channel.poll(&mut self.context);
        }
        let channels = self.channels.iter().map(Channel::view).collect();
        let view = ClientView { channels, is_table_old: self.is_table_old };
        if view != self.shown {
            self.shown = view.clone();
            // The view goes first, so that whatever the other commands draw is drawn with it.
            self.context.commands.insert(first_new_command, Command::Show { view });
        }
    }

    pub fn next_command(&mut self) -> Option<Command> {
        self.context.commands.pop_front()
    }

    /// When the next timer runs out.
    pub fn wake_at(&self) -> Option<f64> {
        self.channels.iter().filter_map(Channel::wake_at).reduce(f64::min)
    }

    /// Opens a channel for a match that has just been begun or joined, and returns its address. The next commit stores it.
    pub fn add(&mut self, new_match: RemoteMatch) -> String {
        let address = new_match.report().address;
        self.open(&address);
        self.opening = Some(address.clone());
        if let Some(channel) = find(&mut self.channels, &address) {
            channel.new_match = Some(new_match);
        }
        address
    }

    /// Works out a change to what is `stored` at an address, and returns the bytes to write, if any. `records` are the app's
    /// records of that address. Nothing follows from the change until `Input::Committed`.
    pub fn begin_commit(
        &mut self,
        address: &str,
        change: Change,
        stored: Option<&[u8]>,
        records: &[String],
    ) -> Option<Vec<u8>> {
        find(&mut self.channels, address)?.begin_commit(change, stored, records)
    }

    /// The record of the latest match at an address, as if it had begun `now`.
    pub fn record(&self, address: &str, now: f64) -> Result<String> {
        let channel = self.channels.iter().find(|channel| channel.address == address);
        channel.and_then(|channel| channel.stored.as_ref()).ok_or(RemoteError::Unknown)?.remote_match.record(now)
    }

    fn handle(&mut self, input: Input) {
        match input {
            Input::InPlay { address } => {
                // The match that leaves the table keeps its sockets until `Watch` says whether they are wanted.
                self.watched.extend(std::mem::replace(&mut self.in_play, address));
                self.follow_table();
            }
            Input::Watch { addresses } => {
                addresses.iter().for_each(|address| self.commit(address, Change::Refresh));
                self.watched = addresses;
                self.close_idle_channels();
            }
            Input::Open { address } => {
                self.open(&address);
                self.opening = Some(address);
            }
            Input::Forget { address } => self.close_channels(|channel| channel.address == address),
            Input::TableSaved => self.follow_table(),
            Input::Heard { is_same_match } => self.is_table_old = !is_same_match,
            Input::Rematch => match self.in_play.clone() {
                Some(address) if self.is_table_old => self.context.push(Command::OpenMatch { address }),
                Some(address) => self.commit(&address, Change::AskForRematch),
                None => {}
            },
            Input::Committed { address, is_ok } => {
                self.end_commit(&address, is_ok);
                self.close_idle_channels();
            }
            Input::SocketOpened { socket } => {
                self.on_socket(socket, |relay, context| relay.connection.subscribe(context))
            }
            Input::SocketClosed { socket } => self.on_socket(socket, Relay::lose_connection),
            Input::Frame { socket, text } => {
                self.channels.iter_mut().for_each(|channel| channel.receive_frame(socket, &text, &mut self.context));
            }
            Input::Published { sockets, id } => {
                sockets.into_iter().for_each(|socket| self.on_socket(socket, |relay, _| relay.note_published(&id)));
            }
            Input::Tab { address, news } => self.hear_from_tab(&address, news),
            Input::Visibility { is_hidden } => {
                self.is_hidden = is_hidden;
                if !is_hidden {
                    self.reconnect();
                    self.take_over();
                }
            }
            Input::NetworkChanged => self.reconnect(),
            Input::PageHide => self.hand_over(),
            Input::Close => {
                self.hand_over();
                self.close_channels(|_| true);
                self.is_closed = true;
            }
            Input::Tick => {}
        }
    }

    fn open(&mut self, address: &str) {
        if find(&mut self.channels, address).is_none() {
            self.channels.push(Channel::new(address));
            if !self.is_hidden {
                self.context.push(Command::TellTabs { address: address.into(), news: TabNews::Taken });
            }
        }
    }

    fn commit(&mut self, address: &str, change: Change) {
        self.open(address);
        self.context.push(Command::Commit { address: address.into(), change });
    }

    fn follow_table(&mut self) {
        self.has_table_changed = true;
        if let Some(address) = self.in_play.clone() {
            self.commit(&address, Change::Refresh);
        }
    }

    fn end_commit(&mut self, address: &str, is_ok: bool) {
        let context = &mut self.context;
        let Some(channel) = find(&mut self.channels, address) else { return };
        let Some(Committed { before, arrival, is_written }) = channel.end_commit(is_ok, context) else { return };
        let Some(stored) = &channel.stored else { return };
        let (report, before) = (&stored.report, before.as_ref());
        let has_moved_on = before.is_none_or(|before| before.revision != report.revision);
        if is_written {
            context.push(Command::TellTabs { address: address.into(), news: TabNews::Changed });
        }
        let is_in_play = self.in_play.as_deref() == Some(address);
        if is_in_play {
            self.opening.take_if(|opening| opening == address);
            if before.is_some_and(|before| before.seed != report.seed) {
                context.push(Command::OpenMatch { address: address.into() });
            } else if std::mem::take(&mut self.has_table_changed) || has_moved_on {
                match stored.remote_match.record(context.now) {
                    Ok(record) => context.push(Command::Hear { record }),
                    Err(error) => channel.error = Some(error),
                }
            }
        }
        if has_moved_on {
            context.push(Command::Announce {
                address: address.into(),
                seed: report.seed.clone(),
                awaits: report.awaits,
                awaited_before: before.map(|before| before.awaits),
                is_in_other_tab: channel.is_in_other_tab,
            });
        }
        if is_in_play {
            // An error that stops the match is in its status already.
            let error = arrival.error.filter(|&error| Some(error) != channel.error);
            context.commands.extend(error.map(|error| Command::ShowError { error }));
            context.commands.extend(arrival.phrase.map(|phrase| Command::ShowPhrase { phrase }));
        }
    }

    fn on_socket(&mut self, socket: SocketId, action: impl FnOnce(&mut Relay, &mut Context)) {
        if let Some(relay) = self.channels.iter_mut().find_map(|channel| channel.relay_on(socket)) {
            action(relay, &mut self.context);
        }
    }

    /// Replaces every socket, since one can hang without closing while a phone is on another app or another network.
    fn reconnect(&mut self) {
        for relay in self.channels.iter_mut().flat_map(|channel| &mut channel.relays) {
            relay.reconnect(&mut self.context);
        }
    }

    fn hear_from_tab(&mut self, address: &str, news: TabNews) {
        let Some(channel) = find(&mut self.channels, address) else { return };
        if news != TabNews::Changed {
            channel.is_in_other_tab = news == TabNews::Taken && self.is_hidden;
        }
        channel.commit(Change::Refresh, &mut self.context);
    }

    /// Takes the relays over from the other tabs.
    fn take_over(&mut self) {
        for channel in &mut self.channels {
            channel.is_in_other_tab = false;
            channel.commit(Change::Refresh, &mut self.context);
            self.context.push(Command::TellTabs { address: channel.address.clone(), news: TabNews::Taken });
        }
    }

    /// Tells the other tabs that the relays are theirs again.
    fn hand_over(&mut self) {
        for channel in self.channels.iter().filter(|channel| !channel.is_in_other_tab) {
            self.context.push(Command::TellTabs { address: channel.address.clone(), news: TabNews::Left });
        }
    }

    /// Closes the channels that are no longer wanted. One with a turn that no relay has taken stays open until one has.
    fn close_idle_channels(&mut self) {
        let wanted: Vec<_> = self.watched.iter().chain(&self.in_play).chain(&self.opening).cloned().collect();
        self.close_channels(|channel| !wanted.contains(&channel.address) && !channel.is_sending());
    }

    fn close_channels(&mut self, should_close: impl Fn(&Channel) -> bool) {
        for mut channel in self.channels.extract_if(.., |channel| should_close(channel)) {
            channel.disconnect(&mut self.context);
        }
    }
}

fn find<'a>(channels: &'a mut [Channel], address: &str) -> Option<&'a mut Channel> {
    channels.iter_mut().find(|channel| channel.address == address)
}

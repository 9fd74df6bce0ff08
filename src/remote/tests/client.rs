//! The client, with a page and relays that the tests play the parts of.

use std::collections::BTreeMap;

use serde_json::json;

use super::super::client::{MatchView, RelayState, RowStatus, SocketId, Status, TabNews};
use super::*;

const OTHER_RELAY: &str = "ws://127.0.0.1:7778";
const SECOND: f64 = 1_000.0;

/// How the relays answer.
#[derive(Clone, Copy, PartialEq)]
enum Relays {
    Accept,
    Refuse(&'static str),
    /// They answer a subscription, but never reply to an event.
    IgnoreEvents,
    Unreachable,
}

/// Carries out a client's commands at once, and keeps a note of them.
struct Page {
    client: Client,
    address: String,
    now: f64,
    relays: Relays,
    sockets: BTreeMap<SocketId, String>,
    key_store: Option<Vec<u8>>,
    is_storage_full: bool,
    record: String,
    /// The time of each attempt to connect, and the time and content of each event that was signed.
    connected_at: Vec<f64>,
    published: Vec<(f64, String)>,
    view: Option<(Option<RemoteError>, Option<MatchView>)>,
    others: Vec<Command>,
}

impl Page {
    fn new(player: &RemoteMatch, relays: Relays) -> Self {
        let mut page = Self {
            client: Client::default(),
            address: player.report().address,
            now: 0.0,
            relays,
            sockets: BTreeMap::new(),
            key_store: Some(player.store()),
            is_storage_full: false,
            record: player.record(0.0).unwrap(),
            connected_at: Vec::new(),
            published: Vec::new(),
            view: None,
            others: Vec::new(),
        };
        page.send(Input::InPlay { address: Some(page.address.clone()) });
        page
    }

    /// A page whose receipt for the new connection has gone, and is left out of `published`.
    fn settled(player: &RemoteMatch) -> Self {
        let mut page = Self::new(player, Relays::Accept);
        page.wait(SECOND);
        page.published.clear();
        page.others.clear();
        page
    }

    fn send(&mut self, input: Input) {
        self.client.update(input, self.now);
        while let Some(command) = self.client.next_command() {
            self.carry_out(command);
        }
    }

    fn carry_out(&mut self, command: Command) {
        match command {
            Command::Connect { socket, url } => {
                self.sockets.insert(socket, url);
                self.connected_at.push(self.now);
                let is_reachable = self.relays != Relays::Unreachable;
                self.send(if is_reachable { Input::SocketOpened { socket } } else { Input::SocketClosed { socket } });
            }
            Command::Disconnect { socket } => assert!(self.sockets.remove(&socket).is_some()),
            Command::Send { socket, .. } => self.frame(socket, json!(["EOSE", "letters"])),
            Command::Publish { sockets, event } => {
                self.published.push((self.now, event.content));
                self.send(Input::Published { sockets: sockets.clone(), id: "id".into() });
                for socket in sockets {
                    match self.relays {
                        Relays::Accept => self.frame(socket, json!(["OK", "id", true, ""])),
                        Relays::Refuse(reason) => self.frame(socket, json!(["OK", "id", false, reason])),
                        _ => {}
                    }
                }
            }
            Command::Commit { address, change } => {
                let records = std::slice::from_ref(&self.record);
                let bytes = self.client.begin_commit(&address, change, self.key_store.as_deref(), records);
                let is_ok = bytes.is_none() || !self.is_storage_full;
                if is_ok && bytes.is_some() {
                    self.key_store = bytes;
                }
                self.send(Input::Committed { address, is_ok });
            }
            Command::Hear { record } => self.record = record,
            Command::Show { view } => self.view = view.channels.into_iter().next().map(|it| (it.error, it.state)),
            other => self.others.push(other),
        }
    }

    fn frame(&mut self, socket: SocketId, frame: serde_json::Value) {
        self.send(Input::Frame { socket, text: frame.to_string() });
    }

    fn socket(&self) -> SocketId {
        *self.sockets.keys().next().unwrap()
    }

    /// Delivers a player's packet through the first relay.
    fn deliver(&mut self, from: &RemoteMatch, created_at: u32) {
        let link = from.report().link;
        self.frame(
            self.socket(),
            json!(["EVENT", "letters", { "id": link, "content": link, "created_at": created_at }]),
        );
    }

    fn wait(&mut self, milliseconds: f64) {
        let end = self.now + milliseconds;
        while let Some(time) = self.client.wake_at().filter(|&time| time <= end) {
            assert!(time > self.now, "a timer that was due has not run");
            self.now = time;
            self.send(Input::Tick);
        }
        self.now = end;
    }

    fn play_move(&mut self) {
        let mut player = RemoteMatch::restore(self.key_store.as_ref().unwrap()).unwrap();
        play_move(&mut player, 0);
        self.record = player.record(0.0).unwrap();
        self.send(Input::TableSaved);
    }

    fn tell(&mut self, news: TabNews) {
        self.send(Input::Tab { address: self.address.clone(), news });
    }

    fn state(&self) -> &MatchView {
        self.view.as_ref().unwrap().1.as_ref().unwrap()
    }

    fn error(&self) -> Option<RemoteError> {
        self.view.as_ref().unwrap().0
    }

    /// The seconds between one publication and the next.
    fn gaps(&self) -> Vec<f64> {
        self.published.windows(2).map(|pair| (pair[1].0 - pair[0].0) / SECOND).collect()
    }
}

fn hosts_page() -> (Page, RemoteMatch) {
    let [host, guest] = pair(white_first(), 1);
    (Page::settled(&host), guest)
}

#[test]
fn a_turn_goes_at_once_and_is_sent_and_then_received() {
    let (mut page, mut guest) = hosts_page();
    assert_eq!((page.state().status, page.state().row_status), (None, RowStatus::PlayersTurn));
    page.play_move();
    assert_eq!((page.state().status, page.state().row_status), (Some(Status::Sent), RowStatus::FriendsTurn));
    assert_eq!(guest.receive(&page.published[0].1, Source::Relay).error, None);
    page.deliver(&guest, 1);
    assert_eq!((page.state().status, page.state().status_at_result), (Some(Status::Received), None));
    page.wait(600.0 * SECOND);
    assert_eq!((page.published.len(), page.connected_at.len(), page.state().needs_link), (1, 1, false));
}

#[test]
fn a_turn_with_no_receipt_is_offered_as_a_link_and_repeated_ever_more_seldom() {
    let (mut page, _) = hosts_page();
    page.play_move();
    page.wait(19.0 * SECOND);
    assert!(!page.state().needs_link);
    page.wait(SECOND);
    assert!(page.state().needs_link);
    page.wait(500.0 * SECOND);
    assert_eq!(page.gaps(), [29.0, 30.0, 60.0, 120.0, 240.0]);
}

#[test]
fn a_receipt_waits_in_case_a_turn_makes_it_needless() {
    let [mut host, guest] = pair(white_first(), 1);
    play_move(&mut host, 0);
    for (thinking, events) in [(500.0, 1), (SECOND, 2)] {
        let mut page = Page::settled(&guest);
        page.deliver(&host, 1);
        page.wait(thinking);
        page.play_move();
        page.wait(5.0 * SECOND);
        assert_eq!(page.published.len(), events);
    }
}

#[test]
fn refusals_are_backed_off_from_until_the_relay_takes_the_turn() {
    let limited = (RelayState::Limiting, Status::Unsent, [2.0, 4.0, 8.0, 16.0, 20.0, 20.0, 20.0]);
    let refused = (RelayState::Refusing, Status::NoRelayTakesIt, [5.0, 10.0, 20.0, 40.0, 80.0, 160.0, 300.0]);
    for (reason, (state, status, gaps)) in [("rate-limited: slow down", limited), ("blocked", refused)] {
        let (mut page, _) = hosts_page();
        page.relays = Relays::Refuse(reason);
        page.play_move();
        page.wait(700.0 * SECOND);
        assert_eq!(page.gaps()[..7], gaps);
        assert_eq!((page.state().relays[0].state, page.state().status), (Some(state), Some(status)));
        assert_eq!(page.state().needs_link, state == RelayState::Refusing);
        page.relays = Relays::Accept;
        page.wait(300.0 * SECOND);
        assert_eq!(page.state().status, Some(Status::Sent));
    }
}

#[test]
fn a_relay_out_of_reach_is_tried_at_doubling_pauses_and_at_once_when_the_network_is_back() {
    let [host, _] = pair(white_first(), 1);
    let mut page = Page::new(&host, Relays::Unreachable);
    page.play_move();
    page.wait(100.0 * SECOND);
    assert_eq!(page.connected_at, [0.0, 0.5, 1.5, 3.5, 7.5, 15.5, 31.5, 61.5, 91.5].map(|it| it * SECOND));
    assert_eq!((page.state().status, page.state().row_status), (Some(Status::NoRelayTakesIt), RowStatus::Unsent));
    page.relays = Relays::Accept;
    page.send(Input::NetworkChanged);
    assert_eq!(page.state().status, Some(Status::Sent));
}

#[test]
fn a_socket_that_does_not_reply_is_replaced_and_the_turn_sent_again() {
    let (mut page, _) = hosts_page();
    let hung = page.socket();
    page.relays = Relays::IgnoreEvents;
    page.play_move();
    page.frame(hung, json!(["OK", "another id", true, ""]));
    page.wait(10.0 * SECOND);
    page.frame(hung, json!(["OK", "id", true, ""]));
    assert_eq!(page.state().status, Some(Status::NoRelayTakesIt));
    page.relays = Relays::Accept;
    page.wait(SECOND);
    assert_eq!((page.gaps(), page.state().status), (vec![10.5], Some(Status::Sent)));
}

#[test]
fn relays_that_are_ready_together_share_one_signature() {
    let choices = || Choices { relays: vec![RELAY.into(), OTHER_RELAY.into()], ..choices("") };
    let host = RemoteMatch::invite(Secret([1; 32]), white_first(), Side::White, choices()).unwrap();
    let guest = RemoteMatch::join(Secret([2; 32]), &host.report().link, choices()).unwrap();
    let mut both = [host, guest];
    exchange(&mut both);
    let mut page = Page::settled(&both[0]);
    page.play_move();
    assert_eq!((page.sockets.len(), page.published.len()), (2, 1));
}

#[test]
fn no_relay_sees_the_invitation_and_the_oldest_stored_join_gets_the_seat() {
    let mut rng = Rng::with_seed(1);
    let host = invited(white_first(), &mut rng);
    let (mut first, second) = (joining(&host, &mut rng), joining(&host, &mut rng));
    let mut page = Page::new(&host, Relays::Accept);
    page.wait(100.0 * SECOND);
    assert_eq!((page.published.len(), page.state().status), (0, Some(Status::AwaitsGuest)));
    // The subscription is renewed, and this time the relay has stored events.
    page.client.update(Input::SocketOpened { socket: page.socket() }, page.now);
    assert!(matches!(page.client.next_command(), Some(Command::Send { .. })));
    page.deliver(&second, 2);
    page.deliver(&first, 1);
    page.frame(page.socket(), json!(["EOSE", "letters"]));
    page.wait(SECOND);
    assert_eq!(first.receive(&page.published[0].1, Source::Relay).error, None);
    assert!(page.others.contains(&Command::ShowError { error: RemoteError::Intruder }));
}

#[test]
fn a_turn_is_not_sent_until_it_is_stored() {
    let (mut page, _) = hosts_page();
    page.is_storage_full = true;
    page.play_move();
    page.wait(12.0 * SECOND);
    assert_eq!((page.error(), page.published.len(), page.state().needs_link), (Some(RemoteError::NotStored), 0, false));
    page.is_storage_full = false;
    page.wait(5.0 * SECOND);
    assert_eq!((page.error(), page.state().status), (None, Some(Status::Sent)));
}

#[test]
fn a_match_whose_keys_are_gone_disconnects_and_says_so() {
    let (mut page, _) = hosts_page();
    page.key_store = None;
    page.tell(TabNews::Changed);
    assert_eq!((page.error(), page.sockets.len()), (Some(RemoteError::OtherBrowser), 0));
}

#[test]
fn by_links_nothing_is_connected_and_the_player_is_told_what_to_send() {
    let (mut page, mut guest) = hosts_page();
    let address = page.address.clone();
    page.carry_out(Command::Commit { address: address.clone(), change: Change::SetByLinks { is_by_links: true } });
    page.play_move();
    let state = page.state().clone();
    assert_eq!((state.status, state.row_status), (Some(Status::SendLink), RowStatus::FriendsTurnOnceLinkIsSent));
    assert!(state.needs_link && page.sockets.is_empty() && page.published.is_empty());
    guest.receive(&state.link, Source::Link);
    page.carry_out(Command::Commit { address, change: Change::Receive { text: guest.report().link, relay: None } });
    assert_eq!((page.state().status, page.state().is_receipt), (Some(Status::AskForLink), true));
}

#[test]
fn only_a_hidden_tab_leaves_the_relays_to_another() {
    let (mut page, _) = hosts_page();
    page.tell(TabNews::Taken);
    assert_eq!(page.sockets.len(), 1);
    page.send(Input::Visibility { is_hidden: true });
    page.tell(TabNews::Taken);
    assert!(page.sockets.is_empty() && !page.state().has_only_links);
    page.tell(TabNews::Left);
    assert_eq!(page.sockets.len(), 1);
    page.tell(TabNews::Taken);
    page.send(Input::Visibility { is_hidden: false });
    page.send(Input::Close);
    let told = [TabNews::Taken, TabNews::Left].map(|news| Command::TellTabs { address: page.address.clone(), news });
    assert_eq!((&page.others[..], page.connected_at.len()), (&told[..], 3));
    assert!(page.sockets.is_empty() && page.client.wake_at().is_none());
}

#[test]
fn a_match_that_has_left_the_table_stays_connected_until_its_turn_is_sent() {
    let (mut page, _) = hosts_page();
    page.relays = Relays::Refuse("blocked");
    page.play_move();
    page.send(Input::InPlay { address: None });
    page.send(Input::Watch { addresses: vec![] });
    assert_eq!(page.sockets.len(), 1);
    page.relays = Relays::Accept;
    page.wait(5.0 * SECOND);
    assert!(page.sockets.is_empty() && page.view.is_none());
}

#[test]
fn malformed_frames_change_nothing() {
    let (mut page, _) = hosts_page();
    let before = page.view.clone();
    let deep = "[".repeat(60_000);
    let huge = json!(["CLOSED", "letters", "x".repeat(80_000)]).to_string();
    let frames = ["", "{}", "[]", "7", r#"["OK"]"#, r#"["EVENT","letters"]"#, r#"["EVENT","letters",{"id":1}]"#];
    for text in frames.into_iter().chain([r#"["CLOSED","another"]"#, &deep, &huge]) {
        page.send(Input::Frame { socket: page.socket(), text: text.into() });
    }
    assert_eq!((page.view, page.others, page.connected_at.len()), (before, vec![], 1));
}

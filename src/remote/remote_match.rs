//! One player's end of a match with a distant friend, and of its rematches.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::invitation::{Choices, Invitation, clean_name};
use super::keys::{PublicKey, Seal, Secret};
use super::ledger::{Ledger, draw, shown};
use super::letter::{Envelope, Letter, Message, Saying, Word};
use super::parcel::{Parcel, decode_whole, encode};
use super::trouble::{Result, Trouble};
use crate::game::{ActionKind, Game, Link, Options, SaveWriter};
use crate::library::{MatchInfo, write_record};
use crate::library::{Players, Seat};
use crate::rules::{Phase, Side};

/// The first byte of what is stored.
const VERSION: u8 = 1;

#[derive(Clone)]
pub struct RemoteMatch {
    pub(super) own: Own,
    pub(super) ledger: Ledger,
    /// From when the guest is known.
    pub(super) seal: Option<Seal>,
    /// This player's chain for the ledger's round.
    chain: Rc<[Link]>,
}

/// What is stored beside the invitation and the log. The order of its fields is the format's.
#[derive(Clone, Serialize, Deserialize)]
pub struct Own {
    pub secret: Secret,
    pub is_host: bool,
    pub name: String,
    pub guest: Option<PublicKey>,
    /// Those that the player has been shown, and has agreed to unless `is_by_links`.
    pub relays: Vec<String>,
    pub is_by_links: bool,
    /// Whether the friend's last turn came as a link.
    pub came_by_link: bool,
    /// The last round that the guest has asked for.
    pub wish: u32,
    /// How many messages, and what wish, the friend is known to have.
    pub received: (u32, u32),
    /// The last edition of the letter that a relay has taken.
    pub sent: u32,
    pub saying: Option<(u32, Saying)>,
    pub sayings_heard: u32,
    /// Marks of what has been refused lately, since a relay delivers it again at each visit.
    pub refused: Vec<[u8; 4]>,
}

impl Own {
    fn new(secret: Secret, guest: Option<PublicKey>, Choices { name, relays, is_by_links }: Choices) -> Self {
        Self {
            secret,
            is_host: guest.is_none(),
            name: clean_name(&name),
            guest,
            relays,
            is_by_links,
            came_by_link: false,
            wish: 0,
            received: (0, 0),
            sent: 0,
            saying: None,
            sayings_heard: 0,
            refused: Vec::new(),
        }
    }
}

impl RemoteMatch {
    pub fn invite(secret: Secret, options: Options, side: Side, choices: Choices) -> Result<Self> {
        let invitation = Invitation::new(&secret, options, side, &choices);
        Self::assemble(Own::new(secret, None, choices), invitation, Vec::new())
    }

    /// Of the relays that the player agrees to, only those of the invitation are of any use.
    pub fn join(secret: Secret, link: &str, mut choices: Choices) -> Result<Self> {
        let Parcel::Invitation(invitation) = Parcel::read(link)? else { return Err(Trouble::Unknown) };
        let offered = invitation.proposal()?.relays;
        choices.relays.retain(|relay| offered.contains(relay));
        let guest = secret.public_key();
        let mut joined = Self::assemble(Own::new(secret, Some(guest), choices), invitation, Vec::new())?;
        joined.keep_up().map(|()| joined)
    }

    /// It holds the secrets, so it is for this browser's storage alone.
    pub fn store(&self) -> Vec<u8> {
        encode(&(VERSION, &self.own, &self.ledger.invitation, &self.ledger.messages))
    }

    pub fn restore(stored: &[u8]) -> Result<Self> {
        if stored.first().is_some_and(|&version| version > VERSION) {
            return Err(Trouble::Newer);
        }
        let (_, own, invitation, messages): (u8, _, _, _) = decode_whole(stored).ok_or(Trouble::Damaged)?;
        Self::assemble(own, invitation, messages)
    }

    fn assemble(own: Own, invitation: Invitation, messages: Vec<Message>) -> Result<Self> {
        let mut ledger = Ledger::new(invitation)?;
        messages.into_iter().try_for_each(|message| ledger.enter(message))?;
        let mut assembled = Self { own, ledger, seal: None, chain: [].into() };
        assembled.seal = assembled.own.guest.map(|guest| assembled.seal_with(guest));
        assembled.forge_chain(assembled.ledger.round);
        Ok(assembled)
    }

    pub(super) fn seal_with(&self, guest: PublicKey) -> Seal {
        let invitation = &self.ledger.invitation;
        self.own.secret.seal_with(if self.own.is_host { guest } else { invitation.key }, &encode(invitation), guest)
    }

    pub(super) fn forge_chain(&mut self, round: u32) {
        self.chain = self.own.secret.chain(&self.ledger.invitation.seed(round), self.side()).into();
    }

    pub fn side(&self) -> Side {
        if self.own.is_host { self.ledger.invitation.host() } else { !self.ledger.invitation.host() }
    }

    /// The match that this player sits at. A guest stays at the last until they ask for the rematch.
    pub(super) fn game(&self) -> &Game {
        self.ledger.last_game.as_ref().filter(|_| !self.own.is_host).unwrap_or(&self.ledger.game)
    }

    /// That match with this player's link for a roll that is due, and no other secret.
    pub(super) fn game_for_table(&self) -> Result<Game> {
        let (mut game, side) = (self.game().clone(), self.side());
        if game.phase() == Phase::Roll && shown(&game, !side) >= Some(draw(&game)) {
            game.add_link(side, draw(&game), self.chain.get(draw(&game)).ok_or(Trouble::Spent)?)?;
        }
        Ok(game)
    }

    /// The same as a record.
    pub fn record(&self, now: f64) -> Result<String> {
        let game = self.game_for_table()?;
        let players = Players { opponent: Seat::Remote, side: self.side(), names: self.ledger.names.clone() };
        let address = Some(self.ledger.invitation.room().address());
        Ok(write_record(&mut SaveWriter::default(), &game, &MatchInfo { address, ..MatchInfo::new(players, now) }))
    }

    /// Adds what the player has done at the table. Whatever does not go on from the log is ignored, as when another tab
    /// was first, and so no turn is ever sent in two versions.
    pub fn follow(&mut self, table: &Game) -> Result<()> {
        while let Some(word) = self.next_word(table) {
            self.speak(word)?;
            self.keep_up()?;
        }
        Ok(())
    }

    fn next_word(&self, table: &Game) -> Option<Word> {
        let game = &self.ledger.game;
        if self.ledger.speaker() != self.side()
            || self.ledger.formality().is_some()
            || game.options() != table.options()
        {
            return None;
        }
        let deeds: Vec<_> = game.actions_added_in(table)?.take(2).map(|action| action.kind).collect();
        let is_level = game.log().len() == table.log().len();
        let resignation = |kind, has_rolled| match kind == game.unpriced_resignation(self.side()).kind {
            true => Word::Resign { has_rolled },
            false => Word::ResignRace { has_rolled },
        };
        Some(match deeds[..] {
            [ActionKind::Roll(_), ActionKind::Move(steps)] => {
                Word::Move(steps.iter().map(|it| [it.from.number(), it.to.number(), it.die.pips()]).collect())
            }
            [ActionKind::Roll(_), kind @ ActionKind::Resign(_)] => resignation(kind, true),
            [kind @ ActionKind::Resign(_), ..] => resignation(kind, false),
            [ActionKind::Double, ..] if game.is_worth_doubling() => Word::Double,
            [ActionKind::Take, ..] => Word::Take,
            [ActionKind::Drop, ..] => Word::Drop,
            [] if is_level && table.has_declined_to_double() && game.is_worth_doubling() => Word::Decline,
            _ => return None,
        })
    }

    /// Asks for a rematch, or agrees to one. While a match is on it does nothing.
    pub fn wish_rematch(&mut self) -> Result<()> {
        if self.game().phase() != Phase::MatchOver {
            return Ok(());
        }
        if self.own.is_host {
            self.forge_chain(self.ledger.round + 1);
            return self.speak(Word::Open);
        }
        self.own.wish = self.ledger.round + u32::from(self.ledger.last_game.is_none());
        self.keep_up()
    }

    pub fn say(&mut self, saying: Saying) {
        self.own.saying = Some((self.own.saying.map_or(0, |(count, _)| count).saturating_add(1), saying));
    }

    pub fn set_by_links(&mut self, is_by_links: bool) {
        self.own.is_by_links = is_by_links;
    }

    /// A relay has taken the letter of this edition.
    pub fn note_sent(&mut self, edition: u32) {
        self.own.sent = self.own.sent.max(edition.min(self.edition()));
    }

    /// Says what is due from this player and needs no decision.
    pub(super) fn keep_up(&mut self) -> Result<()> {
        while self.ledger.speaker() == self.side() {
            match self.ledger.formality() {
                Some(Word::Show) => self.speak(Word::Show)?,
                Some(Word::Join { .. }) if self.own.wish >= self.ledger.round => {
                    self.speak(Word::Join { name: self.own.name.clone() })?
                }
                _ => break,
            }
        }
        Ok(())
    }

    fn speak(&mut self, word: Word) -> Result<()> {
        self.ledger.enter(self.ledger.compose(word, &self.chain)?)
    }

    /// It grows whenever the letter has something new that the match waits for.
    pub(super) fn edition(&self) -> u32 {
        self.ledger.messages.len() as u32 + self.own.wish
    }

    /// Nothing, until there is a guest.
    pub(super) fn letter(&self) -> Option<String> {
        let first = (self.own.received.0 as usize).min(self.ledger.messages.len());
        self.sealed(&Letter {
            first: first as u32,
            before: self.ledger.digests[first],
            messages: self.ledger.messages[first..].into(),
            wish: self.own.wish,
            saying: self.own.saying,
        })
    }

    pub(super) fn sealed(&self, letter: &Letter) -> Option<String> {
        let (room, is_from_host) = (self.ledger.invitation.room(), self.own.is_host);
        let sealed = self.seal.as_ref()?.close(is_from_host, &encode(letter));
        Some(Parcel::Letter(Envelope { room, is_from_host, guest: self.own.guest?, sealed }).write())
    }
}

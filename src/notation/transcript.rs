//! Splits a `.mat` file, in any program's dialect, into games and their cells. It checks no rule.

use super::tokens::plain;
use super::words::read_dice;
use crate::rules::{BySide, Dice, Side};

/// A cell that stands alone in its row is Black's if it starts this far along.
const RIGHT_COLUMN: usize = 20;
const TAB: usize = 8;

#[derive(Debug, Default)]
pub struct Transcript {
    pub length: Option<u32>,
    /// Whether a tag says that the cube stays at 1.
    pub is_cubeless: bool,
    pub games: Vec<WrittenGame>,
    /// The line at which another match begins, if one does.
    pub sequel: Option<usize>,
}

#[derive(Debug, Default)]
pub struct WrittenGame {
    /// Lines count from 1.
    pub line: usize,
    pub number: u32,
    pub heading: Option<BySide<(String, u32)>>,
    pub cells: Vec<Cell>,
}

#[derive(Debug)]
pub struct Cell {
    pub line: usize,
    /// By its column.
    pub side: Side,
    pub content: Content,
}

#[derive(Debug, PartialEq)]
pub enum Content {
    /// With the text of its move.
    Roll(Dice, String),
    /// To this value, if it says.
    Double(Option<u32>),
    Take,
    Drop,
    Wins(Option<u32>),
    Loses(Option<u32>),
    Unknown(String),
}

impl Content {
    pub fn is_result(&self) -> bool {
        matches!(self, Self::Wins(_) | Self::Loses(_))
    }
}

/// Whether a text has a line that starts a game.
pub fn is_transcript(text: &str) -> bool {
    lines(text).any(|line| game_number(&plain_line(line)).is_some())
}

impl Transcript {
    pub fn read(text: &str) -> Self {
        let mut transcript = Self::default();
        for (number, line) in (1..).zip(lines(text)) {
            let plain = plain_line(line);
            if line.trim_start_matches(|sign: char| !sign.is_ascii_graphic()).starts_with([';', '#']) {
                transcript.is_cubeless |= plain.split_whitespace().eq(["[cubelimit", "1", "]"]);
            } else if let Some(length) = match_length(&plain) {
                if !transcript.games.is_empty() {
                    transcript.sequel = Some(number);
                    break;
                }
                transcript.length = Some(length);
            } else if let Some(game) = game_number(&plain) {
                transcript.games.push(WrittenGame { line: number, number: game, ..WrittenGame::default() });
            } else if let Some(game) = transcript.games.last_mut() {
                game.take_line(number, line, &plain);
            }
        }
        transcript
    }
}

impl WrittenGame {
    fn take_line(&mut self, number: usize, line: &str, plain: &str) {
        let label =
            plain.split_once(')').filter(|(label, _)| label.trim().bytes().all(|it| it.is_ascii_digit() || it == b'*'));
        if label.is_none() && self.heading.is_none() && self.cells.is_empty() {
            self.heading = read_heading(line);
            if self.heading.is_some() {
                return;
            }
        }
        let cells = split_row(plain, label.map_or(0, |(label, _)| label.len() + 1));
        // Whatever else has been pasted along is no part of the game.
        let is_row = label.is_some() || cells.first().is_some_and(|(_, first)| !matches!(first, Content::Unknown(_)));
        let has_pair = cells.len() > 1;
        for (index, (column, content)) in cells.into_iter().enumerate().filter(|_| is_row) {
            let is_blacks = if has_pair { index > 0 } else { column >= RIGHT_COLUMN };
            self.cells.push(Cell { line: number, side: if is_blacks { Side::Black } else { Side::White }, content });
        }
    }

    pub fn score(&self) -> Option<BySide<u32>> {
        self.heading.as_ref().map(|heading| BySide::from_fn(|side| heading[side].1))
    }

    /// A first row with one play, which another row follows, is Black's even if a chat has squeezed out the spaces.
    pub fn starter(&self) -> Side {
        match &self.cells[..] {
            [first, second, ..] if second.line > first.line && !second.content.is_result() => Side::Black,
            [first, ..] => first.side,
            [] => Side::White,
        }
    }
}

fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.split('\r'))
}

/// In plain signs and lower case, with its tabs as spaces, and without the marks of a quoted mail.
fn plain_line(line: &str) -> String {
    let mut result = String::new();
    for sign in line.trim_start_matches('>').chars() {
        let times = if sign == '\t' { TAB - result.len() % TAB } else { 1 };
        result.extend(std::iter::repeat_n(plain(sign).map(|it| it.to_ascii_lowercase()), times).flatten());
    }
    result
}

fn match_length(line: &str) -> Option<u32> {
    let mut words = line.split([' ', '-']).filter(|word| !word.is_empty());
    match [words.next()?, words.next()?, words.next().unwrap_or_default()] {
        [length, "point" | "points", "match"] => length.parse().ok(),
        ["unlimited" | "money", "match" | "game" | "session", ""] => Some(0),
        _ => None,
    }
}

fn game_number(line: &str) -> Option<u32> {
    line.trim_ascii().strip_prefix("game ")?.trim_ascii_start().parse().ok()
}

/// Each side's name and score, from `Ann : 0   Bob (1650) : 2`. A name may have a colon too.
fn read_heading(line: &str) -> Option<BySide<(String, u32)>> {
    let line = line.trim_start_matches('>');
    let (rest, black_score) = line.rsplit_once(':')?;
    let (white, score, black) = rest.rmatch_indices(':').find_map(|(at, _)| {
        let (score, black) = rest[at + 1..].trim_start().split_once(char::is_whitespace)?;
        Some((&rest[..at], score.parse().ok()?, black))
    })?;
    let name = |text: &str| text.trim_matches(|sign| plain(sign).is_none() || sign.is_whitespace()).to_string();
    Some(BySide { white: (name(white), score), black: (name(black), black_score.trim().parse().ok()?) })
}

/// The cells of a row from byte `start` on, each with its column. A roll or a word such as `Doubles` starts one.
fn split_row(row: &str, start: usize) -> Vec<(usize, Content)> {
    let (mut starts, mut at) = (Vec::new(), start);
    for word in row[start..].split(' ') {
        if !word.is_empty() && (starts.is_empty() || read_cell(word).is_some()) {
            starts.push(at);
        }
        at += word.len() + 1;
    }
    let cell = |(index, &from): (usize, &usize)| {
        let text = row[from..starts.get(index + 1).copied().unwrap_or(row.len())].trim_ascii_end();
        (from, read_cell(text).unwrap_or_else(|| Content::Unknown(text.into())))
    };
    starts.iter().enumerate().map(cell).collect()
}

fn read_cell(text: &str) -> Option<Content> {
    let is_roll = |(roll, _): &(&str, &str)| matches!(roll.as_bytes(), [b'0'..=b'9', b'0'..=b'9'] | [_, b'-', _]);
    if let Some((roll, play)) = text.split_once(':').filter(is_roll) {
        return Some(
            read_dice(roll).map_or(Content::Unknown(text.into()), |dice| Content::Roll(dice, play.trim_ascii().into())),
        );
    }
    let number = || text.split(|sign: char| !sign.is_ascii_digit()).find(|digits| !digits.is_empty())?.parse().ok();
    Some(match text.split([' ', '=']).next()? {
        "doubles" | "double" | "redoubles" => Content::Double(number()),
        "takes" | "take" | "accepts" => Content::Take,
        "drops" | "drop" | "passes" | "rejects" => Content::Drop,
        "wins" => Content::Wins(number()),
        "losses" | "loses" | "resign" | "resigns" => Content::Loses(number()),
        "beavers" | "beaver" | "raccoons" => Content::Unknown(text.into()),
        _ => return None,
    })
}

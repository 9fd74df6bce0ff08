//! Splits typed text into tokens. All tolerance for scripts, case, spacing and look-alike characters is here.

use crate::error::{TextFault, excerpt};
use crate::rules::Point;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    Number(u8),
    Bar,
    Off,
    Times,
    Pinned,
    Slash,
    Dash,
    Star,
    Open,
    Close,
    Divider,
}

const SPELLINGS: [(&str, Token); 12] = [
    ("bar", Token::Bar),
    ("off", Token::Off),
    // The Arabic words for the bar and for off.
    ("الحاجز", Token::Bar),
    ("خارج", Token::Off),
    ("x", Token::Times),
    ("p", Token::Pinned),
    ("/", Token::Slash),
    ("-", Token::Dash),
    ("*", Token::Star),
    ("(", Token::Open),
    (")", Token::Close),
    ("|", Token::Divider),
];

/// The quotation marks that may surround pasted text.
const QUOTES: [char; 15] = ['"', '\'', '`', '“', '”', '„', '‘', '’', '‚', '«', '»', '‹', '›', '「', '」'];
const BRACKETS: [(char, char); 4] = [('(', ')'), ('[', ']'), ('{', '}'), ('<', '>')];

/// Maps a typed character to the plain one that it stands for. Returns `None` for an invisible character.
pub fn normalise_char(typed: char) -> Option<char> {
    let from = |first: char, plain_first: char| char::from_u32(typed as u32 - first as u32 + plain_first as u32);
    match typed {
        '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}' => None,
        '٠'..='٩' => from('٠', '0'),
        '۰'..='۹' => from('۰', '0'),
        '！'..='～' => from('！', '!').and_then(normalise_char),
        '×' => Some('x'),
        '٭' => Some('*'),
        '‐'..='―' | '−' => Some('-'),
        ',' | '،' | ';' | '؛' => Some(' '),
        _ if typed.is_whitespace() || QUOTES.contains(&typed) => Some(' '),
        _ => Some(typed),
    }
}

/// Returns the text with its characters normalised, in lower case, and trimmed.
pub fn normalise(text: &str) -> String {
    text.chars().filter_map(normalise_char).map(|c| c.to_ascii_lowercase()).collect::<String>().trim_ascii().into()
}

/// Strips the brackets around normalised text, and the punctuation after it.
pub fn unwrapped(mut text: &str) -> &str {
    loop {
        text = text.trim_ascii_start().trim_end_matches([' ', '.', '!', '?', '؟', '۔', '。']);
        match BRACKETS.iter().find_map(|&(open, close)| text.strip_prefix(open)?.strip_suffix(close)) {
            Some(inside) => text = inside,
            None => return text,
        }
    }
}

pub fn tokenise(text: &str) -> Result<Vec<Token>, TextFault> {
    let (text, mut tokens) = (text.chars().filter_map(normalise_char).collect::<String>(), Vec::new());
    unwrapped(&text).split_ascii_whitespace().try_for_each(|word| tokenise_word(word, &mut tokens))?;
    Ok(tokens)
}

fn tokenise_word(word: &str, tokens: &mut Vec<Token>) -> Result<(), TextFault> {
    let lower_case = word.to_ascii_lowercase();
    let mut rest = lower_case.as_str();
    while !rest.is_empty() {
        let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
        let (length, token) = if digits > 0 {
            let number = rest.get(..digits).unwrap_or_default();
            (digits, Token::Number(number.parse().map_err(|_| TextFault::TooLarge { number: excerpt(number) })?))
        } else {
            let spelling = SPELLINGS.iter().find(|(spelling, _)| rest.starts_with(spelling));
            spelling
                .map(|&(spelling, token)| (spelling.len(), token))
                .ok_or_else(|| TextFault::UnknownWord { word: excerpt(word) })?
        };
        tokens.push(token);
        rest = rest.get(length..).unwrap_or_default();
    }
    Ok(())
}

/// Takes `token` off the front of `tokens`. Returns whether it was there.
pub fn take(tokens: &mut &[Token], token: Token) -> bool {
    tokens.strip_prefix(&[token]).map(|rest| *tokens = rest).is_some()
}

/// Takes a point, the bar or off from the front of `tokens`.
pub fn take_point(tokens: &mut &[Token]) -> Result<Point, TextFault> {
    match tokens.split_off_first() {
        Some(Token::Bar) => Ok(Point::BAR),
        Some(Token::Off) => Ok(Point::OFF),
        Some(&Token::Number(number)) => Point::new(number).ok_or(TextFault::NoSuchPoint { number }),
        Some(other) => {
            let sign = SPELLINGS.iter().find(|(_, token)| token == other).map_or("", |(spelling, _)| spelling);
            Err(TextFault::PointMissingBefore { sign })
        }
        None => Err(TextFault::PointMissingAtEnd),
    }
}

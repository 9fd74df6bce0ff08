//! Splits typed text into tokens. All tolerance for scripts, case, spacing and look-alike signs is here.

use crate::error::{ErrorCode, Result, check_length};
use crate::rules::{Dice, Point};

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

const SPELLINGS: [(&str, Token); 10] = [
    ("bar", Token::Bar),
    ("off", Token::Off),
    ("x", Token::Times),
    ("p", Token::Pinned),
    ("/", Token::Slash),
    ("-", Token::Dash),
    ("*", Token::Star),
    ("(", Token::Open),
    (")", Token::Close),
    ("|", Token::Divider),
];

/// The plain character that a typed one stands for, or nothing for an invisible one.
pub fn plain(typed: char) -> Option<char> {
    let from = |first: char, plain_first: char| char::from_u32(typed as u32 - first as u32 + plain_first as u32);
    match typed {
        '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}' => None,
        '٠'..='٩' => from('٠', '0'),
        '۰'..='۹' => from('۰', '0'),
        '！'..='～' => from('！', '!').and_then(plain),
        '×' => Some('x'),
        '٭' => Some('*'),
        '‐'..='―' | '−' => Some('-'),
        ',' | '،' | ';' | '؛' => Some(' '),
        _ if typed.is_whitespace() => Some(' '),
        _ => Some(typed),
    }
}

/// The tokens of `text`, or why it is unreadable.
pub fn tokenise(text: &str) -> std::result::Result<Vec<Token>, String> {
    let text: String = text.chars().filter_map(plain).map(|c| c.to_ascii_lowercase()).collect();
    let (mut rest, mut tokens) = (text.trim_ascii_start(), Vec::new());
    while !rest.is_empty() {
        let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
        let (length, token) = if digits > 0 {
            let number = rest.get(..digits).unwrap_or_default();
            (digits, Token::Number(number.parse().map_err(|_| format!("{number} is too large"))?))
        } else {
            let spelling = SPELLINGS.iter().find(|(spelling, _)| rest.starts_with(spelling));
            let word = || rest.split_ascii_whitespace().next().unwrap_or(rest);
            spelling
                .map(|&(spelling, token)| (spelling.len(), token))
                .ok_or_else(|| format!("\"{}\" is unreadable", word()))?
        };
        tokens.push(token);
        rest = rest.get(length..).unwrap_or_default().trim_ascii_start();
    }
    Ok(tokens)
}

/// Takes `token` off the front of `tokens`, if it is there.
pub fn take(tokens: &mut &[Token], token: Token) -> bool {
    tokens.strip_prefix(&[token]).map(|rest| *tokens = rest).is_some()
}

/// Takes a point, the bar or off from the front of `tokens`.
pub fn take_point(tokens: &mut &[Token]) -> std::result::Result<Point, String> {
    match tokens.split_off_first() {
        Some(Token::Bar) => Ok(Point::BAR),
        Some(Token::Off) => Ok(Point::OFF),
        Some(&Token::Number(number)) => Point::new(number).ok_or_else(|| format!("there is no point {number}")),
        Some(other) => {
            let found = SPELLINGS.iter().find(|(_, token)| token == other).map_or("", |(spelling, _)| spelling);
            Err(format!("a point is missing before \"{found}\""))
        }
        None => Err("a point is missing at the end".into()),
    }
}

/// Reads a roll such as `6-5`, `6 5` or `65`.
pub fn read_dice(text: &str) -> Result<Dice> {
    use Token::{Dash, Number, Slash};
    check_length("roll", text)?;
    match tokenise(text).as_deref() {
        Ok(&([Number(one), Number(other)] | [Number(one), Dash | Slash, Number(other)])) => [one, other].try_into(),
        Ok(&[Number(both @ 10..100)]) => [both / 10, both % 10].try_into(),
        _ => Err(ErrorCode::BadDice.because(format!("a roll is two dice, as in 6-5, not \"{text}\""))),
    }
}

//! Move text: `24/18 13/8`, `bar/22`, `6/off`, `13/7*`, `8/5(2)`.

use std::cmp::Reverse;

use super::tokens::{Token, normalise, take, take_point, tokenise, unwrapped};
use super::words::read_dice;
use crate::error::{ErrorCode, Fault, Result, TextFault, check_length, excerpt};
use crate::rules::{Dice, Point, Refusal, Step, Turn};

/// The words, normalised, that people and programs write for a roll that cannot be played.
const PASSES: [&str; 8] = ["pass", "cannot move", "can t move", "cant move", "no move", "no play", "none", "لا حركة"];

/// Writes each checker's steps as one trip. A point on the way is named only if the checker hits there.
pub fn write_move(steps: &[Step]) -> String {
    let mut trips: Vec<Vec<Step>> = Vec::new();
    for &step in steps {
        match trips.iter_mut().rev().find(|trip| trip[trip.len() - 1].to == step.from) {
            Some(trip) => trip.push(step),
            None => trips.push(vec![step]),
        }
    }
    let mut words = Vec::new();
    while let Some(first) = (0..trips.len()).min_by_key(|&index| order(&trips[index])) {
        let trip = trips.remove(first);
        let others = trips.len();
        let is_plain = |trip: &[Step]| trip[..trip.len() - 1].iter().all(|step| !step.hit);
        trips.retain(|other| !(ends(other) == ends(&trip) && is_plain(other) && is_plain(&trip)));
        words.push(write_trip(&trip, 1 + others - trips.len()));
    }
    words.join(" ")
}

fn ends(trip: &[Step]) -> (Point, Point) {
    (trip[0].from, trip[trip.len() - 1].to)
}

/// Sorts trips from the back of the board. Of two trips with the same ends, the one that hits comes first.
fn order(trip: &[Step]) -> impl Ord + use<> {
    Reverse((ends(trip), trip[trip.len() - 1].hit))
}

fn write_trip(trip: &[Step], times: usize) -> String {
    let (from, to) = ends(trip);
    let stops = trip.iter().filter(|step| step.hit || step.to == to);
    let stops: String = stops.map(|step| format!("/{}{}", step.to, if step.hit { "*" } else { "" })).collect();
    if times > 1 { format!("{from}{stops}({times})") } else { format!("{from}{stops}") }
}

/// A stretch that one checker travels, by one die or several.
#[derive(Clone, Copy, PartialEq)]
struct Leg {
    from: Point,
    to: Point,
}

/// One way to play the legs.
struct Reading {
    turn: Turn,
    /// Whether every hit is on a point that the text names.
    is_quiet: bool,
}

/// Plays the move `text` from the unplayed turn `start`, and returns the whole turn.
pub fn read_move(start: &Turn, text: &str) -> Result<Turn> {
    check_length("move", text)?;
    // A score sheet puts the roll first, with no colon. But `2-1` can also be a step, so that reading is tried first.
    let plain = normalise(text);
    let after_roll = unwrapped(&plain).split_once(' ').filter(|(roll, _)| read_dice(roll) == Ok(start.dice()));
    read_whole(start, text).or_else(|error| after_roll.map_or(Err(error), |(_, rest)| read_whole(start, rest)))
}

fn read_whole(start: &Turn, text: &str) -> Result<Turn> {
    let (legs, claims_a_hit) =
        read_legs(text, start.dice()).map_err(|cause| ErrorCode::BadMove.because(Fault::UnreadableMove { cause }))?;
    let text = if legs.is_empty() { "" } else { text.trim() };
    let illegal =
        |cause| ErrorCode::IllegalMove.because(Fault::IllegalMove { text: excerpt(text), dice: start.dice(), cause });
    if legs.len() > start.dice().to_play().count() {
        return Err(illegal(Refusal::TooManySteps));
    }
    let mut search = Search { readings: Vec::new(), furthest: None };
    search.follow(start, &legs, true);
    let Search { mut readings, furthest } = search;
    if readings.is_empty() {
        return Err(illegal(furthest.map_or(Refusal::NoSuchDie, |(_, cause)| cause)));
    }
    readings.retain(|reading| !claims_a_hit || reading.turn.steps().hits() > 0);
    if readings.iter().any(|reading| reading.is_quiet) {
        readings.retain(|reading| reading.is_quiet);
    }
    let mut distinct: Vec<Turn> = Vec::new();
    for Reading { turn, .. } in readings {
        if distinct.iter().all(|seen| seen.now() != turn.now()) {
            distinct.push(turn);
        }
    }
    match distinct[..] {
        [] => Err(illegal(Refusal::HitsNothing)),
        [turn] => Ok(turn),
        _ => {
            let routes: Vec<_> = distinct.iter().map(|turn| write_move(turn.steps())).collect();
            Err(ErrorCode::AmbiguousMove.because(Fault::AmbiguousMove { text: excerpt(text), routes }))
        }
    }
}

/// Returns the start and end of each leg in the text, without checking the rules.
pub fn read_trips(text: &str, rolled: Dice) -> Option<Vec<(Point, Point)>> {
    check_length("move", text).ok()?;
    let (legs, _) = read_legs(text, rolled).ok().filter(|_| !text.contains('?'))?;
    Some(legs.iter().map(|leg| (leg.from, leg.to)).collect())
}

/// Returns the legs that the text names, and whether the text claims a hit with a star.
fn read_legs(text: &str, rolled: Dice) -> std::result::Result<(Vec<Leg>, bool), TextFault> {
    let plain = normalise(text);
    // A line of a match file has its number and the roll first.
    let roll_in = |head: &str| read_dice(head.rsplit(')').next().unwrap_or(head)).ok();
    let with_roll = unwrapped(&plain).split_once(':').and_then(|(roll, rest)| Some((roll_in(roll)?, rest)));
    let text = match with_roll {
        Some((written, _)) if written != rolled => return Err(TextFault::OtherRoll { written, rolled }),
        Some((_, rest)) => rest,
        None => text,
    };
    // A word for a pass may also follow a step, when the other die cannot be played.
    let plain = normalise(text);
    let all = tokenise(PASSES.iter().find_map(|pass| unwrapped(&plain).strip_suffix(pass)).unwrap_or(text))?;
    let (mut tokens, mut legs) = (&all[..], Vec::new());
    while !tokens.is_empty() {
        let (mut from, first) = (take_point(&mut tokens)?, legs.len());
        while take(&mut tokens, Token::Slash) || take(&mut tokens, Token::Dash) {
            let to = take_point(&mut tokens)?;
            take(&mut tokens, Token::Star);
            legs.push(Leg { from, to });
            from = to;
        }
        if legs.len() == first {
            return Err(TextFault::NeedsTarget { from });
        }
        let times = match tokens {
            [Token::Open, Token::Number(times @ 1..=4), Token::Close, rest @ ..]
            | [Token::Times, Token::Number(times @ 1..=4), rest @ ..] => {
                tokens = rest;
                *times
            }
            [Token::Open | Token::Times, ..] => return Err(TextFault::BadRepeat),
            _ => 1,
        };
        take(&mut tokens, Token::Star);
        let trip = first..legs.len();
        (1..times).for_each(|_| legs.extend_from_within(trip.clone()));
    }
    Ok((legs, all.contains(&Token::Star)))
}

/// Tries the legs' steps in every order.
struct Search {
    readings: Vec<Reading>,
    /// The dead end that had the fewest legs left to play: that number, and the rule that blocked it.
    furthest: Option<(usize, Refusal)>,
}

impl Search {
    fn follow(&mut self, turn: &Turn, legs: &[Leg], is_quiet: bool) {
        if legs.is_empty() {
            return match turn.is_whole() {
                true => self.readings.push(Reading { turn: *turn, is_quiet }),
                false => self.dead_end(0, Refusal::NotWhole),
            };
        }
        for (index, leg) in legs.iter().enumerate().filter(|&(index, leg)| !legs[..index].contains(leg)) {
            let trips = turn.trips(leg.from);
            if trips.iter().all(|(last, _)| last.to != leg.to) {
                self.dead_end(legs.len(), turn.refusal_of_trip(leg.from, leg.to));
            }
            let on_the_way = |(step, _): &(Step, Turn)| step.from == leg.from && step.to >= leg.to;
            for (step, next) in turn.continuations().filter(on_the_way) {
                let (mut rest, arrives) = (legs.to_vec(), step.to == leg.to);
                if arrives {
                    rest.remove(index);
                } else {
                    rest[index].from = step.to;
                }
                self.follow(&next, &rest, is_quiet && (arrives || !step.hit));
            }
        }
    }

    fn dead_end(&mut self, legs_left: usize, cause: Refusal) {
        if self.furthest.is_none_or(|(fewest, _)| legs_left < fewest) {
            self.furthest = Some((legs_left, cause));
        }
    }
}

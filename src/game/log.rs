//! The log of every action in a match. Saves, the history, the score sheet, the dice check, the review and `.mat`
//! export all read it.

use crate::rules::{BySide, Cube, Dice, Die, MatchScore, Outcome, Position, Side, Steps};

/// One logged action. The steps of a half-made move are not logged, since they can still be undone.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Action {
    pub side: Side,
    pub kind: ActionKind,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ActionKind {
    /// One die of the opening throw. White throws first.
    Throw(Die),
    Roll(Dice),
    /// The whole play of the preceding roll.
    Move(Steps),
    Double,
    Take,
    Drop,
    /// The side resigns the game for these points, times the cube.
    Resign(u8),
    NextGame,
    /// The side is recorded as this game's winner, for these points. This action and those below it come from records
    /// of play at a real board, and need manual dice.
    Award(u8),
    /// Replaces `NextGame`: the side starts a game at the recorded score.
    Begin(MatchScore),
    /// A side that no roll could move passes without rolling.
    Skip,
    /// Replaces `Move`: a play that broke the rules but was allowed to stand.
    IllegalMove(Steps),
    /// After a take, the cube is doubled again and stays with its owner.
    Beaver,
    /// Before a roll, the checkers and the cube are set as recorded.
    SetPosition(Position, Cube),
}

impl ActionKind {
    /// Whether remote dice move on to their next draw. A new game does, since a side that resigned may have seen the last.
    pub fn ends_a_draw(self) -> bool {
        matches!(self, Self::Move(_) | Self::NextGame)
    }
}

#[derive(Clone, Debug)]
pub struct Log {
    entries: Vec<Entry>,
    finished: Vec<GameSpan>,
    current: GameSpan,
    erasures: u32,
}

#[derive(Clone, Copy, Debug)]
pub struct Entry {
    pub action: Action,
    /// The side on turn, which differs from the action's side in an answer to a double and in some resignations.
    pub on_turn: Side,
    /// The position before the action, stored so that readers need not replay the match.
    pub before: Position,
    pub cube: Cube,
}

/// The range of one game's entries in the log, with its starting score and its outcome.
#[derive(Clone, Copy, Debug, Default)]
struct GameSpan {
    start: usize,
    end: usize,
    match_score: MatchScore,
    turns_played: usize,
    outcome: Option<Outcome>,
}

impl Log {
    pub fn new(match_score: MatchScore) -> Self {
        Self {
            entries: Vec::new(),
            finished: Vec::new(),
            current: GameSpan { match_score, ..GameSpan::default() },
            erasures: 0,
        }
    }

    /// Starts a new game at the next entry.
    pub fn start_game(&mut self, match_score: MatchScore) {
        let next = GameSpan { start: self.entries.len(), match_score, ..GameSpan::default() };
        self.finished.push(std::mem::replace(&mut self.current, next));
    }

    /// Adds an entry, with the result if it ended the game.
    pub fn push(&mut self, entry: Entry, outcome: Option<Outcome>) {
        self.entries.push(entry);
        self.current.end = self.entries.len();
        self.current.turns_played +=
            usize::from(matches!(entry.action.kind, ActionKind::Move(_) | ActionKind::IllegalMove(_)));
        self.current.outcome = outcome;
    }

    /// Removes the last action, which must not have begun a game. Returns it with the position before it.
    pub fn erase(&mut self) -> Option<(Action, Position)> {
        let Entry { action, before, .. } = self.entries.pop()?;
        self.current.end = self.entries.len();
        self.current.turns_played -=
            usize::from(matches!(action.kind, ActionKind::Move(_) | ActionKind::IllegalMove(_)));
        self.current.outcome = None;
        self.erasures = self.erasures.wrapping_add(1);
        Some((action, before))
    }

    /// The number of erased actions. While it is unchanged, the log has only grown.
    pub fn erasures(&self) -> u32 {
        self.erasures
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// The actions after the first `count`.
    pub fn since(&self, count: usize) -> impl DoubleEndedIterator<Item = Action> {
        self.entries_since(count).iter().map(|entry| entry.action)
    }

    pub(super) fn entries_since(&self, count: usize) -> &[Entry] {
        self.entries.get(count..).unwrap_or_default()
    }

    /// The game under way, or the last one.
    pub fn current(&self) -> GameRecord<'_> {
        self.record(&self.current)
    }

    pub fn games(&self) -> impl Iterator<Item = GameRecord<'_>> {
        self.finished.iter().chain([&self.current]).map(|span| self.record(span))
    }

    fn record(&self, &GameSpan { start, end, match_score, turns_played, outcome }: &GameSpan) -> GameRecord<'_> {
        GameRecord { match_score, turns_played, outcome, entries: &self.entries[start..end] }
    }
}

/// One game's part of the log.
#[derive(Clone, Copy, Debug)]
pub struct GameRecord<'a> {
    pub match_score: MatchScore,
    pub turns_played: usize,
    pub outcome: Option<Outcome>,
    pub entries: &'a [Entry],
}

/// A roll and its move.
#[derive(Clone, Copy, Debug)]
pub struct TurnRecord {
    pub side: Side,
    pub before: Position,
    pub dice: Dice,
    pub steps: Steps,
}

/// Pairs the sides' items into rounds, White's and then Black's, as on a score sheet.
pub fn in_rounds<T>(items: impl Iterator<Item = (Side, T)>) -> Vec<BySide<Option<T>>> {
    let mut rounds: Vec<BySide<Option<T>>> = Vec::new();
    for (side, item) in items {
        match (side, rounds.last_mut()) {
            (Side::Black, Some(BySide { black: vacant @ None, .. })) => *vacant = Some(item),
            (Side::Black, _) => rounds.push(BySide { white: None, black: Some(item) }),
            (Side::White, _) => rounds.push(BySide { white: Some(item), black: None }),
        }
    }
    rounds
}

impl<'a> GameRecord<'a> {
    pub fn score_after(&self) -> BySide<u32> {
        let mut score = self.match_score.score;
        if let Some(Outcome { winner: Some(winner), points, .. }) = self.outcome {
            score[winner] = score[winner].saturating_add(points.into());
        }
        score
    }

    /// White's die and Black's for each opening throw, ties included.
    pub fn opening(&self) -> impl DoubleEndedIterator<Item = [Die; 2]> + use<'a> {
        self.entries.windows(2).filter_map(|pair| {
            match (pair[0].action.side, pair[0].action.kind, pair[1].action.kind) {
                (Side::White, ActionKind::Throw(white), ActionKind::Throw(black)) => Some([white, black]),
                _ => None,
            }
        })
    }

    /// The last roll, if no move has followed it.
    pub fn unplayed_roll(&self) -> Option<(Side, Dice)> {
        match self
            .entries
            .iter()
            .map(|entry| entry.action)
            .rfind(|action| !matches!(action.kind, ActionKind::Resign(_) | ActionKind::Award(_)))?
        {
            Action { side, kind: ActionKind::Roll(dice) } => Some((side, dice)),
            _ => None,
        }
    }

    pub fn turns(&self) -> impl DoubleEndedIterator<Item = TurnRecord> + use<'a> {
        self.entries.windows(2).filter_map(|pair| match (pair[0].action.kind, pair[1].action.kind) {
            (ActionKind::Roll(dice), ActionKind::Move(steps) | ActionKind::IllegalMove(steps)) => {
                Some(TurnRecord { side: pair[0].action.side, before: pair[0].before, dice, steps })
            }
            _ => None,
        })
    }
}

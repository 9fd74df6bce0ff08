//! The counts that a player can check on the board after a move, from which the coach builds its reasons. A measure is
//! listed only if it favours the better move more often than the worse, as `train reasons` shows.

use serde::{Deserialize, Serialize};

use crate::bot::features::longest_run;
use crate::rules::{Checkers, Dice, Play, Plays, Point, PointSet, Position, Variant};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Measure {
    Hits,
    /// The opponent's throws that hit or pin.
    Shots,
    /// The most points in a row that are closed to the opponent, and that its last checker has yet to pass.
    Wall,
    BorneOff,
    /// Checkers that are home or off.
    Home,
    /// The opponent's throws that cannot be played in full.
    Blocked,
    /// The points that count for `Wall`, whether or not they are in a row.
    Held,
    /// Checkers in the far quarter or on the bar.
    Back,
    /// The mover's throws that would close another point to the opponent, if the board stayed as it is.
    Builders,
    /// Checkers on the two lowest points, where they play no further part.
    Buried,
    /// The points that hold at least one checker.
    Spread,
    /// The checkers on the fullest point.
    Stack,
    /// The borders between quarters that are still to be crossed on the way home.
    Crossings,
    /// The number of the point on which the last checker stands.
    Rearmost,
}

impl Measure {
    /// All measures, the most important to a player first.
    pub const ALL: [Self; 14] = {
        use Measure::*;
        [Hits, Shots, Wall, BorneOff, Home, Held, Blocked, Back, Buried, Builders, Crossings, Spread, Stack, Rearmost]
    };

    /// Returns the counts after two plays from `before`, if they favour the first play by enough to mention.
    pub fn favours(self, variant: Variant, before: &Position, results: [&Position; 2]) -> Option<[u8; 2]> {
        let [better, worse] = results.map(|after| self.count(variant, before, after));
        let is_race = !results[0].has_contact();
        let is_telling = match self {
            Self::Hits | Self::BorneOff | Self::Held | Self::Spread => better > worse,
            // A smaller difference in throws is seldom what decides.
            Self::Shots => better + 3 <= worse || (better == 0 && worse > 0),
            Self::Blocked | Self::Builders => better >= worse + 2,
            Self::Wall => better > worse && better >= 3,
            Self::Home => better > worse && is_race,
            // Where checkers are pinned, staying back is more often right.
            Self::Back => better < worse && !variant.has_pins(),
            Self::Buried => better < worse && !is_race,
            Self::Stack => better < worse && worse >= 4,
            Self::Crossings | Self::Rearmost => better < worse,
        };
        is_telling.then_some([better, worse])
    }

    /// `after` has the opponent on roll.
    fn count(self, variant: Variant, before: &Position, after: &Position) -> u8 {
        let (own, again) = (&after.other, after.flipped());
        match self {
            Self::Hits => after.mover.on(Point::BAR) - before.other.on(Point::BAR),
            Self::Shots => shots(variant, after, PointSet::BOARD),
            Self::Wall => longest_run(blockade(variant, after)),
            Self::BorneOff => own.borne_off() - before.mover.borne_off(),
            Self::Home => own.within(PointSet::span(0, 6)),
            Self::Blocked => blocked_throws(variant, after),
            Self::Held => blockade(variant, after).len(),
            Self::Back => own.within(PointSet::span(19, 25)),
            Self::Builders => {
                let held = blockade(variant, after).len();
                throws(variant, &again, &|_, play| blockade(variant, &play.after).len() > held)
            }
            Self::Buried => own.within(PointSet::span(1, 2)),
            Self::Spread => (own.occupied() & PointSet::BOARD).len(),
            Self::Stack => own.stacks().map(|(_, count)| count).max().unwrap_or(0),
            Self::Crossings => own.stacks().map(|(point, count)| count * ((point.number() - 1) / 6)).sum(),
            Self::Rearmost => own.rearmost().number(),
        }
    }
}

/// The points that the side which has just moved closes to the opponent, and that the opponent has yet to pass.
pub fn blockade(variant: Variant, after: &Position) -> PointSet {
    let ahead = PointSet::span(after.mover.rearmost().mirrored().number(), 25);
    !variant.open_points(after).mirrored() & PointSet::BOARD & ahead
}

/// The throws, of 36, with which the side on roll can legally hit or pin a checker on one of its opponent's `points`.
pub fn shots(variant: Variant, position: &Position, points: PointSet) -> u8 {
    let free = |side: &Checkers| side.within(points & PointSet::BOARD & !side.pinned);
    throws(variant, position, &|_, play| match variant.has_pins() {
        true => !(play.after.mover.pinned & !position.other.pinned & points).is_empty(),
        false => free(&play.after.mover) < free(&position.other),
    })
}

fn blocked_throws(variant: Variant, position: &Position) -> u8 {
    throws(variant, position, &|dice, play| {
        play.steps.len() < dice.to_play().count() && !play.after.other.occupied().is_empty()
    })
}

/// The throws, of 36, that give the side on roll a legal play for which `is_wanted` holds.
fn throws(variant: Variant, position: &Position, is_wanted: &dyn Fn(Dice, &Play) -> bool) -> u8 {
    let mut plays = Plays::new(variant);
    let has_one = |&dice: &Dice| plays.generate(position, dice).iter().any(|play| is_wanted(dice, play));
    Dice::ALL.into_iter().filter(has_one).map(Dice::ways).sum()
}

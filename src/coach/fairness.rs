//! The evidence about a match's dice: how they fell for each side and, once the seed is out, that the seed gives them.

use serde::Serialize;

use crate::game::{Action, Deed, DiceStream, Game};
use crate::rules::{BySide, Dice, Die, Side};

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Fairness {
    pub tallies: BySide<Tally>,
    pub is_manual: bool,
    pub commitment: String,
    /// Once the match is over.
    pub proof: Option<Proof>,
}

#[derive(Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Tally {
    pub rolls: u32,
    /// How often each number came up.
    pub faces: [u32; 6],
    pub doubles: u32,
    pub expected_doubles: f32,
    /// The counts of doubles between which fair dice stay at least nineteen times in twenty.
    pub usual_doubles: [u32; 2],
    pub expected_face: f32,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Proof {
    pub seed: String,
    pub throws: Vec<Throw>,
    /// Prints the seed's hash and then its dice, with nothing but a shell and `sha256sum`, or on older macOS `shasum`.
    pub command: String,
}

/// Two dice as the seed gives them, in its order.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Throw {
    /// Nobody's, for an opening throw.
    pub side: Option<Side>,
    pub dice: [Die; 2],
    /// Whether they are the dice that the match recorded.
    pub matches: bool,
}

impl Fairness {
    pub fn of(game: &Game) -> Self {
        let (seed, source) = (game.revealed_seed(), game.dice());
        let mut stream = DiceStream::new(seed.unwrap_or_default().into());
        let (mut tallies, mut throws) = (BySide::<Tally>::default(), Vec::new());
        let mut recompute = |side, is_right: &dyn Fn([Die; 2]) -> bool| {
            let dice = [stream.throw(), stream.throw()];
            throws.push(Throw { side, dice, matches: is_right(dice) });
        };
        let (mut is_preset, mut whites_throw) = (source.first_roll.is_some(), None);
        for Action { side, deed } in game.log().since(0) {
            match deed {
                Deed::Throw(die) => match whites_throw.take() {
                    Some(white) => recompute(None, &|dice| dice == [white, die]),
                    None => whites_throw = Some(die),
                },
                Deed::Roll(rolled) if !is_preset => {
                    tallies[side].count(rolled);
                    if !source.is_manual {
                        recompute(Some(side), &|[one, other]| Dice::new(one, other) == rolled);
                    }
                }
                _ => is_preset = false,
            }
        }
        Side::BOTH.into_iter().for_each(|side| tallies[side].expect());
        let proof = seed.map(|seed| Proof { seed: seed.into(), command: command(seed, 2 * throws.len()), throws });
        Self { tallies, is_manual: source.is_manual, commitment: source.stream.commitment(), proof }
    }
}

impl Tally {
    fn count(&mut self, dice: Dice) {
        self.rolls += 1;
        self.doubles += u32::from(dice.is_double());
        [dice.high(), dice.low()].into_iter().for_each(|die| self.faces[usize::from(die.pips() - 1)] += 1);
    }

    fn expect(&mut self) {
        self.expected_doubles = self.rolls as f32 / 6.0;
        self.expected_face = self.rolls as f32 / 3.0;
        // The normal approximation, rounded outwards.
        let spread = 1.96 * (self.expected_doubles * 5.0 / 6.0).sqrt();
        let most = ((self.expected_doubles + spread).ceil() as u32).min(self.rolls);
        self.usual_doubles = [(self.expected_doubles - spread) as u32, most];
    }
}

fn command(seed: &str, dice: usize) -> String {
    // One byte in 64 is skipped, so this is ample.
    let blocks = dice / 24 + 2;
    format!(
        r#"seed='{}'
sha() {{ sha256sum 2>/dev/null || shasum -a 256; }}
printf '%s' "$seed" | sha
for i in $(seq 0 {blocks}); do printf '%s:%s' "$seed" "$i" | sha | cut -c1-64; done |
  fold -w2 | while read -r b; do [ $((0x$b)) -lt 252 ] && echo $((0x$b % 6 + 1)); done |
  head -n {dice} | paste -d- - -"#,
        seed.replace('\'', r"'\''")
    )
}

//! Evidence that a match's dice were fair: each side's statistics and, once the seed is revealed, that it gives every
//! roll.

use serde::Serialize;

use crate::game::{Action, ActionKind, DiceStream, Game, Link, RemoteDice};
use crate::rules::{BySide, Dice, Die, Side};

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Fairness {
    pub tallies: BySide<Tally>,
    pub is_manual: bool,
    pub commitment: String,
    /// The tip of each player's hash chain, which commits them to their dice. Only a remote match has these.
    pub tips: Option<BySide<Option<Link>>>,
    /// The proof is available once the match is over, or at any time in a remote match.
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
    /// The range in which the number of doubles falls with fair dice, at least 95% of the time.
    pub usual_doubles: [u32; 2],
    pub expected_face: f32,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Proof {
    pub seed: String,
    pub throws: Vec<Throw>,
    /// A shell script that prints the commitments and the dice. It needs only `sha256sum`, or `shasum` on older macOS.
    pub command: String,
}

/// Two dice recomputed from the seed, in the seed's order.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Throw {
    /// The side that rolled. An opening throw has none.
    pub side: Option<Side>,
    pub dice: [Die; 2],
    /// Whether these dice equal the ones that the match recorded.
    pub matches: bool,
}

impl Fairness {
    pub fn of(game: &Game) -> Self {
        let (source, remote_dice) = (game.dice(), game.remote_dice());
        let seed = game.revealed_seed().or(remote_dice.map(|_| source.stream.seed()));
        let mut stream = DiceStream::new(seed.unwrap_or_default().into());
        let (mut tallies, mut throws, mut draws) = (BySide::<Tally>::default(), Vec::new(), Vec::new());
        let mut recompute = |draw, side, is_right: &dyn Fn([Die; 2]) -> bool| {
            if let Some(next) =
                remote_dice.filter(|_| draws.last() != Some(&draw)).and_then(|it| it.dice_of(seed?, draw))
            {
                stream = next;
            }
            let dice = [stream.throw(), stream.throw()];
            throws.push(Throw { side, dice, matches: is_right(dice) });
            draws.push(draw);
        };
        let (mut is_preset, mut whites_throw, mut draw) = (source.first_roll.is_some(), None, 1);
        for Action { side, kind } in game.log().since(0) {
            draw += usize::from(kind.ends_a_draw());
            match kind {
                ActionKind::Throw(die) => {
                    is_preset = game.rules().play_opening;
                    match whites_throw.take() {
                        Some(white) => recompute(draw, None, &|dice| dice == [white, die]),
                        None => whites_throw = Some(die),
                    }
                }
                ActionKind::Double | ActionKind::Take => {}
                ActionKind::Roll(rolled) if !is_preset => {
                    tallies[side].count(rolled);
                    if !source.is_manual {
                        recompute(draw, Some(side), &|[one, other]| Dice::new(one, other) == rolled);
                    }
                }
                _ => is_preset = false,
            }
        }
        Side::BOTH.into_iter().for_each(|side| tallies[side].expect());
        let proof = seed.map(|seed| {
            let command =
                if remote_dice.is_some() { remote_dice_command(&draws) } else { command(seed, 2 * throws.len()) };
            Proof { seed: seed.into(), command, throws }
        });
        let tips = remote_dice.map(|RemoteDice { chains, .. }| BySide::from_fn(|side| chains[side].first().cloned()));
        Self { tallies, is_manual: source.is_manual, commitment: source.stream.commitment(), tips, proof }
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
    // A block has 32 bytes and about one byte in 64 is skipped, so this many blocks are ample.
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

/// The script reads the links from the saved match. `draws` holds the draw number of each throw.
fn remote_dice_command(draws: &[usize]) -> String {
    let draws: Vec<_> = draws.iter().map(usize::to_string).collect();
    format!(
        r#"file=match.json
sha() {{ printf '%s' "$1" | {{ sha256sum 2>/dev/null || shasum -a 256; }} | cut -c1-64; }}
saved() {{ grep -oE "\"$1\": *\"$2\"" "$file" | head -n 1 | cut -d'"' -f4; }}
seed=$(saved seed '[0-9a-f]+')
for side in white black; do
  last=$(saved $side '[0-9]+:[0-9a-f]{{64}}'); k=${{last%:*}}; link=${{last#*:}}
  while [ "$k" -gt 0 ]; do eval "$side$k=$link"; link=$(sha "$seed:$side:$link"); k=$((k - 1)); done
  echo "$side $link"
done
printf '%s\n' {} | uniq -c | while read -r throws k; do
  eval "links=\$white$k:\$black$k"
  for i in 0 1; do sha "$seed:$k:$links:$i"; done |
    fold -w2 | while read -r b; do [ $((0x$b)) -lt 252 ] && echo $((0x$b % 6 + 1)); done |
    head -n $((2 * throws)) | paste -d- - -
done"#,
        draws.join(" ")
    )
}

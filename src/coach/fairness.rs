//! The evidence about a match's dice: how they fell for each side and, once the seed is out, that the seed gives them.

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
    /// What each of two distant players is bound by. Nothing, in any other match.
    pub tips: Option<BySide<Option<Link>>>,
    /// Once the match is over, or between distant players at any time.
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
    /// Prints the commitments and then the dice, with nothing but a shell and `sha256sum`, or on older macOS `shasum`.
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

/// It takes the links from the saved match. `draws` has the number of each throw's draw.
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

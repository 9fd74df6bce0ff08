//! A copy of a match that can be published while the match goes on: its seed would give away every roll to come.

use super::{Action, ActionKind, ELSEWHERE_SEED, Game, Options};
use crate::error::Result;

impl Game {
    /// The first `games` games, as if they had been played with real dice and written down.
    pub(crate) fn without_seed(&self, games: usize) -> Result<Self> {
        let is_play = |kind| !matches!(kind, ActionKind::Throw(_) | ActionKind::NextGame | ActionKind::Begin(_));
        let options = Options { seed: Some(ELSEWHERE_SEED.into()), manual_dice: true, ..self.options() };
        let mut copy: Option<Self> = None;
        for record in self.log.games().take(games) {
            let mut entries = record.entries.iter().filter(|entry| is_play(entry.action.kind)).peekable();
            let Some(starter) = entries.peek().map(|entry| entry.on_turn) else { continue };
            let game = match &mut copy {
                Some(game) => {
                    game.act(Action { side: starter, kind: ActionKind::Begin(record.match_score) }).map(|()| game)?
                }
                None => copy.insert(Self::new_lenient(Options { first: Some(starter), ..options.clone() }, None)?),
            };
            entries.try_for_each(|entry| game.act(entry.action))?;
        }
        copy.map_or_else(|| Self::new_lenient(options, None), Ok)
    }
}

//! The guided first game: against the lowest level, with the tutor on and fuller prompts.

use super::context::Settings;
use super::phrase::Fixed;
use super::view::Controls;
use crate::game::Game;
use crate::rules::Variant;

/// The way round the board is drawn until each side has moved this often.
const TURNS_WITH_THE_WAY: usize = 2;

/// What it is marked as finished under, among the lessons.
pub fn mark(variant: Variant) -> String {
    format!("{} guided", variant.name())
}

pub fn settings(chosen: Settings) -> Settings {
    Settings { tutor: true, numbers: true, ..chosen }
}

pub fn shows_direction(game: &Game) -> bool {
    game.current().turns_played < 2 * TURNS_WITH_THE_WAY
}

pub fn spell_out(controls: &mut Controls, game: &Game, settings: Settings) {
    let Some(turn) = game.turn() else { return };
    let own = &turn.now().mover;
    let fuller = match controls.detail.as_ref().and_then(|detail| detail.fixed()) {
        Some(Fixed::Choose) if own.all_home() && own.pinned.is_empty() => Fixed::GuideBearOff,
        Some(Fixed::Choose) if turn.variant().waits_for_runner(own) => Fixed::GuideRunner,
        Some(Fixed::Choose) if !settings.quick => Fixed::GuideChoose,
        Some(Fixed::Place) => Fixed::GuidePlace,
        Some(Fixed::Enter) => Fixed::GuideEnter,
        _ => return,
    };
    controls.detail = Some(fuller.into());
}

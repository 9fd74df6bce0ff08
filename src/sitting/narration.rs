//! What is heard as the picture changes: sounds, and words for screen readers.

use super::context::Context;
use super::effects::{Effect, Sound};
use super::phrase::{Fixed, Phrase};
use crate::board::{Event, Prompt};
use crate::rules::Phase;

pub fn narrate(event: Event, context: &mut Context) {
    if let Some(sound) = sound_of(event) {
        context.outbox.push(Effect::Sound { sound });
    }
    let game = context.table.game();
    let name = || context.players.name(game.side());
    let (first, then) = match event {
        Event::Refused { reason } => return context.complain(Phrase::Refused { reason }),
        Event::RollFirst => return context.complain(Fixed::RollFirst.into()),
        Event::Opened { dice } => {
            let starts = context.table.view().prompt == Prompt::Starts;
            (Some(Phrase::Opened { dice }), starts.then(|| Phrase::Starts { name: name() }))
        }
        Event::Rolled { side, dice } => (Some(Phrase::Rolled { name: context.players.name(side), dice }), None),
        Event::Landed { from, to, hit, .. } => {
            (Some(Phrase::Stepped { from, to, blow: hit.then_some(game.terms().variant.facts().meeting) }), None)
        }
        Event::Unrolled => (Some(Fixed::Unrolled.into()), Some(Phrase::Turn { name: name() })),
        Event::Undone => (Some(Fixed::Undone.into()), None),
        Event::Played { is_pass } => {
            let next = (game.phase() == Phase::Roll).then(|| Phrase::Turn { name: name() });
            (is_pass.then(|| Fixed::NoPlay.into()), next)
        }
        _ => (None, None),
    };
    let phrases: Vec<_> = first.into_iter().chain(then).collect();
    if !phrases.is_empty() {
        context.outbox.say(phrases);
    }
}

fn sound_of(event: Event) -> Option<Sound> {
    match event {
        Event::Tumbling => Some(Sound::Dice),
        Event::Landed { hit: true, .. } => Some(Sound::Hit),
        Event::Landed { .. } | Event::Undone => Some(Sound::Checker),
        Event::Ended => Some(Sound::Ending),
        Event::Refused { .. } => Some(Sound::Refusal),
        _ => None,
    }
}

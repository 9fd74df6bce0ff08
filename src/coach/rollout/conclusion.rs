//! Turns a rollout's trials into a new examination of its decision.

use super::RolloutRequest;
use crate::bot::chances::ROUNDING;
use crate::bot::rollout::{Line, Mean, Trials};
use crate::bot::search::Candidate;
use crate::bot::{CubeAnalysis, Question};
use crate::coach::choice::{play_of, read_choice};
use crate::coach::cube::{CubeVerdict, hints_for_cube, judge_cube};
use crate::coach::review::{Examination, PLIES, hints_beside_best, judge_play};
use crate::coach::rollout_summary::{CloseCall, RolloutSummary};
use crate::coach::verdict::Hint;
use crate::error::Result;
use crate::game::Choice;
use crate::rules::Play;

/// One of the choices that are rolled out.
pub struct Rival {
    pub line: Line,
    /// A play's place in the examination before the rollout. The cube's two lines have no use for it.
    pub earlier_place: usize,
    pub trials: Trials,
    /// Whether its trials end once it is far behind.
    pub may_stop: bool,
    pub is_running: bool,
}

impl Rival {
    pub fn new(line: Line, earlier_place: usize) -> Self {
        Self { line, earlier_place, trials: Trials::default(), may_stop: false, is_running: true }
    }

    pub fn equity(&self) -> f32 {
        self.trials.equity().value
    }
}

pub fn read_play(question: &Question, text: &str) -> Result<Play> {
    play_of(question, read_choice(question, text)?)
}

/// The rolled-out plays come first, and the others follow with the figures that they had.
pub fn conclude_plays(request: &RolloutRequest, rivals: &[Rival], summary: RolloutSummary) -> Result<Examination> {
    let RolloutRequest { question, played, examination: earlier, .. } = request;
    let running = rivals.iter().filter(|rival| rival.is_running);
    // Plays that tie keep their order, in which the quickest way off comes first.
    let Some(best) = running.reduce(|best, next| if next.equity() > best.equity() + ROUNDING { next } else { best })
    else {
        return Ok(earlier.clone());
    };
    // A play that was stopped early is compared on the dice that it had.
    let loss = |rival: &Rival| Mean::of_lead(&best.trials.equities, &rival.trials.equities);
    let mut ranked: Vec<_> = rivals.iter().map(|rival| (rival, loss(rival))).collect();
    let order = |(rival, loss): &(&Rival, Mean)| {
        if rival.earlier_place == best.earlier_place { f32::MIN } else { loss.value.max(ROUNDING) }
    };
    ranked.sort_by(|one, other| order(one).total_cmp(&order(other)));
    let candidate = |(rival, loss): &(&Rival, Mean)| {
        let Hint { text, plies, .. } = &earlier.choices[rival.earlier_place];
        let equity = best.equity() - loss.value.max(0.0);
        Ok(Candidate { play: read_play(question, text)?, chances: rival.trials.chances(), equity, plies: *plies })
    };
    let candidates = ranked.iter().map(candidate).collect::<Result<Vec<_>>>()?;
    let place_of = |choice: usize| ranked.iter().position(|(rival, _)| rival.earlier_place == choice);

    let mut choices = hints_beside_best(question, &candidates);
    let loss_of_earlier_best = place_of(0).map_or(0.0, |place| choices[place].loss);
    let others = earlier.choices.iter().enumerate().filter(|&(choice, _)| place_of(choice).is_none());
    choices.extend(others.map(|(_, hint)| Hint { loss: hint.loss + loss_of_earlier_best, ..hint.clone() }));

    let played = earlier
        .choices
        .iter()
        .position(|hint| played.is_some_and(|played| played.text() == hint.text))
        .and_then(place_of);
    let played = candidates[played.unwrap_or(0)];
    let better = if candidates[0].equity > played.equity { candidates[0] } else { played };
    let unit = f32::from(question.variant.facts().ordinary_win);
    let errors_of_losses = ranked.iter().skip(1).map(|(_, loss)| loss.error / unit);
    let rollout = RolloutSummary {
        errors: [best.trials.equity().error].into_iter().chain(errors_of_losses).collect(),
        too_close: ranked.iter().skip(1).any(|(_, loss)| loss.is_near(0.0)).then_some(CloseCall::BestPlay),
        ..summary
    };
    let verdict = judge_play(question, &candidates, played, better, earlier.verdict.luck);
    Ok(Examination { verdict, choices, cube: None, rollout: Some(rollout) })
}

pub fn conclude_cube(request: &RolloutRequest, rivals: [&Rival; 2], summary: RolloutSummary) -> Result<Examination> {
    let RolloutRequest { question, played, .. } = request;
    let [no_double, take] = rivals.map(|rival| &rival.trials);
    let (analysis, lead) = (
        CubeAnalysis { no_double: no_double.equity().value, take: take.equity().value, drop: 1.0 },
        Mean::of_lead(&take.equities, &no_double.equities),
    );
    let is_double_close =
        if analysis.take < analysis.drop { lead.is_near(0.0) } else { no_double.equity().is_near(analysis.drop) };
    let double = is_double_close.then_some(CloseCall::Double);
    let answer = take.equity().is_near(analysis.drop).then_some(CloseCall::Take);
    let rollout = RolloutSummary {
        errors: vec![no_double.equity().error, take.equity().error],
        too_close: if question.is_offered() { answer.or(double) } else { double.or(answer) },
        ..summary
    };
    let choices = hints_for_cube(question, &no_double.chances(), &analysis, PLIES);
    let verdict =
        judge_cube(&choices, played.unwrap_or(Choice::Cube(analysis.ranked(question.is_offered())[0])), None)?;
    Ok(Examination { verdict, choices, cube: Some(CubeVerdict::of(&analysis)), rollout: Some(rollout) })
}

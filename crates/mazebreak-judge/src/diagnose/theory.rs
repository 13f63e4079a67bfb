//! A hypothesis about how a program works, exact enough to predict its output.

use crate::cases::{Case, CaseRules};
use crate::execution::Verdict;
use crate::history::{History, Trial};
use crate::model::mistakes::{self, Mistake};
use crate::model::{Model, Models};
use crate::problem::Prints;

/// How many wrong answers a mistake must have predicted before it is named.
pub const EVIDENCE: usize = 5;

/// A model of the search, plus any mistakes in printing its result.
#[derive(Clone)]
pub struct Theory<'m> {
    models: &'m Models,
    model: &'m Model,
    /// Added to every length.
    offset: isize,
    /// Printed when the search finds nothing.
    no_route: String,
}

impl<'m> Theory<'m> {
    /// Every theory with a faulty search or an offset, the simplest first.
    pub fn all(models: &'m Models, history: &History) -> Vec<Theory<'m>> {
        let rules = history.rules;
        let mut no_routes = vec![rules.problem.no_route().to_owned()];
        let routeless =
            history.failures().find(|trial| !trial.has_route && trial.verdict == Verdict::WrongAnswer);
        no_routes.extend(routeless.map(|trial| claim(rules, trial)));
        let offsets: &[isize] = if rules.problem.prints == Prints::YesNo { &[0] } else { &[0, 1, -1] };
        let mut theories = Vec::new();
        for no_route in &no_routes {
            for model in &models.all {
                for &offset in offsets.iter().filter(|&&offset| offset != 0 || model.mistake.is_some()) {
                    theories.push(Theory { models, model, offset, no_route: no_route.clone() });
                }
            }
        }
        theories.sort_by_key(|theory| theory.mistakes().count());
        theories
    }

    /// The mistakes in the search, in the length and in the text for no route.
    fn parts(&self) -> [Option<&'static Mistake>; 3] {
        [
            self.model.mistake,
            (self.offset != 0).then_some(&mistakes::OFF_BY_ONE),
            (self.no_route != self.model.rules.problem.no_route()).then_some(&mistakes::NO_ROUTE_VALUE),
        ]
    }

    pub fn mistakes(&self) -> impl Iterator<Item = &'static Mistake> + use<> {
        self.parts().into_iter().flatten()
    }

    /// The mistake that makes the program fail on a case, if the theory says that it does.
    pub fn culprit(&self, case: &Case) -> Option<&'static Mistake> {
        let ([in_search, in_length, in_no_route], right) = (self.parts(), self.models.right_answer(case));
        match self.model.answer(case) {
            answer if answer != Some(right) => in_search,
            _ if right.is_some() => in_length,
            // A program that adds one to a length often adds it to the -1 too.
            _ if self.no_route == (self.offset - 1).to_string() => in_no_route.and(in_length),
            _ => in_no_route,
        }
    }

    /// What the program will print, or `None` if its behaviour is undefined.
    pub fn predict(&self, case: &Case) -> Option<String> {
        let answer = self.model.answer(case)?;
        Some(answer.map_or_else(|| self.no_route.clone(), |value| self.text(value, self.offset)))
    }

    pub fn predicts_failure(&self, case: &Case) -> bool {
        let right = self.models.right_answer(case).map(|value| self.text(value, 0));
        let right = right.as_deref().unwrap_or(self.model.rules.problem.no_route());
        self.predict(case).is_some_and(|predicted| predicted != right)
    }

    fn text(&self, value: usize, offset: isize) -> String {
        let is_yes_no = self.model.rules.problem.prints == Prints::YesNo;
        if is_yes_no { "YES".into() } else { (value as isize + offset).to_string() }
    }

    pub fn agrees_with(&self, trial: &Trial) -> bool {
        let answered = matches!(trial.verdict, Verdict::Accepted | Verdict::WrongAnswer);
        self.predict(&trial.case)
            .is_none_or(|predicted| answered && predicted == claim(self.model.rules, trial))
    }

    pub fn fits(&self, history: &History) -> bool {
        clues(history).all(|trial| self.agrees_with(trial))
    }

    /// Whether a case shows the theory's main mistake in a way that it can predict.
    pub fn is_tested_by(&self, case: &Case) -> bool {
        case.is_small() && self.predicts_failure(case) && self.culprit(case) == self.mistakes().next()
    }
}

/// The runs that a theory must predict. A one-cell grid is left out, since programs often special-case it.
pub fn clues(history: &History) -> impl Iterator<Item = &Trial> {
    history.failures().chain(history.passes()).filter(|trial| trial.case.is_small() && trial.case.cells() > 1)
}

/// The part of an output that a theory predicts: all of it, or the length where a route is printed.
fn claim(rules: CaseRules, trial: &Trial) -> String {
    let words: Vec<_> = trial.run.stdout.split_ascii_whitespace().collect();
    match words[..] {
        ["YES", steps, ..] if rules.problem.prints == Prints::Route => steps.to_owned(),
        _ => words.join(" "),
    }
}

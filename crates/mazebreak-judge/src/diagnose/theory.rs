//! A hypothesis about how a program works, exact enough to predict its output.

use super::evidence::words;
use crate::answer::Answer;
use crate::board::Board;
use crate::case::Case;
use crate::execution::Verdict;
use crate::history::{History, Trial};
use crate::mistakes::{self, Mistake};
use crate::models::Model;
use crate::problem::Problem;
use crate::suspects::Suspects;

/// A model of the search, plus any mistakes in printing its result.
#[derive(Clone)]
pub struct Theory<'s> {
    suspects: &'s Suspects,
    /// `None` for the right search.
    model: Option<&'s Model>,
    /// Added to every number.
    offset: isize,
    /// Printed when the search finds nothing.
    no_route: String,
    chatter: Chatter,
}

/// Where the program prints other text, such as debugging output.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Chatter {
    Nowhere,
    Before,
    After,
}

impl<'s> Theory<'s> {
    /// Every theory with a faulty search or an offset, the simplest first.
    pub fn all(suspects: &'s Suspects, history: &History) -> Vec<Theory<'s>> {
        let output = &history.problem.output;
        let mut printing = vec![(output.no_route.to_owned(), Chatter::Nowhere)];
        let is_routeless = |trial: &&Trial| {
            !trial.has_route && trial.verdict == Verdict::WrongAnswer && trial.case.lone().is_some()
        };
        let routeless = history.failures().find(is_routeless);
        printing.extend(routeless.map(|trial| (claim(history.problem, trial), Chatter::Nowhere)));
        if output.route_checker.is_none() {
            printing.extend(
                [Chatter::Before, Chatter::After].map(|chatter| (output.no_route.to_owned(), chatter)),
            );
        }
        let offsets: &[isize] = if output.shows_number() { &[0, 1, -1] } else { &[0] };
        let mut theories = Vec::new();
        for (no_route, chatter) in printing {
            for model in [None].into_iter().chain(suspects.models.iter().map(Some)) {
                for &offset in offsets.iter().filter(|&&offset| offset != 0 || model.is_some()) {
                    theories.push(Theory { suspects, model, offset, no_route: no_route.clone(), chatter });
                }
            }
        }
        theories.sort_by_key(|theory| theory.mistakes().count());
        theories
    }

    /// The mistakes in the search, in the number, in the text for no route, and round the answer.
    fn parts(&self) -> [Option<Mistake>; 4] {
        [
            self.model.map(|model| model.mistake),
            (self.offset != 0).then_some(mistakes::OFF_BY_ONE),
            (self.no_route != self.suspects.problem.output.no_route).then_some(mistakes::NO_ROUTE_VALUE),
            (self.chatter != Chatter::Nowhere).then_some(mistakes::EXTRA_OUTPUT),
        ]
    }

    pub fn mistakes(&self) -> impl Iterator<Item = Mistake> + use<> {
        self.parts().into_iter().flatten()
    }

    fn answer(&self, board: &Board) -> Option<Answer> {
        self.model.map_or_else(
            || Some(self.suspects.right_answer(board)),
            |model| self.suspects.answer(model, board),
        )
    }

    /// The mistake that makes the program fail on a case, if the theory says that it does.
    pub fn culprit(&self, case: &Case) -> Option<Mistake> {
        let [in_search, in_number, in_no_route, round_answer] = self.parts();
        let on_board = |board| match (self.answer(board)?, self.suspects.right_answer(board)) {
            // Two mistakes that cancel out are no evidence of either.
            (Answer::Number(number), Answer::Number(right))
                if number as isize + self.offset == right as isize =>
            {
                None
            }
            (answer, right) if answer != right => in_search,
            // A program that adds one to a length often adds it to the -1 too.
            (Answer::NoRoute, _) if self.no_route == (self.offset - 1).to_string() => {
                in_no_route.and(in_number)
            }
            (Answer::NoRoute, _) => in_no_route,
            _ => in_number,
        };
        case.boards.iter().find_map(on_board).or(round_answer)
    }

    /// As [`Theory::culprit`], for a case that is known to fail. Where the model cannot say how, it is to blame.
    pub fn blame(&self, case: &Case) -> Option<Mistake> {
        self.culprit(case).or_else(|| self.predict(case).map_or(self.mistakes().next(), |_| None))
    }

    /// The answer that the program will print, or `None` if the model cannot say.
    pub fn predict(&self, case: &Case) -> Option<String> {
        let problem = self.suspects.problem;
        let line = |(index, board)| {
            Some(match self.answer(board)? {
                Answer::Number(number) => problem.output.number_text(number as isize + self.offset, index),
                Answer::NoRoute => self.no_route.clone(),
                table => problem.printed(case, &[table]),
            })
        };
        Some(case.boards.iter().enumerate().map(line).collect::<Option<Vec<_>>>()?.join("\n"))
    }

    pub fn agrees_with(&self, trial: &Trial) -> bool {
        let Some(predicted) = self.predict(&trial.case) else { return true };
        let (problem, printed) = (self.suspects.problem, &trial.run.stdout);
        let has_answered = matches!(trial.verdict, Verdict::Accepted | Verdict::WrongAnswer);
        let is_hidden = trial.case.lone().is_none() || printed.ends_with("...");
        has_answered
            && match self.chatter {
                Chatter::Nowhere => problem.is_same(&predicted, &claim(problem, trial)),
                Chatter::Before => is_hidden || words(printed).ends_with(&words(&predicted)),
                Chatter::After => is_hidden || words(printed).starts_with(&words(&predicted)),
            }
    }

    pub fn fits(&self, history: &History) -> bool {
        clues(history).all(|trial| self.agrees_with(trial))
    }

    /// Whether a case shows the theory's main mistake in a way that it can predict.
    pub fn is_tested_by(&self, case: &Case) -> bool {
        case.is_small() && case.lone().is_some() && self.culprit(case) == self.mistakes().next()
    }
}

/// Whether the start is the goal, or the grid is one cell. Programs often treat that apart.
pub fn is_trivial(problem: &Problem, case: &Case) -> bool {
    case.boards.iter().any(|board| board.cells() == 1 || problem.has_goal() && board.start == board.goal)
}

/// The runs that a theory must predict.
pub fn clues(history: &History) -> impl Iterator<Item = &Trial> {
    let trials = history.failures().chain(history.passes());
    trials.filter(|trial| trial.case.is_small() && !is_trivial(history.problem, &trial.case))
}

/// The part of an output that a theory predicts: all of it, unless it holds one of many right routes.
fn claim(problem: &Problem, trial: &Trial) -> String {
    let words: Vec<_> = trial.run.stdout.split_ascii_whitespace().collect();
    match words[..] {
        ["YES", steps, ..] if problem.output.route_checker.is_some() => {
            problem.output.number.replace("{}", steps)
        }
        _ => words.join(" "),
    }
}

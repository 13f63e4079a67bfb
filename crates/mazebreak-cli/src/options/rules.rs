use std::num::{IntErrorKind, NonZeroU8};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use mazebreak::{Corners, Moves, Query};

use crate::failure::warn;

#[derive(clap::Args)]
pub struct BudgetOption {
    /// How many walls may be broken [default: what the file or its named format states, else 0]
    #[arg(short = 'k', long, value_name = "N|any", allow_negative_numbers = true, value_parser = number_or("any"))]
    pub breaks: Option<usize>,
}

impl BudgetOption {
    pub fn apply(&self, query: Query) -> Query {
        let breaks = self.breaks.unwrap_or(query.breaks());
        query.with_breaks(breaks)
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "Movement")]
pub struct Movement {
    /// Directions of movement [default: 4]
    #[arg(long, value_name = "4|8", hide_possible_values = true,
        value_parser = one_of(&[("4", Moves::Four), ("8", Moves::Eight)]))]
    moves: Option<Moves>,
    /// A diagonal needs both cells beside it open (avoid), one (cut) or neither (squeeze) [default: avoid]
    #[arg(long, value_name = "RULE", hide_possible_values = true,
        value_parser = one_of(&[("avoid", Corners::Avoid), ("cut", Corners::Cut), ("squeeze", Corners::Squeeze)]))]
    corners: Option<Corners>,
    /// The length of a diagonal, from 1 to 2 [default: the square root of 2]
    #[arg(long, value_name = "C", allow_negative_numbers = true, value_parser = diagonal_cost)]
    diagonal_cost: Option<f64>,
    /// What each break adds to the cost [default: 0]
    #[arg(long, value_name = "C", allow_negative_numbers = true, value_parser = cost)]
    break_cost: Option<f64>,
    /// How much hardness one break gets through, in walls that are entered one after another [default: 1]
    #[arg(long, value_name = "N|any", allow_negative_numbers = true, value_parser = break_depth)]
    break_depth: Option<usize>,
}

impl Movement {
    /// Options that are given override what the query states.
    pub fn apply(&self, query: Query) -> Query {
        let moves = self.moves.unwrap_or(query.moves());
        let corners = self.corners.unwrap_or(query.corners());
        let diagonal_cost = self.diagonal_cost.unwrap_or(query.diagonal_cost());
        let break_cost = self.break_cost.unwrap_or(query.break_cost());
        let has_diagonal_rule = self.corners.is_some() || self.diagonal_cost.is_some();
        if has_diagonal_rule && moves == Moves::Four && self.moves.is_none() {
            warn("--corners and --diagonal-cost change nothing without --moves 8");
        }
        query
            .with_moves(moves)
            .with_corners(corners)
            .with_diagonal_cost(diagonal_cost)
            .with_break_cost(break_cost)
            .with_break_depth(self.break_depth.unwrap_or(1))
    }
}

/// Parses one of some names into its value. Shells complete the names.
pub fn one_of<T: Copy + Send + Sync>(choices: &'static [(&str, T)]) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(choices.iter().map(|&(name, _)| name))
        .map(|given| choices.iter().find(|(name, _)| *name == given).expect("clap has checked the name").1)
}

/// Parses a count, or the word for no limit. A number too large to store is no limit either.
pub fn number_or(unlimited: &'static str) -> impl TypedValueParser<Value = usize> {
    move |text: &str| match text.parse::<usize>() {
        Ok(number) => Ok(number),
        Err(error) if *error.kind() == IntErrorKind::PosOverflow => Ok(Query::UNLIMITED),
        Err(_) if text.eq_ignore_ascii_case(unlimited) => Ok(Query::UNLIMITED),
        Err(_) => Err(format!("give a whole number from 0 up, or `{unlimited}`")),
    }
}

fn break_depth(text: &str) -> Result<usize, &'static str> {
    let any = text.eq_ignore_ascii_case("any").then_some(Query::UNLIMITED);
    any.or(text.parse::<NonZeroU8>().ok().map(|depth| depth.get().into()))
        .ok_or("give a whole number from 1 to 255, or `any`")
}

fn diagonal_cost(text: &str) -> Result<f64, &'static str> {
    text.parse().ok().filter(|cost| (1.0..=2.0).contains(cost)).ok_or("give a number from 1 to 2")
}

pub fn cost(text: &str) -> Result<f64, &'static str> {
    text.parse().ok().filter(|cost| (0.0..f64::INFINITY).contains(cost)).ok_or("give a number from 0 up")
}

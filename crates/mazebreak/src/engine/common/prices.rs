//! A query's prices, as the numbers that a search adds up.

use super::number::{Number, exponent, power_of_two};
use crate::model::{Grid, Moves, Pos, Query};

/// In fixed point, the cheapest move that is not free has this many bits. Rounding a price then changes it by an
/// eighth of the tolerance at most, and a route may cost a million such moves.
const BITS: i32 = 42;

/// Where cells have no costs, these scales hold the usual prices with fewer bits, and so any route's length: one for
/// decimals, and the denominator of a fraction that is as near to √2 as a float can be.
const ROUND_SCALES: [f64; 2] = [4_096_000_000.0, 3_166_815_962.0];

/// A greater scale might not fit a float.
const MOST_EXPONENT: i32 = 1000;

/// How many cells are looked at to learn what most moves cost.
const SAMPLE: usize = 32;

#[derive(Clone, Copy, Default)]
pub struct Prices<N> {
    units_per_cost: f64,
    /// Half a unit rounds prices down, and not to the nearest.
    discount: f64,
    diagonal: f64,
    /// A straight and a diagonal move into the cheapest cell. With 4 moves, a diagonal is two straight ones.
    pub cheapest: [N; 2],
    pub per_break: N,
    /// Few moves cost less than two to this power, unless they are free.
    pub low_exponent: i32,
}

/// The scale of fixed point for a query, if there is one. Whole costs stay whole in it.
pub fn fixed_scale(grid: &Grid, query: &Query) -> Option<f64> {
    let holds = |scale: &f64| {
        let units = [query.diagonal_cost(), query.break_cost()].map(|cost| cost * scale);
        units.iter().all(|units| (units - units.round()).abs() <= units * power_of_two(-50))
    };
    let is_paid_alone = grid.least_cost() == 0.0 && query.break_cost() > 0.0 && query.breaks() > 0;
    let least =
        grid.least_positive_cost().min(if is_paid_alone { query.break_cost() } else { f64::INFINITY });
    let exponent = BITS - exponent(least);
    let round = ROUND_SCALES.into_iter().find(holds).filter(|_| !grid.has_costs());
    round.or((exponent <= MOST_EXPONENT).then(|| power_of_two(exponent)))
}

impl Prices<u64> {
    /// Scaled to the cheap cells and not the cheapest, for routes that cost more than [`fixed_scale`] can hold. They are
    /// rounded down, so a search gives a lower bound, and a route whose true cost meets that is best.
    pub fn coarse(grid: &Grid, query: &Query) -> Option<Self> {
        let (low, least) = (exponent(low_cost(grid)), exponent(grid.least_cost()));
        (least < low && low < least + BITS && BITS - low <= MOST_EXPONENT)
            .then(|| Prices::discounted(grid, query, power_of_two(BITS - low), 0.5))
    }
}

impl<N: Number> Prices<N> {
    pub fn new(grid: &Grid, query: &Query, units_per_cost: f64) -> Self {
        Self::discounted(grid, query, units_per_cost, 0.0)
    }

    fn discounted(grid: &Grid, query: &Query, units_per_cost: f64, discount: f64) -> Self {
        let diagonal = if query.moves() == Moves::Four { 2.0 } else { query.diagonal_cost() };
        let mut prices = Self { units_per_cost, discount, diagonal, ..Self::default() };
        prices.cheapest = prices.entering(grid.least_cost());
        prices.per_break = prices.number(query.break_cost());
        prices.low_exponent = exponent(prices.number(low_cost(grid)).units());
        prices
    }

    /// A straight and a diagonal move into a cell of this cost.
    #[inline(always)]
    pub fn entering(&self, cell_cost: f64) -> [N; 2] {
        [self.number(cell_cost), self.number(cell_cost * self.diagonal)]
    }

    #[inline(always)]
    pub fn number(&self, cost: f64) -> N {
        N::of(cost * self.units_per_cost - self.discount)
    }

    /// The least number that is more than the query's maximum cost, or [`Number::MOST`].
    pub fn limit(&self, query: &Query) -> N {
        query.cost_limit().map_or(N::MOST, |limit| self.number(limit).next_up().least(N::MOST))
    }

    #[inline(always)]
    pub fn cost(&self, number: N) -> f64 {
        if number < N::UNREACHED { number.units() / self.units_per_cost } else { f64::INFINITY }
    }
}

/// The least positive cost in a sample, which a few very cheap cells do not drag down.
fn low_cost(grid: &Grid) -> f64 {
    let spread =
        |index: usize| Pos::new(index * grid.rows() / SAMPLE, index * 13 % SAMPLE * grid.cols() / SAMPLE);
    let sample = (0..if grid.has_costs() { SAMPLE } else { 0 }).map(|index| grid.cost_at(spread(index)));
    sample.filter(|&cost| cost > 0.0).reduce(f64::min).unwrap_or(0.0).max(grid.least_positive_cost())
}

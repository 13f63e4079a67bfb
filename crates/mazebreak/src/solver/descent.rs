//! Routes to one root, read downhill from the costs of each budget.
//!
//! Such routes soon join, so one that meets an earlier one copies the rest of it.

use std::collections::HashMap;

use super::side::Side;
use crate::engine::common::Watch;
use crate::model::{Error, PackedPos, Pos, Route, Step, is_cheaper, memory};

/// A route for each of `ends`. `value` is the engine's for a cell within some breaks. No move is free, or too cheap to
/// show in a sum.
pub fn routes(
    side: &Side,
    ends: &[Pos],
    value: impl Fn(Pos, usize) -> f64,
) -> Result<Vec<Option<Route>>, Error> {
    let (&Side { grid, query, is_backward, .. }, budget) = (side, side.forward().breaks());
    let (root, mut watch) = (query.roots(is_backward)[0], Watch::new(query));
    let counts_steps = query.counts_steps(grid);
    let mut routes: Vec<Option<Route>> = memory::room_for(ends.len())?;
    // For a cell and its breaks, an earlier route through it and that route's steps from there to the root.
    let mut passed = HashMap::<(PackedPos, usize), (usize, usize)>::new();
    let (mut steps, mut waypoints) = (Vec::new(), Vec::new());
    for &end in ends {
        let cost = |breaks| side.cost(end, |at| value(at, breaks));
        let least = cost(budget);
        let Some(mut breaks) =
            (0..=budget).find(|&breaks| least.is_finite() && !is_cheaper(least, cost(breaks)))
        else {
            routes.push(None);
            continue;
        };
        let (mut at, mut rest) = (end, &[][..]);
        steps.clear();
        while at != root {
            // A route does not pay for its start.
            if !is_backward || !steps.is_empty() {
                breaks -= usize::from(if breaks > 0 { grid.hardness_at(at) } else { 0 });
            }
            if is_waypoint(at) {
                if let Some(&(earlier, count)) = passed.get(&(at.into(), breaks)) {
                    let all = routes[earlier].as_ref().map_or(&[][..], Route::as_steps);
                    rest = if is_backward { &all[all.len() - count..] } else { &all[..count] };
                    break;
                }
                memory::push(&mut waypoints, ((at.into(), breaks), steps.len()))?;
                watch.spend(WAYPOINT_GAP)?;
            }
            let step = if counts_steps {
                // Any step down will do, and the processor can run ahead on a guess.
                let is_down =
                    |next: Pos| grid.contains(next) && value(next, breaks) < least - steps.len() as f64;
                Step::STRAIGHT
                    .into_iter()
                    .find(|&step| is_down(at.step(step)))
                    .expect("a neighbour is nearer")
            } else {
                side.cheapest_step(at, |next| value(next, breaks)).1
            };
            memory::push(&mut steps, step)?;
            at = at.step(step);
        }
        let mut all = memory::room_for(steps.len() + rest.len())?;
        if !is_backward {
            Step::reverse_all(&mut steps);
        }
        for part in if is_backward { [&steps, rest] } else { [rest, &steps] } {
            all.extend_from_slice(part);
        }
        passed.try_reserve(waypoints.len())?;
        passed.extend(waypoints.drain(..).map(|(place, done)| (place, (routes.len(), all.len() - done))));
        watch.pass_over(all.len())?;
        let [start, goal] = if is_backward { [end, root] } else { [root, end] };
        routes.push(Some(Route::between(grid, query, [start, goal], all)?));
    }
    Ok(routes)
}

/// About one cell in this many is a waypoint.
const WAYPOINT_GAP: usize = 32;

/// The cells at which routes look for each other, scattered so that no line misses them.
fn is_waypoint(at: Pos) -> bool {
    let mixed =
        (at.row as u32).wrapping_mul(0x9e37_79b1).wrapping_add((at.col as u32).wrapping_mul(0x6a09_e667));
    mixed < u32::MAX / WAYPOINT_GAP as u32
}

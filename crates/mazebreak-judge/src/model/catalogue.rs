//! Which models a problem has. A new mistake is a text in `mistakes` and a few lines here.

use mazebreak::{Moves, Pos};

use super::mistakes::{self, Mistake};
use super::prediction::{GoalChoice, Model};
use super::search::{AtGoal, Charge, Counter, Marking, QueueItem, QueueOrder, SearchVariant, VisitedKey};
use crate::cases::{Case, CaseRules, Delta};
use crate::problem::{Budget, Ends, Prints, Problem};

const STRAIGHT: [Delta; 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];
const CLOCKWISE: [Delta; 8] = [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)];

/// The right model, and then the faulty ones.
pub fn models(rules: CaseRules) -> Vec<Model> {
    let counts_walls = rules.problem.input.budget == Budget::Unlimited;
    let search = SearchVariant {
        directions: if rules.problem.input.moves == Moves::Four { STRAIGHT.into() } else { CLOCKWISE.into() },
        open_sides: 0,
        order: if counts_walls {
            QueueOrder::Least(|node| [node.breaks, node.steps, 0, 0])
        } else {
            QueueOrder::Queue
        },
        visited: if counts_walls { VisitedKey::Cell } else { VisitedKey::State },
        mark: Marking::OnPush,
        counter: Counter::InNode,
        at_goal: AtGoal::Stop,
    };
    let right =
        Model { mistake: None, rules, misread: |_| {}, search: search.clone(), choice: GoalChoice::Best };
    let mut list = Catalogue { problem: rules.problem, right: search, models: vec![right] };
    match rules.problem.input.budget {
        Budget::Fixed(0) => {}
        Budget::Unlimited => list.add_fewest_walls_mistakes(),
        Budget::Fixed(_) | Budget::Given => {
            list.add_budget_mistakes();
            list.add_state_mistakes();
        }
    }
    list.add_reading_mistakes();
    list.add_move_mistakes();
    list.add_depth_first();
    list.models
}

struct Catalogue {
    problem: &'static Problem,
    right: SearchVariant,
    models: Vec<Model>,
}

impl Catalogue {
    fn add(&mut self, mistake: &'static Mistake, search: SearchVariant) -> &mut Model {
        self.models.push(Model { mistake: Some(mistake), search, ..self.models[0].clone() });
        self.models.last_mut().expect("one was just pushed")
    }

    fn add_misreading(&mut self, mistake: &'static Mistake, misread: fn(&mut Case)) {
        self.add(mistake, self.right.clone()).misread = misread;
    }

    /// For mistakes whose effect depends on which neighbour is tried first.
    fn add_all_orders(&mut self, mistake: &'static Mistake, search: &SearchVariant) {
        for directions in orders(self.problem.input.moves) {
            self.add(mistake, SearchVariant { directions, ..search.clone() });
        }
    }

    fn add_budget_mistakes(&mut self) {
        self.add_misreading(&mistakes::NEVER_BREAKS, |case| case.budget = 0);
        self.add_misreading(&mistakes::BUDGET_IGNORED, |case| case.budget = case.rows + case.cols);
        self.add_misreading(&mistakes::ONE_BREAK_MORE, |case| case.budget += 1);
        if self.problem.input.budget != Budget::Fixed(1) {
            self.add_misreading(&mistakes::ONE_BREAK_FEWER, |case| case.budget -= 1);
            self.add_misreading(&mistakes::ONE_BREAK_ONLY, |case| case.budget = 1);
        }
        let mut choices = vec![(&mistakes::MUST_BREAK, GoalChoice::WholeBudget)];
        if self.problem.prints != Prints::YesNo {
            choices.push((&mistakes::AVOIDS_BREAKS, GoalChoice::FewestBreaks));
            choices.push((&mistakes::UNREACHED_LAYER, GoalChoice::BestOfAllLayers));
            choices.push((&mistakes::UNREACHED_LAYER, GoalChoice::BestOrZero));
            choices.push((&mistakes::LONGEST_LAYER, GoalChoice::Worst));
        }
        for (mistake, choice) in choices {
            for at_goal in [AtGoal::Expand, AtGoal::Skip] {
                self.add(mistake, SearchVariant { at_goal, ..self.right.clone() }).choice = choice;
            }
        }
    }

    fn add_state_mistakes(&mut self) {
        let right = self.right.clone();
        let per_cell = SearchVariant { visited: VisitedKey::Cell, ..right.clone() };
        for visited in [VisitedKey::Cell, VisitedKey::OpenCell] {
            self.add_all_orders(&mistakes::VISITED_PER_CELL, &SearchVariant { visited, ..right.clone() });
        }
        self.add(&mistakes::VISITED_PER_CELL, SearchVariant { mark: Marking::Late, ..per_cell.clone() });
        let heap_keys: [fn(&QueueItem) -> [usize; 4]; 4] = [
            |node| [node.steps, node.breaks, node.at.row, node.at.col],
            |node| [node.steps, !node.breaks, node.at.row, node.at.col],
            |node| [node.steps, node.at.row, node.at.col, node.breaks],
            |node| [node.steps, node.at.row, node.at.col, !node.breaks],
        ];
        for (key, mark) in
            heap_keys.into_iter().flat_map(|key| [(key, Marking::OnPush), (key, Marking::OnPop)])
        {
            let order = QueueOrder::Least(key);
            self.add(&mistakes::VISITED_PER_CELL, SearchVariant { order, mark, ..per_cell.clone() });
        }
        for base in [&per_cell, &right] {
            for counter in [Charge::Pushed, Charge::WithinBudget].map(Counter::Shared) {
                self.add_all_orders(&mistakes::SHARED_COUNTER, &SearchVariant { counter, ..base.clone() });
            }
        }
        for counter in [Charge::Pushed, Charge::WithinBudget, Charge::EveryWall].map(Counter::Leaking) {
            self.add_all_orders(&mistakes::LEAKING_COUNTER, &SearchVariant { counter, ..right.clone() });
        }
    }

    fn add_fewest_walls_mistakes(&mut self) {
        let right = self.right.clone();
        for order in [QueueOrder::Queue, QueueOrder::WallsFirst] {
            self.add_all_orders(&mistakes::FIRST_ARRIVAL, &SearchVariant { order, ..right.clone() });
        }
    }

    fn add_reading_mistakes(&mut self) {
        let problem = self.problem;
        self.add_misreading(&mistakes::WALLS_INVERTED, |case| {
            case.walls.iter_mut().for_each(|wall| *wall ^= true)
        });
        if problem.input.ends != Ends::Corners {
            self.add_misreading(&mistakes::ENDS_TRANSPOSED, |case| {
                [case.start, case.goal] = [case.start, case.goal].map(|end| Pos::new(end.col, end.row));
            });
        }
        if problem.input.ends == Ends::Given {
            self.add_misreading(&mistakes::ENDS_FROM_ONE, |case| {
                [case.start, case.goal] =
                    [case.start, case.goal].map(|end| Pos::new(end.row + 1, end.col + 1));
            });
        }
        if !problem.promises.open_ends {
            self.add_misreading(&mistakes::GOAL_WALL_IGNORED, |case| case.set(case.goal, false));
        }
        if problem.input.solid_walls {
            self.add_misreading(&mistakes::START_WALL_IGNORED, |case| case.set(case.start, false));
        } else if !problem.promises.open_ends {
            self.add_misreading(&mistakes::GOAL_WALL_UNBROKEN, |case| {
                case.budget *= usize::from(!case.is_wall(case.goal));
            });
        }
    }

    fn add_move_mistakes(&mut self) {
        let right = self.right.clone();
        let keeping = |keep: &dyn Fn(Delta) -> bool| SearchVariant {
            directions: right.directions.iter().copied().filter(|&direction| keep(direction)).collect(),
            ..right.clone()
        };
        let counts_walls = self.problem.input.budget == Budget::Unlimited;
        let mistake = if counts_walls { &mistakes::MISSES_DETOURS } else { &mistakes::ONLY_FORWARD };
        self.add(mistake, keeping(&|(down, across)| down >= 0 && across >= 0));
        for &missing in &right.directions {
            self.add(&mistakes::MISSING_DIRECTION, keeping(&|direction| direction != missing));
        }
        if self.problem.input.moves == Moves::Four {
            self.add(&mistakes::DIAGONALS, SearchVariant { directions: CLOCKWISE.into(), ..right });
        } else {
            self.add(&mistakes::NO_DIAGONALS, SearchVariant { directions: STRAIGHT.into(), ..right.clone() });
            for open_sides in [1, 2] {
                self.add(&mistakes::NO_SQUEEZING, SearchVariant { open_sides, ..right.clone() });
            }
        }
    }

    fn add_depth_first(&mut self) {
        let problem = self.problem;
        // Where any route will do, depth first is right, and only a flag per cell is wrong.
        let any_route = problem.prints == Prints::YesNo;
        let mistake = if any_route { &mistakes::VISITED_PER_CELL } else { &mistakes::DEPTH_FIRST };
        let mut shapes = vec![(VisitedKey::Cell, AtGoal::Stop)];
        if !any_route {
            shapes.push((VisitedKey::Cell, AtGoal::SkipUnmarked));
            if !matches!(problem.input.budget, Budget::Fixed(0) | Budget::Unlimited) {
                let endings = [AtGoal::Stop, AtGoal::Expand, AtGoal::Skip, AtGoal::SkipUnmarked];
                shapes.extend(endings.map(|at_goal| (VisitedKey::State, at_goal)));
            }
        }
        for (visited, at_goal) in shapes {
            for mark in [Marking::OnPush, Marking::OnPop] {
                let search =
                    SearchVariant { order: QueueOrder::Stack, visited, mark, at_goal, ..self.right.clone() };
                self.add_all_orders(mistake, &search);
            }
        }
    }
}

/// Every order of four directions, and the usual orders of eight.
fn orders(moves: Moves) -> Vec<Vec<Delta>> {
    if moves == Moves::Four {
        return permutations(&STRAIGHT);
    }
    let by_rows: Vec<_> = (0..9).filter(|&cell| cell != 4).map(|cell| (cell / 3 - 1, cell % 3 - 1)).collect();
    let by_columns = by_rows.iter().map(|&(down, across)| (across, down)).collect();
    let circles = (0..8).map(|first| CLOCKWISE.iter().cycle().skip(first).take(8).copied().collect());
    let forward = [by_rows, by_columns].into_iter().chain(circles);
    forward.flat_map(|order: Vec<_>| [order.iter().rev().copied().collect(), order]).collect()
}

fn permutations(items: &[Delta]) -> Vec<Vec<Delta>> {
    let Some((&first, rest)) = items.split_first() else { return vec![Vec::new()] };
    let insertions =
        |order: Vec<_>| (0..=order.len()).map(move |at| [&order[..at], &[first], &order[at..]].concat());
    permutations(rest).into_iter().flat_map(insertions).collect()
}

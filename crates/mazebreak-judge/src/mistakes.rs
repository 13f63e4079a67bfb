//! The mistakes that the tester can name. What it says about each is in the catalogue.

use crate::catalogue::Message;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// The name that scripts see. It never changes, and related mistakes share one.
    pub kind: &'static str,
    pub id: &'static str,
}

impl Mistake {
    pub fn advice(self) -> Message {
        Message::new(self.id)
    }
}

/// Declares a constant for each mistake of each kind.
macro_rules! mistakes {
    ($($kind:literal: $($name:ident = $id:literal),+;)*) => {
        $($(pub const $name: Mistake = Mistake { kind: $kind, id: $id };)+)*
    };
}

mistakes! {
    // The search.
    "depth-first": DEPTH_FIRST = "advice-depth-first";
    "counts-visits": COUNTS_VISITS = "advice-counts-visits";
    "visited-ignores-breaks":
        VISITED_PER_CELL = "advice-visited-per-cell", FIRST_ARRIVAL = "advice-first-arrival";
    "visited-ignores-state":
        VISITED_IGNORES_JUMPS = "advice-visited-ignores-jumps",
        VISITED_IGNORES_SWORD = "advice-visited-ignores-sword",
        VISITED_IGNORES_KEYS = "advice-visited-ignores-keys",
        VISITED_COUNTS_KEYS = "advice-visited-counts-keys",
        VISITED_IGNORES_HEADING = "advice-visited-ignores-heading";
    "queue-ignores-cost":
        PLAIN_QUEUE = "advice-plain-queue",
        WAIT_SKIPS_QUEUE = "advice-wait-skips-queue";
    "misses-detours": MISSES_DETOURS = "advice-misses-detours", MISSES_CHEAP_DETOURS = "advice-misses-cheap-detours";
    "stops-early": STOPS_EARLY = "advice-stops-early";
    "global-break-flag": SHARED_COUNTER = "advice-shared-counter";
    "break-count-leaks": LEAKING_COUNTER = "advice-leaking-counter";
    "state-shared": SHARED_STATE = "advice-shared-state", LEAKING_STATE = "advice-leaking-state";
    "wrong-layer":
        MUST_BREAK = "advice-must-break", AVOIDS_BREAKS = "advice-avoids-breaks",
        UNREACHED_LAYER = "advice-unreached-layer", LONGEST_LAYER = "advice-longest-layer",
        WRONG_LAYER = "advice-wrong-layer";
    "wrong-sources": ONE_SOURCE = "advice-one-source", SOURCES_IN_TURN = "advice-sources-in-turn";

    // The rules.
    "never-breaks": NEVER_BREAKS = "advice-never-breaks";
    "wrong-budget":
        BUDGET_IGNORED = "advice-budget-ignored", ONE_BREAK_MORE = "advice-one-break-more",
        ONE_BREAK_FEWER = "advice-one-break-fewer", ONE_BREAK_ONLY = "advice-one-break-only",
        JUMPS_MISCOUNTED = "advice-jumps-miscounted",
        DEADLINE_MISSED = "advice-deadline-missed", DEADLINE_IGNORED = "advice-deadline-ignored";
    "wrong-moves":
        ONLY_FORWARD = "advice-only-forward", MISSING_MOVE = "advice-missing-move",
        DIAGONALS = "advice-diagonals", NO_DIAGONALS = "advice-no-diagonals",
        NO_SQUEEZING = "advice-no-squeezing",
        NO_FLOOR_MOVES = "advice-no-floor-moves", FLOORS_STACKED = "advice-floors-stacked";
    "wrong-timing":
        NIGHT_IGNORED = "advice-night-ignored", NEVER_WAITS = "advice-never-waits",
        STARTS_AT_NIGHT = "advice-starts-at-night",
        TIE_WON = "advice-tie-won", TOO_CAUTIOUS = "advice-too-cautious";
    "wrong-rule":
        WALLS_IGNORED = "advice-walls-ignored", SWORD_IGNORED = "advice-sword-ignored",
        DANGER_STILL = "advice-danger-still", DANGER_THROUGH_WALLS = "advice-danger-through-walls",
        DEN_FLOODED = "advice-den-flooded",
        DOORS_IGNORED = "advice-doors-ignored", DOORS_SHUT = "advice-doors-shut",
        KEY_LOST = "advice-key-lost", ONE_EXIT = "advice-one-exit",
        END_NOT_PAID = "advice-end-not-paid", WRONG_TARGET = "advice-wrong-target";
    "unreached-cells":
        UNREACHED_IGNORED = "advice-unreached-ignored", EMPTY_COUNTED = "advice-empty-counted",
        UNREACHED_BURNS = "advice-unreached-burns",
        WALL_UNREACHED = "advice-wall-unreached", FLOOR_UNREACHED = "advice-floor-unreached";
    "nothing-to-spread": NOTHING_TO_SPREAD = "advice-nothing-to-spread";
    "regions-miscounted":
        REGION_TWICE = "advice-region-twice", REGIONS_BY_SIZE = "advice-regions-by-size",
        WALL_UNCOUNTED = "advice-wall-uncounted", NO_REMAINDER = "advice-no-remainder";
    "start-is-goal": START_IS_GOAL = "advice-start-is-goal", START_ON_BORDER = "advice-start-on-border";

    // Reading.
    "row-spacing": EXPECTS_SPACES = "advice-expects-spaces", EXPECTS_NO_SPACES = "advice-expects-no-spaces";
    "walls-inverted": WALLS_INVERTED = "advice-walls-inverted";
    "wall-on-end":
        START_WALL_IGNORED = "advice-start-wall-ignored", GOAL_WALL_IGNORED = "advice-goal-wall-ignored",
        GOAL_WALL_UNBROKEN = "advice-goal-wall-unbroken";
    "ends-from-one": ENDS_FROM_ONE = "advice-ends-from-one";
    "rows-cols-swapped": SIDES_SWAPPED = "advice-sides-swapped", ENDS_TRANSPOSED = "advice-ends-transposed";
    "tests-interfere": TESTS_INTERFERE = "advice-tests-interfere";

    // Printing.
    "off-by-one": OFF_BY_ONE = "advice-off-by-one";
    "no-route-value": NO_ROUTE_VALUE = "advice-no-route-value";
    "route-reversed": ROUTE_REVERSED = "advice-route-reversed";
    "extra-output": EXTRA_OUTPUT = "advice-extra-output";
    "answer-format": ANSWER_FORMAT = "advice-answer-format";

    // Running.
    "too-slow": TOO_SLOW = "advice-too-slow";
    "endless-loop": ENDLESS_LOOP = "advice-endless-loop";
    "crash": CRASH = "advice-crash";
}

//! What the tester says about each mistake: what the program does, and what to change.

#[derive(Debug, PartialEq, Eq)]
pub struct Mistake {
    /// The name that scripts see. It never changes, and related mistakes share one.
    pub kind: &'static str,
    pub advice: &'static str,
}

/// A mistake that explains the program's behaviour.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnosis {
    /// A name for scripts.
    pub kind: &'static str,
    /// What the program does, and what to change.
    pub text: String,
}

/// Declares a static for each row of name, kind and advice.
macro_rules! mistakes {
    ($($name:ident, $kind:literal, $advice:literal;)*) => {
        $(pub static $name: Mistake = Mistake { kind: $kind, advice: $advice };)*
    };
}

mistakes! {
    VISITED_PER_CELL, "visited-ignores-breaks",
        "It answers like a search with one visited flag per cell. A route that has spent a break reaches a \
         cell first, and shuts out a later one that still has the break and needs it. Keep a flag for each \
         cell and each number of breaks used: visited[row][col][breaks].";

    FIRST_ARRIVAL, "visited-ignores-breaks",
        "It answers like a search that keeps the first route to reach a cell or the goal, though a later \
         one may get there through fewer walls. Take the cell with the fewest walls first: use a deque with \
         open cells at the front and walls at the back, or a heap.";

    MISSES_DETOURS, "misses-detours",
        "It answers with the fewest walls on the shortest routes only, as a plain queue does if it stops on \
         meeting the goal, or a search that goes only down and to the right. A longer route may have fewer \
         walls: search in every direction, and take the cell with the fewest walls first.";

    DEPTH_FIRST, "depth-first",
        "It answers like a depth-first search, which keeps the first route that it finds and not the best. \
         Search breadth first: take cells from the front of a queue (popleft, not pop), in place of a stack \
         or recursion.";

    SHARED_COUNTER, "global-break-flag",
        "It answers like a search in which all routes share one break counter, so the first wall that it \
         meets uses up a break for every route. Keep the breaks used in each queue entry, beside its row \
         and column.";

    LEAKING_COUNTER, "break-count-leaks",
        "It answers like a search that changes its break count inside the loop over neighbours, so the \
         neighbours after a wall are charged for that wall too. Put each neighbour's count in a new \
         variable.";

    NEVER_BREAKS, "never-breaks",
        "It answers as if no wall could be broken. Let a route enter a wall while it has a break left, and \
         check that the condition for that can come true (a character '1' is not the number 1).";

    BUDGET_IGNORED, "wrong-budget",
        "It answers as if any number of walls could be broken. Count the break when a route enters a wall, \
         and refuse the wall when none is left.";

    ONE_BREAK_MORE, "wrong-budget",
        "It answers as if the budget were one larger. A route may enter a wall only while its breaks used \
         are fewer than the budget: check < against <=.";

    ONE_BREAK_FEWER, "wrong-budget",
        "It answers as if the budget were one smaller. A route may use all K breaks, which takes K + 1 \
         layers, from 0 to K: check < against <=.";

    ONE_BREAK_ONLY, "wrong-budget",
        "It answers as if the budget were always 1. Keep a count of breaks, not a flag, and compare it with \
         the budget.";

    MUST_BREAK, "wrong-layer",
        "It answers as if every break had to be used. Breaking is optional: take the best over every number \
         of breaks at the goal.";

    AVOIDS_BREAKS, "wrong-layer",
        "It answers with the route that breaks the fewest walls, even when a break makes a shorter one. \
         Take the shortest over every number of breaks at the goal.";

    UNREACHED_LAYER, "wrong-layer",
        "It answers like a program that takes the least over every number of breaks at the goal, including \
         those that never got there. Leave out the ones that were not reached.";

    LONGEST_LAYER, "wrong-layer",
        "It answers with the longest of the distances that reach the goal with different numbers of breaks. \
         Take the shortest of those that were reached.";

    EXPECTS_SPACES, "row-spacing",
        "It gives the right answer once spaces are put between the cells, but a row has none in this \
         problem, so split(), nextInt() and scanf(\"%d\") take it for one value. Read each row as a string, \
         and take its characters.";

    EXPECTS_NO_SPACES, "row-spacing",
        "It gives the right answer once the spaces between the cells are taken out, but a row has them in \
         this problem. Read each cell as a number of its own, and not the row as one string.";

    WALLS_INVERTED, "walls-inverted",
        "It answers as if walls were open and open cells were walls. Check which symbol is the wall in this \
         problem.";

    ENDS_TRANSPOSED, "rows-cols-swapped",
        "It answers as if each end were a column and then a row. In this problem the row comes first.";

    ENDS_FROM_ONE, "ends-from-one",
        "It answers as if each end were one cell further down and to the right. The input counts from 1, so \
         subtract 1 from each coordinate.";

    START_WALL_IGNORED, "wall-on-end",
        "It answers as if the start were always open. In this problem a wall on the start means that there \
         is no route: check for it before searching.";

    GOAL_WALL_IGNORED, "wall-on-end",
        "It answers as if the goal were always open. The goal may be a wall: treat it like any other cell \
         before testing for arrival.";

    GOAL_WALL_UNBROKEN, "wall-on-end",
        "It finds no route when the goal is a wall. That wall can be broken like any other: test for \
         arrival after a break too.";

    ONLY_FORWARD, "wrong-moves",
        "It answers as if a route could go only down and to the right. The best route may have to go up or \
         left, so search in every direction.";

    MISSING_DIRECTION, "wrong-moves",
        "It answers as if one direction of movement were missing. Check the table of row and column \
         offsets, and the loop over it.";

    DIAGONALS, "wrong-moves",
        "It answers as if a route could move diagonally. Move only up, down, left and right.";

    NO_DIAGONALS, "wrong-moves",
        "It answers as if a route could not move diagonally. This problem has eight directions.";

    NO_SQUEEZING, "wrong-moves",
        "It answers as if a diagonal move needed open cells beside it. In this problem it may pass between \
         two walls.";

    OFF_BY_ONE, "off-by-one",
        "Its answers are off by one. Check what the count starts from: a route has one more cell than it \
         has steps.";

    NO_ROUTE_VALUE, "no-route-value",
        "It prints the wrong thing when there is no route. Handle the case in which the search ends without \
         reaching the goal.";

    START_IS_GOAL, "start-is-goal",
        "It is wrong when the start is the goal. Test for the goal when a cell leaves the queue, not only \
         when a neighbour is added.";

    SIDES_SWAPPED, "rows-cols-swapped",
        "It is right on square grids, and often wrong on others. Check the order of the two sizes in the \
         input, and which of them each loop, array and bounds check uses.";

    EXTRA_OUTPUT, "extra-output",
        "It prints the right answer among other text. Remove prompts and debugging output, or send them to \
         standard error, and print the answer once.";

    ANSWER_FORMAT, "answer-format",
        "Its answers are right but written differently, and a judge compares text. Print whole numbers \
         without a decimal point, and words in capitals.";

    ROUTE_REVERSED, "route-reversed",
        "It prints the moves in order from the goal to the start. Reverse them after tracing the route \
         back.";

    TOO_SLOW, "too-slow",
        "It is right on the small inputs, but runs out of time or memory on a large one. One search should \
         visit each state once: mark a state when it is added to the queue, take from the queue in constant \
         time, and never search again for each wall.";

    ENDLESS_LOOP, "endless-loop",
        "It does not finish even on a tiny input. Check that visited cells are marked, that the search ends \
         when its queue is empty, and that it does not wait for more input.";

    CRASH, "crash",
        "It exits with an error.";
}

# All that the tester says. Every entry is also in ko.ftl, with the same variables.

## The problems

about-boj-2178 = cells on the shortest route; 1 is floor
about-programmers-1844 = cells on the shortest route; 1 is floor
about-abc007-c = steps between given ends, from 1
about-cses-1193 = a shortest route, in LRUD
about-leetcode-1091 = cells, with eight directions
about-boj-6593 = steps through several floors
about-boj-7562 = a knight's moves; ends are from 0
about-boj-2206 = cells, with one break
about-boj-14923 = steps between given ends, from 1, with one break
about-arc005-c = whether two breaks are enough
about-boj-14442 = cells, with K breaks
about-leetcode-1293 = steps, with K breaks
about-boj-16933 = turns, with K breaks made by day
about-boj-16946 = the region that each wall would join
about-boj-1261 = fewest walls
about-boj-2665 = fewest walls; 1 is floor
about-leetcode-2290 = fewest walls
about-boj-4485 = the least sum of digits on a route
about-boj-6087 = fewest turns of a beam
about-boj-14940 = each cell's distance to the target
about-boj-7576 = days until all tomatoes are ripe
about-boj-7569 = days until all tomatoes are ripe, on several floors
about-leetcode-994 = minutes until all oranges are rotten
about-leetcode-542 = each cell's distance to the nearest 0
about-boj-4179 = minutes to get out ahead of a fire
about-boj-5427 = seconds to get out ahead of a fire
about-boj-3055 = minutes to a den, ahead of a flood
about-cses-1194 = any route to the border, ahead of monsters
about-boj-17836 = steps within time K; a sword opens all walls
about-boj-1600 = moves, of which K may be a knight's
about-boj-1194 = steps to an exit, with keys and doors
about-leetcode-864 = steps to collect every key

## A report

verdict-ac = right on all {$count} cases, the largest included. That is evidence, but no proof.
verdict-wa = wrong answer
verdict-re = runtime error
verdict-tle = over the time limit of {$limit} s, in a rerun alone too
verdict-far-over = far over the time limit
verdict-mle = over the memory limit of {$limit} MB
verdict-ole = over the output limit of {$limit} MB
verdict-ce = the program does not compile

reason-ended = it ended with {$status}
reason-line = the first difference is on line {$line}
path-bad-letter = its route has a letter other than L, R, U and D
path-off-grid = its route leaves the grid
path-into-wall = its route runs into a wall
path-misses-goal = its route does not end at the goal
path-misses-border = its route does not end on the border
path-not-shortest = its route is not a shortest one
path-too-long = its route has more steps than the grid has cells
path-caught = a monster can catch its route
path-wrong-length = its route is not as long as it says

label-slowest = The slowest run took {$slowest} s, of the {$limit} s allowed.
label-input = Smallest failing input found ({$size})
label-input-tests = Smallest failing input found ({$count} tests)
label-too-large = too large to show
label-too-large-unsaved = too large to show: add --save DIR to write it to a file
label-expected = Expected
label-got = Got
label-nothing = (nothing)
label-route = A right route
label-distances = The right distances
label-no-route = What can be reached, which is not enough
label-last-test = {$title}, in the last test
label-compiler = The compiler says
label-stderr = Standard error
label-diagnosis = Likely mistake ({$kind})
label-note = Note
label-explain = To watch a right search on this input
label-explain-unsaved = To watch a right search on this input, save it as FILE (or use --save) and run
label-cases-run = Cases run
label-saved = Saved
label-replay = Replay
label-source = source
label-verdict = verdict
label-cases = cases
label-seconds = seconds
label-mistake = mistake
label-passed = {$passed} of {$count} passed.
label-exported = Wrote {$count} cases to {$folder}.
label-valid = valid
label-invalid = not valid: {$flaw}

legend-start = S start
legend-goal = G goal
legend-wall = # wall
legend-keys = a-f keys, A-F doors
legend-exit = * exit
legend-fire = * fire
legend-monster = * monster
legend-ripe = * ripe
legend-rotten = * rotten
legend-sword = * sword
legend-water = * water
legend-zero = * a 0
legend-numbers = a number is the count on arrival

doing-building = building
doing-fixed = fixed cases: {$count} run
doing-random = random cases: {$count} run
doing-rerun = rerunning one case alone
doing-shrinking = shrinking: {$count} run
doing-diagnosis = diagnosing: {$count} run

note-over-limit = The slowest run was over the time limit here, so it may be over it on the judge too.
note-slow-machine = If this machine is slower than the judge's, allow more with --time-limit.
note-no-allowance = This pass needed the extra time that Baekjoon gives to slower languages. This problem's
    judge gives none: its limit is {$seconds} s.
note-no-newline = The answer does not end in a newline, which this problem's judge is reported to need.
note-large-only = It was right on every small input. Check the sizes of arrays and queues, the number that stands
    for infinity, and integer types.
note-own-case = The failure was first seen on {$name}.
note-shrinking-cut = Shrinking was cut short at its limit of runs, so a smaller input may fail too.
note-diagnosis-cut = The diagnosis was cut short at its limit of runs.
note-odd-spaces = The source has no-break or other unusual spaces, as code copied from a web page often has, at
    line:column {$places}. They were tested as plain spaces. Replace them before you submit it.
note-package = It was tested with its `package` line. Most judges need that line removed.
note-class-name = The class is called {$name}, but most judges run Main.
note-left-out = These files are in no known language, so they are not tested: {$names}
note-standard = It builds as C++{$standard}, but not as C++17: choose that standard on the judge.

## Why there is no verdict

error-source = cannot read {$path}: {$cause}: name the program's source file, or give a command after `--`
error-source-size = {$path} is over {$megabytes} MB: name the program's source file
error-language = cannot tell the language of {$path}: end its name in .py, .c, .cpp, .java, .kt, .go, .rs or .js,
    or build it yourself and give the command that runs it after `--`
error-missing-tool = cannot find {$tool} on the PATH, which this program needs: install it, or give a command that
    runs the program after `--`
error-missing-library = the program needs `{$name}`, which is not installed here: if the judge has it, install it,
    or build the program yourself and give the command that runs it after `--`; if not, do without it
error-browser-library = the program needs `{$name}`, which this page lacks: do without it, or use `mazebreak test` on
    your own machine
error-browser-stack = the program is right on the small inputs, but on larger ones its recursion is too deep for a browser,
    though a judge may allow it: use a loop with a queue, or use `mazebreak test` on your own machine
error-build-limit = {$tool} ran out of time or memory: build the program yourself, and give the command that runs
    it after `--`
error-command = cannot run `{$command}`: {$cause}: check the command, and write ./NAME for a file in this folder
error-function-language = {$path} has no main function, and `{$function}` can be called only in Python, Java, C++
    and JavaScript: add one that reads the arguments as JSON from standard input, and prints the answer
error-no-function = {$path} has no function `{$function}`, which {$problem} calls: keep the name that the site
    gives, or check the problem
error-stray-file = the program opens the file "{$name}", but a judge uses standard input and output: remove the
    line that opens it
error-temporary-folder = cannot run the program: {$cause}: check that the temporary folder (TMPDIR) is writable and
    has room
error-interrupted = interrupted
error-folder = cannot save in {$path}: {$cause}: name another folder
error-unreadable = cannot read {$path}: {$cause}: check its name, and that you may read it
error-no-sources = {$path} holds no program: name a folder with files that end in .py, .c, .cpp, .java, .kt, .go,
    .rs or .js
error-no-cases = {$path} holds no file that ends in .in: name the folder of the cases
error-case = {$path}: {$flaw}
error-untested = {$count} of the programs could not be tested: mend what is said of each, and test it again

## What is wrong with an input

flaw-at = line {$line}, column {$column}: {$flaw}
flaw-in-test = test {$test}: {$flaw}
flaw-unreadable = {$cause}
flaw-empty = the input is empty: lay it out as `{$layout}`
flaw-unexpected = found '{$found}' in place of {$wanted}: lay the input out as `{$layout}`
flaw-missing = {$wanted} is missing: lay the input out as `{$layout}`
flaw-out-of-range = {$field} is {$value}: use a whole number from {$least} to {$most}
flaw-few-rows = the input ends after {$count} of {$rows} rows: add the others, or correct the header
flaw-short-row = this row is short: give every row {$cols} cells, and check the order of the sizes
flaw-long-row = this row is long: give every row {$cols} cells, and check the order of the sizes
flaw-extra-mark = this is one '{$symbol}' too many: remove it
flaw-absent = a '{$symbol}' is missing: add one
flaw-not-one = the grid has {$count} of '{$symbol}': give it exactly one
flaw-not-square = the grid is not square: give it as many rows as columns
flaw-same-ends = the start is the goal: move one of them
flaw-end-not-floor = the start or the goal is not on floor: clear that cell
flaw-no-route = there is no route, but the problem promises one: open a way
flaw-no-ring = the border is not all wall, or an end is on it: ring the grid with walls
flaw-no-tomato = every cell is -1: add a tomato
flaw-untidy = line {$line} is not laid out as the judge would write it: make it `{$text}`
flaw-wrong-output = its .out file is not a right answer: check that the case is for this problem, and if so
    correct it with `mazebreak judge`

field-floors = the number of floors
field-rows = the number of rows
field-cols = the number of columns
field-cells = the number of cells
field-budget = K, the limit on breaks, jumps or time,
field-row = an end's row
field-col = an end's column
field-tests = the number of tests
field-zero = a closing zero
field-cell = a cell ({$symbols})
field-sign = '{$sign}'
field-line-end = the end of the line
field-input-end = the end of the input

## Diagnoses: the search

advice-depth-first = It answers like a depth-first search, which keeps the first route that it finds and not the
    best. Search breadth first: take cells from the front of a queue (popleft, not pop), in place of a stack or
    recursion.
advice-counts-visits = It answers with the number of cells that its search visits, and not the length of a route.
    Give each cell a distance of its own, one more than that of the cell it was reached from.
advice-visited-per-cell = It answers like a search with one visited flag per cell. A route that has spent a break
    reaches a cell first, and shuts out a later one that still has the break and needs it. Keep a flag for each
    cell and each number of breaks used: visited[row][col][breaks].
advice-first-arrival = It answers like a search that keeps the first route to reach a cell or the goal, though a
    later one may get there through fewer walls. Take the cell with the fewest walls first: use a deque with open
    cells at the front and walls at the back, or a heap.
advice-visited-ignores-jumps = It answers like a search with one visited flag per cell. A route that has spent its
    knight moves reaches a cell first, and shuts out a later one that still has one and needs it. Keep a flag for
    each cell and each number of knight moves used: visited[row][col][jumps].
advice-visited-ignores-sword = It answers like a search with one visited flag per cell, so a route with the sword
    cannot cross a cell that was visited without it. Keep two flags for each cell: visited[row][col][has_sword].
advice-visited-ignores-keys = It answers like a search with one visited flag per cell, so a route cannot come back
    with a key. Keep a flag for each cell and each set of keys, as a bit mask: visited[row][col][keys].
advice-visited-counts-keys = It answers like a search whose visited flags know how many keys are held, but not which.
    Keep a flag for each cell and each set of keys, as a bit mask: visited[row][col][keys].
advice-visited-ignores-heading = It answers like a search that keeps one count per cell. Two beams can reach a cell
    with the same count in different directions, and only one of them may go on without a mirror. Keep a count for
    each cell and each direction: best[row][col][direction].
advice-plain-queue = It answers like a search with a plain queue, which keeps the first route to reach a cell or the
    goal. Here moves differ in cost, so a later route may be cheaper. Take the cheapest state first, from a heap
    (Dijkstra's algorithm).
advice-wait-skips-queue = It answers like a search that adds two turns for a break at night, in a plain queue. The
    queue is then out of order, and a later arrival can take a cell first. Make waiting a move of its own: put the
    same cell back in the queue, one turn later.
advice-misses-detours = It answers with the fewest walls on the shortest routes only. So does a plain queue that stops
    on meeting the goal, or lowers a cell's count without queueing it again, and so does a search that goes only down
    and to the right. A longer route may have fewer walls: search in every direction, and take the cell with the
    fewest walls first.
advice-misses-cheap-detours = It answers with the cheapest of the shortest routes only. So does a table that is filled
    only down and to the right, and a plain queue that lowers a cell's cost without queueing it again. A longer route
    may be cheaper: search in every direction, and take the cheapest cell first, from a heap.
advice-stops-early = It answers like a search that stops at the first state whose breaks left would cover the rest of
    the way. A state later in the queue may give a shorter total. Go on until the goal itself is reached, or order
    the states by steps taken plus the distance left.
advice-shared-counter = It answers like a search in which all routes share one break counter, so the first wall that
    it meets uses up a break for every route. Keep the breaks used in each queue entry, beside its row and column.
advice-leaking-counter = It answers like a search that changes its break count inside the loop over neighbours, so
    the neighbours after a wall are charged for that wall too. Put each neighbour's count in a new variable.
advice-shared-state = It answers like a search in which what one route picks up counts for all routes. Keep what is
    held in each queue entry, beside its row and column.
advice-leaking-state = It answers like a search that changes what it holds inside the loop over neighbours, so the
    later neighbours get what an earlier one picked up. Put each neighbour's value in a new variable.
advice-must-break = It answers as if every break had to be used. Breaking is optional: take the best over every
    number of breaks at the goal.
advice-avoids-breaks = It answers with the route that breaks the fewest walls, even when a break makes a shorter one.
    Take the shortest over every number of breaks at the goal.
advice-unreached-layer = It answers like a program that takes the least over every number of breaks at the goal,
    including those that never got there. Leave out the ones that were not reached.
advice-longest-layer = It answers with the longest of the distances that reach the goal with different numbers of
    breaks. Take the shortest of those that were reached.
advice-wrong-layer = The goal can be reached in several states, and it does not answer with the best of them. Take
    the least distance over all the states in which the goal was reached, and leave out the others.
advice-one-source = It answers as if only one source spread. There may be many: put them all in the queue before the
    search begins.
advice-sources-in-turn = It answers as if each source spread in its turn, so the first one takes cells that another
    is nearer to. They spread at the same time: put them all in one queue, and search once.

## Diagnoses: the rules

advice-never-breaks = It answers as if no wall could be broken. Let a route enter a wall while it has a break left,
    and check that the condition for that can come true (a character '1' is not the number 1).
advice-budget-ignored = It answers as if any number of walls could be broken. Count the break when a route enters a
    wall, and refuse the wall when none is left.
advice-one-break-more = It answers as if the budget were one larger. A route may enter a wall only while its breaks
    used are fewer than the budget: check < against <=.
advice-one-break-fewer = It answers as if the budget were one smaller. A route may use all K breaks, which takes K + 1
    layers, from 0 to K: check < against <=.
advice-one-break-only = It answers as if the budget were always 1. Keep a count of breaks, not a flag, and compare it
    with the budget.
advice-jumps-miscounted = It answers as if another number of knight moves than K were allowed. Count each one, and
    allow another only while the count is below K: that takes K + 1 layers, from 0 to K.
advice-deadline-missed = It fails a route that arrives exactly at the time limit. Arriving at T is in time: check <
    against <=.
advice-deadline-ignored = It accepts a route that arrives after the time limit. Compare the final answer with T.
advice-only-forward = It answers as if a route could go only down and to the right. The best route may have to go up
    or left, so search in every direction.
advice-missing-move = It answers as if one of the moves were missing. Check the table of offsets for a wrong sign or a
    repeated entry, and the loop over it.
advice-diagonals = It answers as if a route could move diagonally. Move only up, down, left and right.
advice-no-diagonals = It answers as if a route could not move diagonally. This problem has eight directions.
advice-no-squeezing = It answers as if a diagonal move needed open cells beside it. In this problem it may pass
    between two walls.
advice-no-floor-moves = It answers as if there were no way between floors. There are six moves: four within a floor,
    one up and one down.
advice-floors-stacked = It answers as if the floors were one tall grid, so that a step from the last row of a floor
    leads to the first row of the next. Keep the floor as a coordinate of its own, and check its bounds apart.
advice-night-ignored = It answers as if a wall could be broken at any time. At night a route must wait a turn first.
advice-never-waits = It answers as if a route could not wait. At night it may stay where it is for a turn, and then
    break the wall: make sure that the visited flag does not forbid that.
advice-starts-at-night = It answers as if the first move were made at night. The first is by day.
advice-tie-won = It lets the runner enter a cell at the same moment as the danger. The runner must get there strictly
    sooner: spread the danger first in each turn, or check < against <=.
advice-too-cautious = It keeps the runner out of a cell that the danger reaches one turn later. Getting there strictly
    sooner is enough: check that both times start from the same number.
advice-walls-ignored = It answers as if no cell blocked the way. Check the test for a wall or an empty cell, and that it
    compares like with like (a character '1' is not the number 1).
advice-sword-ignored = It answers as if the sword did nothing. A route may enter the sword's cell, and from then on
    walls count as floor.
advice-danger-still = It answers as if the danger never spread. It takes one step each turn, as the runner does.
advice-danger-through-walls = It answers as if the danger spread through walls. Walls stop it too.
advice-den-flooded = It answers as if water could enter the den. It never does.
advice-doors-ignored = It answers as if every door were open. Enter a door only if the route holds its key, and check
    the test of the key's bit.
advice-doors-shut = It answers as if no door could be opened. Check that a key is kept when it is picked up, and that a
    door tests the bit of the same letter.
advice-key-lost = It answers as if a route could lose a key. A key is kept for good, and opens any number of doors: add
    it to the set with a bitwise or.
advice-one-exit = It answers as if there were only one exit. There may be several, and the nearest counts.
advice-end-not-paid = It leaves the cost of the first or the last cell out. Both count.
advice-wrong-target = It answers as if the target were the top left cell. Start from the cell that holds the 2.
advice-unreached-ignored = It gives a time even when some cell is never reached. After the search, look for cells that
    are left, and print -1 if there is one.
advice-empty-counted = It prints -1 whenever the grid has an empty cell. Only a cell that should have been reached, and
    was not, counts.
advice-unreached-burns = It answers as if a cell that the danger never reaches were taken from the start. Check the
    value that stands for "never", such as -1 or 0: it must not count as an early time.
advice-wall-unreached = It prints -1 for some walls. A wall is always 0, whether or not the search comes near it.
advice-floor-unreached = It does not print -1 for floor that cannot be reached. Tell such cells from the others after
    the search.
advice-nothing-to-spread = It is wrong when nothing spreads, because there is no source or no cell to reach. With no cell
    to reach the answer is 0. With such a cell and no source it is -1.
advice-region-twice = It counts a region once for each side of the wall that it touches. Number the regions, and add
    each number only once.
advice-regions-by-size = It takes two regions of the same size for one. Tell regions apart by a number, not by size.
advice-wall-uncounted = It leaves the wall itself out of the count. Add 1.
advice-no-remainder = It prints some counts of 10 or more. Take the remainder of the whole sum, the wall included.
advice-start-is-goal = It is wrong when the start is the goal. Test for the goal when a cell leaves the queue, not only
    when a neighbour is added.
advice-start-on-border = It is wrong when the start is already on the border. Test for the border when a cell leaves the
    queue, not only when a neighbour is added.

## Diagnoses: reading, printing and running

advice-expects-spaces = It gives the right answer once spaces are put between the cells, but a row has none in this
    problem, so split(), nextInt() and scanf("%d") take it for one value. Read each row as a string, and take its
    characters.
advice-expects-no-spaces = It gives the right answer once the spaces between the cells are taken out, but a row has them
    in this problem. Read each cell as a number of its own, and not the row as one string.
advice-walls-inverted = It answers as if walls were open and open cells were walls. Check which symbol is the wall in
    this problem.
advice-start-wall-ignored = It answers as if the start were always open. In this problem a wall on the start means that
    there is no route: check for it before searching.
advice-goal-wall-ignored = It answers as if the goal were always open. The goal may be a wall: treat it like any other
    cell before testing for arrival.
advice-goal-wall-unbroken = It finds no route when the goal is a wall. That wall can be broken like any other: test for
    arrival after a break too.
advice-ends-from-one = It answers as if each end were one cell further down and to the right. The input counts from 1, so
    subtract 1 from each coordinate.
advice-sides-swapped = It is right when all sides of the grid are equal, and often wrong otherwise. Check the order of
    the sizes in the input, and which of them each loop, array and bounds check uses.
advice-ends-transposed = It answers as if each end were a column and then a row. In this problem the row comes first.
advice-tests-interfere = It is right on each test alone, and wrong when an input has several. Begin each test with empty
    queues and fresh arrays, even after leaving a search early, and read all of a test's lines before the next.
advice-off-by-one = Its answers are off by one. Check what the count starts from, and whether the last step is counted.
advice-no-route-value = It prints the wrong thing when there is no route. Handle the case in which the search ends
    without reaching the goal.
advice-route-reversed = It prints the moves in order from the goal to the start. Reverse them after tracing the route
    back.
advice-extra-output = It prints the right answer among other text. Remove prompts and debugging output, or send them to
    standard error, and print the answer once.
advice-answer-format = Its answers are right but written differently, and a judge compares text. Compare the two outputs
    letter by letter: capitals, punctuation, spaces, decimal points, and any numbering of the tests.
advice-too-slow = It is right on the small inputs, but runs out of time or memory on a large one. One search should visit
    each state once: mark a state when it is added to the queue, take from the queue in constant time, and never search
    again for each wall or each source.
advice-endless-loop = It does not finish even on a tiny input. Check that visited cells are marked, that the search ends
    when its queue is empty, and that it does not wait for more input.
advice-crash = It exits with an error.

hint-another = Other inputs show another mistake ({$kind}).
hint-wrong-behind-output = Some answers are wrong even without that text, so test it again afterwards.
hint-counts-cells = This problem counts cells, both ends included.
hint-counts-walls = This problem counts the walls broken, from 0.
hint-counts-steps = This problem counts steps, so the start is 0.
hint-recursion = Its recursion goes too deep: use a loop with a queue.
hint-index = An index is out of range: check bounds before indexing, and the size of each array.
hint-layers = A budget of K needs K + 1 layers.
hint-reading = It cannot read the input: compare its reading code with the layout shown, spaces and blank lines included.
hint-always = It does so on every input, so also compare its reading code with the layout shown, spaces included.
hint-signal = The usual causes are an index outside an array, a very large local array, and endless recursion.
hint-only-without-route = It does so only when there is no route.
hint-only-larger = It does so only on larger inputs.

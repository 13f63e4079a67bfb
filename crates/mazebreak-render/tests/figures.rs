//! Each figure, as text, SVG and PNG.

use mazebreak::internal::{region, why_no_route};
use mazebreak::{Cell, Grid, Moves, Pos, Query, Route, Solver};
use mazebreak_render::{Figure, Terminal};

const ROUTE: [u8; 3] = [0x00, 0x72, 0xb2];
const BROKEN: [u8; 3] = [0xd5, 0x5e, 0x00];
const START: [u8; 3] = [0x00, 0x9e, 0x73];

/// Budgets of 0, 1 and 2 give 12, 10 and 6 steps.
fn hall() -> (Grid, Query) {
    ("0100100 0010010 0000100 1010001".parse().unwrap(), Query::new(Pos::new(0, 0), Pos::new(0, 6)))
}

fn corner_to_corner(grid: &Grid) -> Query {
    Query::new(Pos::new(0, 0), Pos::new(grid.rows() - 1, grid.cols() - 1))
}

fn solve(grid: &Grid, query: &Query) -> Route {
    Solver::new().solve(grid, query).unwrap().expect("there is a route")
}

/// The words on a picture, which must be well formed.
fn words(figure: &Figure<'_>) -> Vec<String> {
    let svg = figure.svg();
    assert!(!svg.contains("\"NaN") && !svg.contains(" NaN") && !svg.contains("inf "));
    let document = roxmltree::Document::parse(&svg).unwrap();
    let texts = document.descendants().filter(|node| node.has_tag_name("text"));
    texts.map(|node| node.text().unwrap().to_owned()).collect()
}

fn assert_says(figure: &Figure<'_>, phrases: &[&str]) {
    let words = words(figure);
    for phrase in phrases {
        assert!(words.iter().any(|word| word == phrase), "no {phrase:?} in {words:?}");
    }
}

/// How many pixels of the PNG have each colour.
fn pixels<const N: usize>(figure: &Figure<'_>, colours: [[u8; 3]; N]) -> [usize; N] {
    let mut reader = png::Decoder::new(std::io::Cursor::new(figure.png())).read_info().unwrap();
    let mut samples = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut samples).unwrap();
    colours.map(|colour| samples.chunks(3).filter(|&pixel| pixel == colour).count())
}

fn without_styles(text: &str) -> String {
    let mut parts = text.split('\x1b');
    let first = parts.next().unwrap().to_owned();
    let plain = first + &parts.map(|part| part.split_once('m').unwrap().1).collect::<String>();
    plain.lines().map(|line| line.trim_end().to_owned() + "\n").collect()
}

#[test]
fn a_route_shows_its_ends_and_broken_walls() {
    let (grid, query) = hall();
    let route = solve(&grid, &query.with_breaks(2));
    let figure = Figure::route(&grid, &route);
    let text = "\
S B > > B > G
. . # . . # .
. . . . # . .
# . # . . . #
S start   G goal   > route   B broken wall   # wall
";
    assert_eq!(figure.text(Terminal::PLAIN), text);
    let coloured = figure.text(Terminal { colour: true, ..Terminal::PLAIN });
    assert!(coloured.contains('\x1b'));
    assert_eq!(without_styles(&coloured), text);
    assert_says(&figure, &["Best route: 6 steps, 2 breaks", "start", "goal", "route", "broken wall", "wall"]);
    let [line, broken] = pixels(&figure, [ROUTE, BROKEN]);
    assert!(line > 2000 && broken > 2 * 3000, "{line} {broken}");
}

#[test]
fn no_route_shows_the_region_reached_and_the_walls_in_the_way() {
    let grid: Grid = "...#. .XXX. ..XX.".parse().unwrap();
    let (query, mut solver) = (corner_to_corner(&grid), Solver::new());
    let (why, reached) =
        (why_no_route(&mut solver, &grid, &query, false).unwrap(), region(&grid, &query).unwrap());
    let figure = Figure::no_route(&grid, &query, &why, &reached);
    assert!(figure.text(Terminal::PLAIN).starts_with("S > > B v\no X X X v\no N X X G\n"));
    assert_says(&figure, &["No route without breaks", "reached", "wall that would have to go", "solid"]);
}

#[test]
fn a_tradeoff_is_a_chart_beside_its_routes() {
    let (grid, query) = hall();
    let routes = Solver::new().tradeoff(&grid, &query.clone().with_breaks(9)).unwrap();
    let figure = Figure::tradeoff(&grid, &query, &routes);
    assert_says(
        &figure,
        &["steps", "breaks allowed", "0 breaks: 12 steps", "1 break: 10 steps", "2 breaks: 6 steps"],
    );
    let text = figure.text(Terminal::PLAIN);
    let bars: Vec<usize> = text.lines().take(3).map(|line| line.matches('=').count()).collect();
    assert_eq!(bars, [50, 42, 25]);
    assert!(text.contains("0 breaks         1 break          2 breaks\n"), "{text}");
}

#[test]
fn shortcuts_are_ranked_and_carry_their_savings() {
    let grid: Grid = ".#. .#. ...".parse().unwrap();
    let query = Query::new(Pos::new(0, 0), Pos::new(0, 2));
    let (shortcuts, base) = (Solver::new().shortcuts(&grid, &query).unwrap(), solve(&grid, &query));
    let figure = Figure::shortcuts(&grid, &query, &shortcuts, shortcuts.walls().len(), Some(&base));
    assert!(figure.text(Terminal::PLAIN).starts_with("S 1 G\nv 2 ^\n> > ^\n"));
    assert_says(&figure, &["Best shortcut: the wall at 0,1 saves 4", "saving", "route without breaks"]);
    assert!(pixels(&figure, [[0x48, 0x1a, 0x6c]])[0] > 4000, "the best wall is the darkest");
}

#[test]
fn a_field_is_a_heat_map_with_a_scale() {
    let grid: Grid = "...........#.".parse().unwrap();
    let query = Query::between([Pos::new(0, 0)], []);
    let field = Solver::new().field(&grid, &query).unwrap();
    let figure = Figure::field(&grid, &query, &field);
    let text = figure.text(Terminal::PLAIN);
    assert!(text.starts_with("S 1 2 3 4 5 6 7 8 9 9 # .\n") && text.contains("cost from 0 to 10"), "{text}");
    assert_says(&figure, &["least cost", "out of reach"]);
}

/// Open rows, joined at alternate ends.
fn snake(side: usize) -> Grid {
    let is_open = |at: Pos| at.row.is_multiple_of(2) || at.col == if at.row % 4 == 1 { side - 1 } else { 0 };
    Grid::from_fn(side, side, |at| if is_open(at) { Cell::Open } else { Cell::Wall }).unwrap()
}

/// Open rows three cells deep, which a route must weave along: a corner at almost every step.
fn weave(side: usize) -> Grid {
    let mut grid = Grid::new(side, side).unwrap();
    for at in (0..side * side).map(|index| Pos::new(index / side, index % side)) {
        let (band, depth) = (at.row / 4, at.row % 4);
        let is_wall = match depth {
            3 => at.col != if band % 2 == 0 { side - 1 } else { 0 },
            _ => at.col % 2 == 1 && depth != if at.col % 4 == 1 { 2 } else { 0 },
        };
        grid.set(at, if is_wall { Cell::Wall } else { Cell::Open }).unwrap();
    }
    grid
}

#[test]
fn a_large_map_gives_a_small_picture_in_which_the_route_shows() {
    let open =
        Grid::from_fn(4000, 4000, |at| if at.col % 50 == 9 { Cell::Wall } else { Cell::Open }).unwrap();
    for (grid, breaks) in [(open, 80), (snake(1201), 0), (weave(603), 0)] {
        let route = solve(&grid, &corner_to_corner(&grid).with_breaks(breaks));
        let figure = Figure::route(&grid, &route);
        let svg = figure.svg();
        assert!(svg.matches('<').count() < 200 && svg.len() < 500_000, "{} bytes", svg.len());
        let [line, start] = pixels(&figure, [ROUTE, START]);
        assert!(line > 5000 && start > 600, "{line} {start}");
    }
}

#[test]
fn the_legend_owns_up_to_a_wall_that_an_end_covers() {
    for (cols, is_covered) in [(20, false), (2000, true)] {
        let grid = Grid::from_fn(1, cols, |at| if at.col == 1 { Cell::Wall } else { Cell::Open }).unwrap();
        let route = solve(&grid, &corner_to_corner(&grid).with_breaks(1));
        assert_eq!(Figure::route(&grid, &route).svg().contains("covers a marked wall"), is_covered);
    }
}

#[test]
fn any_shape_fits_any_terminal_with_its_ends_in_sight() {
    for (rows, cols) in [(1, 2), (1, 5000), (5000, 1), (3, 900), (24, 41), (25, 80), (700, 700), (2000, 30)] {
        let grid = Grid::new(rows, cols).unwrap();
        let route = solve(&grid, &corner_to_corner(&grid));
        let figure = Figure::route(&grid, &route);
        for (columns, lines) in [(80, 24), (40, 8), (200, 60)] {
            let text = figure.text(Terminal { columns, rows: lines, colour: false });
            let (map, _) = text.split_once("S start").unwrap();
            assert!(text.lines().all(|line| line.len() <= columns) && map.lines().count() <= lines, "{text}");
            assert!(map.starts_with('S') && map.ends_with("G\n"), "{text}");
        }
        assert!(pixels(&figure, [ROUTE])[0] > 200);
    }
}

#[test]
fn degenerate_answers_draw() {
    let mut solver = Solver::new();
    let mut free: Grid = ".#. ...".parse().unwrap();
    let mut dear = free.clone();
    free.set_costs(vec![0.0; 6]).unwrap();
    dear.set_costs(vec![1e-300, 1.0, 1e280, 1e-9, 0.0, 1e279]).unwrap();
    for grid in [".".parse().unwrap(), "X".parse().unwrap(), ".X# #X.".parse().unwrap(), free, dear] {
        let query = corner_to_corner(&grid).with_moves(Moves::Eight);
        let routes = solver.tradeoff(&grid, &query.clone().with_breaks(3)).unwrap();
        let (field, why) =
            (solver.field(&grid, &query).unwrap(), solver.why_no_route(&grid, &query).unwrap());
        let shortcuts = solver.shortcuts(&grid, &query).unwrap();
        let reached = region(&grid, &query).unwrap();
        let mut figures = vec![
            Figure::maze(&grid, &query),
            Figure::tradeoff(&grid, &query, &routes),
            Figure::field(&grid, &query, &field),
            Figure::no_route(&grid, &query, &why, &reached),
            Figure::shortcuts(&grid, &query, &shortcuts, shortcuts.walls().len(), routes.first()),
        ];
        figures.extend(routes.first().map(|route| Figure::route(&grid, route)));
        for figure in figures {
            assert_says(&figure, &["start"]);
            assert!(pixels(&figure, [START])[0] > 400);
            assert!(figure.text(Terminal { columns: 0, rows: 0, colour: true }).contains("start"));
        }
    }
}

//! Pictures of mazes: dark is wall, a green blob the start, and a red one the goal.

mod bands;
mod decode;
mod inversion;
mod lattice;
mod margin;
mod markers;
mod palette;
mod plane;
mod tiles;

pub(super) use decode::{FULL, Pixels};
use lattice::Lattice;
use palette::Palette;
use plane::{Area, Ink};
use tiles::Tiles;

use crate::format::ends::Border;
use crate::format::syntax::Format;
use crate::format::{
    Diagnostic, DiagnosticKind, Input, Notes, Parsed, ReadError, Setting, Settings, Terrain, complete_digits,
    phrase,
};
use crate::model::{Cell, Grid, Pos};

pub const FORMAT: Format = Format {
    names: &["picture", "png", "jpeg", "gif", "bmp", "pgm"],
    detect: |input| decode::recognise(input.head()).is_some(),
    read,
};

fn read(input: &mut Input<'_>, settings: &Settings) -> Result<Parsed, ReadError> {
    let (wall, is_inverted) = wall_ink(settings)?;
    let pixels = Pixels::read(input)?;
    let file_format = pixels.format;
    let mut warnings = Vec::new();
    let mut palette = Palette::of(&pixels, &mut warnings);
    if settings.lattice && !is_inverted {
        palette.keep_faint_lines();
    }
    let mut plane = palette.separate(&pixels, is_inverted)?;
    drop(pixels);
    let is_lossy = file_format == "JPEG";
    let green = markers::take(&mut plane, Ink::Green, is_lossy, &mut warnings)?;
    let red = markers::take(&mut plane, Ink::Red, is_lossy, &mut warnings)?;
    let [mut starts, mut goals]: [Vec<Pos>; 2] =
        [&green, &red].map(|markers| markers.iter().map(|marker| marker.middle).collect());

    // A marker in the margin stands for the gap beside it. If there is none, the "margin" is a field.
    let outer_wall = margin::outer_wall(&plane, &mut warnings).filter(|area| {
        starts.iter().chain(&goals).all(|&end| area.contains(end) || !plane.is_wall(area.nearest(end)))
    });
    let mut area = outer_wall.clone().unwrap_or_else(|| plane.area());
    starts.iter_mut().chain(&mut goals).for_each(|end| *end = area.nearest(*end));
    let tiles = Tiles::find(&plane, &area, &[&starts[..], &goals].concat());
    let has_grid_lines = tiles.is_some();
    if settings.lattice {
        let lattice = match tiles {
            Some(tiles) => Lattice::of_tiles(tiles),
            None => Lattice::find(&plane, &area, outer_wall.is_some())?,
        };
        if lattice.is_uneven() {
            warnings.push(Diagnostic::guess(
                "the rooms differ much in size, so check that the lattice is as drawn",
            ));
        }
        plane = lattice.shrink(&plane)?;
        area = plane.area();
        starts.iter_mut().chain(&mut goals).for_each(|end| *end = lattice.cell_of(*end));
    } else if let Some(tiles) = tiles {
        warnings.push(tiles.warning());
    } else if wall == Cell::Wall
        && let Some(pixels) = lattice::scaled_thickness(&plane, &area, outer_wall.is_some())
    {
        let cause = format!("the walls are about {pixels} pixels thick, and each pixel takes a break");
        let remedy = phrase!("add {} to make a wall one break", Setting::Lattice);
        warnings.push(Diagnostic::new(DiagnosticKind::ThickWalls, cause).with_remedy(remedy));
    }
    let grid = Grid::from_fn(plane.rows, plane.cols, |at: Pos| match plane.get(at) {
        _ if !area.contains(at) => Cell::Solid,
        Ink::Wall => wall,
        _ => Cell::Open,
    })?;
    let walls = match (wall, is_inverted) {
        (Cell::Wall, false) => "dark",
        (Cell::Wall, true) => "light",
        _ => "none",
    };
    let has_gaps =
        |area: &Area| Border { grid: &grid, first: area.first(), last: area.last() }.gaps().len() == 2;
    let ring = (outer_wall.is_some() && !settings.lattice && !has_gaps(&area))
        .then(|| margin::firmest_ring(&plane, &area));
    let ring = ring.filter(has_gaps).unwrap_or(area);
    let markers: Vec<_> = green.iter().chain(&red).collect();
    // Dark grid lines go round every marker, whatever the floor is.
    if settings.symbols.is_empty()
        && !has_grid_lines
        && inversion::is_likely(&plane, &grid, settings, &markers, has_gaps(&ring))
    {
        warnings.push(inversion::warning());
    }
    let format = match (settings.lattice, has_grid_lines) {
        (true, true) => format!("{file_format} picture as tiles between grid lines"),
        (true, false) => format!("{file_format} picture as a lattice"),
        (false, _) => format!("{file_format} picture by pixel"),
    };
    let bounds = Some((ring.first(), ring.last()));
    let notes = Notes { marked: [starts, goals], ..Notes::default() };
    Ok(Parsed { notes, bounds, warnings, ..Parsed::new(with_values(grid, settings)?, format, walls) })
}

/// Gives the drawn walls and the floor the hardness and the costs of their shades.
fn with_values(grid: Grid, settings: &Settings) -> Result<Grid, ReadError> {
    if settings.symbols.hardness.is_empty() && settings.symbols.costs.is_empty() {
        return Ok(grid);
    }
    let shades = if wall_ink(settings)?.1 { ["dark", "light"] } else { ["light", "dark"] };
    let ([floor, wall], mut terrain) =
        (shades.map(|shade| settings.symbols.values(|list| list == shade)), Terrain::default());
    for at in (0..grid.rows()).flat_map(|row| (0..grid.cols()).map(move |col| Pos::new(row, col))) {
        terrain.push(if grid.cell(at) == Cell::Open { floor } else { wall })?;
    }
    Ok(terrain.apply(grid)?)
}

/// What the drawn walls are, and whether they are the light pixels. A picture's symbols are `dark` and `light`.
fn wall_ink(settings: &Settings) -> Result<(Cell, bool), ReadError> {
    let named = |shade: &str| settings.symbols.find(shade, |list| list == shade);
    let is_known = |list: &str| ["", "dark", "light"].contains(&list);
    match complete_digits([named("dark")?, named("light")?], [Cell::Wall, Cell::Open]) {
        _ if !settings.symbols.named().all(|(_, list)| is_known(list)) => {}
        [wall, Cell::Open] => return Ok((wall, false)),
        [Cell::Open, wall] => return Ok((wall, true)),
        _ => {}
    }
    Err(ReadError::new(
        "a picture has two symbols, dark and light, and one is open",
        phrase!("use {} or {}", Setting::Walls.set_to("dark"), Setting::Walls.set_to("light")),
    )
    .of_kind(DiagnosticKind::BadSetting))
}

//! Pictures of mazes. Their symbols are `dark` and `light`, and their objects are blobs of colour.

mod bands;
mod decode;
mod inversion;
mod lattice;
mod margin;
mod markers;
mod palette;
mod plane;
mod tiles;

pub(super) use decode::{FULL, Pixels, luma};
use lattice::Lattice;
pub(super) use palette::ROS_UNKNOWN;
use palette::{COLOURS, Palette};
use plane::{Area, Plane};
use tiles::Tiles;

use crate::format::Setting::{NoMargin, Threshold, Walls};
use crate::format::interpret::{Meaning, Names, Spelling, Symbol, paint};
use crate::format::syntax::Format;
use crate::format::{Diagnostic, DiagnosticKind, Input, Parsed, ReadError, Setting, Settings, phrase};
use crate::model::Cell;

pub const FORMAT: Format = Format {
    names: &["picture", "png", "jpeg", "gif", "bmp", "pgm"],
    takes: &[Setting::Lattice, Threshold, NoMargin],
    detect: |input, _| decode::recognise(input.head()).is_some(),
    read,
};

fn read(input: &mut Input<'_>, settings: &Settings) -> Result<Parsed, ReadError> {
    let ([floor, wall], is_inverted) = shades(&settings.names)?;
    let pixels = Pixels::read(input)?;
    let (file_format, mut warnings) = (pixels.format, Vec::new());
    let palette = Palette::of(&pixels, settings, is_inverted, &mut warnings);
    let mut plane = palette.separate(&pixels, is_inverted)?;
    let mut markers = markers::take(&mut plane, &pixels, &mut warnings)?;
    drop(pixels);

    let outer_wall = margin::outer_wall(&plane).filter(|wall| !settings.no_margin || *wall == plane.area());
    let drawn_wall = outer_wall.clone();
    let outer_wall = outer_wall.filter(|wall| margin::holds(wall, &plane, &mut markers));
    let mut area = outer_wall.clone().unwrap_or_else(|| plane.area());
    let has_blank_corners =
        drawn_wall.is_none() && !settings.no_margin && margin::surrounds_a_drawing(&plane);
    if has_blank_corners {
        warnings.push(Diagnostic::guess(
            "there is no rectangular outer wall, so a route may go round the drawing",
        ));
    } else if area != plane.area() {
        warnings.push(margin::note(&area));
    }

    let mut objects = markers::objects(&markers, &area, drawn_wall.as_ref())?;
    let ends = objects.iter().filter(|object| object.usual.is_some()).flat_map(|object| &object.cells);
    let tiles = Tiles::find(&plane, &area, ends);
    let (has_grid_lines, is_walled) = (tiles.is_some(), outer_wall.is_some());
    if settings.lattice {
        let lattice = tiles
            .map_or_else(|| Lattice::find(&plane, &area, is_walled), |tiles| Ok(Lattice::of_tiles(tiles)))?;
        warnings.extend(lattice.doubt().filter(|_| !has_grid_lines));
        plane = lattice.shrink(&plane)?;
        area = plane.area();
        objects.iter_mut().flat_map(|object| &mut object.cells).for_each(|at| *at = lattice.cell_of(*at));
    } else if let Some(tiles) = tiles {
        warnings.push(tiles.warning());
    } else if wall.cell == Some(Cell::Wall) {
        warnings.extend(thick_walls(&plane, &area, is_walled));
    }
    let (grid, _) = paint((plane.rows, plane.cols), &[floor, wall, Meaning::of(Cell::Solid)], |at| {
        if area.contains(at) { usize::from(plane.is_wall(at)) } else { 2 }
    })?;

    let has_gaps = |area: &Area| plane.border(area).gaps().len() == 2;
    let ring =
        (is_walled && !settings.lattice && !has_gaps(&area)).then(|| margin::firmest_ring(&plane, &area));
    let ring = ring.filter(has_gaps).unwrap_or(area);
    // Dark grid lines go round every marker, whatever the floor is.
    if !settings.names.has_cells()
        && !has_grid_lines
        && inversion::is_likely(&plane, &grid, settings, &markers, has_gaps(&ring))
    {
        warnings.push(inversion::warning());
    }
    let manner = match (settings.lattice, has_grid_lines) {
        (true, true) => "as tiles between grid lines",
        (true, false) => "as a lattice",
        (false, _) => "by pixel",
    };
    let walls = if wall.cell != Some(Cell::Wall) {
        "none"
    } else if is_inverted {
        "light"
    } else {
        "dark"
    };
    let threshold =
        palette.unusual_threshold().map(|level| format!(" (threshold {level})")).unwrap_or_default();
    let parsed = Parsed::new(grid, format!("{file_format} picture {manner}"), format!("{walls}{threshold}"));
    Ok(Parsed { bounds: Some((ring.first(), ring.last())), has_blank_corners, objects, warnings, ..parsed })
}

/// What the floor and the drawn walls are, and whether the walls are the light pixels.
fn shades(names: &Names) -> Result<([Meaning; 2], bool), ReadError> {
    names.check_among(&["dark", "light"], &COLOURS)?;
    let own = [("light", Cell::Open), ("dark", Cell::Wall)]
        .map(|(shade, cell)| (Symbol::parse(shade), Meaning::of(cell)));
    match names.overrule(&own, Spelling::Whole)?[..] {
        [light, dark] if light.is_floor() => Ok(([light, dark], false)),
        [light, dark] if dark.is_floor() => Ok(([dark, light], true)),
        _ => Err(ReadError::bad_setting(
            "a picture has two symbols, dark and light, and one is open",
            phrase!("use {} or {}", Walls.set_to("dark"), Walls.set_to("light")),
        )),
    }
}

fn thick_walls(plane: &Plane, area: &Area, is_walled: bool) -> Option<Diagnostic> {
    let pixels = lattice::scaled_thickness(plane, area, is_walled)?;
    let cause = format!("the walls are about {pixels} pixels thick, and each pixel takes a break");
    let remedy = phrase!("add {} to make a wall one break", Setting::Lattice);
    Some(Diagnostic::new(DiagnosticKind::ThickWalls, cause).with_remedy(remedy))
}

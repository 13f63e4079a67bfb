use std::str::FromStr;

use mazebreak::format::{End, Point};

#[derive(clap::Args)]
#[command(next_help_heading = "Ends")]
pub struct Starts {
    /// A start, from 0,0 at the top left; -1 is the last. May be repeated [default: the file's marked start,
    /// else the first of two gaps in its border, else 0,0]
    #[arg(long, value_name = "ROW,COL", allow_hyphen_values = true, value_parser = cell)]
    from: Vec<End>,
    /// A start in metres, on a ROS map
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true, value_parser = world)]
    from_world: Vec<End>,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Ends")]
pub struct Goals {
    /// A goal. May be repeated [default: the file's marked goal, else the second gap, else -1,-1]
    #[arg(long, value_name = "ROW,COL", allow_hyphen_values = true, value_parser = cell)]
    to: Vec<End>,
    /// A goal in metres, on a ROS map
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true, value_parser = world)]
    to_world: Vec<End>,
}

impl Starts {
    pub(super) fn given(&self) -> Option<Vec<End>> {
        Some([&self.from[..], &self.from_world].concat()).filter(|ends| !ends.is_empty())
    }
}

impl Goals {
    pub(super) fn given(&self) -> Option<Vec<End>> {
        Some([&self.to[..], &self.to_world].concat()).filter(|ends| !ends.is_empty())
    }
}

fn cell(text: &str) -> Result<End, &'static str> {
    let (row, col) = pair(text).ok_or("give two whole numbers with a comma between them, such as 0,5")?;
    Ok(End::Cell { row, col })
}

fn world(text: &str) -> Result<End, &'static str> {
    let finite = pair::<f64>(text).filter(|(x, y)| x.is_finite() && y.is_finite());
    let (x, y) = finite.ok_or("give two numbers with a comma between them, such as 1.5,-0.25")?;
    Ok(End::World(Point::new(x, y)))
}

/// Also takes `(3, 4)` and `[3, 4]`, as Python and our own JSON print a position.
fn pair<T: FromStr>(text: &str) -> Option<(T, T)> {
    let (first, second) = text.trim().trim_matches(['(', ')', '[', ']']).split_once(',')?;
    first.trim().parse().ok().zip(second.trim().parse().ok())
}

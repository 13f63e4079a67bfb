use crate::model::Cell;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    Start,
    Goal,
}

#[derive(Clone, Copy)]
pub(super) struct Meaning {
    pub cell: Option<Cell>,
    pub role: Option<Role>,
}

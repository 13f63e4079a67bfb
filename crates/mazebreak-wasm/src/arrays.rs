//! Copying arrays into the module's memory and out of it.

use mazebreak::internal::room_for;
use mazebreak::{Error, Grid, Pos};
use wasm_bindgen::prelude::*;

use crate::failure::Fallible;

#[wasm_bindgen(raw_module = "../host.js")]
extern "C" {
    /// An array or a typed array.
    #[wasm_bindgen(typescript_type = "ArrayLike<number | boolean>")]
    pub type Given;

    #[wasm_bindgen(typescript_type = "Uint8Array")]
    pub type Bytes;

    /// Row, column, row, column and so on.
    #[wasm_bindgen(typescript_type = "Int32Array")]
    pub type Positions;

    #[wasm_bindgen(typescript_type = "Float64Array")]
    pub type Floats;

    #[wasm_bindgen(method, getter)]
    fn length(this: &Given) -> usize;

    #[wasm_bindgen(js_name = copyIn, catch)]
    fn copy_bytes_in(given: &Given, to: &mut [u8]) -> Result<(), JsValue>;

    #[wasm_bindgen(js_name = copyIn, catch)]
    fn copy_integers_in(given: &Given, to: &mut [u32]) -> Result<(), JsValue>;

    #[wasm_bindgen(js_name = copyIn, catch)]
    fn copy_floats_in(given: &Given, to: &mut [f64]) -> Result<(), JsValue>;

    #[wasm_bindgen(js_name = copyOut, catch)]
    fn copy_bytes_out(bytes: &[u8]) -> Result<Bytes, JsValue>;

    #[wasm_bindgen(js_name = copyOut, catch)]
    fn copy_positions_out(positions: &[i32]) -> Result<Positions, JsValue>;

    #[wasm_bindgen(js_name = copyOut, catch)]
    fn copy_floats_out(floats: &[f64]) -> Result<Floats, JsValue>;
}

impl Given {
    pub fn bytes(&self) -> Fallible<Vec<u8>> {
        self.copied(copy_bytes_in)
    }

    pub fn floats(&self) -> Fallible<Vec<f64>> {
        self.copied(copy_floats_in)
    }

    pub fn positions(&self) -> Fallible<Vec<Pos>> {
        let numbers = self.copied(copy_integers_in)?;
        let pairs = numbers.as_chunks().0.iter();
        Ok(collect(pairs.map(|&[row, col]| Pos::new(row as usize, col as usize)))?)
    }

    /// Pairs these positions with as many values, or with one for all.
    pub fn with_values(&self, values: &Given) -> Fallible<Vec<(Pos, f64)>> {
        let (cells, values) = (self.positions()?.into_iter(), values.floats()?);
        Ok(collect(cells.enumerate().map(|(index, at)| (at, values[index % values.len()])))?)
    }

    fn copied<T: Clone + Default>(
        &self,
        copy: fn(&Given, &mut [T]) -> Result<(), JsValue>,
    ) -> Fallible<Vec<T>> {
        let mut items = collect(std::iter::repeat_n(T::default(), self.length()))?;
        copy(self, &mut items)?;
        Ok(items)
    }
}

pub fn bytes(bytes: &[u8]) -> Fallible<Bytes> {
    Ok(copy_bytes_out(bytes)?)
}

pub fn floats(floats: &[f64]) -> Fallible<Floats> {
    Ok(copy_floats_out(floats)?)
}

pub fn positions(cells: impl ExactSizeIterator<Item = Pos>) -> Fallible<Positions> {
    let pairs = collect(cells.map(|at| [at.row as i32, at.col as i32]))?;
    Ok(copy_positions_out(pairs.as_flattened())?)
}

/// A value for each cell, row by row.
pub fn each_cell<T>(grid: &Grid, value_at: impl Fn(Pos) -> T) -> Result<Vec<T>, Error> {
    let mut values = room_for(grid.rows() * grid.cols())?;
    for row in 0..grid.rows() {
        values.extend((0..grid.cols()).map(|col| value_at(Pos::new(row, col))));
    }
    Ok(values)
}

pub fn collect<T>(items: impl ExactSizeIterator<Item = T>) -> Result<Vec<T>, Error> {
    let mut list = room_for(items.len())?;
    list.extend(items);
    Ok(list)
}

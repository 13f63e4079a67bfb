//! The library's errors as JavaScript's.

use mazebreak::Error;
use wasm_bindgen::prelude::*;

use crate::solver;

#[wasm_bindgen(raw_module = "../host.js")]
extern "C" {
    #[wasm_bindgen(js_name = rangeError)]
    pub fn range_error(message: &str) -> JsValue;

    #[wasm_bindgen(js_name = timeoutError)]
    fn timeout_error(message: &str) -> JsValue;

    #[wasm_bindgen(js_name = memoryError)]
    fn memory_error() -> JsValue;
}

/// An exception that `?` can make from either side's errors.
pub struct Thrown(JsValue);

pub type Fallible<T> = Result<T, Thrown>;

impl From<Thrown> for JsValue {
    fn from(thrown: Thrown) -> Self {
        thrown.0
    }
}

impl From<JsValue> for Thrown {
    fn from(exception: JsValue) -> Self {
        Thrown(exception)
    }
}

impl From<Error> for Thrown {
    fn from(error: Error) -> Self {
        Thrown(match error {
            Error::OutOfMemory => {
                solver::free_scratch();
                memory_error()
            }
            Error::Cancelled => {
                timeout_error("the search timed out: allow a longer timeout, or set a maxCost")
            }
            _ => range_error(&error.to_string()),
        })
    }
}

//! Runs the tester's jobs one at a time, through JavaScript.

use std::time::Duration;

use mazebreak_judge::{Ending, Execution, Host, Job, Message, OUTPUT_LIMIT};
use serde_json::Value;
use wasm_bindgen::prelude::*;

use super::report::bilingual;

/// On a small input this is a gross overrun, whatever the limit. So an endless loop is soon reported.
const SMALL_LIMIT: Duration = Duration::from_secs(3);

#[wasm_bindgen]
extern "C" {
    /// The class of that name in `web/src/workers/checker.ts`.
    pub type Runner;
    #[wasm_bindgen(method)]
    fn progress(this: &Runner, text: &str);
    #[wasm_bindgen(method, catch)]
    async fn build(this: &Runner, program: &str) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, catch)]
    async fn run(this: &Runner, input: &str, seconds: f64, most_output: f64) -> Result<JsValue, JsValue>;

    /// As in `web/src/runtimes/run.ts`.
    type Run;
    #[wasm_bindgen(method, getter)]
    fn ending(this: &Run) -> String;
    #[wasm_bindgen(method, getter)]
    fn status(this: &Run) -> i32;
    #[wasm_bindgen(method, getter)]
    fn seconds(this: &Run) -> f64;
    #[wasm_bindgen(method, getter)]
    fn stdout(this: &Run) -> String;
    #[wasm_bindgen(method, getter)]
    fn stderr(this: &Run) -> String;
}

/// Why there is no verdict.
pub enum Refusal {
    /// The message gives the cause and the remedy.
    Untestable(Message),
    /// The page has failed, as when Python cannot be downloaded.
    Broken(JsValue),
}

impl From<Message> for Refusal {
    fn from(message: Message) -> Refusal {
        Refusal::Untestable(message)
    }
}

pub struct BrowserHost(pub Runner);

impl BrowserHost {
    /// Gives the message for a program that does not compile.
    pub async fn build(&self, program: &Value) -> Result<Option<String>, Refusal> {
        Ok(self.0.build(&program.to_string()).await.map_err(Refusal::Broken)?.as_string())
    }

    async fn execute(&self, job: &Job) -> Result<Execution, JsValue> {
        self.0.progress(&bilingual(&Message::new(job.activity).with("count", job.number)).to_string());
        let limit = if job.is_small() { job.limits.time.min(SMALL_LIMIT) } else { job.limits.time };
        let run: Run =
            self.0.run(&job.input(), limit.as_secs_f64(), OUTPUT_LIMIT as f64).await?.unchecked_into();
        let ending = match run.ending().as_str() {
            "success" => Ending::Success,
            "over-time" => Ending::OverTime,
            "over-output" => Ending::OverOutput,
            _ => Ending::Crash {
                status: format!("exit status {}", run.status()),
                by_signal: false,
                killed: false,
            },
        };
        let time = Duration::from_secs_f64(run.seconds());
        Ok(Execution { ending, time, stdout: run.stdout(), stderr: run.stderr(), read_input: true })
    }
}

impl Host for BrowserHost {
    type Error = Refusal;

    fn now(&self) -> Duration {
        Duration::from_millis(js_sys::Date::now() as u64)
    }

    async fn run(&self, jobs: impl Iterator<Item = Job>) -> Result<Vec<Job>, Refusal> {
        let mut taken = Vec::new();
        for mut job in jobs {
            let is_last = job.record(self.execute(&job).await.map_err(Refusal::Broken)?);
            taken.push(job);
            if is_last {
                break;
            }
        }
        Ok(taken)
    }
}

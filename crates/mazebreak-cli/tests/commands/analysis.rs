use serde_json::json;

use crate::{Folder, run};

/// Eight steps round the wall, two through its top, four through its second cell and six through its third.
const WALL: &str = "S#E\n.#.\n.#.\n...\n";

#[test]
fn tradeoff_lists_only_budgets_that_help() {
    let maze = "0100100\n0010010\n0000100\n1010001\n";
    let answer = run("tradeoff --json --to 0,6", maze).json(0);
    let points = answer["points"].as_array().unwrap();
    let curve: Vec<_> = points.iter().map(|point| json!([point["breaks"], point["steps"]])).collect();
    assert_eq!(json!(curve), json!([[0, 12], [1, 10], [2, 6]]));
    let keys: Vec<_> = points[0].as_object().unwrap().keys().collect();
    assert_eq!(json!(keys), json!(["breaks", "broken", "cost", "route", "steps"]));
    assert_eq!(run("tradeoff --json --to 0,6 -k 1", maze).json(0)["points"].as_array().unwrap().len(), 2);
    run("tradeoff", WALL).prints(0, &["     1      2      6  0,1\n", "up to 10, buy nothing"]);
}

#[test]
fn tradeoff_stops_at_ten_breaks_unless_told() {
    let thick = |walls| format!("S{}E\n", "#".repeat(walls));
    assert_eq!(run("tradeoff --json", &thick(10)).json(0)["points"][0]["breaks"], 10);
    assert_eq!(run("tradeoff --json", &thick(11)).json(1), json!({"schema": 1, "points": []}));
    run("tradeoff", &thick(11)).prints(1, &["No route with up to 10 breaks", "11 breaks would do"]);
    run("tradeoff -k any", &thick(11)).prints(0, &["no route with fewer than 11"]);
}

#[test]
fn shortcuts_are_ranked_and_filtered() {
    let wall =
        |row, cost: f64| json!({"at": [row, 1], "cost": cost, "saving": 8.0 - cost, "broken": [[row, 1]]});
    let ranked = [wall(0, 2.0), wall(1, 4.0), wall(2, 6.0)];
    for (args, count) in
        [("", 3), ("--top all", 3), ("--top 1", 1), ("--min-saving 4", 2), ("--min-saving 7", 0)]
    {
        let answer = run(&format!("shortcuts --json {args}"), WALL).json(0);
        assert_eq!(answer, json!({"schema": 1, "base": 8.0, "walls": ranked[..count]}), "{args}");
    }
    // 8 - (6 + 0.9) is a little less than 1.1 in floating point.
    let answer = run("shortcuts --json --break-cost 0.9 --min-saving 1.1", WALL).json(0);
    assert_eq!(answer["walls"].as_array().unwrap().len(), 3);
    run("shortcuts --top 1", WALL).prints(0, &["8 steps. 3 walls", "0,1       2      6\n", "2 not shown"]);
}

#[test]
fn shortcuts_work_without_a_route() {
    let folder = Folder::with(&[]);
    let answer = folder.run("shortcuts --json --min-saving 5 -o s.csv", "S#E\n").json(0);
    assert_eq!(
        answer,
        json!({"schema": 1, "base": null, "walls": [{"at": [0, 1], "cost": 2.0, "saving": null, "broken": [[0, 1]]}]})
    );
    assert_eq!(folder.text("s.csv"), "row,col,cost,saving\n0,1,2,\n");
    assert_eq!(run("shortcuts --json", "S##E\n").json(1), json!({"schema": 1, "base": null, "walls": []}));
}

#[test]
fn a_field_is_the_same_in_every_form() {
    let folder = Folder::with(&[]);
    let answer = folder.run("field --json -k 1 --break-cost 0.5 -o f.csv -o f.npy", "S##.\n.##.\n").json(0);
    assert_eq!(answer, json!({"schema": 1, "costs": [[0.0, 1.5, null, null], [1.0, 2.5, null, null]]}));
    assert_eq!(folder.text("f.csv"), "0,1.5,inf,inf\n1,2.5,inf,inf\n");
    let (header, costs) = folder.npy("f.npy", f64::from_le_bytes);
    assert!(header.contains("'<f8'") && header.contains("(2, 4, )"), "{header}");
    assert_eq!(costs, [0.0, 1.5, f64::INFINITY, f64::INFINITY, 1.0, 2.5, f64::INFINITY, f64::INFINITY]);
    run("field", "S.#.\n").prints(0, &["Reached 2 of 4 cells", "0: 0 1 # .\n"]);
    assert_eq!(
        run("field --json --from 0,0 --from 0,-1", "0000\n").json(0)["costs"],
        json!([[0.0, 1.0, 1.0, 0.0]])
    );
}

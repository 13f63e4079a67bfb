//! Hardness, break depths, larger agents, limits, fields to a goal and chokepoints.

use serde_json::json;

use crate::{Folder, run};

#[test]
fn hardness_comes_from_symbols_or_a_file_that_overrides_them() {
    let folder = Folder::with(&[("hard.csv", "0,7,1,0\n"), ("soft.csv", "0,0,1,0\n")]);
    let breaks =
        |args: &str| folder.run(&format!("solve --json -k any {args}"), "S=#E\n").json(0)["breaks"].clone();
    assert_eq!(breaks("--symbol-hardness ==3"), 4);
    assert_eq!(breaks("--symbol-hardness ==3 --break-depth 2"), 2);
    assert_eq!(breaks("--symbol-hardness ==3 --break-depth any"), 1);
    assert_eq!(breaks("--symbol-hardness ==3 --hardness hard.csv"), 8);
    assert_eq!(run("solve --json --symbol-cost ~=2.5", "S~.E\n").json(0)["cost"], 4.5);
    folder.run("solve --hardness soft.csv", "S##E\n").is_refused(&["soft.csv", "0 is not a hardness value"]);
    folder.run("solve --hardness hard.csv -o hard.csv", "S##E\n").is_refused(&["hard.csv"]);
}

#[test]
fn bad_values_are_refused_with_the_remedy() {
    for (args, remedy) in [
        ("solve --symbol-hardness %=0", "from 1 to 255"),
        ("solve --symbol-hardness %=300", "from 1 to 255"),
        ("solve --symbol-hardness 3", "such as"),
        ("solve --symbol-cost ~=-1", "from 0 up"),
        ("solve --break-depth 0", "from 1 to 255"),
        ("solve --break-depth 256", "or `any`"),
        ("solve --max-cost -1", "from 0 up"),
        ("solve --max-cost nan", "from 0 up"),
        ("solve --timeout -1", "from 0 up"),
        ("solve --agent-size 0", "from 1 up"),
        ("solve --agent-size 3", "use a size from 1 to 2"),
        ("solve --agent-radius 1", "use a radius from 0 to under 1"),
        ("solve --agent-size 1 --agent-radius 0", "cannot be used with"),
        ("field --from 0,0 --to 1,1", "leave out --from or --to"),
        ("shortcuts --max-cost 3", "--min-saving"),
        ("chokepoints -k 1", "leave out the budget"),
        ("explain --break-depth 2 -o page.html", "one break each"),
    ] {
        run(args, "S.#\n..E\n").is_refused(&[remedy]);
    }
}

#[test]
fn a_shortcut_lists_its_run() {
    let walls = json!([{"at": [0, 1], "cost": 4.0, "saving": null, "broken": [[0, 1], [0, 2], [0, 3]]}]);
    assert_eq!(run("shortcuts --json --break-depth 3", "S###E\n").json(0)["walls"], walls);
    assert_eq!(run("shortcuts --json --break-depth 2", "S###E\n").json(1)["walls"], json!([]));
    run("shortcuts --break-depth any", "S###E\n").prints(0, &["0,1 0,2 0,3", "S 1 = = G"]);
}

#[test]
fn an_agent_spends_its_side_on_a_thin_wall_or_does_not_fit() {
    let maze = "...#...\n...#...\n";
    assert_eq!(run("solve --json -k any --agent-size 2", maze).json(0)["breaks"], 2);
    assert_eq!(
        run("solve --json -k 1 --agent-size 2 --break-depth 2", maze).json(0)["route"][5],
        json!([0, 5])
    );
    run("solve --agent-size 2 --to 1,6", maze).prints(1, &["The agent does not fit at the goal, 1,6."]);
}

#[test]
fn a_partial_route_is_given_only_when_asked_for() {
    let folder = Folder::with(&[]);
    let partial = json!({"steps": 1, "cost": 1.0, "breaks": 0, "broken": [], "route": [[0, 0], [0, 1]]});
    let answer = folder.run("solve --json --partial -o p.csv", "S.#E\n").json(1);
    assert_eq!((&answer["found"], &answer["partial"]), (&json!(false), &partial));
    assert_eq!(folder.text("p.csv"), "row,col,broken\n0,0,0\n0,1,0\n");
    assert_eq!(run("solve --json", "S.#E\n").json(1).get("partial"), None);
    assert_eq!(
        run("solve --json --partial --solid X --from 0,0", "X.#E\n").json(1).get("partial"),
        Some(&json!(null))
    );
    run("solve --partial", "S.#E\n").prints(1, &["Partial route: 1 step, 0 breaks"]);
}

#[test]
fn routes_past_the_maximum_cost_do_not_exist() {
    assert_eq!(run("solve --json --max-cost 3", "S..E\n").json(0)["cost"], 3.0);
    let answer = run("solve --json --max-cost 2.9", "S..E\n").json(1);
    assert_eq!((&answer["breaks_needed"], &answer["nearest"]), (&json!(null), &json!([0, 2])));
    assert_eq!(run("field --json --max-cost 1", "S..E\n").json(0)["costs"], json!([[0.0, 1.0, null, null]]));
    assert_eq!(run("tradeoff --json --max-cost 3", "S#E\n...\n").json(0)["points"][0]["breaks"], 1);
    let folder = Folder::with(&[("map.txt", "S..E\n")]);
    assert_eq!(folder.run("batch map.txt --max-cost 2", "0 0 0 2\n0 0 0 3\n").out, "2\n-1\n");
}

#[test]
fn a_time_out_has_a_status_of_its_own_and_writes_nothing() {
    let folder = Folder::with(&[("map.txt", "S..E\n")]);
    for command in ["solve", "tradeoff", "shortcuts", "chokepoints", "field", "batch"] {
        let late = folder.run(&format!("{command} map.txt --timeout 0 -o out.csv"), "0 0 0 3\n");
        assert!((late.status, &late.out[..]) == (3, "") && late.err.contains("--timeout"), "{late:?}");
        assert_eq!(folder.names(), ["map.txt"]);
        assert_eq!(folder.run(&format!("{command} map.txt --timeout 1e30"), "0 0 0 3\n").status, 0);
    }
}

#[test]
fn a_field_to_a_goal_ignores_the_marked_start_and_has_arrows() {
    let folder = Folder::with(&[("costs.csv", "9,2,1\n")]);
    let answer = folder.run("field --json --to 0,2 --costs costs.csv -o f.svg", "S..\n").json(0);
    assert_eq!(answer["costs"], json!([[3.0, 1.0, 0.0]]));
    assert!(folder.text("f.svg").contains("an arrow is the next step"));
}

#[test]
fn chokepoints_come_worst_first() {
    let (folder, maze) = (Folder::with(&[]), "S..E\n.#.#\n...#\n");
    let cells = [
        json!({"at": [0, 2], "cost": null, "detour": null}),
        json!({"at": [0, 1], "cost": 7.0, "detour": 4.0}),
    ];
    let answer = folder.run("chokepoints --json -o c.csv -o c.svg -o c.npy", maze).json(0);
    assert_eq!(answer, json!({"schema": 1, "base": 3.0, "cells": cells}));
    assert_eq!(folder.text("c.csv"), "row,col,cost,detour\n0,2,inf,inf\n0,1,7,4\n");
    assert!(folder.text("c.svg").contains("would leave no route"));
    run("chokepoints --top 1", maze).prints(0, &["3 steps. 2 cells", "0,2   no route", "1 not shown"]);
    assert_eq!(run("chokepoints --json", "S.\n.E\n").json(0)["cells"], json!([]));
    assert_eq!(run("chokepoints --json", "S#E\n").json(1), json!({"schema": 1, "base": null, "cells": []}));
}

#[test]
fn pictures_show_hardness_runs_and_partial_routes() {
    let folder = Folder::with(&[]);
    folder.run("solve --symbol-hardness %=3 -k 4 -o r.svg", "S#%E\n%%%%\n").prints(0, &["% hard wall"]);
    assert!(
        ["hard wall, up to 3", "run of walls", ">3<"].iter().all(|part| folder.text("r.svg").contains(part))
    );
    folder.run("solve --partial -o p.svg", "S.#E\n");
    assert!(folder.text("p.svg").contains("partial route"));
}

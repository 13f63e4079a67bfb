use serde_json::json;

use crate::{Folder, run};

#[test]
fn json_has_the_fixed_shape() {
    let done = run("solve --json -k 1 --to 0,2", "010\n111\n");
    let expected = r#"{"schema": 1, "found": true, "steps": 2, "cost": 2.0, "breaks": 1, "broken": [[0, 1]], "route": [[0, 0], [0, 1], [0, 2]]}"#;
    assert_eq!((done.status, done.out.trim_end()), (0, expected));
    assert_eq!(
        run("solve --json", "00110\n").json(1),
        json!({"schema": 1, "found": false, "breaks_needed": 2, "cost_needed": 4.0, "nearest": [0, 1]})
    );
    assert_eq!(
        run("solve --json --solid # --from 0,1", ".#.\n").json(1),
        json!({"schema": 1, "found": false, "breaks_needed": null, "cost_needed": null, "nearest": null})
    );
}

#[test]
fn text_says_how_the_file_was_read_and_what_would_help() {
    let done = run("solve -k 1", "S#E\n");
    done.prints(0, &["1 row x 3 columns", "'#'", "2 steps, 1 break", "through: 0,1"]);
    assert!(!done.out.contains('\x1b'), "colour is for terminals");
    run("solve", "S##E\n")
        .prints(1, &["No route without a break", "2 breaks would do", "3 steps", "reached: 0,0"]);
    run("solve --solid # -k any", "S#E\n").prints(1, &["Solid cells rule out"]);
    let done = run("solve --from 0,1", ".#.\n");
    assert!(done.status == 0 && done.err.contains("warning: the start 0,1 is on a wall"), "{done:?}");
}

#[test]
fn budgets_and_movement_reach_the_search() {
    let steps =
        |args: &str, maze| run(&format!("solve --json {args}"), maze).json(0)["steps"].as_u64().unwrap();
    let maze = "0100100\n0010010\n0000100\n1010001\n";
    let budgets = ["0", "1", "2", "any", "99999999999999999999"];
    assert_eq!(budgets.map(|k| steps(&format!("--to 0,-1 -k {k}"), maze)), [12, 10, 6, 6, 6]);
    assert_eq!(steps("--to 0,6 --minimize breaks", maze), 12);
    assert_eq!(steps("--to 0,6 -k 2 --break-cost 3.5", maze), 12);
    assert_eq!(steps("--from 0,0 --from 2,6 --to 0,6 --to -1,1", maze), 2);
    let corner =
        |rule| steps(&format!("--from 1,1 --to 2,2 --moves 8 --corners {rule}"), "00000\n00100\n01000\n");
    assert_eq!(["squeeze", "cut", "avoid"].map(corner), [1, 3, 6]);
    assert_eq!(run("solve --json --moves 8 --diagonal-cost 1.25", "S.\n.E\n").json(0)["cost"], 1.25);
    let folder = Folder::with(&[("costs.csv", "1,9\n2.5,1\n")]);
    assert_eq!(folder.run("solve --json --costs costs.csv", "S.\n.E\n").json(0)["cost"], 3.5);
}

#[test]
fn options_override_a_named_format() {
    let status = |args: &str, text| run(&format!("solve --format {args}"), text).status;
    assert_eq!(status("boj-2206", "1 3\n010\n"), 0);
    assert_eq!(status("boj-2206 -k 0", "1 3\n010\n"), 1);
    assert_eq!(status("boj-2206 --solid 1", "1 3\n010\n"), 1);
    assert_eq!(status("boj-2206 --minimize breaks", "1 4\n0110\n"), 0);
    assert_eq!(status("leetcode-1091", "[[0,1],[1,0]]"), 0);
    assert_eq!(status("leetcode-1091 --moves 4 -k 5", "[[0,1],[1,0]]"), 1);
    let winding = "3 5\n000\n110\n000\n011\n000\n";
    assert_eq!(run("solve --json --format boj-1261", winding).json(0)["steps"], 10);
    assert_eq!(run("solve --json --format boj-1261 --minimize cost", winding).json(0)["steps"], 6);
}

#[test]
fn movingai_maps_are_read_or_refused() {
    let map = "type octile\r\nheight 2\r\nwidth 4\r\nmap\r\n.GT.\r\nS.@.";
    assert_eq!(run("solve --json -k 1 --solid T", map).json(0)["broken"], json!([[1, 2]]));
    assert_eq!(run("solve --json --open T", map).json(0)["steps"], 4);
    run("solve", &map.replace("height 2", "height 3")).is_refused(&["ends after 2 rows"]);
    run("solve", &map.replace("width 4\r\n", "")).is_refused(&["line 3", "no width"]);
    run("solve", &map.replace('@', "?")).is_refused(&["line 6, column 3", "'?'"]);
}

#[test]
fn bad_options_name_the_remedy() {
    for (args, remedy) in [
        ("-k -1", "`any`"),
        ("--from 1", "such as 0,5"),
        ("--to 5,0", "a row from 0 to 0"),
        ("--to 0,-4", "a column from 0 to 2"),
        ("--from-world 1,2", "ROS map"),
        ("--moves 6", "4, 8"),
        ("--moves 8 --diagonal-cost 3", "1 to 2"),
        ("--break-cost nan", "from 0 up"),
        ("--format xyz", "boj-2206"),
        ("-o route.doc", ".json"),
        ("-o absent/route.json", "folder does not exist"),
    ] {
        run(&format!("solve {args}"), "S.E\n").is_refused(&[remedy]);
    }
}

#[test]
fn files_hold_the_same_route() {
    let folder = Folder::with(&[]);
    let done = folder.run("solve -k 1 --json -o r.json -o r.csv -o r.NPY", "S#E\n");
    assert_eq!(folder.text("r.json"), done.out);
    assert_eq!(folder.text("r.csv"), "row,col,broken\n0,0,0\n0,1,1\n0,2,0\n");
    let (header, cells) = folder.npy("r.NPY", i64::from_le_bytes);
    assert!(header.contains("'<i8'") && header.contains("(3, 2, )"), "{header}");
    assert_eq!(cells, [0, 0, 0, 1, 0, 2]);
    assert_eq!(folder.names(), ["r.NPY", "r.csv", "r.json"]);
}

#[test]
fn a_ros_map_takes_and_gives_metres() {
    let yaml = "image: m.pgm\nresolution: 0.1\norigin: [-1.0, 2.0, 0.0]\nnegate: 0\n\
                occupied_thresh: 0.65\nfree_thresh: 0.196\n";
    let folder = Folder::with(&[("m.yaml", yaml), ("m.pgm", "P2\n3 2\n255\n254 254 254\n254 0 0\n")]);
    let args = "solve m.yaml --from-world -0.95,2.05 --to-world -0.75,2.15";
    let answer = folder.run(&format!("{args} --json -o r.csv"), "").json(0);
    assert_eq!(answer["route"], json!([[1, 0], [0, 0], [0, 1], [0, 2]]));
    assert_eq!(answer["route_world"], json!([[-0.95, 2.05], [-0.95, 2.15], [-0.85, 2.15], [-0.75, 2.15]]));
    assert!(folder.text("r.csv").starts_with("row,col,broken,x,y\n1,0,0,-0.95,2.05\n"));
    folder.run(args, "").prints(0, &["In metres: 0.3 long", "-0.750,2.150"]);
}

#[test]
fn a_default_end_on_a_wall_asks_for_ends_and_not_for_a_break() {
    let walled = "#####\n#.#.#\n#####\n";
    let done = run("solve", walled);
    done.prints(1, &["give the ends with --from and --to"]);
    // PowerShell would take a bare comma for a list.
    let remedy = if cfg!(windows) { r#"--from "1,1""# } else { "--from 1,1" };
    assert!(!done.out.contains("--breaks") && done.err.contains(remedy), "{done:?}");
    run("solve --from 1,1 --to 1,3", walled).prints(1, &["1 break would do"]);
}

#[test]
fn options_say_how_to_read_the_file() {
    let file = "Cellar\nP~ab\n...K\n";
    let args = "solve --lines 2:3 --start-symbols P --goal-symbols K --walls ~ --open a --open b";
    run(args, file).prints(0, &["2 rows x 4 columns, walls '~', from 0,0 to 1,3"]);
    run("solve --lines 2", file).is_refused(&["such as 2:6"]);
}

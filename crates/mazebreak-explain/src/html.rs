//! Joins the page's source files and its data into one file.

use serde_json::Value;

const PAGE: &str = include_str!("../page/index.html");

/// In dependency order. They are joined into one scope, so their top-level names must differ.
const MODULES: [&str; 16] = [
    include_str!("../page/dom.js"),
    include_str!("../page/english.js"),
    include_str!("../page/korean.js"),
    include_str!("../page/memory.js"),
    include_str!("../page/replay.js"),
    include_str!("../page/narration.js"),
    include_str!("../page/marks.js"),
    include_str!("../page/geometry.js"),
    include_str!("../page/arrangement.js"),
    include_str!("../page/rulers.js"),
    include_str!("../page/board.js"),
    include_str!("../page/legend.js"),
    include_str!("../page/panel.js"),
    include_str!("../page/stage.js"),
    include_str!("../page/player.js"),
    include_str!("../page/main.js"),
];

pub(crate) fn assemble(course: &Value) -> String {
    let script: String = MODULES.map(without_imports).concat();
    // Without a `<`, nothing in a title can end the element that holds it.
    let data = course.to_string().replace('<', "\\u003c");
    let link = |name: &str| format!(r#"<link rel="stylesheet" href="{name}">"#);
    // The data goes in last, so that nothing in it is taken for a placeholder.
    PAGE.replacen(&link("page.css"), concat!("<style>\n", include_str!("../page/page.css"), "</style>"), 1)
        .replacen(&link("panel.css"), concat!("<style>\n", include_str!("../page/panel.css"), "</style>"), 1)
        .replacen(&link("board.css"), concat!("<style>\n", include_str!("../page/board.css"), "</style>"), 1)
        .replacen(r#" src="main.js">"#, &format!(">\n{script}"), 1)
        .replacen(">null</script>", &format!(">{data}</script>"), 1)
}

fn without_imports(module: &str) -> String {
    module.lines().filter(|line| !line.starts_with("import ")).flat_map(|line| [line, "\n"]).collect()
}

//! Tiled's and LDtk's own files.

use std::io::Write;

use base64::Engine;
use flate2::Compression;
use flate2::write::{GzEncoder, ZlibEncoder};
use mazebreak::format::Reader;
use ruzstd::encoding::{CompressionLevel, compress_to_vec};

use crate::{assert_reads, assert_refused, assert_warns, drawn, ends_of, read, scratch};

const LEVEL: &str = "S#E ..#";
/// The second tile is the first, flipped.
const IDS: [u32; 6] = [0, 5, 0, 0, 0, 0x8000_0005];
const CSV: &str = "<data encoding=\"csv\">\n0,5,0,\n0,0,2147483653\n</data>";

pub const TMX: &str = r#"<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" width="3" height="2" tilewidth="16" tileheight="8" infinite="0">
 <tileset firstgid="1" source="absent.tsx"/>
 <group name="Ground &amp; up">
  <layer name="Walls" width="3" height="2"><data encoding="csv">
0,5,0,
0,0,2147483653
</data></layer>
 </group>
 <objectgroup name="Things" offsetx="16">
  <object name="Start" x="-12" y="4"><point/></object>
  <object name="Chest" type="exit" gid="9" x="16" y="8" width="16" height="8"/>
  <object name="Hero" x="0" y="8" width="16" height="8"/>
 </objectgroup>
</map>
"#;

pub const TMJ: &str = r#"{"width": 3, "height": 2, "tilewidth": 16, "tileheight": 8, "infinite": false,
"orientation": "orthogonal", "tilesets": [{"firstgid": 1}], "layers": [
 {"type": "group", "name": "Ground & up", "layers": [
  {"type": "tilelayer", "name": "Walls", "data": [0, 5, 0, 0, 0, 2147483653]}]},
 {"type": "objectgroup", "name": "Things", "offsetx": 16, "objects": [
  {"name": "Start", "x": -12, "y": 4, "point": true},
  {"name": "Chest", "type": "exit", "gid": 9, "x": 16, "y": 8, "width": 16, "height": 8},
  {"name": "Hero", "x": 0, "y": 8, "width": 16, "height": 8}]}]}"#;

pub const LDTK: &str = r#"{"identifier": "Cellar", "layerInstances": [
 {"__identifier": "Things", "__type": "Entities", "__gridSize": 8, "entityInstances": [
  {"__identifier": "Start", "__grid": [1, 1]}, {"__identifier": "Exit", "__grid": [4, 0]},
  {"__identifier": "Hero", "__grid": [2, 3]}]},
 {"__identifier": "Walls", "__type": "IntGrid", "__cWid": 3, "__cHei": 2, "__gridSize": 16,
  "intGridCsv": [0, 4, 0, 0, 0, 4]}]}"#;

#[test]
fn tiles_are_walls_and_objects_are_ends() {
    for file in [TMX, TMJ, LDTK] {
        assert_reads("", file, LEVEL);
        assert_reads("--open 4", file, "S.E ...");
        assert_eq!(ends_of(&read("--start-symbols Hero", file)), "1,1 > 0,2");
        assert_warns(&read("--goal-symbols Door", file), "--goal-symbols Door names nothing");
        assert_warns(&read("", file.replace("Start", "Spawn")), "--start-symbols Spawn");
    }
}

#[test]
fn every_encoding_of_a_layer() {
    let bytes: Vec<u8> = IDS.into_iter().flat_map(u32::to_le_bytes).collect();
    let (mut zlib, mut gzip) =
        (ZlibEncoder::new(vec![], Compression::fast()), GzEncoder::new(vec![], Compression::fast()));
    zlib.write_all(&bytes).and(gzip.write_all(&bytes)).unwrap();
    let zstd = compress_to_vec(&bytes[..], CompressionLevel::Fastest);
    for (compression, packed) in
        [("", bytes), ("zlib", zlib.finish().unwrap()), ("gzip", gzip.finish().unwrap()), ("zstd", zstd)]
    {
        let tmx = |packed: &[u8]| {
            let text = base64::engine::general_purpose::STANDARD.encode(packed);
            TMX.replace(
                CSV,
                &format!("<data encoding='base64' compression='{compression}'>\n {text}\n</data>"),
            )
        };
        assert_reads("", tmx(&packed), LEVEL);
        assert_refused("", tmx(&packed[..packed.len() / 2 - 1]), &["Walls", "damaged"]);
        let text = base64::engine::general_purpose::STANDARD.encode(packed);
        let data = format!("{text:?}, \"encoding\": \"base64\", \"compression\": {compression:?}");
        assert_reads("", TMJ.replace("[0, 5, 0, 0, 0, 2147483653]", &data), LEVEL);
    }
    let tiles = IDS.map(|id| if id == 0 { "<tile/>".into() } else { format!("<tile gid='{id}'/>") });
    assert_reads("", TMX.replace(CSV, &format!("<data>{}</data>", tiles.concat())), LEVEL);
}

#[test]
fn one_of_several_layers_must_be_chosen() {
    let file =
        TMX.replace("<group", "<layer name='Grass'><data encoding='csv'>1,1,1,1,1,1</data></layer><group");
    assert_refused("", &file, &["\"Grass\", \"Ground & up/Walls\"", "--layer Grass"]);
    assert_refused("--layer Rock", &file, &["no tile layer is called \"Rock\""]);
    assert_reads("--layer Walls", &file, LEVEL);
    assert_reads("--layer Ground_&_up/Walls", &file, LEVEL);
}

#[test]
fn one_of_several_levels_must_be_chosen_and_may_be_in_a_file_of_its_own() {
    let apart = r#"{"identifier": "Attic", "layerInstances": null, "externalRelPath": "attic.ldtkl"}"#;
    let project = format!(r#"{{"defaultGridSize": 16, "levels": [{LDTK}, {apart}]}}"#);
    assert_refused("", &project, &["\"Cellar\", \"Attic\"", "--level Cellar"]);
    assert_reads("--level Cellar", &project, LEVEL);
    scratch("attic.ldtkl", LDTK.replace("0, 4]", "4, 0]"));
    let attic = Reader::new().with_level("Attic").read_path(scratch("house.ldtk", project)).unwrap();
    assert_eq!(drawn(&attic), "S#E .#.");
}

#[test]
fn maps_that_are_no_finite_square_grid_are_refused() {
    for file in [TMX, TMJ] {
        assert_refused("", file.replace("orthogonal", "hexagonal"), &["hexagonal"]);
        assert_refused(
            "",
            file.replace("infinite=\"0", "infinite=\"1").replace("false", "true"),
            &["infinite"],
        );
        assert_refused("", file.replace("2147483653", "5, 5"), &["more than 3 by 2"]);
        assert_refused("", &file[..file.len() - 9], &["line", "save it again"]);
    }
    assert_refused(
        "",
        TMX.replace("width=\"3\" height=\"2\" t", "width=\"60000\" height=\"60000\" t"),
        &["fewer"],
    );
}

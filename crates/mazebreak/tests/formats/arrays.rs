use crate::{assert_reads, assert_refused};

pub fn npy(descr: &str, is_by_column: bool, shape: &str, data: &[u8]) -> Vec<u8> {
    let order = if is_by_column { "True" } else { "False" };
    let header = format!("{{'descr': '{descr}', 'fortran_order': {order}, 'shape': ({shape}), }}\n");
    [b"\x93NUMPY\x01\x00", &(header.len() as u16).to_le_bytes()[..], header.as_bytes(), data].concat()
}

#[test]
fn every_numeric_type_in_every_order() {
    let ones: &[(&str, &[u8])] = &[
        ("b1", &[1]),
        ("i1", &[1]),
        ("u2", &1u16.to_le_bytes()),
        ("i4", &1i32.to_le_bytes()),
        ("u8", &1u64.to_le_bytes()),
        ("f2", &0x3c00u16.to_le_bytes()),
        ("f4", &1f32.to_le_bytes()),
        ("f8", &1f64.to_le_bytes()),
        ("f16", &(0x3fffu128 << 64 | 1 << 63).to_le_bytes()),
        ("f16", &(0x3fffu128 << 112).to_le_bytes()),
    ];
    for &(code, one) in ones {
        for order in ["<", ">"] {
            let one: Vec<u8> = if order == "<" { one.to_vec() } else { one.iter().rev().copied().collect() };
            let data = |cells: [u8; 6]| -> Vec<u8> {
                cells.iter().flat_map(|cell| one.iter().map(move |byte| byte * cell)).collect()
            };
            let descr = format!("{order}{code}");
            assert_reads("", npy(&descr, false, "2, 3", &data([0, 1, 1, 0, 0, 0])), ".## ...");
            assert_reads("", npy(&descr, true, "2, 3", &data([0, 0, 1, 0, 1, 0])), ".## ...");
        }
    }
    assert_reads(
        "",
        npy("<c8", false, "1, 2", [0f32, 0.0, 1.0, 0.0].map(f32::to_le_bytes).as_flattened()),
        ".#",
    );
    assert_reads("", npy("|S1", false, "1, 3", b"S#E"), "S#E");
    assert_reads("", npy("|u1", false, "1L, 2L", &[0, 1]), ".#");
    assert_reads("--walls 100", npy("|i1", false, "1, 3", &[0, 100, 255]), ".#X");
}

#[test]
fn damaged_arrays_are_refused() {
    assert_refused("", npy("|u1", false, "2, 2", &[0, 0, 0]), &["needs 4 bytes", "has 3"]);
    assert_refused("", npy("<f8", false, "65000, 65000", &[0; 8]), &["needs 33800000000 bytes"]);
    assert_refused("", npy("|u1", false, "2000000, 1", &[]), &["1048576"]);
    assert_refused("", npy("|u1", false, "0, 3", &[]), &["0 rows"]);
    assert_refused("", npy("|u1", false, "4,", &[0; 4]), &["two dimensions"]);
    assert_refused("", npy("|u1", false, "1, 2, 2", &[0; 4]), &["[1, 2, 2]"]);
    assert_refused("", npy("|O", false, "1, 1", &[0; 8]), &["astype"]);
    assert_refused("", npy("|u1", false, "2, 2", &[0, 0, 7, 0]), &["at 1,0, 7"]);
    assert_refused("", npy("|u1", false, "9999999999, 9999999999", &[0]), &["header"]);
    assert_refused("", npy("|u1", false, &"(".repeat(5000), &[0]), &["astype"]);
    assert_refused("", b"\x93NUMPY\x02\x00\xff\xff\xff\xff{", &["header"]);
    assert_refused("", &npy("|u1", false, "1, 1", &[0])[..20], &["header"]);
}

#[test]
fn a_workbook_or_an_npz_file_says_what_to_save_instead() {
    assert_refused("", b"PK\x03\x04\x14\0", &["zip archive", "save the sheet as CSV", "numpy.save"]);
}

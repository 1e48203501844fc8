use glyphic_core::math::vec2;
use glyphic_core::{Point, Rng};
use glyphic_map::{MapError, MapFile};

const TMX: &str = include_str!("files/cellar.tmx");
const TSX: &str = include_str!("files/glyphs.tsx");
const LDTK: &str = include_str!("files/cellar.ldtk");

fn tiled(text: &str) -> Result<MapFile, MapError> {
    MapFile::from_tiled(text.as_bytes(), &[("glyphs.tsx", TSX.as_bytes())])
}

/// The Tiled map, with another `data` element.
fn with_data(data: &str) -> String {
    format!("{}{data}{}", &TMX[..TMX.find("<data").unwrap()], &TMX[TMX.find("</data>").unwrap()..])
}

fn ground(file: &MapFile) -> String {
    let glyphs = file.layer("Ground").unwrap().map(|_, stamp| match stamp {
        Some(stamp) if stamp.class() == "Wall" => '#',
        Some(_) => '.',
        None => '_',
    });
    glyphs.to_string()
}

#[test]
fn a_tiled_map_gives_tiles_markers_and_properties() {
    let file = tiled(TMX).unwrap();
    assert_eq!((ground(&file).as_str(), file.property("depth")), ("####\n#._#\n####\n", Some("3")));
    let floor = file.layer("Ground").unwrap()[(1, 1)].clone().unwrap();
    assert_eq!((floor.id(), floor.tileset()), (u32::from('.'), "glyphs"));

    let [hero, rat] = file.markers() else { panic!("{:?}", file.markers()) };
    assert_eq!((hero.name(), hero.class(), hero.position()), ("start", "Hero", vec2(1.5, 1.5)));
    assert_eq!((rat.class(), rat.tile(), rat.size()), ("Rat", Point::new(2, 1), vec2(1.0, 1.0)));
    assert_eq!((rat.property("bite"), rat.property("asleep")), (Some("1d3"), Some("true")));
}

#[test]
fn a_tiled_map_reads_the_same_however_it_was_saved() {
    let packed = [
        ("", "JAAAACQAAAAkAAAAJAAAACQAAAAvAAAAAAAAACQAAIAkAAAAJAAAACQAAAAkAAAA"),
        (r#"compression="zlib""#, "eJxTYWBgUEHD+gwQAGQ3oMsBADJkAhg="),
        (r#"compression="gzip""#, "H4sIAAAAAAACA1NhYGBQQcP6DBAAZDegywEAgygy4TAAAAA="),
    ];
    let packed =
        packed.map(|(how, data)| with_data(&format!("<data encoding='base64' {how}>\n {data}\n")));
    for text in packed.iter().chain([&format!("\u{FEFF}\r\n{}", TMX.replace('\n', " \r\n"))]) {
        assert_eq!(tiled(text), Ok(tiled(TMX).unwrap()), "{text}");
    }
}

#[test]
fn an_infinite_map_is_cut_to_its_tiles_and_its_markers_follow() {
    let chunks = r#"<data encoding="csv">
        <chunk x="-2" y="-1" width="2" height="1">0,36</chunk>
        <chunk x="0" y="0" width="2" height="2">0,47,0,0</chunk>"#;
    let file = tiled(&with_data(chunks).replace(r#"infinite="0""#, r#"infinite="1""#)).unwrap();
    assert_eq!(ground(&file), "#__\n__.\n");
    assert_eq!(file.markers()[0].position(), vec2(2.5, 2.5));
}

#[test]
fn a_bad_tiled_map_is_refused_with_its_cause() {
    let bomb = "eNrtwTEBAAAAwqD1T20ND6AAAAAAAAAAAAAAAAAAAAAAAAAAeDBOIAAB";
    let nested = TMX.replace("<group", &("<group>".repeat(9000) + "<group"));
    let cases = [
        (TMX.replace("glyphs.tsx", "other.tsx"), "needs the file \"art/other.tsx\""),
        (with_data("<data encoding='csv'>1,2"), "doesn't hold the 12 tiles"),
        (with_data(&format!("<data encoding='base64' compression='zlib'>{bomb}")), "doesn't hold"),
        (with_data("<data encoding='base64' compression='zstd'>AAAA"), "tile layer format"),
        (TMX.replace(r#"width="4""#, r#"width="4000000000""#), "past the limit"),
        (TMX.replace("orthogonal", "hexagonal"), "hexagonal, not orthogonal"),
        (TMX.replace("</group>", "</grope>"), "line 25"),
        (TMX[..TMX.find("<group").unwrap()].into(), "not a whole Tiled map"),
        (nested, "nested past the limit"),
        (LDTK.into(), "this is JSON"),
    ];
    for (text, cause) in cases {
        let error = tiled(&text).unwrap_err().to_string();
        assert!(error.contains(cause), "{error} lacks {cause}");
    }

    let circle = TMX.replace(r#"name="start""#, r#"template="a.tx""#);
    let files = [
        ("glyphs.tsx", TSX.as_bytes()),
        ("a.tx", b"<template><object template='b/a.tx'/></template>"),
    ];
    let error = MapFile::from_tiled(circle.as_bytes(), &files).unwrap_err();
    assert!(error.to_string().contains("refers to itself"), "{error}");

    let error = tiled(TMX).unwrap().layer("ground").unwrap_err();
    assert_eq!(error.to_string(), r#"there is no layer "ground" among ["Ground"]"#);
}

#[test]
fn an_ldtk_project_gives_values_tiles_markers_and_fields() {
    let levels = MapFile::from_ldtk(LDTK.as_bytes(), &[]).unwrap();
    let [file] = &levels[..] else { panic!("{levels:?}") };
    assert_eq!((file.name(), file.property("depth")), ("Cellar", Some("3")));
    assert_eq!(file.layers().collect::<Vec<_>>(), ["Ground", "Moss"]);
    assert_eq!(ground(file), "####\n#._#\n####\n");
    let moss = file.layer("Moss").unwrap()[(1, 1)].clone().unwrap();
    assert_eq!((moss.id(), moss.tileset()), (5, "Plants"));

    let rat = &file.markers()[0];
    assert_eq!((rat.class(), rat.position()), ("Rat", vec2(2.0, 1.0)));
    assert_eq!(
        ["bite", "beat.0.cx", "loot"].map(|name| rat.property(name)),
        [Some("1d3"), Some("1"), None]
    );
}

#[test]
fn an_ldtk_level_may_lie_in_a_file_of_its_own() {
    let mut project: ldtk2::serde_json::Value = LDTK.parse().unwrap();
    let level = project["levels"][0].to_string();
    project["levels"][0]["layerInstances"].take();
    project["levels"][0]["externalRelPath"] = "cellar/Cellar.ldtkl".into();
    let project = project.to_string();

    let apart = MapFile::from_ldtk(project.as_bytes(), &[("Cellar.ldtkl", level.as_bytes())]);
    assert_eq!(apart, MapFile::from_ldtk(LDTK.as_bytes(), &[]));
    let error = MapFile::from_ldtk(project.as_bytes(), &[]).unwrap_err();
    assert!(error.to_string().contains("needs the file \"cellar/Cellar.ldtkl\""), "{error}");
}

#[test]
fn no_number_or_slip_in_a_file_causes_a_panic() {
    let mut rng = Rng::new(1);
    let mut spoil = |text: &str| {
        let digits: Vec<usize> = text.match_indices(char::is_numeric).map(|(at, _)| at).collect();
        let at =
            if rng.chance(0.8) { *rng.pick(&digits).unwrap() } else { rng.range(0..text.len()) };
        let slips = ["", "0", "-1", "99999", "2147483647", "4294967295", "1e99", "<", "\u{1b}"];
        format!("{}{}{}", &text[..at], rng.pick(&slips).unwrap(), &text[at + 1..])
    };
    let mut refused = 0;
    for _ in 0..600 {
        let errors = [
            tiled(&spoil(TMX)).err(),
            MapFile::from_tiled(TMX.as_bytes(), &[("glyphs.tsx", spoil(TSX).as_bytes())]).err(),
            MapFile::from_ldtk(spoil(LDTK).as_bytes(), &[]).err(),
        ];
        for error in errors.into_iter().flatten() {
            assert!(!error.to_string().contains(char::is_control), "{error:?}");
            refused += 1;
        }
    }
    assert!((300..1500).contains(&refused), "{refused}");
}

//! Models: their readers, and `glyphic convert` and `glyphic view` on them.

#![allow(clippy::disallowed_methods, reason = "the command works on files")]

mod folder;

use folder::Folder;
use glyphic::art::model::{self, Model};
use glyphic::math::{Vec3, vec2, vec3};
use glyphic::{Color, Rng};
use std::io::Write;

const TEXTURE: &[u8] = include_bytes!("pictures/turned.png");
const WEDGE: [[f32; 3]; 4] = [[0.0, 0.0, 0.0], [0.2, 0.0, 0.0], [0.0, 0.2, 0.0], [0.0, 0.0, 0.2]];
const FACES: [[u8; 3]; 2] = [[0, 1, 2], [0, 1, 3]];

fn read(name: &str, file: impl AsRef<[u8]>) -> Result<Model, String> {
    model::read(name, file.as_ref(), |_| None).map_err(|error| error.to_string())
}

fn corners(model: &Model) -> Vec<[Vec3; 3]> {
    model.solid().triangles().iter().map(|triangle| triangle.corners()).collect()
}

fn obj([x, y, z]: [f64; 3]) -> String {
    let point = |[a, b, c]: [f64; 3]| format!("v {:.1} {:.1} {:.1}\n", a + x, b + y, c + z);
    WEDGE.map(|it| point(it.map(f64::from))).concat() + "f 1 2 3\nf 1 2 4\n"
}

/// The wedge's corners with z up, as STL has them.
fn facets() -> [[[f32; 3]; 3]; 2] {
    FACES.map(|face| face.map(|n| WEDGE[usize::from(n)]).map(|[x, up, front]| [x, -front, up]))
}

fn binary_stl() -> Vec<u8> {
    let mut file = format!("{:80}\x02\0\0\0", "solid, though binary").into_bytes();
    for facet in facets() {
        file.extend([0; 12]);
        file.extend(facet.as_flattened().iter().flat_map(|number| number.to_le_bytes()));
        file.extend([0; 2]);
    }
    file
}

fn text_stl() -> String {
    let vertex = |[x, y, z]: [f32; 3]| format!("  vertex {x} {y} {z}\n");
    let facet = |corners: [_; 3]| {
        format!(
            "facet normal 0 0 0\nouter loop\n{}endloop\nendfacet\n",
            corners.map(vertex).concat()
        )
    };
    format!("solid wedge\n{}endsolid\n", facets().map(facet).concat())
}

fn gltf_buffer() -> Vec<u8> {
    WEDGE.as_flattened().iter().flat_map(|it| it.to_le_bytes()).chain(FACES.concat()).collect()
}

/// The wedge's node is the child of one with the fields `parent`.
fn gltf(parent: &str, uri: &str) -> String {
    format!(
        r#"{{"asset":{{"version":"2.0"}},"scenes":[{{"nodes":[0]}}],
        "nodes":[{{{parent}"children":[1]}},{{"mesh":0}}],
        "meshes":[{{"primitives":[{{"attributes":{{"POSITION":0}},"indices":1,"material":0}}]}}],
        "materials":[{{"pbrMetallicRoughness":{{"baseColorFactor":[1,0.22,0,1]}}}}],
        "accessors":[{{"bufferView":0,"componentType":5126,"count":4,"type":"VEC3"}},
            {{"bufferView":0,"byteOffset":48,"componentType":5121,"count":6,"type":"SCALAR"}}],
        "bufferViews":[{{"buffer":0,"byteLength":54}}],"buffers":[{{{uri}"byteLength":54}}]}}"#
    )
}

fn glb(parent: &str) -> Vec<u8> {
    let chunk =
        |kind: &[u8], bytes: &[u8]| [&(bytes.len() as u32).to_le_bytes(), kind, bytes].concat();
    let chunks =
        [chunk(b"JSON", gltf(parent, "").as_bytes()), chunk(b"BIN\0", &gltf_buffer())].concat();
    [b"glTF\x02\0\0\0".as_slice(), &(chunks.len() as u32 + 12).to_le_bytes(), &chunks].concat()
}

#[test]
fn every_format_gives_the_same_shape_the_same_way_up() {
    let expected = corners(&read("a.obj", obj([0.0; 3])).unwrap());
    assert_eq!(expected[0][2], vec3(0.0, 0.0, 0.2), "y becomes z");
    let apart = gltf("", r#""uri":"the%20data.bin","#);
    let open = |path: &str| (path == "in/the data.bin").then(gltf_buffer);
    let models = [
        read("a.STL", binary_stl()).unwrap(),
        read("a.stl", text_stl()).unwrap(),
        read("a.glb", glb("")).unwrap(),
        model::read("in/a.gltf", apart.as_bytes(), open).unwrap(),
    ];
    for model in &models {
        assert_eq!((corners(model), model.mesh().edges().len()), (expected.clone(), 5));
    }
    assert_eq!(models[2].solid().triangles()[0].color(), Color::rgb(255, 128, 0));
}

#[test]
fn a_node_is_scaled_then_turned_then_moved() {
    // A quarter turn about the file's y takes its +x to its -z.
    let parts = r#""scale":[5,1,1],"rotation":[0,0.70710678,0,0.70710678],"translation":[0,3,0],"#;
    let matrix = r#""matrix":[0,0,-5,0, 0,1,0,0, 1,0,0,0, 0,3,0,1],"#;
    for parent in [parts, matrix] {
        let corner = corners(&read("a.glb", glb(parent)).unwrap())[0][1];
        assert!(corner.distance(vec3(0.0, -1.0, 3.0)) < 1e-5, "{corner}");
    }
}

#[test]
fn a_model_far_from_the_origin_looks_as_it_does_there() {
    let (near, far) = (obj([0.0; 3]), obj([500_000.0, 100.0, 5_000_000.0]));
    assert_eq!(read("a.obj", &far).unwrap().origin(), [500_000.0, 5_000_000.0, 100.0]);
    let folder = Folder::with(&[("near.obj", near.as_bytes()), ("far.obj", far.as_bytes())]);
    for flags in ["", " --wire"] {
        folder.run_quietly(&format!("convert near.obj near.png{flags}"));
        folder.run_quietly(&format!("convert far.obj far.png{flags}"));
        assert!(folder.read("near.png") == folder.read("far.png"), "{flags}");
    }
}

#[test]
fn a_face_that_is_not_convex_keeps_its_area() {
    let points = "v 0 0 0\nv 3 0 0\nv 3 1 0\nv 1 1 0\nv 1 3 0\nv 0 3 0\n";
    for first in 0..6 {
        let face: String = (0..6).map(|n| format!(" {}", (first + n) % 6 + 1)).collect();
        let triangles = corners(&read("a.obj", format!("{points}f{face}")).unwrap());
        let area: f32 =
            triangles.iter().map(|&[a, b, c]| (b - a).cross(c - a).length() / 2.0).sum();
        assert_eq!(area, 5.0, "{face}");
    }
}

#[test]
fn materials_give_colours_and_textures_and_what_is_missing_is_a_warning() {
    let model = "mtllib m\\all.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nv 1 1 0\nvt 0.25 1\nvn 0 2 0\n\
        usemtl plain\nf 1 2 3\nusemtl old wood\nf 2/1/1 3/1/1 4/-1/-1\n";
    let library = "newmtl plain\nKd 0 1 0\nmap_Kd gone.png\nnewmtl old wood\nmap_Kd -s 1 1 1 a b.png\nKd 0 0 0";
    let open = |path: &str| match path {
        "m/all.mtl" => Some(library.into()),
        "m/a b.png" => Some(TEXTURE.into()),
        _ => None,
    };
    let model = model::read("a.obj", model.as_bytes(), open).unwrap();
    let [plain, wood] = model.solid().triangles() else { panic!("there are two faces") };
    assert_eq!((plain.color(), plain.texture()), (Color::rgb(0, 255, 0), None));
    assert_eq!((wood.color(), wood.texture().is_some()), (Color::WHITE, true));
    assert_eq!((wood.uvs()[2], wood.normals()[2]), (vec2(0.25, 0.0), Vec3::Z));
    assert_eq!(model.warnings(), ["the texture m/gone.png is left out: it can't be opened"]);
}

#[test]
fn convert_suits_the_output_and_spares_a_texture() {
    let model = format!("mtllib a.mtl\nusemtl a\n{}", obj([0.0; 3]));
    let files = [
        ("a.obj", model.as_bytes()),
        ("a.mtl", b"newmtl a\nmap_Kd C:\\art\\a.png"),
        ("a.png", TEXTURE),
    ];
    let folder = Folder::with(&files);
    for format in ["png", "sprite", "ans", "utf8ans", "xb", "xp", "html"] {
        folder.run_quietly(&format!("convert a.obj out.{format} --width 30"));
    }
    let (status, said) = folder.run("convert a.obj a.png");
    assert!(status == 1 && said.contains("convert reads that file"), "{said}");
    assert_eq!(folder.read("a.png"), TEXTURE);
}

#[test]
fn the_viewer_steps_from_solid_to_lines() {
    let folder = Folder::with(&[("a.stl", &binary_stl()), ("l.obj", b"v 0 0 0\nv 1 1 1\nl 1 2")]);
    let has_braille = |screen: &str| screen.contains(|glyph| ('⠁'..='⣿').contains(&glyph));
    let cases = [
        ("a.stl", "", "2 triangles", false),
        ("a.stl", "0 down m", "5 edges", true),
        ("a.stl --wire", "", "5 edges", true),
        ("a.stl --glyphs braille", "", "2 triangles", true),
        ("l.obj", "", "1 edges", true),
    ];
    for (arguments, events, title, is_braille) in cases {
        let screen = folder.view(arguments, events);
        assert!(
            screen.contains(title) && has_braille(&screen) == is_braille,
            "{arguments}\n{screen}"
        );
    }
}

#[test]
fn a_model_is_shown_among_art_and_from_a_zip_with_its_buffer() {
    let apart = gltf("", r#""uri":"a.bin","#);
    let mut pack = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (name, bytes) in [("in/a.gltf", apart.as_bytes()), ("in/a.bin", &gltf_buffer())] {
        pack.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        pack.write_all(bytes).unwrap();
    }
    let folder = Folder::with(&[
        ("all/a.gltf", apart.as_bytes()),
        ("all/a.bin", &gltf_buffer()),
        ("all/b.txt", b"bison"),
        ("p.zip", &pack.finish().unwrap().into_inner()),
    ]);

    for files in ["all/a.gltf all/b.txt", "all", "p.zip"] {
        let screen = folder.view(&format!("{files} --wire --replay-reads all/a.bin"), "");
        let has_lines = screen.chars().any(|glyph| ('⠁'..='⣿').contains(&glyph));
        assert!(has_lines && screen.contains("a.gltf") && !screen.contains("a.bin"), "{screen}");
    }
}

#[test]
fn a_piped_model_or_picture_converts_as_its_file_does() {
    for (name, bytes) in [("a.glb", glb("").as_slice()), ("a.png", TEXTURE)] {
        let folder = Folder::with(&[(name, bytes)]);
        folder.run_quietly(&format!("convert {name} named.utf8ans"));
        assert_eq!(folder.pipe("convert - piped.utf8ans", bytes), (0, String::new()));
        assert_eq!(folder.read("piped.utf8ans"), folder.read("named.utf8ans"), "{name}");
    }
}

#[test]
fn a_file_of_an_unknown_kind_is_told_every_kind() {
    let folder = Folder::with(&[("a.bmp", b"BM")]);
    for line in ["convert a.bmp b.txt", "view a.bmp --out b.txt", "paint a.bmp --out b.txt"] {
        let (status, said) = folder.run(line);
        assert_eq!(status, 1);
        assert!([".ans", ".jpg", ".glb"].iter().all(|kind| said.contains(kind)), "{said}");
    }
}

#[test]
fn a_damaged_model_is_read_or_refused() {
    let said = |name, file: &[u8]| read(name, file).unwrap_err();
    assert_eq!(said("a.stl", &binary_stl()[..150]), "a.stl: the file is cut short in its facets");
    assert_eq!(said("a.glb", &glb("")[..99]), "a.glb: the file is cut short in its JSON");
    let draco =
        br#"{"asset":{"version":"2.0"},"extensionsRequired":["KHR_draco_mesh_compression"]}"#;
    assert!(said("a.gltf", draco).contains("needs KHR_draco"));
    let circle =
        br#"{"asset":{"version":"2.0"},"scenes":[{"nodes":[0]}],"nodes":[{"children":[0]}]}"#;
    assert!(said("a.gltf", circle).contains("placed twice"));

    let mut rng = Rng::new(1);
    let files = [
        ("a.glb", glb("")),
        ("a.stl", binary_stl()),
        ("a.stl", text_stl().into()),
        ("a.obj", obj([0.0; 3]).into()),
    ];
    for (name, mut file) in files.iter().cycle().take(8000).cloned() {
        let at = rng.range(0..file.len() as i32) as usize;
        file[at] ^= 1 << rng.range(0..8);
        if let Ok(model) = read(name, file) {
            assert!(corners(&model.fitted(1.0)).as_flattened().iter().all(|it| it.length() < 1.01));
        }
    }
}

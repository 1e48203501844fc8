//! Pictures, solids and models.

use crate::{Played, error_of};
use glyphic::prelude::*;

const RED: Color = Color::hex(0xFF0000);

#[test]
fn a_matcher_draws_and_converts() {
    let mut played = Played::new(
        r#"local flag = Image.from_rgba(2, 1, "\255\0\0\255\0\0\255\255")
        local matcher = Matcher.new("blocks")
        local few = matcher:with_palette({ "red", "blue" }):with_dither("none")
        function draw(frame)
          matcher:draw(frame, 0, 0, 1, 1, flag)
          frame:blit(1, 0, few:convert(flag, picture.size_for_width(flag:size(), 1)))
        end"#,
    );
    let cells = &played.game.draw().grid().cells()[..2];
    assert_eq!(
        cells,
        [Cell::new('▌', RED, Color::hex(0x0000FF)), Cell::new('▌', Color::RED, Color::BLUE)]
    );
}

#[test]
fn a_model_is_drawn_in_its_materials_before_a_solid() {
    let script = r##"local wall = Solid.quad({ { 9, -99, 99 }, { 9, 99, 99 }, { 9, 99, -99 }, { 9, -99, -99 } })
        local sign = Model.read("art/sign.obj"):solid()
        function draw(frame)
          solid.Scene.new(Camera.new(0, 0, 0, 0)):with_ambient(1):draw(frame, function(painter)
            painter:solid(sign, { 5, 0, 0 }, "white")
            painter:solid(wall, Affine3.IDENTITY, "#ffffff")
          end)
        end"##;
    let sign = "mtllib a.mtl\nusemtl a\nv 0 -1 -1\nv 0 -1 1\nv 0 1 0\nf 1 2 3";
    let files = [("main.lua", script), ("art/sign.obj", sign), ("art/a.mtl", "newmtl a\nKd 1 0 0")];
    let mut played = Played::with_files(&files, false);
    assert_eq!(played.error(), "");
    let grid = played.game.draw().grid();
    assert_eq!(
        [(40, 12), (0, 0)].map(|at| grid.get(at).unwrap().bg()),
        [RED, Color::hex(0xFFFFFF)]
    );
}

#[test]
fn a_triangle_takes_three_corners() {
    let error = error_of("function update() Triangle.new({ { 0, 0, 0 } }) end");
    assert!(error.contains("a list of 3 points, not 1"), "{error}");
}

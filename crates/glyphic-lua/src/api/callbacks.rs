//! A name for each kind of function that bindings take, so that the reference can give its type.

macro_rules! callbacks {
    ($($name:ident = $signature:literal;)*) => {
        $(
            #[allow(dead_code, reason = "a small page needs only some")]
            pub(super) type $name<'a> = crate::vm::Function<'a>;
        )*

        #[cfg(not(target_arch = "wasm32"))]
        pub(crate) const CALLBACKS: &[(&str, &str)] = &[$((stringify!($name), $signature)),*];
    };
}

callbacks! {
    BlockAt = "fun(x: integer, y: integer): Block?";
    CellShader = "fun(x: integer, y: integer, cell: Cell): CellLike?, Color?, Color?";
    Change = "fun(old: any): any";
    CostAt = "fun(x: integer, y: integer): boolean|integer";
    DotShader = "fun(x: integer, y: integer): Color?";
    DrawScreen = "fun(frame: Frame, screen: any)";
    DrawWall = "fun(wall: Wall)";
    ElementMaker = "fun(): Element";
    ElementTest = "fun(element: Element): boolean";
    Handler = "fun(stage: Stage, element: Element, event: Event, seconds: number?)";
    Heights = "fun(across: number): number, number";
    Legend = "fun(glyph: string): any";
    LookAt = "fun(x: integer, y: integer): CellLike|Square?, Color?, Color?";
    LookOfTile = "fun(tile: Tile): CellLike, Color?, Color?";
    LookWithin = "fun(x: integer, y: integer, column: integer, row: integer): CellLike?, Color?, Color?";
    PaintLines = "fun(painter: wire.Painter)";
    PaintScene = "fun(painter: raycast.Painter)";
    PaintSolids = "fun(painter: solid.Painter)";
    Passable = "fun(x: integer, y: integer, tile: Tile): boolean";
    Recolor = "fun(color: Color): Color";
    Sketch = "fun(wall: Wall, frame: integer)";
    TestAt = "fun(x: integer, y: integer): boolean";
    TileAt = "fun(x: integer, y: integer): any";
    TileChange = "fun(x: integer, y: integer, tile: any): any";
    TileLegend = "fun(glyph: string): Tile?";
    Weight = "fun(item: any): number";
}

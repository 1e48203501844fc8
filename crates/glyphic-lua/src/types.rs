//! The Lua type of each Rust type that a binding names.

use crate::api::CALLBACKS;

/// What isn't called the same in both.
#[rustfmt::skip]
const RENAMED: &[(&str, &str)] = &[
    ("bool", "boolean"), ("char", "string"), ("str", "string"), ("String", "string"),
    ("[u8]", "string"), ("Name", "string"), ("DisplayName", "string"),
    ("u8", "integer"), ("u16", "integer"), ("u32", "integer"), ("u64", "integer"),
    ("i32", "integer"), ("i64", "integer"), ("usize", "integer"), ("Index", "integer"),
    ("f32", "number"), ("f64", "number"), ("Metres", "number"), ("Number", "number"),
    ("Value", "any"), ("Blend", "any"), ("Items", "any[]"), ("ValueList", "any[]"),
    ("Label", "Words"), ("Vec2", "Point"), ("MapSize", "Size"), ("Wishes", "Options"),
    ("Input", "Context"), ("Audio", "Context"), ("SameContext", "Context"),
    ("SharedRng", "Rng"), ("Chance", "Rng?"), ("Success", "boolean, string?"),
    ("View", "Frame|Grid"), ("Surface", "Frame|Grid"), ("Region", "Frame"), ("Plot", "Canvas"),
    ("LuaMap", "Map"), ("Moving", "Body"), ("NewRoutes", "Routes"), ("Stance", "Pose"),
    ("RaycastScene", "raycast.Scene"), ("WireScene", "wire.Scene"), ("LuaMaterials", "Materials"),
    ("SolidScene", "solid.Scene"),
    ("Watched", "Stage"), ("PlacedElement", "Element"), ("ChangedElement", "Element"),
    ("ElementList", "Element[]"), ("AnyBehaviour", "Drag|Emit|FollowPointer|Heat|ShowOnFocus"),
    ("Placement", "Affine3|Vec3Like"), ("Ends", "Vec3Like[]"), ("Walls", "Level|Segment[]"),
    ("Seen", "Pixel|false"), ("Effect", "EffectName"), ("Goal", "PointLike"),
];

/// What an argument may be beside the type that a call returns.
#[rustfmt::skip]
const LOOSER: &[(&str, &str)] = &[
    ("Point", "PointLike"), ("Vec3", "Vec3Like"), ("Size", "SizeLike"), ("Rect", "RectLike"),
    ("Cell", "CellLike"), ("Square", "Square|CellLike"), ("Style", "StyleLike?"),
    ("Action", "ActionLike"), ("Border", "Border|BorderName"), ("Dice", "Dice|string"),
    ("Pose", "Pose|Vec3Like"), ("integer", "number"),
];

/// Splits at the commas that no bracket holds.
fn parts(list: &str) -> Vec<&str> {
    let mut depth = 0;
    let is_between = |glyph| {
        depth += i32::from("<(".contains(glyph)) - i32::from(">)".contains(glyph));
        glyph == ',' && depth == 0
    };
    list.split(is_between).collect()
}

/// `is_taken` tells an argument from a result.
pub(crate) fn lua_type(rust: &str, is_taken: bool) -> String {
    let bare = rust.replace("&mut ", "").replace("& mut ", "").replace(['&', ' ', '\n'], "");
    let inner = |rust: &str| lua_type(rust, is_taken);
    if let Some(tuple) = bare.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')) {
        return parts(tuple).into_iter().map(inner).collect::<Vec<_>>().join(", ");
    }

    let (name, arguments) =
        bare.strip_suffix('>').and_then(|rest| rest.split_once('<')).unwrap_or((&bare, ""));
    let first = || inner(parts(arguments)[0]);
    match name {
        "Option" if first().starts_with("fun") => format!("({})?", first()),
        "Option" => first().replace(", ", "?, ") + "?",
        "Vec" | "Few" if first().contains('|') => format!("({})[]", first()),
        "Vec" | "Few" => first() + "[]",
        "Result" | "One" | "Rest" | "Builder" | "Holder" | "Holding" => first(),
        "Bytes" => "string".into(),
        _ => {
            let find = |table: &[(&str, &'static str)], name: &str| {
                table.iter().find(|pair| pair.0 == name).map(|pair| pair.1)
            };
            let plain = name.strip_suffix("Object").unwrap_or(name);
            let lua = find(RENAMED, name).or(find(CALLBACKS, name)).unwrap_or(plain);
            find(LOOSER, lua).filter(|_| is_taken).unwrap_or(lua).into()
        }
    }
}

/// The names and types of the several arguments that may stand for one.
#[cfg(test)]
pub(crate) fn spread(rust: &str) -> Option<&'static [(&'static str, &'static str)]> {
    const NUMBER: &str = "number";
    Some(match rust.replace(' ', "").as_str() {
        "Point" | "Vec2" => &[("x", NUMBER), ("y", NUMBER)],
        "Option<Point>" | "Option<Vec2>" => &[("x", "number?"), ("y", "number?")],
        "Vec3" => &[("x", NUMBER), ("y", NUMBER), ("z", NUMBER)],
        "Size" | "MapSize" => &[("width", NUMBER), ("height", NUMBER)],
        "Rect" => &[("x", NUMBER), ("y", NUMBER), ("width", NUMBER), ("height", NUMBER)],
        "Span" => &[("from", NUMBER), ("to", NUMBER)],
        "Cell" | "Square" => &[("glyph", "string"), ("fg", "Color?"), ("bg", "Color?")],
        "Style" => &[("fg", "Color?"), ("bg", "Color?")],
        "Effect" => &[("effect", "EffectName"), ("color", "Color?"), ("amount", "number?")],
        _ => return None,
    })
}

//! OBJ, STL and glTF models, with their surfaces.

mod builder;
#[cfg(feature = "gltf")]
mod gltf;
mod obj;
mod stl;

use crate::{Error, ErrorKind};
use builder::Builder;
use glyphic_core::math::{Affine3, Vec3};
use glyphic_core::{Mesh, Solid, limits};

/// A model's surfaces and edges. The file's up is z, and its front faces +y.
#[derive(Clone, Debug, Default)]
pub struct Model {
    solid: Solid,
    mesh: Mesh,
    origin: [f64; 3],
    warnings: Vec<String>,
}

impl Model {
    /// Its triangles, with their colours and textures.
    pub fn solid(&self) -> &Solid {
        &self.solid
    }

    /// The outlines of its faces, and its lines.
    pub fn mesh(&self) -> &Mesh {
        &self.mesh
    }

    /// Where its origin lies among the file's coordinates. That is zero, unless the model stood over
    /// a thousand times its own size away and was moved to keep its precision.
    pub fn origin(&self) -> [f64; 3] {
        self.origin
    }

    /// What was left out, such as a texture that is missing.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// The same model, moved and scaled to just fit a sphere of this radius around the origin.
    #[must_use]
    pub fn fitted(self, radius: f32) -> Self {
        let Some([low, high]) = self.mesh.bounds() else { return self };
        // Halving first, and measuring in the longest side, keeps huge and tiny models in range.
        let (center, unit) = (low * 0.5 + high * 0.5, (high * 0.5 - low * 0.5).max_element());
        let ends = self.mesh.edges().iter().flat_map(|edge| edge.ends());
        let reach = ends.map(|end| ((end - center) / unit).length()).fold(1.0, f32::max);
        let scale = Affine3::from_scale(Vec3::splat(radius / reach / unit));
        let fit = scale * Affine3::from_translation(-center);
        Self { solid: self.solid.transformed(fit), mesh: self.mesh.transformed(fit), ..self }
    }
}

/// Reads an `.obj` or an `.stl`, or with the `gltf` feature a `.gltf` or a `.glb`, by its name.
///
/// `open` gives the bytes of a material, texture or buffer that the model names, or `None`. It is
/// asked for a path that starts with the folder in `name`, and that may go on through `..`.
///
/// ```
/// let file = b"mtllib a.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nusemtl gold\nf 1 2 3";
/// let open = |path: &str| (path == "art/a.mtl").then(|| b"newmtl gold\nKd 1 0.8 0".to_vec());
/// let model = glyphic_art::model::read("art/a.obj", file, open)?;
/// assert_eq!(model.solid().triangles()[0].color().to_rgb(), [255, 204, 0]);
/// # Ok::<(), glyphic_art::Error>(())
/// ```
pub fn read(
    name: &str,
    bytes: &[u8],
    mut open: impl FnMut(&str) -> Option<Vec<u8>>,
) -> Result<Model, Error> {
    let mut builder = Builder::new(folder_of(name), &mut open);
    let extension = name.rsplit_once('.').map_or("", |parts| parts.1).to_ascii_lowercase();
    let read = match extension.as_str() {
        _ if bytes.len() > limits::FILE_BYTES => Err(ErrorKind::TooLarge.into()),
        "obj" => obj::read(bytes, &mut builder),
        "stl" => stl::read(bytes, &mut builder),
        #[cfg(feature = "gltf")]
        "gltf" | "glb" => gltf::read(bytes, &mut builder),
        #[cfg(not(feature = "gltf"))]
        "gltf" | "glb" => Err(Error::foreign("glTF needs the engine's `gltf` feature")),
        _ => Err(Error::foreign("a model can only be read from .obj .stl .gltf or .glb")),
    };
    read.and_then(|()| builder.finish()).map_err(|error| error.in_file(name))
}

/// A path up to its last slash, and with it.
fn folder_of(path: &str) -> &str {
    &path[..path.rfind(['/', '\\']).map_or(0, |slash| slash + 1)]
}

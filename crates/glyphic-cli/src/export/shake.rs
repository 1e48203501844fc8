//! Takes out of the Lua runtime the code that one game can't reach. Every function keeps its number,
//! so nothing is linked anew: those that go have their bodies emptied.

use glyphic::Result;
use std::collections::{HashMap, HashSet};
use wasm_encoder::{CodeSection, Module, RawSection};
use wasmparser::{
    ElementItems, ElementKind, ExternalKind, FunctionBody, Operator, Parser, Payload, TypeRef,
};

/// No locals, `unreachable`, `end`.
const EMPTY_BODY: [u8; 3] = [0x00, 0x00, 0x0B];
/// A binding starts with its id, and then its function's place in the table.
const ID_BYTES: usize = 8;
const POINTER_BYTES: usize = 4;

#[derive(Default)]
struct Functions<'a> {
    imported: usize,
    bodies: Vec<FunctionBody<'a>>,
    /// What can be called from outside, or through a pointer that stays.
    roots: Vec<u32>,
}

/// `bindings` tells of each binding's id whether it stays.
pub(super) fn shake(mut wasm: Vec<u8>, bindings: &HashMap<u64, bool>) -> Result<Vec<u8>> {
    let cleared = clear_pointers(&mut wasm, bindings)?;
    let functions = Functions::read(&wasm, &cleared)?;
    let mut code = CodeSection::new();
    for (body, is_reached) in functions.bodies.iter().zip(functions.reached()?) {
        code.raw(if is_reached { body.as_bytes() } else { &EMPTY_BODY });
    }

    let mut module = Module::new();
    for payload in Parser::new(0).parse_all(&wasm) {
        let payload = payload?;
        if let Payload::CodeSectionStart { .. } = payload {
            module.section(&code);
        } else if let Some((id, range)) = payload.as_section() {
            module.section(&RawSection { id, data: &wasm[range] });
        }
    }
    Ok(module.finish())
}

/// Gives the places in the table that nothing points to any more.
fn clear_pointers(wasm: &mut [u8], bindings: &HashMap<u64, bool>) -> Result<HashSet<u32>> {
    let mut data = 0..0;
    for payload in Parser::new(0).parse_all(wasm) {
        if let Payload::DataSection(section) = payload? {
            data = section.range();
        }
    }

    // Bindings whose code is the same share one function.
    let (mut cleared, mut kept) = (HashSet::new(), HashSet::new());
    for start in data.start..data.end.saturating_sub(ID_BYTES + POINTER_BYTES) {
        let (id, pointer) = wasm[start..][..ID_BYTES + POINTER_BYTES].split_at_mut(ID_BYTES);
        let Some(&stays) = bindings.get(&u64::from_le_bytes(id.try_into()?)) else { continue };
        let place = u32::from_le_bytes(pointer.try_into()?);
        // An id has done its work, and doesn't compress.
        id.fill(0);
        if stays {
            kept.insert(place);
        } else {
            cleared.insert(place);
            pointer.fill(0);
        }
    }
    Ok(&cleared - &kept)
}

impl<'a> Functions<'a> {
    fn read(wasm: &'a [u8], cleared: &HashSet<u32>) -> Result<Self> {
        let mut functions = Self::default();
        for payload in Parser::new(0).parse_all(wasm) {
            match payload? {
                Payload::ImportSection(imports) => {
                    for import in imports.into_imports() {
                        functions.imported += usize::from(matches!(import?.ty, TypeRef::Func(_)));
                    }
                }
                Payload::ExportSection(exports) => {
                    for export in exports {
                        let export = export?;
                        functions
                            .roots
                            .extend((export.kind == ExternalKind::Func).then_some(export.index));
                    }
                }
                Payload::StartSection { func, .. } => functions.roots.push(func),
                Payload::ElementSection(elements) => {
                    for element in elements {
                        functions.add_table(element?, cleared)?;
                    }
                }
                Payload::CodeSectionEntry(body) => functions.bodies.push(body),
                _ => {}
            }
        }
        Ok(functions)
    }

    fn add_table(&mut self, element: wasmparser::Element, cleared: &HashSet<u32>) -> Result {
        let (ElementKind::Active { offset_expr, .. }, ElementItems::Functions(items)) =
            (element.kind, element.items)
        else {
            return Err(glyphic::Error::new("the runtime's table is not as a linker writes it"));
        };
        let Operator::I32Const { value: first } = offset_expr.get_operators_reader().read()? else {
            return Err(glyphic::Error::new("the runtime's table has no fixed start"));
        };
        for (function, place) in items.into_iter().zip(first as u32..) {
            if !cleared.contains(&place) {
                self.roots.push(function?);
            }
        }
        Ok(())
    }

    /// For each body, whether a root leads to it.
    fn reached(&self) -> Result<Vec<bool>> {
        let (mut reached, mut queue) = (vec![false; self.bodies.len()], self.roots.clone());
        while let Some(function) = queue.pop() {
            let Some(index) = (function as usize).checked_sub(self.imported) else { continue };
            if std::mem::replace(&mut reached[index], true) {
                continue;
            }
            for operator in self.bodies[index].get_operators_reader()? {
                if let Operator::Call { function_index }
                | Operator::ReturnCall { function_index }
                | Operator::RefFunc { function_index } = operator?
                {
                    queue.push(function_index);
                }
            }
        }
        Ok(reached)
    }
}

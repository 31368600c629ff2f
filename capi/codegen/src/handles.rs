//! The header's handles: opaque types with `_create*` and `_destroy` functions.

use cbindgen::Bindings;
use cbindgen::ir::Function;

pub struct Handle<'a> {
    /// Such as `DxpackVertexPlan`.
    pub name: String,
    /// What its functions start with, such as `dxpack_vertex_plan_`.
    pub prefix: &'a str,
}

pub fn all(bindings: &Bindings) -> Vec<Handle<'_>> {
    let handles = bindings.functions.iter().filter_map(|function| {
        Some(Handle {
            prefix: function.path.name().strip_suffix("destroy")?,
            name: function.args.first()?.ty.get_root_path()?.to_string(),
        })
    });
    handles.collect()
}

/// The handle that `function` takes, and the position of that argument.
pub fn taken_by<'a>(bindings: &'a Bindings, function: &Function) -> Option<(Handle<'a>, usize)> {
    all(bindings).into_iter().find_map(|handle| {
        let mut types = function
            .args
            .iter()
            .map(|argument| argument.ty.get_root_path());
        let position =
            types.position(|path| path.is_some_and(|path| path.name() == handle.name))?;
        Some((handle, position))
    })
}

impl Handle<'_> {
    /// The rest of a function's name, such as `run`, `create_transcode` or `destroy`.
    pub fn verb<'a>(&self, function: &'a Function) -> &'a str {
        let verb = function.path.name().strip_prefix(self.prefix);
        verb.unwrap_or_else(|| panic!("{} must start with {}", function.path, self.prefix))
    }
}

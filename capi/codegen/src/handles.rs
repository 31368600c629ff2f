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

/// The handle that `function` takes, which is always its first argument.
pub fn taken_by<'a>(bindings: &'a Bindings, function: &Function) -> Option<Handle<'a>> {
    let first = function.args.first()?.ty.get_root_path()?;
    all(bindings)
        .into_iter()
        .find(|handle| handle.name == first.name())
}

impl Handle<'_> {
    /// The rest of a function's name, such as `run`, `create_transcode` or `destroy`.
    pub fn verb<'a>(&self, function: &'a Function) -> &'a str {
        let verb = function.path.name().strip_prefix(self.prefix);
        verb.unwrap_or_else(|| panic!("{} must start with {}", function.path, self.prefix))
    }
}

//! `D3DDECLUSAGE` and `D3DDECLMETHOD`, and how usages match semantics.

use crate::vertex::VertexError;
use crate::vertex::error::excerpt;

/// The names of `D3DDECLUSAGE`, by value.
pub const USAGES: [&str; 14] = [
    "POSITION",
    "BLENDWEIGHT",
    "BLENDINDICES",
    "NORMAL",
    "PSIZE",
    "TEXCOORD",
    "TANGENT",
    "BINORMAL",
    "TESSFACTOR",
    "POSITIONT",
    "COLOR",
    "FOG",
    "DEPTH",
    "SAMPLE",
];

/// The names of `D3DDECLMETHOD`, by value.
pub const METHODS: [&str; 7] = [
    "DEFAULT",
    "PARTIALU",
    "PARTIALV",
    "CROSSUV",
    "UV",
    "LOOKUP",
    "LOOKUPPRESAMPLED",
];

pub(in crate::vertex) const POSITION: u8 = 0;
pub(in crate::vertex) const BLENDWEIGHT: u8 = 1;
pub(in crate::vertex) const BLENDINDICES: u8 = 2;
pub(in crate::vertex) const NORMAL: u8 = 3;
pub(in crate::vertex) const PSIZE: u8 = 4;
pub(in crate::vertex) const TEXCOORD: u8 = 5;
pub(in crate::vertex) const TESSFACTOR: u8 = 8;
pub(in crate::vertex) const POSITIONT: u8 = 9;
pub(in crate::vertex) const COLOR: u8 = 10;
pub(in crate::vertex) const SAMPLE: u8 = 13;

pub(in crate::vertex) const METHOD_UV: u8 = 4;
pub(in crate::vertex) const METHOD_LOOKUP: u8 = 5;
pub(in crate::vertex) const METHOD_LOOKUP_PRESAMPLED: u8 = 6;

/// Other semantics that shaders use for a usage.
const ALIASES: [(&str, u8); 2] = [("SV_POSITION", POSITION), ("BLENDWEIGHTS", BLENDWEIGHT)];

/// Real files have usages that Direct3D lacks. They are called `USAGE14` and so on.
const UNLISTED: &str = "USAGE";

pub(in crate::vertex) fn semantic(usage: u8) -> String {
    match USAGES.get(usize::from(usage)) {
        Some(&name) => name.to_owned(),
        None => format!("{UNLISTED}{usage}"),
    }
}

pub(in crate::vertex) fn from_semantic(semantic: &str) -> Option<u8> {
    let unlisted = || {
        let usage: u8 = semantic.strip_prefix(UNLISTED)?.parse().ok()?;
        (usize::from(usage) >= USAGES.len()).then_some(usage)
    };
    let mut names = USAGES.into_iter().zip(0..).chain(ALIASES);
    let listed = names.find(|(name, _)| name.eq_ignore_ascii_case(semantic));
    listed.map(|(_, usage)| usage).or_else(unlisted)
}

/// The `D3DDECLUSAGE` of this name, in any letter case and with or without its prefix.
pub fn parse_usage(name: &str) -> Result<u8, VertexError> {
    parse("D3DDECLUSAGE", name, from_semantic)
}

/// The `D3DDECLMETHOD` of this name, in any letter case and with or without its prefix.
pub fn parse_method(name: &str) -> Result<u8, VertexError> {
    parse("D3DDECLMETHOD", name, |bare| {
        (0..).zip(METHODS).find(|m| m.1 == bare).map(|m| m.0)
    })
}

fn parse(
    what: &'static str,
    name: &str,
    find: impl Fn(&str) -> Option<u8>,
) -> Result<u8, VertexError> {
    let name = excerpt(name.trim());
    let upper = name.to_ascii_uppercase();
    find(upper.strip_prefix(&format!("{what}_")).unwrap_or(&upper))
        .ok_or(VertexError::UnknownName { what, name })
}

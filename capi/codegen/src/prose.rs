//! The sentences that give each packed vector's range and rounding in the headers.

use dxpack_core::codec::limits::{MAX_F10, MAX_F11, MAX_HALF, MAX_SHARED_EXPONENT};
use dxpack_core::format::{Channel, Kind};

use crate::packed::PackedVector;

const LINE_WIDTH: usize = 100;

/// `text` as lines that start with `marker`.
pub fn comment(marker: &str, text: &str) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match lines.last_mut() {
            Some(line) if line.len() + word.len() < LINE_WIDTH => *line += &format!(" {word}"),
            _ => lines.push(format!("{marker} {word}")),
        }
    }
    lines.join("\n") + "\n"
}

/// What the struct holds.
pub fn about(vector: &PackedVector) -> String {
    let (size, ranges) = (vector.texel.size(), ranges(vector));
    format!("{size} bytes of {}: {ranges}.", vector.format)
}

/// Such as "x, y, z in [-1, 1]; w in [0, 1]".
pub fn ranges(vector: &PackedVector) -> String {
    let ranges = vector.texel.channels().iter().map(range);
    let named: Vec<(char, String)> = vector.channel_names().zip(ranges).collect();
    let groups = named.chunk_by(|a, b| a.1 == b.1).map(|group| {
        let names: Vec<String> = group.iter().map(|(name, _)| name.to_string()).collect();
        format!("{} in {}", names.join(", "), group[0].1)
    });
    groups.collect::<Vec<_>>().join("; ")
}

fn range(channel: &Channel) -> String {
    match (channel.kind, channel.width) {
        (Kind::Unorm | Kind::Srgb, _) => "[0, 1]".into(),
        (Kind::Snorm, _) => "[-1, 1]".into(),
        (Kind::XrBias, _) => "[-384/510, 639/510]".into(),
        (Kind::Float, 10) => format!("[0, {MAX_F10}]"),
        (Kind::Float, 11) => format!("[0, {MAX_F11}]"),
        (Kind::Float, _) => format!("[-{MAX_HALF}, {MAX_HALF}]"),
        (Kind::SharedExponent, _) => format!("[0, {MAX_SHARED_EXPONENT}]"),
        (Kind::Uint | Kind::Sint, _) => {
            format!("[{}, {}]", channel.codes().start(), channel.codes().end())
        }
    }
}

/// How a load rounds.
pub fn loading(vector: &PackedVector) -> &'static str {
    match vector.texel.channels()[0].kind {
        Kind::Unorm | Kind::Srgb | Kind::XrBias => "Correctly rounded.",
        Kind::Snorm => "Correctly rounded. The lowest code reads as -1.",
        Kind::Float => "Exact, with denormals, infinity and NaN.",
        Kind::Uint | Kind::Sint | Kind::SharedExponent => "Exact.",
    }
}

/// How a store rounds.
pub fn storing(vector: &PackedVector) -> &'static str {
    let Channel { kind, width, .. } = vector.texel.channels()[0];
    match kind {
        Kind::Float if width == 16 => {
            "Rounds to nearest, with denormals. 65520 and above give infinity; NaN stays NaN."
        }
        Kind::Float => {
            "Clamps, and rounds to nearest, with denormals. Positive infinity and NaN are kept."
        }
        Kind::SharedExponent => {
            "Clamps; the largest channel picks the exponent, and mantissas round to nearest. NaN gives 0."
        }
        _ => "Clamps, and rounds to nearest. NaN gives code 0.",
    }
}

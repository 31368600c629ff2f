//! What an unknown name may have meant. A wrong guess that the user accepts misreads their data, so
//! only slips are mended, and never a channel order, a width or a kind.

use super::row::Sdk;
use super::spelling::strip_prefix;
use super::table::TABLE;

/// More choices than this are no help.
const MOST_CHOICES: usize = 6;
/// In a name shorter than this, such as `UDEC3N`, one letter more is another format.
const SHORT: usize = 8;
const KINDS: [&str; 8] = [
    "UNORM", "SNORM", "UINT", "SINT", "FLOAT", "SRGB", "USCALED", "SSCALED",
];

/// The best matches for a name in upper case, one for each format. A prefix limits them to its SDK,
/// since `B5G6R5` runs one way in DXGI and the other way in Vulkan.
pub(super) fn nearest_names(typed: &str) -> Vec<String> {
    let mut prefixes = TABLE
        .iter()
        .flat_map(|row| row.names())
        .map(|name| name.0.prefix());
    let prefix = prefixes
        .find(|prefix| !prefix.is_empty() && strip_prefix(typed.as_bytes(), prefix).is_some());
    let bare = &typed[prefix.map_or(0, str::len)..];
    let best_of_rows = TABLE.iter().filter_map(|row| {
        let names = row
            .names()
            .filter(|(sdk, _)| prefix.is_none_or(|prefix| prefix == sdk.prefix()));
        let scored = names.filter_map(|(sdk, name)| {
            let upper = name.to_ascii_uppercase();
            let with_prefix = || distance(typed, &sdk.full_name(name).to_ascii_uppercase());
            Some((distance(bare, &upper).or_else(with_prefix)?, sdk, name))
        });
        scored.min_by_key(|&(distance, sdk, _)| (distance, sdk))
    });
    let mut found = Vec::from_iter(best_of_rows);
    let least = found.iter().map(|found| found.0).min();
    found.retain(|found| Some(found.0) == least);
    if found.len() > MOST_CHOICES {
        return Vec::new();
    }
    let shown = |(_, sdk, name): (_, Sdk, &str)| match prefix {
        None if sdk == Sdk::Dxgi || sdk == Sdk::Decltype => name.to_owned(),
        _ => sdk.full_name(name),
    };
    found.into_iter().map(shown).collect()
}

/// The edits from `typed` to `name`, and then their difference in length, if it is a slip for it.
/// Leaving off the last words of a name is no edit.
fn distance(typed: &str, name: &str) -> Option<(usize, usize)> {
    if name
        .strip_prefix(typed)
        .is_some_and(|rest| rest.starts_with(['_', '-']))
    {
        return Some((0, 1));
    }
    let [typed, name] = [typed, name].map(|text| text.replace(['_', '-', ' '], ""));
    let count = |text: &str, letter: char| text.matches(letter).count();
    let has_stray_letter = || {
        typed
            .chars()
            .any(|letter| count(&typed, letter) > count(&name, letter))
    };
    if fields(&typed) != fields(&name)
        || KINDS
            .iter()
            .any(|kind| typed.contains(kind) && !name.contains(kind))
        || (typed.len() < SHORT && has_stray_letter())
    {
        return None;
    }
    let edits = strsim::osa_distance(&typed, &name);
    let most_edits = if typed.len() < SHORT + 4 { 1 } else { 2 };
    (edits <= most_edits).then_some((edits, typed.len().abs_diff(name.len())))
}

/// The channels that a name begins with, and all its digits.
fn fields(name: &str) -> (&str, String) {
    let rest = name.trim_start_matches(|c: char| c.is_ascii_digit() || "RGBAXL".contains(c));
    let digits = name.matches(|c: char| c.is_ascii_digit()).collect();
    (&name[..name.len() - rest.len()], digits)
}

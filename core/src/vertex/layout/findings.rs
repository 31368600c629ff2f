//! Whether a device would accept a layout.

use std::fmt;

use super::input::is_vertex_format;
use super::usage::{
    METHOD_LOOKUP, METHOD_LOOKUP_PRESAMPLED, METHOD_UV, METHODS, POSITION, POSITIONT, SAMPLE,
    TESSFACTOR, USAGES,
};
use crate::vertex::{Element, Layout, VertexElement9};

/// Whose rules a layout is checked against.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    /// `CreateVertexDeclaration`.
    D3d9,
    /// `CreateInputLayout` and the strides of `IASetVertexBuffers`. Direct3D 12 has the same rules.
    D3d11,
}

/// How much a finding matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    /// The device refuses it.
    Error,
    /// Some devices refuse it, or it is probably a mistake.
    Warning,
}

/// One rule that one element breaks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    /// How much it matters.
    pub severity: Severity,
    /// The element's position in the layout.
    pub position: usize,
    /// The element's name.
    pub element: String,
    /// What is wrong.
    pub reason: String,
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let severity = match self.severity {
            Severity::Error => "error",
            Severity::Warning => "warning",
        };
        write!(f, "{severity}: {}: {}", self.element, self.reason)
    }
}

impl Layout {
    /// Every rule of `device` that the layout breaks, element by element.
    pub fn findings(&self, device: Device) -> Vec<Finding> {
        match device {
            Device::D3d9 => review(self, declaration_rules),
            Device::D3d11 => review(self, |review| {
                input_rules(review);
                stride_rules(review);
            }),
        }
    }
}

/// The findings about the input elements alone, since strides are no part of them.
pub(super) fn input_layout(layout: &Layout) -> Vec<Finding> {
    review(layout, input_rules)
}

/// One element under review.
struct Review<'a> {
    layout: &'a Layout,
    element: &'a Element,
    earlier: &'a [Element],
    findings: Vec<Finding>,
}

fn review(layout: &Layout, rules: impl Fn(&mut Review<'_>)) -> Vec<Finding> {
    let findings_of = |(position, element)| {
        let mut review = Review {
            layout,
            element,
            earlier: &layout.elements()[..position],
            findings: Vec::new(),
        };
        rules(&mut review);
        review.findings
    };
    let elements = layout.elements().iter().enumerate();
    elements.flat_map(findings_of).collect()
}

impl Review<'_> {
    fn report(&mut self, severity: Severity, reason: impl fmt::Display) {
        self.findings.push(Finding {
            severity,
            position: self.earlier.len(),
            element: self.element.to_string(),
            reason: reason.to_string(),
        });
    }

    fn require(&mut self, holds: bool, reason: impl fmt::Display) {
        if !holds {
            self.report(Severity::Error, reason);
        }
    }

    fn advise(&mut self, holds: bool, reason: impl fmt::Display) {
        if !holds {
            self.report(Severity::Warning, reason);
        }
    }

    fn at_most(&mut self, what: &str, value: impl Into<u64>, limit: u64) {
        let value = value.into();
        self.require(
            value <= limit,
            format_args!("{what} is {value}, and the limit is {limit}"),
        );
    }

    fn at_most_elements(&mut self, limit: usize) {
        let count = self.layout.elements().len();
        self.require(
            self.earlier.len() != limit,
            format_args!("the layout has {count} elements, and the limit is {limit}"),
        );
    }

    fn aligned(&mut self, what: &str, value: u32, alignment: u32) {
        self.require(
            value.is_multiple_of(alignment),
            format_args!("{what} {value} is not aligned to a multiple of {alignment}"),
        );
    }

    fn is_unique(&self) -> bool {
        !self.earlier.iter().any(|e| e.matches(self.element.key()))
    }
}

const DUPLICATE: &str = "an earlier element has the same semantic and index";

fn declaration_rules(review: &mut Review<'_>) {
    let (element, earlier) = (review.element, review.earlier);
    // MAXD3DDECLLENGTH.
    review.at_most_elements(64);
    let declared = match VertexElement9::of(element) {
        Ok(declared) => declared,
        Err(reason) => return review.report(Severity::Error, reason),
    };
    review.aligned("its offset", element.offset, 4);
    review.at_most("its stream", element.slot, 15);
    review.at_most("its usage", declared.usage, USAGES.len() as u64 - 1);
    review.at_most("its usage index", element.index, 15);
    review.at_most("its method", element.method, METHODS.len() as u64 - 1);
    review.require(review.is_unique(), DUPLICATE);

    let stored = |other: &&Element| other.size() > 0;
    let mut before = earlier.iter().rev().filter(stored);
    let previous = before.clone().find(|other| other.slot == element.slot);
    let previous = previous.filter(|_| element.size() > 0);
    let ascends = previous.is_none_or(|previous| previous.end() <= element.offset.into());
    let adjoins = previous.is_none() || before.next().is_some_and(|e| e.slot == element.slot);
    review.advise(
        ascends && adjoins,
        "a stream's elements must be adjacent, in order and apart, unless the device has VERTEXELEMENTSCANSHARESTREAMOFFSET",
    );

    let is_first = |other: &Element, usage| other.index == 0 && other.usage() == Some(usage);
    if (review.layout.elements().iter()).any(|other| is_first(other, POSITIONT)) {
        review.require(
            element.slot == 0 && ascends && element.method == 0 && !is_first(element, POSITION),
            "with POSITIONT0, elements are in stream 0, in order, of method DEFAULT, and not POSITION0",
        );
    }
    tessellator_rules(review, declared);
}

fn tessellator_rules(review: &mut Review<'_>, declared: VertexElement9) {
    let element = review.element;
    let decltype = element.format.decltype().map_or("", |name| name.name);
    let (holds, rule) = match declared.method {
        0 => (
            decltype != "UNUSED",
            "type UNUSED needs method UV or LOOKUPPRESAMPLED",
        ),
        METHOD_UV | METHOD_LOOKUP_PRESAMPLED => (
            decltype == "UNUSED" && (element.slot, element.offset) == (0, 0),
            "methods UV and LOOKUPPRESAMPLED need type UNUSED, stream 0 and offset 0",
        ),
        METHOD_LOOKUP => (
            matches!(decltype, "FLOAT2" | "FLOAT3" | "FLOAT4"),
            "method LOOKUP needs FLOAT2, FLOAT3 or FLOAT4",
        ),
        method => (
            method > METHOD_UV
                || matches!(
                    decltype,
                    "FLOAT3" | "FLOAT4" | "D3DCOLOR" | "UBYTE4" | "SHORT4"
                ),
            "methods PARTIALU, PARTIALV and CROSSUV need FLOAT3, FLOAT4, D3DCOLOR, UBYTE4 or SHORT4",
        ),
    };
    review.require(holds, rule);
    let looks_up = |e: &Element| matches!(e.method, METHOD_LOOKUP | METHOD_LOOKUP_PRESAMPLED);
    review.require(
        looks_up(element) == (declared.usage == SAMPLE),
        "usage SAMPLE and the two LOOKUP methods go only with each other",
    );
    review.require(
        !(looks_up(element) && review.earlier.iter().any(looks_up)),
        "only one element may have a LOOKUP method",
    );
    review.require(
        declared.usage != TESSFACTOR || (decltype == "FLOAT1" && element.index == 0),
        "TESSFACTOR is FLOAT1, with index 0",
    );
}

/// `D3D11_REQ_MULTI_ELEMENT_STRUCTURE_SIZE_IN_BYTES`.
const MAX_INPUT_STRIDE: u64 = 2048;

fn input_rules(review: &mut Review<'_>) {
    let element = review.element;
    // D3D11_IA_VERTEX_INPUT_STRUCTURE_ELEMENT_COUNT.
    review.at_most_elements(32);
    review.require(!element.semantic.is_empty(), "it has no semantic name");
    if element.format.dxgi().is_none() || element.repeat != 1 || element.unknown_format.is_some() {
        let format = element.format_text();
        review.report(Severity::Error, format!("{format} has no DXGI format"));
    } else if element.format.is_xbox_only() {
        let format = element.format;
        review.report(
            Severity::Error,
            format!("{format} is a vertex format on Xbox only"),
        );
    } else {
        review.require(
            is_vertex_format(element.format),
            format_args!("{} is not a vertex format", element.format),
        );
    }
    review.require(element.method == 0, "its method is not DEFAULT");
    review.at_most("its slot", element.slot, 31);
    review.aligned("its offset", element.offset, element.alignment());
    review.at_most("its end", element.end(), MAX_INPUT_STRIDE);
    review.require(
        element.per_instance || element.step_rate == 0,
        format_args!(
            "it is per-vertex, so its step rate must be 0, not {}",
            element.step_rate
        ),
    );
    if let Some(first) = review.earlier.iter().find(|e| e.slot == element.slot) {
        review.require(
            (first.per_instance, first.step_rate) == (element.per_instance, element.step_rate),
            format_args!("its class or step rate differs from that of {first}, in the same slot"),
        );
    }
    review.require(review.is_unique(), DUPLICATE);
    review.advise(
        !element
            .semantic
            .ends_with(|last: char| last.is_ascii_digit()),
        "its semantic ends in a digit, which HLSL reads as the index",
    );
}

fn stride_rules(review: &mut Review<'_>) {
    let element = review.element;
    let stride = review.layout.stride(element.slot) as u32;
    review.aligned("its slot's stride", stride, element.alignment());
    if review.earlier.iter().all(|e| e.slot != element.slot) {
        review.at_most("its slot's stride", stride, MAX_INPUT_STRIDE);
    }
    review.advise(
        element.end() <= review.layout.room(element.slot),
        format_args!(
            "it ends at byte {}, past the stride {stride}",
            element.end()
        ),
    );
}

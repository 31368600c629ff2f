//! FVF codes to layouts and back, as D3DX converts them, and `XYZW` too.

use super::usage::{
    BLENDINDICES, BLENDWEIGHT, COLOR, NORMAL, POSITION, POSITIONT, PSIZE, TEXCOORD, USAGES,
};
use crate::Format;
use crate::vertex::{Element, Fvf, Layout, VertexElement9, VertexError};

const D3DCOLOR: Format = Format::named("D3DCOLOR");
const UBYTE4: Format = Format::named("UBYTE4");
const FLOATS: [Format; 4] = [
    Format::named("FLOAT1"),
    Format::named("FLOAT2"),
    Format::named("FLOAT3"),
    Format::named("FLOAT4"),
];

/// An element that one flag stands for: the flag, its usage, its index and its format.
type Flagged = (Fvf, u8, u32, Format);

const POSITIONS: [Flagged; 3] = [
    (Fvf::XYZ, POSITION, 0, FLOATS[2]),
    (Fvf::XYZW, POSITION, 0, FLOATS[3]),
    (Fvf::XYZRHW, POSITIONT, 0, FLOATS[3]),
];
/// With both flags set, the first wins.
const LAST_BETAS: [Flagged; 2] = [
    (Fvf::LASTBETA_UBYTE4, BLENDINDICES, 0, UBYTE4),
    (Fvf::LASTBETA_D3DCOLOR, BLENDINDICES, 0, D3DCOLOR),
];
const OPTIONAL: [Flagged; 4] = [
    (Fvf::NORMAL, NORMAL, 0, FLOATS[2]),
    (Fvf::PSIZE, PSIZE, 0, FLOATS[0]),
    (Fvf::DIFFUSE, COLOR, 0, D3DCOLOR),
    (Fvf::SPECULAR, COLOR, 1, D3DCOLOR),
];

impl Fvf {
    /// The bytes in a vertex, as `D3DXGetFVFVertexSize` gives them.
    pub fn vertex_size(self) -> Result<usize, VertexError> {
        // A last beta takes the place of a weight, and gives bare XYZB5 a layout.
        self.check()?;
        Ok(Layout::from_fvf(self | Self::LASTBETA_UBYTE4)?.stride(0))
    }

    /// The n of `XYZBn`, whose position field is 4 + 2n, or 0.
    fn betas(self) -> usize {
        match self.position().0 {
            bits @ 0x6..=0xE => (bits as usize - 4) / 2,
            _ => 0,
        }
    }

    fn check(self) -> Result<(), VertexError> {
        let mut reserved = (Self::RESERVED0 | Self::RESERVED2).0;
        if self.position() == Self::XYZW {
            reserved &= !Self::XYZW.0;
        }
        if self.0 & reserved != 0 {
            Err(self.invalid("has reserved bits: 0x1, 0x2000, or 0x4000 outside XYZW"))
        } else if self.sets() > Self::MAX_SETS {
            Err(self.invalid("has more than 8 sets of texture coordinates"))
        } else {
            Ok(())
        }
    }

    fn invalid(self, reason: &'static str) -> VertexError {
        let code = self.0;
        VertexError::InvalidFvf { code, reason }
    }
}

impl Layout {
    /// The layout of an FVF code. Bits that describe nothing, such as the size of an absent set,
    /// are ignored.
    pub fn from_fvf(code: Fvf) -> Result<Self, VertexError> {
        code.check()?;
        let element =
            |usage: u8, index, format| Element::new(USAGES[usage as usize], index, format);
        let flagged = |&(_, usage, index, format): &Flagged| element(usage, index, format);
        let is_set = |row: &&Flagged| code.has(row.0);

        let betas = code.betas();
        let position = if betas > 0 { Fvf::XYZ } else { code.position() };
        let position = POSITIONS.iter().filter(|row| row.0 == position);
        let mut elements: Vec<Element> = position.map(flagged).collect();
        let last_beta = LAST_BETAS.iter().find(is_set).filter(|_| betas > 0);
        match betas - usize::from(last_beta.is_some()) {
            0 => {}
            weights @ 1..=4 => elements.push(element(BLENDWEIGHT, 0, FLOATS[weights - 1])),
            _ => {
                return Err(code.invalid(
                    "has XYZB5 without a LASTBETA flag, and no element holds five blend weights",
                ));
            }
        }
        elements.extend(last_beta.map(flagged));
        elements.extend(OPTIONAL.iter().filter(is_set).map(flagged));
        elements.extend(
            (0..code.sets())
                .map(|set| element(TEXCOORD, set, FLOATS[code.floats_in_set(set) as usize - 1])),
        );
        Self::new(elements)
    }

    /// Whether `element` holds blend weights as an FVF code has them, whose last is 1 less the others:
    /// one to three floats, directly after a position of three floats that begins the vertex.
    pub(in crate::vertex) fn implies_last_weight(&self, element: &Element) -> bool {
        let is_at = |other: &Element, usage, offset| {
            (other.slot, other.offset, other.repeat) == (element.slot, offset, 1)
                && other.role() == Some((usage, 0))
        };
        let elements = || self.elements().iter();
        FLOATS[..3].contains(&element.format)
            && is_at(element, BLENDWEIGHT, 12)
            && elements().any(|other| is_at(other, POSITION, 0) && other.format == FLOATS[2])
            && elements()
                .filter(|other| other.serves_as(BLENDWEIGHT))
                .count()
                == 1
    }

    /// The FVF code of this layout.
    pub fn to_fvf(&self) -> Result<Fvf, VertexError> {
        const TARGET: &str = "an FVF code";
        let mut rest = self.elements();
        let mut take = |usage: u8, index: u32, format: Format| {
            // D3DX ignores the index of a position or a normal.
            let any_index = matches!(usage, POSITION | NORMAL);
            let fits = rest.first().is_some_and(|next| {
                (next.usage(), next.format) == (Some(usage), format)
                    && (any_index || next.index == index)
            });
            rest = &rest[usize::from(fits)..];
            fits
        };
        let mut take_flag = |rows: &[Flagged]| {
            let taken = rows.iter().find(|row| take(row.1, row.2, row.3));
            taken.map(|row| row.0)
        };
        let sized = |usage, index| FLOATS.map(|format| (Fvf(0), usage, index, format));

        let mut code = take_flag(&POSITIONS).unwrap_or_default();
        if code == Fvf::XYZ {
            let weights = (1..=4).find(|&n| take_flag(&sized(BLENDWEIGHT, 0)[n - 1..n]).is_some());
            let last_beta = take_flag(&LAST_BETAS);
            let betas = weights.unwrap_or(0) as u32 + u32::from(last_beta.is_some());
            if betas > 0 {
                code = Fvf(4 + 2 * betas) | last_beta.unwrap_or_default();
            }
        }
        for row in OPTIONAL {
            code = code | take_flag(&[row]).unwrap_or_default();
        }
        for set in 0..Fvf::MAX_SETS {
            let floats = (1..=4).find(|&n| take_flag(&sized(TEXCOORD, set)[n - 1..n]).is_some());
            let Some(floats) = floats else { break };
            code = Fvf(code.0 + Fvf::tex(1).0) | Fvf::texcoord_size(floats as u32, set)?;
        }

        let unplaced = self.elements().len() - rest.len();
        let mut size = 0;
        for (position, element) in self.elements().iter().enumerate() {
            let reason = if let Err(reason) = VertexElement9::of(element) {
                reason
            } else if element.slot != 0 {
                format!("it is in slot {}, and not 0", element.slot)
            } else if element.method != 0 {
                "its method is not DEFAULT".to_owned()
            } else if position == unplaced {
                format!("{} does not fit there. {ORDER}", element.format_text())
            } else if element.offset as usize != size {
                format!("its offset is {}, and would be {size}", element.offset)
            } else if position + 1 == unplaced
                && rest.is_empty()
                && element.end() != self.stride(0) as u64
            {
                let (end, stride) = (element.end(), self.stride(0));
                format!("it ends the vertex at byte {end}, and the stride is {stride}")
            } else {
                size += element.size();
                continue;
            };
            return Err(element.inexpressible(TARGET, reason));
        }
        Ok(code)
    }
}

const ORDER: &str = "The order is a FLOAT3 or FLOAT4 position, FLOAT blend weights, UBYTE4 or \
    D3DCOLOR blend indices, a FLOAT3 normal, a FLOAT1 point size, D3DCOLOR colours 0 and 1, and \
    FLOAT texture coordinates 0 to 7";

//! A tiling as a table of mips, tiles and the tail.

use std::fmt;
use std::ops::Range;

use super::error::by;
use super::{Basis, Tiling};

impl fmt::Display for Tiling {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_heading(f)?;
        if !self.resource.is_buffer() {
            self.write_rows(f)?;
        }
        if self.resource.array_size > 1 {
            let step = self.standard_start(1);
            write!(
                f,
                "The table shows slice 0. Each later slice adds {step} to the indices"
            )?;
            if self.tails_last {
                write!(f, ", or {} in the tails, which come last", self.tail_size)?;
            }
            writeln!(f, ".")?;
        }
        let basis = match self.basis {
            Basis::Specified => "exact on every device",
            Basis::Estimated => "an estimate: a device may pack fewer mips, or need more tiles",
            Basis::Device => "from the device's description",
        };
        write!(f, "Total tiles: {} ({basis})", self.total_tiles())
    }
}

impl Tiling {
    fn write_heading(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let resource = self.resource;
        if resource.is_buffer() {
            let (bytes, tile) = (resource.width, self.shape.width_in_texels);
            return writeln!(
                f,
                "Buffer of {bytes} bytes, tier {}, tiles of {tile} bytes",
                self.tier
            );
        }
        write!(f, "{} {}", resource.format, by(&resource.mip_extent(0)))?;
        for (count, name) in [
            (resource.array_size, "slices"),
            (resource.samples, "samples"),
        ] {
            if count > 1 {
                write!(f, ", {count} {name}")?;
            }
        }
        writeln!(
            f,
            ", tier {}, tiles of {} texels",
            self.tier,
            by(&self.shape.extent())
        )
    }

    fn write_rows(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut row = |mip: &str, texels: &str, tiles: &str, indices: &str| {
            writeln!(
                f,
                "{}",
                format!("{mip:>4}  {texels:<14}  {tiles:<11}  {indices}").trim_end()
            )
        };
        let span = |tiles: Range<u32>| match tiles.end - tiles.start {
            1 => tiles.start.to_string(),
            _ => format!("{}-{}", tiles.start, tiles.end - 1),
        };
        row("mip", "texels", "tiles", "indices")?;
        for mip in 0..self.resource.mip_levels {
            let (name, texels) = (mip.to_string(), by(&self.resource.mip_extent(mip)));
            if mip < self.standard_mips {
                let tiles = self.mip_starts[mip as usize]..self.mip_starts[mip as usize + 1];
                row(&name, &texels, &by(&self.mip_size(mip)), &span(tiles))?;
            } else {
                row(&name, &texels, "packed", "")?;
            }
        }
        if self.tail_size > 0 {
            let (start, size) = (self.tail_start(0), self.tail_size);
            row("tail", "", &size.to_string(), &span(start..start + size))?;
        }
        Ok(())
    }
}

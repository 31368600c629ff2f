//! A device's own packed-mip description, in place of the estimate.

use super::{Basis, PackedMipDesc, Tiling, TilingError};

impl Tiling {
    /// The tiling with the description that a device's `GetResourceTiling` gave, which is checked
    /// against the resource, as is the device's count of all tiles if there is one.
    ///
    /// Direct3D documents that each slice of an array has its standard tiles and then its tail.
    /// DXVK and vkd3d-proton put all tails last, and describe them together. The start tells the
    /// two apart unless every mip is packed; then only `total_tiles` can, and without it the
    /// documented order is assumed.
    pub fn with_device(
        &self,
        desc: PackedMipDesc,
        total_tiles: Option<u32>,
    ) -> Result<Self, TilingError> {
        self.adopt(desc, total_tiles)
            .map_err(|reason| TilingError::InconsistentDevice { desc, reason })
    }

    fn adopt(&self, desc: PackedMipDesc, total_tiles: Option<u32>) -> Result<Self, String> {
        let mut tiling = Self {
            basis: Basis::Device,
            standard_mips: self.device_standard_mips(desc)?,
            ..self.clone()
        };
        let count = desc.num_tiles_for_packed_mips;
        let start = desc.start_tile_index_in_overall_resource;
        let (slices, standard) = (self.resource.array_size, tiling.standard_size());
        if desc.num_packed_mips == 0 && (count, start) != (0, 0) {
            return Err("without packed mips, the tile count and the start must be 0".to_owned());
        }
        tiling.tails_last = desc.num_packed_mips > 0
            && slices > 1
            && start == slices * standard
            && (standard > 0 || total_tiles == Some(count));
        if desc.num_packed_mips > 0 && start != standard && !tiling.tails_last {
            return Err(format!(
                "the tail must start at {standard}, after the standard tiles"
            ));
        }
        let tails = if tiling.tails_last { slices } else { 1 };
        if !count.is_multiple_of(tails) {
            return Err(format!(
                "{slices} slices cannot have equal tails in {count} tiles"
            ));
        }
        tiling.tail_size = count / tails;
        let smallest = tiling.smallest_tail();
        if tiling.tail_size < smallest {
            return Err(format!(
                "the packed mips of a slice need a tile count of at least {smallest}"
            ));
        }
        let total = u64::from(slices) * (u64::from(standard) + u64::from(tiling.tail_size));
        match (u32::try_from(total), total_tiles) {
            (Err(_), _) => Err(format!(
                "it makes {total} tiles, too many to number in 32 bits"
            )),
            (Ok(total), Some(given)) if given != total => Err(format!(
                "it makes {total} tiles in all, but the device's total is {given}"
            )),
            _ => Ok(tiling),
        }
    }

    fn device_standard_mips(&self, desc: PackedMipDesc) -> Result<u32, String> {
        let standard = u32::from(desc.num_standard_mips);
        let packed = u32::from(desc.num_packed_mips);
        let (mip_levels, guaranteed) = (self.resource.mip_levels, self.guaranteed_mips());
        if self.resource.is_buffer() {
            // Drivers may or may not count a buffer's one subresource as a mip.
            return match (standard, packed) {
                (0 | 1, 0) => Ok(1),
                _ => Err("a buffer has one subresource and no packed mips".to_owned()),
            };
        }
        if standard + packed != mip_levels {
            return Err(format!(
                "standard and packed mips must add up to {mip_levels}"
            ));
        }
        if standard < guaranteed {
            let tier = self.tier;
            return Err(format!(
                "tier {tier} guarantees that standard mips number at least {guaranteed}"
            ));
        }
        Ok(standard)
    }
}

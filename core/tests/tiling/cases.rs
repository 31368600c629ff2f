//! Every row of the corpus's `tiling.json`.

use dxpack_core::format::Format;
use dxpack_core::tiling::*;
use serde_json::{Value, json};

use crate::{corpus, desc, oracle, refused};

fn each_row(name: &str, check: impl Fn(&Value)) {
    let Some(path) = corpus::find("cases/tiling.json") else {
        return;
    };
    let cases: Value = serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap();
    let rows = cases[name].as_array().unwrap();
    assert!(!rows.is_empty());
    rows.iter().for_each(check);
}

fn number(value: &Value) -> u32 {
    value.as_u64().unwrap().try_into().unwrap()
}

fn triple(value: &Value) -> [u32; 3] {
    [0, 1, 2].map(|axis| number(&value[axis]))
}

fn dimension(row: &Value) -> Dimension {
    match row["dimension"].as_str().unwrap() {
        "buffer" => Dimension::Buffer,
        "1d" => Dimension::Texture1D,
        "2d" => Dimension::Texture2D,
        _ => Dimension::Texture3D,
    }
}

fn resource(row: &Value) -> Resource {
    let desc = &row["desc"];
    Resource {
        dimension: dimension(desc),
        format: Format::named(desc["format"].as_str().unwrap()),
        width: desc["width"].as_u64().unwrap(),
        height: number(&desc["height"]),
        depth: number(&desc["depth"]),
        array_size: number(&desc["array_size"]),
        mip_levels: number(&desc["mip_levels"]),
        samples: number(&desc["samples"]),
    }
}

fn shape(shape: TileShape) -> Value {
    json!([
        shape.width_in_texels,
        shape.height_in_texels,
        shape.depth_in_texels
    ])
}

fn summary(tiling: &Tiling) -> Value {
    let packed = tiling.packed_mip_desc();
    let subresources = tiling.subresources().map(|entry| {
        let [width, height, depth] = entry.size();
        [
            width,
            height,
            depth,
            entry.start_tile_index_in_overall_resource,
        ]
    });
    json!({
        "standard_mips": packed.num_standard_mips,
        "packed_mips": packed.num_packed_mips,
        "packed_tiles": packed.num_tiles_for_packed_mips,
        "packed_start": packed.start_tile_index_in_overall_resource,
        "total_tiles": tiling.total_tiles(),
        "subresources": subresources.collect::<Vec<_>>(),
    })
}

#[test]
fn tile_shapes() {
    each_row("tile_shapes", |row| {
        let format = Format::named(row["format"].as_str().unwrap());
        let found = tile_shape(format, dimension(row), number(&row["samples"])).unwrap();
        assert_eq!(shape(found), row["tile_shape"], "{row}");
    });
}

#[test]
fn resources() {
    each_row("resources", |row| {
        let tiling = Tiling::new(resource(row), number(&row["tier"])).unwrap();
        assert_eq!(shape(tiling.tile_shape()), row["tile_shape"], "{row}");
        assert_eq!(row["subresource_count"], tiling.subresource_count());
        assert_eq!(summary(&tiling), row["recommended"]);
        assert_eq!(tiling.is_exact(), row["recommended"]["packed_mips"] == 0);
        assert!(tiling.total_tiles() >= number(&row["total_tiles_min"]));
        if let Some(other) = row.get("tails_last") {
            let [standard, packed, tiles, start] = [
                "standard_mips",
                "packed_mips",
                "packed_tiles",
                "packed_start",
            ]
            .map(|key| number(&other[key]));
            let device = tiling.with_device(desc(standard as u8, packed as u8, tiles, start), None);
            assert_eq!(&summary(&device.unwrap()), other);
        }
    });
}

#[test]
fn invalid() {
    each_row("invalid", |row| {
        let words = match row["reason"].as_str().unwrap() {
            "3D below tier 3" => "need tier 3",
            "video format" => "video and palette",
            "pair-packed format" => "4:2:2",
            "2 samples" | "8 samples" => "1 or 4 samples",
            "multisampled 128-bit" => "128-bit",
            "array with a level that is no tile multiple" => "a whole number of tiles",
            "array with a level below one tile" | "cube with full chain below tier 4" => {
                "at least one tile"
            }
            same => same,
        };
        refused(Tiling::new(resource(row), number(&row["tier"])), words);
    });
}

#[test]
fn copy_regions() {
    each_row("copy_regions", |row| {
        let tiling = Tiling::new(resource(row), 2).unwrap();
        let region = TileRegion {
            start: TileCoordinate::new(triple(&row["start"]), number(&row["start"][3])),
            num_tiles: number(&row["num_tiles"]),
            box_size: row["box"].is_array().then(|| triple(&row["box"])),
        };
        let tiles = tiling.region_tiles(region).unwrap();
        let tiles: Vec<_> = tiles
            .map(|tile| [tile.x, tile.y, tile.z, tile.subresource])
            .collect();
        assert_eq!(json!(tiles), row["tiles"]);
    });
}

#[test]
fn copy_offsets() {
    each_row("copy_offsets", |row| {
        let resource = resource(row);
        let tiling = Tiling::new(resource, 4).unwrap();
        let (size, block) = (
            tiling.image_size(0).unwrap(),
            resource.format.block().unwrap(),
        );
        let [x, y, z] = triple(&row["texel"]);
        let in_row = (x / block.width * resource.samples + number(&row["sample"])) * block.bytes;
        let at = (z * size.rows + y / block.height) * size.row_bytes as u32 + in_row;
        assert_eq!(
            row["offset"],
            oracle::cut_position(&tiling, TileLayout::Linear, at as usize)
        );
    });
}

#[test]
fn swizzle() {
    each_row("swizzle", |row| {
        let (dimension, bytes) = (dimension(row), number(&row["element_bytes"]));
        assert_eq!(row["pattern"], oracle::pattern(dimension, bytes as usize));
        let format = Format::all()
            .find(|format| format.size() == bytes as usize)
            .unwrap();
        let [width, height, depth] = triple(&shape(tile_shape(format, dimension, 1).unwrap()));
        let one_tile = Resource {
            dimension,
            ..Resource::texture_3d(format, width, height, depth)
        };
        let tiling = Tiling::new(one_tile, 3).unwrap();
        for sample in row["samples"].as_array().unwrap() {
            let [x, y, z] = triple(sample);
            let at = ((z * height + y) * width + x) * bytes;
            assert_eq!(
                sample[3],
                oracle::cut_position(&tiling, TileLayout::StandardSwizzle, at as usize)
            );
        }
    });
}

#[test]
fn footprints() {
    each_row("footprints", |row| {
        let resource = resource(row);
        let base_offset = row["base_offset"].as_u64().unwrap();
        let found = resource.footprints(
            number(&row["first"]),
            Some(number(&row["count"])),
            base_offset,
        );
        let found = found.unwrap();
        let layouts = found.layouts.iter().map(|it| {
            json!([
                it.offset,
                it.width,
                it.height,
                it.depth,
                it.row_pitch,
                it.num_rows,
                it.row_bytes
            ])
        });
        assert_eq!(layouts.collect::<Value>(), row["layouts"], "{row}");
        assert_eq!(row["total_bytes"], found.total_bytes);
    });
}

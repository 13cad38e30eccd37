//! `ReadOptions`.

use std::collections::BTreeMap;

use js_sys::Reflect;
use mazewalk_formats::{ReadOptions, Tile};

use super::options::Options;
use super::value::{Argument, setting, show};
use crate::error::Result;
use crate::js;

pub(crate) const READ_OPTIONS: &[&str] = &["numbers", "tiles"];

pub(crate) fn read_options(options: &Options) -> Result<ReadOptions> {
    Ok(ReadOptions {
        numbers: options.keyword("numbers")?,
        tiles: options.get("tiles").map(|tiles| read_tiles(&tiles)).transpose()?,
        ..ReadOptions::default()
    })
}

fn read_tiles(tiles: &Argument<&'static str>) -> Result<BTreeMap<String, Tile>> {
    tiles.expect_record(r#"an object such as { 0: 1, 7: "wall" }"#)?;
    let mut legend = BTreeMap::new();
    for symbol in js::keys(tiles.value)? {
        let meaning = Reflect::get(tiles.value, &symbol)?;
        let tile = match meaning.as_string().as_deref() {
            Some("wall") => Tile::Wall,
            Some("start") => Tile::Start,
            Some("goal") => Tile::Goal,
            _ if meaning.is_undefined() => continue,
            _ => {
                let expected = r#"a cost from 1 to 65535, "wall", "start" or "goal""#;
                let name = format!("tiles[{}]", show(&symbol)?);
                Tile::Cost(setting(&meaning, name).integer(expected, 1.0..=u16::MAX.into())? as u16)
            }
        };
        legend.insert(symbol.as_string().unwrap_or_default(), tile);
    }
    Ok(legend)
}

//! Maps from the Tiled editor, as JSON or as TMX, whose layers are in its CSV format.
//!
//! A cell is the id of its topmost tile, with collision layers on top, or 0 where it has none.

use std::borrow::Cow;
use std::collections::BTreeSet;

use mazewalk_base::keyword::excerpt;
use quick_xml::events::{BytesStart, Event};
use serde::Deserialize;
use serde_json::value::RawValue;

use crate::read::note::Note;
use crate::read::problem::Problem;
use crate::read::table::Table;
use crate::read::text::source::Source;
use crate::read::text::vocabulary::{self, FLOOR};
use crate::read::text::words::Words;
use crate::{Cell, Grid, Result, Tile, memory};

/// The four bits above these say how a tile is flipped.
const ID_BITS: u32 = 0x0fff_ffff;

/// The id of a flipped tile. A CSV export writes it as a signed number, and a map as an unsigned one.
pub fn unflipped(spelling: &str) -> Option<u32> {
    let number = spelling.parse::<i32>().map(i32::cast_unsigned).or(spelling.parse()).ok()?;
    (number.cast_signed().unsigned_abs() > ID_BITS).then_some(number & ID_BITS)
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Map<'a> {
    width: usize,
    height: usize,
    tilewidth: f64,
    tileheight: f64,
    #[serde(borrow)]
    layers: Vec<Layer<'a>>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Layer<'a> {
    #[serde(rename = "type")]
    kind: String,
    name: String,
    visible: Option<bool>,
    #[serde(borrow, deserialize_with = "raw_text")]
    data: &'a str,
    objects: Vec<Object>,
    /// A group's.
    layers: Vec<Layer<'a>>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Object {
    name: String,
    #[serde(rename = "type")]
    kind: String,
    x: f64,
    y: f64,
    height: f64,
    /// An object with a tile is placed by its bottom edge.
    gid: Option<u32>,
}

fn raw_text<'de, D: serde::Deserializer<'de>>(json: D) -> std::result::Result<&'de str, D::Error> {
    <&RawValue>::deserialize(json).map(|raw| raw.get().trim_matches(['[', ']']))
}

impl<'a> Layer<'a> {
    fn flatten<'l>(&'l self, all: &mut Vec<&'l Self>) {
        all.push(self);
        self.layers.iter().for_each(|layer| layer.flatten(all));
    }

    fn is_collision(&self) -> bool {
        let name = self.name.to_ascii_lowercase();
        ["colli", "wall", "obstacle", "block", "solid"].iter().any(|word| name.contains(word))
    }
}

fn parse(text: &str) -> Option<Map<'_>> {
    if text.contains("\"tilelayer\"") {
        parse_json(&text[text.find('{')?..])
    } else {
        parse_tmx(&text[text.find("<map ")?..])
    }
}

/// A map, or one of its layers alone.
fn parse_json(text: &str) -> Option<Map<'_>> {
    let mut map: Map = serde_json::Deserializer::from_str(text).into_iter().next()?.ok()?;
    if map.layers.is_empty() {
        map.layers.push(serde_json::Deserializer::from_str(text).into_iter().next()?.ok()?);
    }
    Some(map)
}

fn parse_tmx(text: &str) -> Option<Map<'_>> {
    fn attribute<T: std::str::FromStr>(tag: &BytesStart, name: &str) -> Option<T> {
        let value: Cow<_> = tag.try_get_attribute(name).ok()??.value;
        value.parse().ok()
    }
    let (mut reader, mut map) = (quick_xml::Reader::from_str(text), Map::default());
    loop {
        let tag = match reader.read_event().ok()? {
            Event::Start(tag) | Event::Empty(tag) => tag,
            Event::Eof => return Some(map),
            _ => continue,
        };
        let number = |name| attribute::<f64>(&tag, name).unwrap_or(0.0);
        let name = attribute(&tag, "name").unwrap_or_default();
        match tag.name().as_ref() {
            "map" => {
                (map.width, map.height) = (attribute(&tag, "width")?, attribute(&tag, "height")?);
                (map.tilewidth, map.tileheight) = (number("tilewidth"), number("tileheight"));
            }
            "layer" => {
                let visible = attribute(&tag, "visible").map(|flag: u8| flag != 0);
                map.layers.push(Layer { kind: "tilelayer".into(), name, visible, ..Layer::default() });
            }
            "data" => {
                let rest = text.get(reader.buffer_position() as usize..)?;
                map.layers.last_mut()?.data = rest.split('<').next()?;
            }
            "object" if let Some(layer) = map.layers.last_mut() => {
                let (kind, gid) = (attribute(&tag, "type").unwrap_or_default(), attribute(&tag, "gid"));
                layer.objects.push(Object {
                    name,
                    kind,
                    x: number("x"),
                    y: number("y"),
                    height: number("height"),
                    gid,
                });
            }
            _ => {}
        }
    }
}

/// An object that is named as a start or a goal marks its cell.
pub fn read(source: &mut Source) -> Result<Option<Table>> {
    let Some(map) = parse(source.text) else { return Ok(None) };
    let mut all = Vec::new();
    map.layers.iter().for_each(|layer| layer.flatten(&mut all));
    let mut layers: Vec<&Layer> = all.iter().copied().filter(|layer| layer.kind == "tilelayer").collect();
    if layers.iter().any(|layer| layer.visible != Some(false)) {
        layers.retain(|layer| layer.visible != Some(false) || layer.is_collision());
    }
    if layers.is_empty() {
        return Ok(None);
    }
    layers.sort_by_key(|layer| layer.is_collision());
    let has_collisions = layers.iter().any(|layer| layer.is_collision());

    let (rows, cols) = (map.height, map.width);
    Grid::check_size(rows as u64, cols as u64)?;
    let mut ids = memory::filled(rows * cols, 0)?;
    let (mut wall_ids, mut wall_layers) = (BTreeSet::new(), Vec::new());
    for layer in layers {
        let own = read_ids(source, layer, rows, cols)?;
        // A layer that covers the whole map is its ground.
        if own.contains(&0) && (layer.is_collision() || !has_collisions) {
            wall_ids.extend(own.iter().filter(|&&id| id != 0).map(u32::to_string));
            wall_layers.push(excerpt(&layer.name));
        }
        ids.iter_mut().zip(own).filter(|(_, own)| *own != 0).for_each(|(id, own)| *id = own);
    }
    let mut table = Table::new(rows, cols)?;
    ids.iter().try_for_each(|id| table.push(&id.to_string(), 0))?;
    if source.tiles.is_none() && source.numbers.is_none() {
        if wall_layers.is_empty() {
            source.note(Note::TiledIdsAsNumbers);
        } else {
            for symbol in table.written() {
                symbol.preset = Some(if wall_ids.contains(&symbol.spelling) { Tile::Wall } else { FLOOR });
            }
            source.note(Note::TiledWalls { layers: wall_layers });
        }
    }
    source.set_extent(source.text, source.text);
    let marker = |object: &Object| {
        let tile =
            vocabulary::of_name(&object.name.replace(' ', "_")).or(vocabulary::of_name(&object.kind))?;
        let top = object.y - if object.gid.is_some() { object.height } else { 0.0 };
        let (row, col) = (top / map.tileheight, object.x / map.tilewidth);
        (row >= 0.0 && col >= 0.0).then_some((tile, Cell::new(row as u32, col as u32)))
    };
    source.own_ends.0 = all.iter().flat_map(|layer| &layer.objects).filter_map(marker).collect();
    Ok(Some(table))
}

fn read_ids(source: &Source, layer: &Layer, rows: usize, cols: usize) -> Result<Vec<u32>> {
    let mut ids = Vec::new();
    for word in Words(layer.data) {
        let id: u32 = word.parse().map_err(|_| source.fault(word, Problem::TiledEncoding))?;
        memory::push(&mut ids, id & ID_BITS)?;
    }
    match ids.len() {
        0 => Err(Problem::TiledEncoding.into()),
        count if count != rows * cols => {
            Err(source.fault(layer.data, Problem::WrongCellCount { rows, cols, count }))
        }
        _ => Ok(ids),
    }
}

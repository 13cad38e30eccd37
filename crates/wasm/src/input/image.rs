use js_sys::{Uint8Array, Uint8ClampedArray};
use mazewalk_base::memory;
use mazewalk_formats::Reading;
use wasm_bindgen::prelude::*;

use super::grid::check_size;
use super::value::{content, fields, property};
use crate::error::Result;
use crate::js;

/// An `ImageData`, or anything of its shape.
pub(crate) fn read_image(image: &JsValue) -> Result<Reading> {
    if !image.is_object() {
        return Err(content(image, "The image").refusal("an ImageData or { width, height, data }"));
    }
    let side = |name| {
        content(&property(image, name)?, format_args!("The image's {name}"))
            .integer("a positive integer", 0.0..=f64::MAX)
    };
    let (width, height) = (side("width")?, side("height")?);
    let (height, width) = check_size(height, width)?;
    let rgba = read_bytes(&property(image, "data")?, 4 * width * height)?;
    Ok(Reading::of_image(width, height, &rgba)?)
}

fn read_bytes(data: &JsValue, count: usize) -> Result<Vec<u8>> {
    let length = content(data, "The image's data").list_length("an array of RGBA bytes")?;
    if length != count as f64 {
        let expected = format_args!("4 × width × height, {count}");
        return Err(content(&length.into(), "data.length").refusal(expected));
    }
    let mut bytes = memory::filled(count, 0)?;
    if data.is_instance_of::<Uint8Array>() || data.is_instance_of::<Uint8ClampedArray>() {
        data.unchecked_ref::<Uint8Array>().copy_to(&mut bytes);
        return Ok(bytes);
    }
    let checked = Uint8Array::new_with_length(count as u32);
    let at = js::copy_numbers(data, &checked, 0, count, u8::MAX.into(), false)?;
    if at < count {
        return Err(content(&fields(data).at(at)?, format_args!("data[{at}]")).refusal("from 0 to 255"));
    }
    checked.copy_to(&mut bytes);
    Ok(bytes)
}

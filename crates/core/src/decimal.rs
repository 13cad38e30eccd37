/// Reads an unsigned number such as `2`, `.5` or `1.5e3`, correctly rounded up to 15 digits.
///
/// `str::parse` would do, but its tables add 12 KB to every download of the wasm.
pub(crate) fn parse(text: &str) -> Option<f64> {
    let (digits, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    let mut digits = whole.chars().chain(fraction.chars()).map(|digit| digit.to_digit(10).map(f64::from));
    let first = digits.next()??;
    let number = digits.try_fold(first, |number, digit| Some(10.0 * number + digit?))?;
    let exponent = i32::from(exponent.parse::<i16>().ok()?) - i32::try_from(fraction.len()).ok()?;
    let scale = (0..exponent.unsigned_abs().min(400)).fold(1.0, |scale, _| scale * 10.0);
    Some(if exponent < 0 { number / scale } else { number * scale }).filter(|number| number.is_finite())
}

#[cfg(test)]
mod tests {
    #[test]
    fn agrees_with_the_standard_library() {
        let numbers =
            ["0", "1", "1.1", ".5", "2.", "0.3", "999999.999", "1.5e3", "25E-2", "1.41421356237309"];
        for text in numbers.into_iter().chain(["", ".", "e3", "1e", "1.2.3", "1,5", "fast"]) {
            assert_eq!(super::parse(text), text.parse().ok(), "{text}");
        }
    }
}

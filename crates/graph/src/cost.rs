//! Costs in fixed point, so that a sum does not depend on its order and 0.1 + 0.2 ties with 0.3.

use std::fmt;
use std::iter::Sum;
use std::ops::{Add, Sub};
use std::str::FromStr;

use mazewalk_base::{Error, Result};

use crate::Problem;

const PLACES: usize = 12;
const UNITS_IN_ONE: u128 = 10u128.pow(PLACES as u32);
const MILLION: u64 = 1_000_000;
/// A double tells apart all decimals of up to 15 digits.
const FIFTEEN_DIGITS: u64 = 10u64.pow(15);

/// An edge's cost, an estimate, or a sum of them: a decimal of twelve places, to which longer ones are rounded.
///
/// One that is given is at most [`Cost::LIMIT`], so 340 million of them add without overflow.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cost(u128);

impl Cost {
    pub const ZERO: Self = Self(0);
    pub const ONE: Self = Self(UNITS_IN_ONE);
    /// The most that one edge may cost, and the highest estimate: 10¹⁸.
    pub const LIMIT: Self = Self(10u128.pow(18) * UNITS_IN_ONE);
    /// More than any sum.
    pub const MAX: Self = Self(u128::MAX);

    /// The decimal that `value` is printed as, not its binary expansion.
    pub fn new(value: f64) -> Result<Self> {
        if !value.is_finite() || value < 0.0 {
            return Err(Problem::BadEdgeCost { value: value.to_string() }.into());
        }
        let millionths = (value * MILLION as f64).round() as u64;
        if millionths < FIFTEEN_DIGITS && millionths as f64 / MILLION as f64 == value {
            return Ok(Self(u128::from(millionths) * u128::from(MILLION)));
        }
        Self::from_digits(&value.to_string())
            .ok_or_else(|| Problem::EdgeCostTooHigh { value: format!("{value:e}") }.into())
    }

    /// The nearest double.
    pub fn to_f64(self) -> f64 {
        let millionths = self.0 / u128::from(MILLION);
        if millionths < u128::from(FIFTEEN_DIGITS) && millionths * u128::from(MILLION) == self.0 {
            return millionths as u64 as f64 / MILLION as f64;
        }
        self.to_string().parse().unwrap_or(f64::INFINITY)
    }

    /// The number of 10⁻¹² in it.
    pub const fn units(self) -> u128 {
        self.0
    }

    pub const fn from_units(units: u128) -> Self {
        Self(units)
    }

    /// Reads digits with at most one point among them. `None` for any other text, and past the limit.
    fn from_digits(text: &str) -> Option<Self> {
        let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
        let is_digits = |part: &str| part.bytes().all(|byte| byte.is_ascii_digit());
        if whole.is_empty() || !is_digits(whole) || !is_digits(fraction) {
            return None;
        }
        let (kept, dropped) = fraction.split_at(fraction.len().min(PLACES));
        let kept = kept.parse().unwrap_or(0u128) * 10u128.pow((PLACES - kept.len()) as u32);
        let rounding = u128::from(dropped >= "5");
        let units = u128::from(whole.parse::<u64>().ok()?) * UNITS_IN_ONE + kept + rounding;
        Some(Self(units)).filter(|&cost| cost <= Self::LIMIT)
    }
}

impl From<u32> for Cost {
    fn from(whole: u32) -> Self {
        Self(u128::from(whole) * UNITS_IN_ONE)
    }
}

/// Plain decimals are read digit for digit, so that every cost reads back as it is written.
impl FromStr for Cost {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match (Self::from_digits(text), text.parse()) {
            (Some(cost), _) => Ok(cost),
            (None, Ok(value)) => Self::new(value),
            (None, Err(_)) => Err(Problem::BadEdgeCost { value: Problem::excerpt(text) }.into()),
        }
    }
}

impl fmt::Display for Cost {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}", self.0 / UNITS_IN_ONE)?;
        match (self.0 % UNITS_IN_ONE) as u64 {
            0 => Ok(()),
            fraction => write!(out, ".{}", format!("{fraction:0PLACES$}").trim_end_matches('0')),
        }
    }
}

impl fmt::Debug for Cost {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}

/// Stops at [`Cost::MAX`], which may therefore stand for "no route".
impl Add for Cost {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

/// Stops at zero.
impl Sub for Cost {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl Sum for Cost {
    fn sum<I: Iterator<Item = Self>>(costs: I) -> Self {
        costs.fold(Self::ZERO, Add::add)
    }
}

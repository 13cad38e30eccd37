//! What the picture reader can refuse, and what it can assume.

use mazewalk_base::ErrorCode;
use serde::Serialize;

use crate::Error;

#[derive(Clone, Debug, PartialEq, thiserror::Error, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum PictureProblem {
    #[error("A {width}×{height} picture is past the limit of 16,777,216 pixels.")]
    TooManyPixels { width: usize, height: usize },
    #[error("A {width}×{height} picture needs four bytes a pixel, not {bytes} in all.")]
    WrongPixelBytes { width: usize, height: usize, bytes: usize },
    #[error(
        "The picture shows no regular lattice of cells. Use a straight, square-celled maze in two colours, not a \
         photograph."
    )]
    NoLattice,
}

impl From<PictureProblem> for Error {
    fn from(problem: PictureProblem) -> Self {
        let code = match problem {
            PictureProblem::TooManyPixels { .. } => ErrorCode::TooLarge,
            PictureProblem::WrongPixelBytes { .. } | PictureProblem::NoLattice => ErrorCode::InvalidGrid,
        };
        Self::of(code, problem)
    }
}

#[derive(Clone, Debug, PartialEq, thiserror::Error, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum PictureNote {
    #[error("Cropped the margin.")]
    CroppedMargin,
    #[error("Skipped a caption or other marks beside the maze.")]
    SkippedCaption,
    #[error("Read the light colour as the walls.")]
    LightWalls,
    #[error("Read each block of about {pixels} pixels as a cell.")]
    BlocksAsCells { pixels: usize },
    #[error("Found no lattice, so read each pixel as a cell, and all outside the outer wall as wall.")]
    PixelsAsCells,
    #[error("Took the gaps in the outer wall for the ends that no colour marks.")]
    GapsAsEnds,
    #[error("Skipped letters or marks inside the cells.")]
    SkippedMarksInCells,
    #[error("Green marks several cells, so they are floor and none is the start.")]
    ScatteredGreen,
    #[error("Read the red line as a drawn route, which is floor and no goal.")]
    RedRoute,
    #[error("Read colours other than the walls', green and red as floor.")]
    OtherColors,
}

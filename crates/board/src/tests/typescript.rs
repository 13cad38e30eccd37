//! Writes the TypeScript types of what Rust hands to the widget. `tsc` then checks the widget against them.

use ts_rs::{Config, ExportError, TS};

#[test]
fn every_type_can_be_written() -> Result<(), ExportError> {
    let config = Config::from_env();
    crate::bindings::reading::PictureReading::export_all(&config)?;
    crate::state::graph::change::Change::export_all(&config)?;
    crate::state::graph::change::Part::export_all(&config)?;
    crate::state::import::Corrections::export_all(&config)?;
    crate::state::import::ImportNote::export_all(&config)?;
    crate::state::import::Preview::export_all(&config)?;
    crate::state::import_graph::GraphCorrections::export_all(&config)?;
    crate::state::import_graph::GraphPreview::export_all(&config)?;
    crate::state::import_graph::TextKind::export_all(&config)?;
    mazewalk_base::keyword::UnknownKeyword::export_all(&config)?;
    mazewalk_formats::Doubt::export_all(&config)?;
    mazewalk_formats::LegendEntry::export_all(&config)?;
    mazewalk_formats::Note::export_all(&config)?;
    mazewalk_formats::ReadProblem::export_all(&config)?;
    mazewalk_formats::PictureNote::export_all(&config)?;
    mazewalk_formats::PictureProblem::export_all(&config)?;
    mazewalk_formats::scene::Problem::export_all(&config)?;
    mazewalk_formats::graph::Note::export_all(&config)?;
    mazewalk_formats::graph::Problem::export_all(&config)?;
    mazewalk_graph::Problem::export_all(&config)?;
    mazewalk_graph::search::Problem::export_all(&config)?;
    mazewalk_grid::Problem::export_all(&config)?;
    mazewalk_grid::SearchProblem::export_all(&config)?;
    mazewalk_teach::Cause::export_all(&config)?;
    mazewalk_teach::GraphKind::export_all(&config)?;
    mazewalk_teach::Problem::export_all(&config)?;
    mazewalk_teach::testing::BatchProblem::export_all(&config)?;
    mazewalk_teach::testing::Report::export_all(&config)?;
    mazewalk_grid::Diagonal::export_all(&config)?;
    mazewalk_grid::Generator::export_all(&config)?;
    mazewalk_grid::MoveCost::export_all(&config)?;
    mazewalk_grid::TieBreak::export_all(&config)?;
    crate::view::CellView::export_all(&config)?;
    crate::view::CodeLine::export_all(&config)?;
    crate::view::FrontierRows::export_all(&config)?;
    crate::view::TableRow::export_all(&config)?;
    crate::view::TreeView::export_all(&config)?;
    crate::view::View::export_all(&config)?;
    Ok(())
}

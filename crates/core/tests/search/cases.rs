//! The textbook programs, and faults that other pathfinders have had.

use mazewalk_formats::scene::Scene;
use mazewalk_grid::{Cell, Query, Result, Solver};
use serde_json::{Value, json};

fn items(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

/// A value as a scene spells it.
fn spelled(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Array(parts) => parts.iter().map(spelled).collect::<Vec<_>>().join(" "),
        other => other.to_string(),
    }
}

fn cells(cells: &[Cell]) -> Value {
    cells.iter().map(|cell| json!([cell.row, cell.col])).collect()
}

/// The case goes in as a scene, so that its keys and words too are read by the crate.
fn answer(case: &Value) -> Result<Value> {
    let mut options = case["options"].as_object().unwrap().clone();
    options.entry("algorithm").or_insert("auto".into());
    options.extend(["start", "mode"].map(|key| (key.into(), case[key].clone())));
    let record_order = options.remove("recordOrder").is_some();
    let keys = options.iter().map(|(key, value)| format!("{key}: {}", spelled(value)));
    let scene =
        Scene::read(&keys.chain(items(&case["grid"]).iter().map(spelled)).collect::<Vec<_>>().join("\n"))?;

    let query = Query { record_order, ..scene.queries().remove(0) };
    let solution = Solver::default().solve(scene.maze().unwrap(), &query)?;
    Ok(json!({
        "costs": solution.paths.iter().map(|path| (path.cost * 1e6).round() / 1e6).collect::<Value>(),
        "cells": solution.paths.iter().map(|path| cells(&path.cells)).collect::<Value>(),
        "order": solution.order.as_deref().map(cells),
        "count": Solver::default().count(scene.maze().unwrap(), &query)?.to_string(),
        "optimal": solution.optimal,
    }))
}

#[test]
fn every_case_gets_its_answer() {
    let cases: Value = serde_json::from_str(include_str!("../../../../tests/fixtures/cases.json")).unwrap();
    for case in items(&cases) {
        let answer = answer(case).unwrap_or_else(|error| json!({ "error": error.code().name() }));
        for (key, expected) in case["expect"].as_object().unwrap() {
            let expected = match key.as_str() {
                "costs" => items(expected).iter().map(Value::as_f64).collect(),
                _ => expected.clone(),
            };
            assert_eq!(answer[key], expected, "{key} of {}: {answer}", case["name"]);
        }
    }
}

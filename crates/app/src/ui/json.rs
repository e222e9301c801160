//! The parts of a view whose JSON says more than their fields do. What a native frontend works out by calling a
//! method, such as the action of a cell or a row, is spelt out here, with the name that it is spoken by.

use gridwise_core::{Cell, Grid};
use serde::{Serialize, Serializer};
use serde_json::{Value, json};

use super::{Action, Keycap, List, Picture, PieceBoard, Row, Shape, Tile, spoken};
use crate::session::Travel;

impl Serialize for PieceBoard {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let spot = |cell| {
            let spot = self.at(cell);
            json!({
                "cell": cell, "name": spoken::spot(self, cell), "action": Action::touch(cell),
                "stone": spot.stone, "number": spot.number, "is_star_point": self.is_star_point(cell),
            })
        };
        let Self { look, spots, has_axes, shapes, cursor, to_place } = self;
        let board = json!({
            "look": look, "rows": rows(spots, spot), "has_axes": has_axes,
            "shapes": shapes, "cursor": cursor, "to_place": to_place,
        });
        board.serialize(serializer)
    }
}

/// As a board of pieces, so that the same code draws both.
impl Serialize for Picture {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let spot = |cell| json!({ "cell": cell, "stone": self.stones[cell], "number": null });
        let shapes = Vec::from_iter(self.key_stone.map(Shape::last_move));
        json!({ "look": self.look, "rows": rows(&self.stones, spot), "has_axes": false, "shapes": shapes })
            .serialize(serializer)
    }
}

impl Serialize for Keycap {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { label, mark, action } = self;
        let (name, mark) = (spoken::letter(label, *mark), mark.map(|mark| mark.to_string()));
        json!({ "label": label, "name": name, "mark": mark, "action": action })
            .serialize(serializer)
    }
}

impl Serialize for List {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let row = |(index, row): (usize, &Row)| {
            let action = row.action.as_ref().and(self.action(index));
            json!({ "cells": row.cells, "action": action, "is_selected": self.is_marked(index) })
        };
        let rows = Vec::from_iter(self.rows.iter().enumerate().map(row));
        json!({ "columns": self.columns, "rows": rows, "is_menu": self.is_menu })
            .serialize(serializer)
    }
}

pub fn label<S: Serializer>(label: &str, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map([("label", label), ("name", spoken::label(label))])
}

/// The action of each step of a graph.
pub fn steps<S: Serializer>(last: &usize, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq((0..=*last).map(|step| Action::from(Travel::To(step))))
}

pub fn modules<S: Serializer>(grid: &Grid<bool>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq((0..grid.height()).map(|row| grid.row(row)))
}

pub fn own_tiles<S: Serializer>(tiles: &Grid<Tile>, serializer: S) -> Result<S::Ok, S::Error> {
    rows(tiles, |cell| tile(cell, tiles[cell], Some(Action::touch(cell)))).serialize(serializer)
}

pub fn coach_tiles<S: Serializer>(tiles: &Option<Grid<Tile>>, to: S) -> Result<S::Ok, S::Error> {
    tiles.as_ref().map(|tiles| rows(tiles, |cell| tile(cell, tiles[cell], None))).serialize(to)
}

fn tile(cell: Cell, tile: Tile, action: Option<Action>) -> Value {
    let (name, mark) = (spoken::tile(cell, tile), tile.mark.map(|mark| mark.to_string()));
    json!({ "cell": cell, "name": name, "letter": tile.letter, "mark": mark, "action": action })
}

fn rows<T>(grid: &Grid<T>, item: impl Fn(Cell) -> Value) -> Vec<Vec<Value>> {
    let row = |row| (0..grid.width()).map(|column| item(Cell::new(column, row))).collect();
    (0..grid.height()).map(row).collect()
}

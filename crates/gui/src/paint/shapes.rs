//! Smooth shapes. Each edge fades out over one pixel, which looks better and costs less than multisampling.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use gridwise_core::Grid;
use macroquad::prelude::{Color, Mesh, Rect, Vec2, Vertex, draw_mesh, draw_rectangle, vec2};

use super::{Paint, Painter};

/// A point of an outline, in pixels, and the direction that leads outwards from it.
type Edge = (Vec2, Vec2);

impl Painter<'_> {
    pub fn fill(&self, area: Rect, radius: f32, paint: impl Into<Paint>) {
        let paint = paint.into();
        self.fill_convex(&self.rounded(area, radius), (area.center() * self.scale, paint), paint);
    }

    /// A square for each true cell, top row first. They have hard edges on whole pixels, so that no seams show.
    pub fn bitmap(&self, area: Rect, cells: &Grid<bool>, paint: impl Into<Paint>) {
        if self.atlas.is_none() {
            return;
        }
        let (colour, count) =
            (paint.into().into(), vec2(cells.width().into(), cells.height().into()));
        let side = (area.size() * self.scale / count).min_element().floor().max(1.0);
        let corner = (area.center() * self.scale - side * count / 2.0).round();
        for (cell, _) in cells.iter().filter(|(_, is_set)| **is_set) {
            let at = corner + side * vec2(cell.column.into(), cell.row.into());
            draw_rectangle(at.x, at.y, side, side, colour);
        }
    }

    /// A line along the inside of the edge.
    pub fn outline(&self, area: Rect, radius: f32, width: f32, paint: impl Into<Paint>) {
        let (paint, width) = (paint.into(), (width * self.scale).round().max(1.0));
        self.draw_rings(&self.rounded(area, radius), &band(0.0, -width, paint), true);
    }

    pub fn disc(&self, centre: Vec2, radius: f32, paint: impl Into<Paint>) {
        let paint = paint.into();
        self.shaded_disc(centre, radius, (centre, paint), paint);
    }

    /// A disc whose colour runs from a highlight to its rim.
    pub fn shaded_disc(&self, centre: Vec2, radius: f32, highlight: (Vec2, Paint), rim: Paint) {
        let mut edges = arc(centre * self.scale, radius * self.scale, 0.0, TAU);
        edges.pop();
        self.fill_convex(&edges, (highlight.0 * self.scale, highlight.1), rim);
    }

    /// A share of a circle, clockwise from the top.
    pub fn ring(&self, centre: Vec2, radius: f32, width: f32, share: f32, paint: impl Into<Paint>) {
        let (paint, half) = (paint.into(), (width * self.scale).max(1.0) / 2.0);
        let edges = arc(centre * self.scale, radius * self.scale, -FRAC_PI_2, TAU * share);
        self.draw_rings(&edges, &band(half, -half, paint), false);
        if share < 1.0 {
            for end in [-FRAC_PI_2, TAU * share - FRAC_PI_2] {
                self.disc(centre + Vec2::from_angle(end) * radius, width / 2.0, paint);
            }
        }
    }

    /// With round ends.
    pub fn line(&self, from: Vec2, to: Vec2, width: f32, paint: impl Into<Paint>) {
        let (from, to, paint) = (from * self.scale, to * self.scale, paint.into());
        let (radius, heading) =
            ((width * self.scale).max(1.0) / 2.0, (to.y - from.y).atan2(to.x - from.x));
        let edges =
            [arc(to, radius, heading - FRAC_PI_2, PI), arc(from, radius, heading + FRAC_PI_2, PI)]
                .concat();
        self.fill_convex(&edges, ((from + to) / 2.0, paint), paint);
    }

    /// A level or upright line on whole pixels, so that it stays crisp.
    pub fn rule(&self, from: Vec2, to: Vec2, paint: impl Into<Paint>) {
        let width = self.scale.round().max(1.0);
        let [from, to] =
            [from.min(to), from.max(to)].map(|end| (end * self.scale - width / 2.0).round());
        let (to, paint) = (to + width, paint.into());
        let corners = [from, vec2(to.x, from.y), vec2(from.x, to.y), to];
        self.mesh(corners.map(|corner| vertex(corner, paint)), [0, 1, 2, 2, 1, 3]);
    }

    /// With hard edges, so that several can meet without a seam.
    pub fn triangle(&self, corners: [Vec2; 3], paint: impl Into<Paint>) {
        let paint = paint.into();
        self.mesh(corners.map(|corner| vertex(corner * self.scale, paint)), 0..3);
    }

    fn fill_convex(&self, edges: &[Edge], middle: (Vec2, Paint), rim: Paint) {
        let count = edges.len() as u16;
        let rim_vertices = edges.iter().map(|&(at, outwards)| vertex(at - outwards * 0.5, rim));
        let fan = (0..count).flat_map(|index| [count, index, (index + 1) % count]);
        self.mesh(rim_vertices.chain([vertex(middle.0, middle.1)]), fan);
        self.draw_rings(edges, &[(-0.5, rim), (0.5, Paint(rim.0, 0.0))], true);
    }

    /// Bands between copies of an outline, each moved outwards by its offset and given its paint.
    fn draw_rings(&self, edges: &[Edge], rings: &[(f32, Paint)], is_closed: bool) {
        let (count, depth) = (edges.len() as u16, rings.len() as u16);
        let across = |&(at, outwards): &Edge| {
            rings.iter().map(move |&(offset, paint)| vertex(at + outwards * offset, paint))
        };
        let quads = (0..count - u16::from(!is_closed))
            .flat_map(|edge| (0..depth - 1).map(move |ring| (edge, ring)));
        let indices = quads.flat_map(|(edge, ring)| {
            let (this, next) = (edge * depth + ring, (edge + 1) % count * depth + ring);
            [this, this + 1, next, next, this + 1, next + 1]
        });
        self.mesh(edges.iter().flat_map(across), indices);
    }

    fn mesh(
        &self,
        vertices: impl IntoIterator<Item = Vertex>,
        indices: impl IntoIterator<Item = u16>,
    ) {
        let Some(atlas) = &self.atlas else { return };
        let in_points = |vertex: Vertex| Vertex {
            position: Self::to_points(vertex.position.truncate()).extend(0.0),
            ..vertex
        };
        draw_mesh(&Mesh {
            vertices: vertices.into_iter().map(in_points).collect(),
            indices: indices.into_iter().collect(),
            texture: Some(atlas.texture.clone()),
        });
    }

    fn rounded(&self, area: Rect, radius: f32) -> Vec<Edge> {
        let (near, far) = (
            (area.point() * self.scale).round(),
            ((area.point() + area.size()) * self.scale).round(),
        );
        let radius = (radius * self.scale).max(1.0).min((far - near).min_element() / 2.0);
        let (near, far) = (near + radius, far - radius);
        let corners = [far, vec2(near.x, far.y), near, vec2(far.x, near.y)];
        (0..4u8)
            .flat_map(|turn| {
                arc(corners[usize::from(turn)], radius, f32::from(turn) * FRAC_PI_2, FRAC_PI_2)
            })
            .collect()
    }
}

fn arc(centre: Vec2, radius: f32, start: f32, sweep: f32) -> Vec<Edge> {
    let steps = (sweep * radius.max(1.0).sqrt() * 1.6).ceil().clamp(2.0, 160.0);
    let outwards =
        (0..=steps as u16).map(|step| Vec2::from_angle(start + sweep * f32::from(step) / steps));
    outwards.map(|outwards| (centre + outwards * radius, outwards)).collect()
}

fn vertex(pixels: Vec2, paint: Paint) -> Vertex {
    Vertex::new(pixels.x, pixels.y, 0.0, 0.0, 0.0, Color::from(paint))
}

/// The rings of a line that lies between two offsets from an outline.
fn band(outer: f32, inner: f32, paint: Paint) -> [(f32, Paint); 4] {
    let clear = Paint(paint.0, 0.0);
    [(outer + 0.5, clear), (outer - 0.5, paint), (inner + 0.5, paint), (inner - 0.5, clear)]
}

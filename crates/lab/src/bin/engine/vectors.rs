//! The arithmetic of training, written so that the compiler turns it into vector instructions.

use gridwise_core::line::ai::training::{Group, Half, LANES, LEAK};
use multiversion::multiversion;

#[inline(always)]
pub fn add<const N: usize>(sums: &mut [f32; N], factor: f32, terms: &[f32; N]) {
    let terms = *terms;
    for index in 0..N {
        sums[index] = factor.mul_add(terms[index], sums[index]);
    }
}

/// Each row times its factor. The rows' length is a multiple of a group's.
#[multiversion(targets("x86_64+avx2+fma"))]
pub fn add_rows<const N: usize>(sums: &mut [f32; N], factors: &[f32], rows: &[[f32; N]]) {
    for (group, sums) in sums.as_chunks_mut::<LANES>().0.iter_mut().enumerate() {
        // With two sums, neither waits for the other's last step.
        let [mut even, mut odd] = [*sums, [0.0; LANES]];
        let ((pairs, last), rest) = (factors.as_chunks::<2>(), rows.as_chunks::<2>().0);
        for (factors, rows) in pairs.iter().zip(rest) {
            add(&mut even, factors[0], &rows[0].as_chunks().0[group]);
            add(&mut odd, factors[1], &rows[1].as_chunks().0[group]);
        }
        if let [factor] = *last {
            add(&mut even, factor, &rows[factors.len() - 1].as_chunks().0[group]);
        }
        *sums = zip(even, &odd, |a, b| a + b);
    }
}

/// As many groups as both have.
#[multiversion(targets("x86_64+avx2+fma"))]
pub fn add_groups(sums: &mut [Group<f32>], factor: f32, terms: &[Group<f32>]) {
    for (sums, terms) in sums.iter_mut().zip(terms) {
        add(sums, factor, terms);
    }
}

#[inline(always)]
pub fn zip<const N: usize>(
    mut a: [f32; N],
    b: &[f32; N],
    join: impl Fn(f32, f32) -> f32,
) -> [f32; N] {
    for index in 0..N {
        a[index] = join(a[index], b[index]);
    }
    a
}

#[inline(always)]
pub fn halves(group: &Group<f32>) -> &[Half<f32>; 2] {
    bytemuck::cast_ref(group)
}

/// In several lanes, since the compiler may not reorder a single sum. The length is a multiple of 16.
#[multiversion(targets("x86_64+avx2+fma"))]
pub fn dot(a: &[f32], b: &[f32]) -> f32 {
    let mut lanes = [0.0f32; 16];
    for (a, b) in a.as_chunks::<16>().0.iter().zip(b.as_chunks::<16>().0) {
        for lane in 0..16 {
            lanes[lane] = a[lane].mul_add(b[lane], lanes[lane]);
        }
    }
    let four = |at: usize| -> [f32; 4] { [lanes[at], lanes[at + 1], lanes[at + 2], lanes[at + 3]] };
    let plus = |a, b| zip(a, &b, |a, b| a + b);
    plus(plus(four(0), four(8)), plus(four(4), four(12))).iter().sum()
}

/// Weakens each number where its unit's sum is negative: the unit's output from that sum, or a derivative on its way back.
#[inline(always)]
pub fn leak<const N: usize>(numbers: [f32; N], sums: &[f32; N]) -> [f32; N] {
    zip(
        numbers,
        sums,
        |number, sum| if sum > 0.0 { number } else { number * (1.0 / f32::from(LEAK)) },
    )
}

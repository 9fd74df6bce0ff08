//! A mean with its 95% interval.

use std::fmt;

pub struct Estimate {
    pub mean: f32,
    pub margin: f32,
}

impl Estimate {
    pub fn of(samples: impl ExactSizeIterator<Item = f32> + Clone) -> Self {
        let count = samples.len() as f32;
        let mean = samples.clone().sum::<f32>() / count;
        let variance = samples.map(|sample| (sample - mean).powi(2)).sum::<f32>() / (count - 1.0);
        Self { mean, margin: 1.96 * (variance / count).sqrt() }
    }
}

impl fmt::Display for Estimate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits = f.precision().unwrap_or(3);
        write!(f, "{:.digits$} ± {:.digits$}", self.mean, self.margin)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_estimate_has_the_textbook_interval() {
        assert_eq!(format!("{:.2}", Estimate::of([1.0, 2.0, 3.0, 6.0].into_iter())), "3.00 ± 2.12");
    }
}

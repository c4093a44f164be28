use std::f64::consts::TAU;

use upsolve::problems::guitar_chords::strum;

/// `samples` through a Hann window.
fn windowed(samples: &[f32]) -> Vec<f64> {
    let weight = |at: usize| 1.0 - (TAU * at as f64 / samples.len() as f64).cos();
    samples.iter().enumerate().map(|(at, &sample)| f64::from(sample) * weight(at)).collect()
}

/// The strength of `frequency` in `samples`, by Goertzel's recurrence.
fn strength(samples: &[f64], frequency: f64, rate: f64) -> f64 {
    let (sin, cos) = (TAU * frequency / rate).sin_cos();
    let (mut last, mut before) = (0.0, 0.0);
    for sample in samples {
        (last, before) = (sample + 2.0 * cos * last - before, last);
    }
    (last - before * cos).hypot(before * sin)
}

#[test]
fn a_string_sounds_within_five_cents_from_a_basss_low_e_to_high_on_a_mandolin() {
    for (key, rate) in [28, 35, 40, 45, 55, 64, 69, 76, 88, 96]
        .into_iter()
        .zip([44_100.0, 48_000.0].into_iter().cycle())
    {
        let mut samples = vec![0.0; 40_000];
        strum(&[key], rate, &mut samples);
        let samples = windowed(&samples);
        let at = |cents: i32| {
            440.0 * 2f64.powf((f64::from(key) - 69.0 + f64::from(cents) / 100.0) / 12.0)
        };
        let spectrum = (-60..=60).map(|cents| (strength(&samples, at(cents), rate), cents));
        let (_, peak) = spectrum.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
        assert!(peak.abs() < 5, "key {key} is {peak} cents off");
    }
}

#[test]
fn a_strum_does_not_clip_and_dies_away() {
    let mut samples = vec![0.0; 120_000];
    strum(&[40, 47, 52, 56, 59, 64], 48_000.0, &mut samples);
    let peak = |part: &[f32]| part.iter().fold(0f32, |peak, sample| peak.max(sample.abs()));
    assert!((0.5..1.0).contains(&peak(&samples)));
    assert!(peak(&samples[80_000..]) < peak(&samples) / 4.0 && peak(&samples[119_900..]) < 0.001);
}

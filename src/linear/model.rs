//! Features, stored weights and probabilities. The build script and the program share this file.

/// A stored weight is the feature's hash (4 bytes), the label's index (2) and the scaled weight (2), little-endian.
pub const RECORD_BYTES: usize = 8;
pub const WEIGHT_SCALE: f32 = 512.0;

/// Each feature's hash and value.
pub type Features = Vec<(u32, f32)>;

/// Fitted weights, as records sorted by feature.
pub struct Weights(pub &'static [u8]);

impl Weights {
    /// One for each of so many labels.
    pub fn probabilities(&self, features: &[(u32, f32)], labels: usize) -> Vec<f32> {
        let (records, _) = self.0.as_chunks::<RECORD_BYTES>();
        let feature_of = |&[a, b, c, d, ..]: &[u8; RECORD_BYTES]| u32::from_le_bytes([a, b, c, d]);
        let mut scores = vec![0.0; labels];
        for &(feature, value) in features {
            let row = &records[records.partition_point(|record| feature_of(record) < feature)..];
            for &[.., a, b, c, d] in row.iter().take_while(|record| feature_of(record) == feature) {
                let (label, weight) = (u16::from_le_bytes([a, b]), i16::from_le_bytes([c, d]));
                scores[usize::from(label)] += value * f32::from(weight) / WEIGHT_SCALE;
            }
        }
        softmax(&mut scores);
        scores
    }
}

/// Each feature once, scaled so that a long sentence weighs no more than a short one.
pub fn to_unit_length(mut features: Features) -> Features {
    features.sort_by_key(|&(feature, _)| feature);
    features.dedup_by_key(|&mut (feature, _)| feature);
    let length = features.iter().map(|(_, value)| value * value).sum::<f32>().sqrt();
    features.into_iter().map(|(feature, value)| (feature, value / length)).collect()
}

/// Turns scores into probabilities, in place.
pub fn softmax(scores: &mut [f32]) {
    let highest = scores.iter().copied().fold(f32::MIN, f32::max);
    scores.iter_mut().for_each(|score| *score = (*score - highest).exp());
    let total: f32 = scores.iter().sum();
    scores.iter_mut().for_each(|score| *score /= total);
}

/// FNV-1a, which unlike the standard hasher is the same in every build.
pub fn hash(parts: &[&str]) -> u32 {
    let bytes = parts.iter().flat_map(|part| part.bytes().chain([0]));
    bytes.fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

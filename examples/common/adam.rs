//! Gradient descent with a step size for each parameter (Kingma and Ba's Adam).

const MOMENTUM_DECAY: f32 = 0.9;
const SCALE_DECAY: f32 = 0.999;
/// Keeps the averages of an unused parameter from fading into subnormal numbers, which are slow.
const TINY: f32 = 1e-30;

pub struct Adam {
    momentum: Vec<f32>,
    scale: Vec<f32>,
    steps: i32,
    damping: f32,
}

impl Adam {
    /// A parameter whose slopes are usually less than `damping` takes smaller steps.
    pub fn new(parameters: usize, damping: f32) -> Self {
        Self { momentum: vec![0.0; parameters], scale: vec![0.0; parameters], steps: 0, damping }
    }

    /// Moves each parameter by up to about `rate` against its gradient, and shrinks it by `decay` times `rate`.
    pub fn step(&mut self, parameters: &mut [f32], gradient: &[f32], rate: f32, decay: f32) {
        self.steps += 1;
        let warm_up = (1.0 - SCALE_DECAY.powi(self.steps)).sqrt() / (1.0 - MOMENTUM_DECAY.powi(self.steps));
        let state = self.momentum.iter_mut().zip(&mut self.scale);
        for ((parameter, &slope), (momentum, scale)) in parameters.iter_mut().zip(gradient).zip(state) {
            *momentum += (1.0 - MOMENTUM_DECAY) * (slope + TINY - *momentum);
            *scale += (1.0 - SCALE_DECAY) * (slope * slope + TINY - *scale);
            *parameter -= rate * (warm_up * *momentum / (scale.sqrt() + self.damping) + decay * *parameter);
        }
    }
}

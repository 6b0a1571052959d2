//! Gradient descent with a step size for each parameter (Kingma and Ba's Adam).

const MOMENTUM_DECAY: f32 = 0.9;
const SCALE_DECAY: f32 = 0.999;

pub struct Adam {
    momentum: Vec<f32>,
    scale: Vec<f32>,
    steps: i32,
}

impl Adam {
    pub fn new(parameters: usize) -> Self {
        Self { momentum: vec![0.0; parameters], scale: vec![0.0; parameters], steps: 0 }
    }

    /// Moves each parameter by up to about `rate` against its gradient.
    pub fn step(&mut self, parameters: &mut [f32], gradient: &[f32], rate: f32) {
        self.steps += 1;
        let warm_up = (1.0 - SCALE_DECAY.powi(self.steps)).sqrt() / (1.0 - MOMENTUM_DECAY.powi(self.steps));
        for (index, (parameter, &slope)) in parameters.iter_mut().zip(gradient).enumerate() {
            let (momentum, scale) = (&mut self.momentum[index], &mut self.scale[index]);
            *momentum += (1.0 - MOMENTUM_DECAY) * (slope - *momentum);
            *scale += (1.0 - SCALE_DECAY) * (slope * slope - *scale);
            *parameter -= rate * warm_up * *momentum / (scale.sqrt() + 1e-12);
        }
    }
}

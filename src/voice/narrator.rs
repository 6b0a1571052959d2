//! A voice outside any conversation, which takes neither side.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::{Memory, Scene, Speaker, Spoken};
use crate::dialogue::Settings;
use crate::persona::{self, Persona};

pub struct Narrator {
    persona: Persona,
    settings: Settings,
    memory: Memory,
}

impl Narrator {
    pub fn new(screen_reader: bool, seed: u64) -> Self {
        Narrator {
            persona: persona::find(persona::DEFAULT_ID, None).expect("the tests read the default persona"),
            settings: Settings { screen_reader, ..Settings::default() },
            memory: Memory::new(Xoshiro256PlusPlus::seed_from_u64(seed)),
        }
    }

    pub fn speak(&mut self, words: impl FnOnce(&mut Speaker)) -> Spoken {
        let scene = Scene { persona: &self.persona, user_name: None, seat: None, settings: &self.settings };
        let mut speaker = Speaker::new(scene, &mut self.memory);
        words(&mut speaker);
        speaker.finish()
    }
}

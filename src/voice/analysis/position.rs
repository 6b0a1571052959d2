//! Who stands better and what is threatened, in words.

use crate::chess::{Bitboard, Position};
use crate::insight::{Assessment, Fact, Kind, Margin, Threats};
use crate::voice::{Speaker, Speech, slots};

impl Speaker<'_> {
    /// Words first, then the reasons, then the number.
    pub(super) fn assessment(&mut self, assessment: &Assessment) {
        let Assessment { leader, margin, score, tactic, .. } = assessment;
        let subject = slots![leader_is = self.who_is(*leader), leader_has = self.who_has(*leader)];
        let key = match margin {
            Margin::Level => "standing.level",
            Margin::Slight => "standing.slight",
            Margin::Clear => "standing.clear",
            Margin::Winning => "standing.winning",
        };
        self.say(key, subject);
        match tactic {
            Some(mate) if mate.kind() == Kind::Mate => return self.state("standing.mate", mate, subject),
            Some(gain) => {
                self.state("standing.gain", gain, subject);
                if assessment.assets.first().is_some_and(|it| it.kind() == Kind::MaterialLead) {
                    self.assets(assessment);
                }
            }
            None => self.assets(assessment),
        }
        if let Some(gain) = &assessment.outlook {
            self.state(
                if assessment.assets.is_empty() { "standing.outlook_alone" } else { "standing.outlook" },
                gain,
                &[],
            );
        }
        if *margin > Margin::Level && score.centipawns() < 1500 {
            let pawns = match (score.centipawns() + 5) / 10 {
                tenths @ ..10 => format!("0.{tenths} of a pawn"),
                10 => "a pawn".to_owned(),
                tenths => format!("{} pawns", f64::from(tenths) / 10.0),
            };
            self.say("standing.score", slots![pawns = pawns, whose = self.whose(*leader)]);
        }
    }

    fn assets(&mut self, assessment: &Assessment) {
        let Assessment { leader, margin, assets, compensation, exchange, outlook, .. } = assessment;
        let is_level = *margin == Margin::Level;
        if assets.is_empty() && !is_level {
            if outlook.is_none() {
                self.say("standing.dynamic", &[]);
            }
            return;
        }
        exchange.iter().for_each(|captures| self.state("standing.exchange", captures, &[]));
        // One side's trumps alone would make a level position sound unequal.
        if is_level && (assets.is_empty() || compensation.is_empty()) {
            let Some(asset) = assets.first().or(compensation.first()) else { return self.say("standing.even", &[]) };
            let (has, asset) = (self.who_has(asset.side()), self.fact("has", asset));
            return self.say("standing.only_asset", slots![leader_has = has, assets = asset]);
        }
        let mut list = |facts: &[Fact], most: usize| {
            Speech::list(facts.iter().take(most).map(|fact| self.fact("has", fact)).collect::<Vec<_>>(), "and")
        };
        let (assets, against) = (list(assets, 2), list(compensation, if is_level { 2 } else { 1 }));
        let key = if against.is_empty() { "standing.assets" } else { "standing.balance" };
        let (leader_has, other_has) = (self.who_has(*leader), self.who_has(!*leader));
        self.say(key, slots![leader_has = leader_has, other_has = other_has, assets = assets, compensation = against]);
    }

    pub(super) fn threats(&mut self, threats: &Threats) {
        let by = threats.by;
        let subject = slots![by_is = self.who_is(by), by_has = self.who_has(by), them = self.whom(!by)];
        if let Some(check) = &threats.check {
            self.state("threats.check", check, &[]);
        }
        if let Some(attacked) = threats.hanging.iter().find(|fact| fact.kind() == Kind::Attacked) {
            return self.state("threats.under_attack", attacked, &[]);
        }
        if !threats.are_any() {
            return self.say("threats.none", subject);
        }
        let mut hanging: Vec<&Fact> = threats.hanging.iter().collect();
        // A threat that only takes a hanging piece is better told as that.
        let simple = threats.main.as_ref().filter(|main| main.haul().is_some() && main.line().len() <= 2);
        let taken = simple.and_then(|main| main.line().first()).map(|mv| mv.victim_square());
        let plain =
            hanging.iter().position(|fact| fact.squares().first().copied() == taken).map(|at| hanging.remove(at));
        match (&threats.main, plain) {
            (Some(main), Some(piece)) => {
                self.claim(main);
                let next = self.mv(main.position(), main.line()[0]);
                self.state("threats.hangs_to", piece, slots![next = next]);
            }
            (Some(main), None) => {
                let key = match main.kind() {
                    Kind::MateThreat => "threats.mate",
                    Kind::Threat => "threats.gain",
                    Kind::Mate => "threats.can_mate",
                    _ => "threats.can_win",
                };
                self.state(key, main, subject);
                let first_taken = main.line().first().map(|mv| mv.victim_square());
                hanging.retain(|fact| !main.kind().is_threat() || fact.squares().first().copied() != first_taken);
            }
            (None, _) => {}
        }
        self.hanging(&hanging, if threats.main.is_some() { "threats.also_hanging" } else { "threats.hanging" });
    }

    fn hanging(&mut self, facts: &[&Fact], key: &str) {
        let Some(first) = facts.first() else { return };
        facts.iter().for_each(|fact| self.claim(fact));
        let squares: Bitboard = facts.iter().flat_map(|fact| fact.squares()).copied().collect();
        self.say(key, slots![pieces = self.pieces(first.position(), squares)]);
    }

    /// Men that are in no danger.
    pub(super) fn safety(&mut self, position: &Position, men: Bitboard, attacked: Option<&Fact>) {
        let Some(owner) = men.first().and_then(|square| position.piece_at(square)).map(|piece| piece.color) else {
            return;
        };
        match attacked {
            Some(attacked) => self.state("threats.attacked", attacked, &[]),
            None if men == position.king(owner).bitboard() => {
                self.say("threats.king_safe", slots![own = self.whose(owner)])
            }
            None if men.count() > 2 => self.say("threats.nothing_hanging", slots![own = self.whose(owner)]),
            None => self.say("threats.safe", slots![pieces = self.pieces(position, men)]),
        }
    }
}

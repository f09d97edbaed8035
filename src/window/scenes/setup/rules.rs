//! The Rules tab: every number and switch, and the seed.

use egui::{Slider, Ui};

use super::{SetUp, seed};
use crate::campaign::{Conquest, Contest, Rules};
use crate::window::shared::Shared;
use crate::window::widgets;

impl SetUp {
    pub(super) fn rules(&mut self, ui: &mut Ui, shared: &Shared) {
        let rules = &mut self.scenario.rules;
        let text = |key: &str| shared.text(key);
        let mut is_classic = rules.base == "classic";
        if widgets::segments(ui, &mut is_classic, [(false, text("rules-fronts")), (true, text("rules-classic"))]) {
            *rules = Rules { economy: rules.economy, ..if is_classic { Rules::classic() } else { Rules::fronts() } };
        }
        widgets::note(ui, text(if is_classic { "rules-classic-note" } else { "rules-fronts-note" }));
        widgets::labelled(ui, text("rules-seed"), |ui| {
            ui.add(egui::TextEdit::singleline(&mut self.seed).hint_text(text("rules-seed-random")))
        });
        if let Err(fault) = seed::parse(&self.seed, shared) {
            widgets::warning(ui, fault);
        }

        let slider = |ui: &mut Ui, key, slider: Slider| {
            widgets::labelled(ui, text(key), |ui| widgets::slider(ui, slider));
        };
        let conquests = [(Conquest::Region, text("rules-region")), (Conquest::Realm, text("rules-realm"))];
        widgets::labelled(ui, text("rules-conquest"), |ui| {
            widgets::choice(ui, "conquest", &mut rules.conquest, conquests)
        });
        let contests = [(Contest::Power, text("rules-by-power")), (Contest::Dice, text("rules-by-dice"))];
        widgets::labelled(ui, text("rules-contest"), |ui| widgets::choice(ui, "contest", &mut rules.contest, contests));
        match rules.contest {
            Contest::Power => slider(
                ui,
                "rules-power",
                Slider::new(if rules.economy { &mut rules.economy_power } else { &mut rules.power }, Rules::POWERS)
                    .fixed_decimals(2),
            ),
            Contest::Dice => {
                slider(ui, "rules-faces", Slider::new(&mut rules.die_faces, Rules::DIE_FACES).logarithmic(true));
            }
        }
        if rules.conquest == Conquest::Region {
            slider(ui, "rules-rout", Slider::new(&mut rules.rout, 0.0..=1.0).fixed_decimals(2));
            widgets::switch(ui, &mut rules.capital_falls, text("rules-capital"));
        }
        widgets::switch(ui, &mut rules.pockets_fall, text("rules-pockets"));
        slider(ui, "rules-revolt", Slider::new(&mut rules.revolt, Rules::REVOLTS).fixed_decimals(2));
        if rules.revolt > 0.0 {
            slider(
                ui,
                "rules-half-life",
                Slider::new(&mut rules.revolt_half_life, Rules::HALF_LIVES).logarithmic(true),
            );
        }
        widgets::switch(ui, &mut rules.skip_peaceful, text("rules-skip"));
        self.is_economy_for_town &= !widgets::switch(ui, &mut rules.economy, text("rules-economy"));
        if rules.economy {
            slider(ui, "rules-income", Slider::new(&mut rules.income, Rules::INCOMES).fixed_decimals(1));
            slider(ui, "rules-treasury", Slider::new(&mut rules.treasury, Rules::MULTIPLES).logarithmic(true));
            slider(ui, "rules-garrison", Slider::new(&mut rules.garrison, Rules::MULTIPLES).logarithmic(true));
        }
        widgets::labelled(ui, text("rules-limit"), |ui| widgets::number(ui, &mut rules.round_limit));
    }
}

//! The Rules tab: every number and switch, and the seed.

use egui::{Slider, SliderClamping, Ui};

use super::{SetUp, seed};
use crate::campaign::{Conquest, Contest, Rules};
use crate::window::shared::Shared;
use crate::window::widgets;

impl SetUp {
    pub(super) fn rules(&mut self, ui: &mut Ui, shared: &Shared) {
        let rules = &mut self.scenario.rules;
        let text = |key: &str| shared.text(key);
        let mut base = rules.base.clone();
        let bases = [Rules::empires, Rules::fronts, Rules::classic];
        let names = [(Rules::DEFAULT, "rules-empires"), ("fronts", "rules-fronts"), ("classic", "rules-classic")];
        let is_changed = widgets::segments(ui, &mut base, names.map(|(name, key)| (name.into(), text(key))));
        let place = names.iter().position(|&(name, _)| name == base).unwrap_or(0);
        if is_changed {
            *rules = Rules { economy: rules.economy, ..bases[place]() };
        }
        widgets::note(ui, text(["rules-empires-note", "rules-fronts-note", "rules-classic-note"][place]));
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
        let share = |ui: &mut Ui, key, value: &mut f64| {
            slider(ui, key, Slider::new(value, Rules::SHARES).max_decimals(3).clamping(SliderClamping::Edits));
        };
        slider(ui, "rules-attack-bonus", Slider::new(&mut rules.attack_bonus, Rules::BONUSES).fixed_decimals(2));
        slider(ui, "rules-aggression", Slider::new(&mut rules.aggression, Rules::AGGRESSIONS));
        if rules.conquest == Conquest::Region {
            share(ui, "rules-push", &mut rules.push);
            if rules.push > 0.0 {
                share(ui, "rules-push-limit", &mut rules.push_limit);
            }
            share(ui, "rules-large-realm", &mut rules.large_realm);
            share(ui, "rules-surrender", &mut rules.surrender);
            share(ui, "rules-rout", &mut rules.rout);
            widgets::switch(ui, &mut rules.capital_falls, text("rules-capital"));
        }
        widgets::switch(ui, &mut rules.pockets_fall, text("rules-pockets"));
        slider(ui, "rules-revolt", Slider::new(&mut rules.revolt, Rules::REVOLTS).fixed_decimals(2));
        share(ui, "rules-pacts", &mut rules.pacts);
        if rules.pacts > 0.0 {
            share(ui, "rules-betrayal", &mut rules.betrayal);
        }
        share(ui, "rules-league", &mut rules.league);
        if rules.league > 0.0 {
            share(ui, "rules-league-size", &mut rules.league_size);
            share(ui, "rules-league-aid", &mut rules.league_aid);
        }
        share(ui, "rules-civil-war", &mut rules.civil_war);
        if rules.civil_war > 0.0 {
            share(ui, "rules-civil-war-size", &mut rules.civil_war_size);
        }
        if rules.revolt > 0.0 || rules.civil_war > 0.0 {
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

//! A field battle's armies: the attacker's, the defender's, and any that allied neighbours send.

use itertools::Itertools;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::SplitMix64;

use super::ground::Ground;
use crate::campaign::{RealmId, State};
use crate::game::names::Names;
use crate::game::turn::Clash;
use crate::language::{Language, Name, say};
use crate::tactics::{Board, Control, FULL_HEALTH, Grid, Kind, Outcome, Placement, Terrain, Victory};
use crate::teams::TeamId;

/// The attacker's team on the board.
pub const ATTACKER: TeamId = TeamId(0);
/// The defender's.
pub const DEFENDER: TeamId = TeamId(1);

/// With armies this size and this many rounds, a battle takes a person about five minutes.
const EVEN_ARMY: f64 = 5.0;
const LARGEST_LEAD: f64 = 3.0;
const ROUNDS: u32 = 15;
/// The units that move from the defender's army to the attacker's for each unit of log-odds: by land, and by sea.
/// With this and the next, the CPU wins against itself about as often as the dice would.
const UNITS_PER_LOG_ODDS: [f64; 2] = [0.46, 0.41];
/// The units that move the same way because the defender wins a draw.
const ATTACKER_BONUS: [f64; 2] = [0.53, 0.89];
/// The armies' sizes vary by up to this many units. Otherwise the odds would jump with each whole unit.
const JITTER: f64 = 0.5;
/// The units that an ally sends.
const REINFORCEMENT: f64 = 1.5;
/// The order in which armies and fleets are raised.
const ARMY: [Kind; 8] =
    [Kind::TANK, Kind::INFANTRY, Kind::TANK, Kind::ARTILLERY, Kind::INFANTRY, Kind::TANK, Kind::HELICOPTER, Kind::TANK];
const FLEET: [Kind; 8] = [
    Kind::BATTLESHIP,
    Kind::HELICOPTER,
    Kind::BATTLESHIP,
    Kind::SUBMARINE,
    Kind::HELICOPTER,
    Kind::BATTLESHIP,
    Kind::FIGHTER,
    Kind::BATTLESHIP,
];
/// The attacker's red and the defender's blue, and then their allies' colours.
const COLOURS: [[u32; 2]; 2] = [[0xe5484d, 0x3f7cf5], [0xf2993a, 0x2fb5b5]];

fn in_both_languages(words: impl Fn(Language) -> String) -> Name {
    Name { japanese: Some(words(Language::Japanese)), ..Name::new(words(Language::English)) }
}

/// The board for an attack. The campaign's relations hold on it.
pub fn board(state: &State, names: &Names, clash: &Clash, player: Option<RealmId>, seed: u64) -> Board {
    let target = clash.attack.target;
    let principals = [clash.attack.actor, clash.attack.defender];
    let mut dice = SplitMix64::seed_from_u64(seed);
    let mut ground = Ground::cut(state.map(), [clash.from, target], &mut dice);
    let by_sea = usize::from(ground.is_naval);
    let lead = (UNITS_PER_LOG_ODDS[by_sea] * libm::log(clash.odds / (1.0 - clash.odds))
        + ATTACKER_BONUS[by_sea]
        + dice.random_range(-JITTER..JITTER))
    .clamp(-LARGEST_LEAD, LARGEST_LEAD);
    let mut armies = vec![(principals[0], 0, EVEN_ARMY + lead), (principals[1], 1, EVEN_ARMY - lead)];
    for side in [0, 1] {
        let neighbours = state
            .map()
            .neighbours(target)
            .iter()
            .map(|&region| state.owner(region))
            .filter(|realm| armies.iter().all(|army| army.0 != *realm));
        let helps = |&realm: &RealmId| {
            state.stance(realm, principals[side]) == crate::teams::Stance::Friendly
                && state.may_attack(realm, principals[1 - side])
        };
        let ally = neighbours.filter(helps).max_by_key(|&realm| state.realm(realm).strength());
        armies.extend(ally.map(|ally| (ally, side, REINFORCEMENT)));
    }

    let mut board = Board::new(
        in_both_languages(|language| {
            say!(language, "field-title", place = state.map().region(target).name.get(language))
        }),
        ground.terrain.clone(),
    );
    for (place, &(realm, side, size)) in armies.iter().enumerate() {
        let team = board.add_team(state.setup().realm_id(realm));
        let force = &mut board.forces[place];
        force.name = in_both_languages(|language| names.get(state.setup(), realm, language).into());
        force.colour = COLOURS[usize::from(place > 1)][side];
        force.control = if player == Some(realm) { Control::Human } else { Control::STRONG };
        for (rank, kind) in (0..).zip(if ground.is_naval { FLEET } else { ARMY }) {
            let health = ((size - f64::from(rank)).min(1.0) * f64::from(FULL_HEALTH)) as u32;
            if health >= FULL_HEALTH / 10 {
                let tile = ground.free_tile(side, &board.units.iter().map(|unit| unit.tile).collect_vec());
                board.units.push(Placement { kind, tile, team, health });
            }
        }
    }
    for (from, to) in board.teams().cartesian_product(board.teams()).filter(|(from, to)| from != to) {
        board.relations.set(from, to, state.stance(armies[from.index()].0, armies[to.index()].0));
    }
    for (team, camp) in [ATTACKER, DEFENDER].into_iter().zip(ground.camps).filter(|_| !ground.is_naval) {
        ground.terrain[camp] = Terrain::HEADQUARTERS;
        board.owners.insert(camp, team);
    }
    let [width, height] = ground.terrain.size();
    let homeland = Grid::new(width, height, |tile| ground.sides[tile].map(|side| TeamId(side as u32)));
    let regions = [clash.from, target].into_iter().enumerate();
    let places =
        regions.map(|(side, region)| (ground.label_place(side), state.map().region(region).name.clone())).collect();
    let music = Some(if ground.is_naval { "tide" } else { "drums" }.into());
    Board {
        terrain: ground.terrain,
        homeland: Some(homeland),
        brief: Some(Name::translated("field-brief")),
        music,
        rounds: ROUNDS,
        holder: Some(DEFENDER),
        places,
        ..board
    }
}

/// Whether the attacker, or an ally that came with it, won.
pub fn attacker_won(board: &Board, outcome: &Outcome) -> bool {
    outcome.victory != Victory::Held && outcome.winners.iter().any(|&team| board.relations.is_friend(team, ATTACKER))
}

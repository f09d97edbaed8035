//! The command line's grammar and its help.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, value_parser};
use glam::IVec2;

use super::map_arguments::MapArguments;
use super::table_arguments::TableArguments;
use super::values;
use crate::campaign::Difficulty;
use crate::export::Aspect;
use crate::game::battle::Settlement;
use crate::language::Language;
use crate::tactics::Control;

/// A territory war on real maps. With no command, it opens the title screen.
#[derive(Parser)]
#[command(
    name = "kunitori",
    version,
    after_help = "\
Examples:
  kunitori watch kanagawa --follow Hakone
  kunitori watch N03-20240101_14_GML.zip
  kunitori watch us-counties --contestants clubs.csv
  kunitori odds world
  kunitori render -o war.mp4 --duration 60

Maps: hokkaido, japan, prefectures, world, us-states, us-counties, and each continent, country and prefecture
Scenarios: against-sapporo, east-west, warring-prefectures, continents, three-powers,
  warlords, baseball, us-cities, copa-america"
)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub shared: Shared,
}

#[derive(Args, Clone)]
#[command(next_help_heading = "Everywhere")]
pub struct Shared {
    /// The seed of the dice [default: a random one, which is shown]
    #[arg(long, global = true, value_name = "N")]
    pub seed: Option<u64>,
    /// empires, fronts, classic or a .toml file of rules [default: empires]
    #[arg(long, global = true, value_name = "NAME|FILE")]
    pub rules: Option<PathBuf>,
    /// The language [default: the system's]
    #[arg(long, global = true, ignore_case = true, value_parser = values::language())]
    pub lang: Option<Language>,
    /// Print JSON
    #[arg(long, global = true)]
    pub json: bool,
}

#[derive(Subcommand)]
pub enum Command {
    /// Open the window, straight into a campaign
    #[command(after_help = "\
Examples:
  kunitori watch japan --follow Nara
  kunitori watch --play Furano --difficulty easy --battles field
  my-chat-tool | kunitori watch --votes -")]
    Watch(Watch),
    /// Print a whole campaign
    #[command(after_help = "\
Examples:
  kunitori run --rules classic --seed 7 --json
  kunitori run europe --turns 0 --save war.kunitori")]
    Run(Run),
    /// Show what was read from a map and why, or how a save stands
    #[command(after_help = "\
Examples:
  kunitori inspect towns.zip --population people.xlsx
  kunitori inspect us-states --graph states.gal")]
    Inspect(Inspect),
    /// Find out who wins how often, from the start or from where a save stands
    #[command(after_help = "\
Examples:
  kunitori odds --runs 100000 --image odds.png
  kunitori odds --best 5 --winner Furano
  kunitori odds east-west --csv")]
    Odds(Odds),
    /// Make a picture, an animation or a video
    #[command(after_help = "\
Examples:
  kunitori render --turn 500 -o turn.svg
  kunitori render europe --contestants clubs.csv --results games.csv --week 12 -o week.png
  kunitori render --turns 1..200 -o frames/
  kunitori render japan -o war.mp4 --duration 59 --layout portrait
  kunitori render -o war.mp4 --music song.mp3 --max-size 25MB --subtitles war.srt")]
    Render(Render),
    /// Advance a save, for bots. Exits with 3 once the war is over
    #[command(after_help = "\
Examples:
  kunitori step war.kunitori --conquest --image post.png
  kunitori step war.kunitori --turns 0")]
    Step(Step),
    /// Fight on a grid
    #[command(after_help = "\
Examples:
  kunitori tactics town --cpu guard=human
  kunitori tactics --from aomori --headquarters Hirosaki,Hachinohe
  kunitori tactics crossroads --headless --cpu TEAM1=expert --save battle.kunitori
  kunitori tactics generated --headless --games 200 --cpu TEAM2=greedy

Boards: duel, reinforcements, town, strait, pass, three-way, crossroads, mist, islands
New for each seed: generated, generated-factories, generated-fog, generated-islands")]
    Tactics(Tactics),
    /// Print completions for a shell
    #[command(after_help = "\
Example:
  kunitori completions bash > ~/.local/share/bash-completion/completions/kunitori")]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

#[derive(Args, Default)]
pub struct Source {
    /// A bundled map or scenario, a map file, a scenario's .toml or a save
    #[arg(value_name = "MAP")]
    pub map: Option<PathBuf>,
    #[command(flatten)]
    pub options: MapArguments,
    #[command(flatten)]
    pub tables: TableArguments,
}

#[derive(Args, Clone, Default)]
pub struct AudienceFiles {
    /// Lines of `voter: place`, which make realms stronger; - for standard input
    #[arg(long, value_name = "FILE|-")]
    pub votes: Option<PathBuf>,
    /// Lines such as `give Biei to Furano` or `Furano: attack Biei`; - for standard input
    #[arg(long, value_name = "FILE|-")]
    pub orders: Option<PathBuf>,
}

#[derive(Args)]
pub struct Watch {
    /// Wait for Space or Enter
    #[arg(long)]
    pub paused: bool,
    /// Open the set-up screen first, to see how the map was read
    #[arg(long, conflicts_with_all = ["paused", "follow", "play", "votes", "orders"])]
    pub set_up: bool,
    /// Follow a town
    #[arg(long, value_name = "TOWN")]
    pub follow: Option<String>,
    /// Command a town
    #[arg(long, value_name = "TOWN")]
    pub play: Option<String>,
    /// How your battles are settled
    #[arg(long, value_name = "HOW", default_value = "dice", requires = "play", value_parser = values::settlement())]
    pub battles: Settlement,
    /// How much the rules help you [default: normal, or hard under fronts and classic]
    #[arg(long, value_name = "LEVEL", requires = "play", ignore_case = true, value_parser = values::difficulty())]
    pub difficulty: Option<Difficulty>,
    #[command(flatten)]
    pub audience: AudienceFiles,
    #[command(flatten)]
    pub source: Source,
}

#[derive(Args, Default)]
pub struct Run {
    /// Stop after this many turns
    #[arg(long, value_name = "N")]
    pub turns: Option<u32>,
    /// Write a save at the end
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,
    /// Let --save replace a file that is not the war being continued, or is read-only
    #[arg(long, requires = "save")]
    pub force: bool,
    /// How every attack is settled [default: dice]
    #[arg(long, value_name = "HOW", value_parser = values::settlement())]
    pub battles: Option<Settlement>,
    #[command(flatten)]
    pub audience: AudienceFiles,
    #[command(flatten)]
    pub source: Source,
}

#[derive(Args)]
pub struct Inspect {
    /// Write the neighbours to a .csv or .gal file
    #[arg(long, value_name = "FILE")]
    pub graph: Option<PathBuf>,
    #[command(flatten)]
    pub source: Source,
}

#[derive(Args)]
pub struct Odds {
    /// How many campaigns to play [default: 10,000, or fewer on a large map]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=1_000_000_000))]
    pub runs: Option<u64>,
    /// List the seeds of so many wars with most drama
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=100_000))]
    pub best: Option<u32>,
    /// List only those that this realm wins
    #[arg(long, value_name = "REALM")]
    pub winner: Option<String>,
    /// Print CSV
    #[arg(long)]
    pub csv: bool,
    /// Write a .png, .jpg or .svg map shaded by chance of winning
    #[arg(long, short = 'o', value_name = "FILE")]
    pub image: Option<PathBuf>,
    #[command(flatten)]
    pub canvas: Canvas,
    #[command(flatten)]
    pub source: Source,
}

#[derive(Args)]
pub struct Canvas {
    /// The picture's shape [default: landscape]
    #[arg(long, value_parser = values::shape())]
    pub layout: Option<Aspect>,
    /// The picture's size in pixels, with the layout that suits it
    #[arg(long, value_name = "WxH", value_parser = values::size, conflicts_with = "layout")]
    pub size: Option<IVec2>,
}

#[derive(Args)]
pub struct Look {
    #[command(flatten)]
    pub canvas: Canvas,
    /// Leave out the title, the caption and the panels
    #[arg(long)]
    pub map_only: bool,
    /// Paint countries in plain colours, and not with their flags
    #[arg(long, alias = "plain-colors")]
    pub plain_colours: bool,
    /// Frame one town's story
    #[arg(long, value_name = "TOWN")]
    pub follow: Option<String>,
}

#[derive(Args)]
pub struct Render {
    /// A .png, .jpg, .svg, .gif, .mp4 or .html file, or a folder of frames: a name that ends in /
    #[arg(long, short, value_name = "FILE")]
    pub output: PathBuf,
    /// One turn [default for a picture: the start, or where a save stands]
    #[arg(long, value_name = "N", conflicts_with = "turns")]
    pub turn: Option<u32>,
    /// These turns, both ends included [default: the whole war, or as far as a save has got]
    #[arg(long, value_name = "A..B", value_parser = values::turns)]
    pub turns: Option<RangeInclusive<u32>>,
    /// With --results, the map after this week, or a video up to it
    #[arg(long, value_name = "N", conflicts_with_all = ["turn", "turns", "date"])]
    pub week: Option<u32>,
    /// The same for a day
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = values::date, conflicts_with_all = ["turn", "turns"])]
    pub date: Option<jiff::civil::Date>,
    /// A video's or a page's length [default: what sites take, or less for a short war]
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds)]
    pub duration: Option<f64>,
    /// The question that it asks
    #[arg(long, value_name = "TEXT")]
    pub title: Option<String>,
    /// An MP4's music: koto, march, drums, tide, a file, or none for effects only [default: the map's]
    #[arg(long, value_name = "NAME|FILE|none")]
    pub music: Option<PathBuf>,
    /// Write a video's captions to a .srt file too
    #[arg(long, value_name = "FILE")]
    pub subtitles: Option<PathBuf>,
    /// Fit a video to an upload limit, such as 25MB [default for a GIF: 10MiB]
    #[arg(long, value_name = "SIZE", value_parser = values::bytes)]
    pub max_size: Option<u64>,
    /// Picture the card that a video ends on, for a thumbnail
    #[arg(long, conflicts_with_all = ["turn", "map_only"])]
    pub closing_card: bool,
    #[command(flatten)]
    pub audience: AudienceFiles,
    #[command(flatten)]
    pub look: Look,
    #[command(flatten)]
    pub source: Source,
}

#[derive(Args)]
pub struct Step {
    /// A save, which `run --turns 0 --save FILE` starts
    pub save: PathBuf,
    /// How many turns to play; 0 gives the last one again
    #[arg(long, value_name = "N", default_value = "1")]
    pub turns: u32,
    /// Play on until a region changes hands
    #[arg(long, conflicts_with = "turns")]
    pub conquest: bool,
    /// Write a .png, .jpg or .svg of the last turn
    #[arg(long, value_name = "FILE")]
    pub image: Option<PathBuf>,
    #[command(flatten)]
    pub audience: AudienceFiles,
    #[command(flatten)]
    pub look: Look,
}

#[derive(Args)]
pub struct Tactics {
    /// A bundled board, a board file or a battle's save [default: a menu, or with no window, duel]
    #[arg(value_name = "BOARD|SAVE")]
    pub board: Option<PathBuf>,
    /// Make a fair board from a bundled map or a map file
    #[arg(long, value_name = "MAP", conflicts_with = "board")]
    pub from: Option<PathBuf>,
    /// The towns that are its headquarters [default: two that are far apart]
    #[arg(long, value_name = "TOWN,TOWN", value_delimiter = ',', requires = "from")]
    pub headquarters: Vec<String>,
    /// Keep the battle in a save, which can be continued or rendered
    #[arg(long, value_name = "FILE", conflicts_with = "games")]
    pub save: Option<PathBuf>,
    /// Print the result, with no window
    #[arg(long)]
    pub headless: bool,
    /// Who commands a team: random, greedy, gentle, strong, expert or human; may be repeated
    #[arg(long, value_name = "TEAM=LEVEL", value_parser = values::control)]
    pub cpu: Vec<(String, Control)>,
    /// How many games to play, with no window; game k has seed + k
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=100_000_000))]
    pub games: Option<u64>,
}

impl Tactics {
    /// Whether only results were asked for.
    pub fn has_no_window(&self, shared: &Shared) -> bool {
        self.headless || self.games.is_some() || shared.json
    }
}

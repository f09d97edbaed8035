//! Feeds bytes to the parser that `PARSER` names, and plays whatever it accepts. `scripts/fuzz.py` runs it.

#![no_main]

use std::io::Write;
use std::path::PathBuf;
use std::sync::LazyLock;

use kunitori::tactics::{Battle, Board};
use kunitori::{Audience, Document, Game, Language, Phrase, Rules, Scenario, Setback, open_battle};

/// Parts two files within one input.
const BOUNDARY: &[u8] = b"<<<>>>";

static PARSER: LazyLock<String> = LazyLock::new(|| std::env::var("PARSER").unwrap());

fn file(name: &str, bytes: &[u8]) -> PathBuf {
    std::fs::write(name, bytes).unwrap();
    name.into()
}

fn halves(bytes: &[u8]) -> [&[u8]; 2] {
    let at = bytes.windows(BOUNDARY.len()).position(|window| window == BOUNDARY);
    at.map_or([bytes, &[]], |at| [&bytes[..at], &bytes[at + BOUNDARY.len()..]])
}

fn words(fault: impl Phrase) {
    for language in [Language::English, Language::Japanese] {
        fault.phrase(language);
    }
}

fn play(mut game: Game) {
    game.play_to(game.turns().last().map_or(0, |turn| turn.number) + 30);
    for turn in game.turns() {
        game.narrator(Language::English).sentence(turn);
    }
    game.seek(0);
}

fn fight(mut board: Board) {
    board.rounds = board.rounds.min(4);
    Battle::new(board, 1).play_out();
}

fn load(map: PathBuf, population: Option<PathBuf>) {
    let mut scenario = Scenario::find(map).unwrap();
    scenario.options.population = population;
    scenario.load().map_or_else(words, |setup| play(Game::new(setup, 1)));
}

fn gzip(part: &[u8]) -> Vec<u8> {
    let mut packer = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::none());
    packer.write_all(part).and_then(|()| packer.finish()).unwrap()
}

/// A save of format 1 with sound packing around a setup and a play, so that the checksums do not turn every input away.
fn save_1(bytes: &[u8]) -> Vec<u8> {
    let [setup, play] = halves(bytes).map(gzip);
    [b"KUNITORI\x01\0\0\0".as_slice(), &(setup.len() as u64).to_le_bytes(), &setup, &play].concat()
}

/// The same for format 2, around a setup, a block of history, a checkpoint and a block of recent events.
fn save_2(mut bytes: &[u8]) -> Vec<u8> {
    // In MessagePack: a map of five fields, with a list of one block for each list of events.
    let mut body = b"\x85\xa4play\x81\xa4seed\x03".to_vec();
    for key in [b"\xa5setup".as_slice(), b"\xa7history\x91", b"\xaacheckpoint", b"\xa6recent\x91"] {
        let part;
        [part, bytes] = halves(bytes);
        let packed = gzip(part);
        body.extend([key, b"\xc6", &(packed.len() as u32).to_be_bytes(), &packed].concat());
    }
    checksummed(b"KUNITORI", &body)
}

fn checksummed(magic: &[u8], body: &[u8]) -> Vec<u8> {
    let mut checksum = flate2::Crc::new();
    checksum.update(body);
    [magic, b"\x02\0\0\0", body, &checksum.sum().to_le_bytes()].concat()
}

/// Plays a war with some text as its votes and as its orders.
fn obey(text: &str) {
    static START: LazyLock<Game> = LazyLock::new(|| Game::new(Scenario::find("towns.json").unwrap().load().unwrap(), 1));
    let (mut game, mut audience) = (START.clone(), Audience::default());
    audience.read_votes(&game, text.lines());
    audience.read_orders(Document::new("orders", text)).unwrap_or_else(words);
    for _ in 0..30 {
        match audience.act(&mut game) {
            Ok(true) => {}
            Ok(false) => _ = game.step(),
            Err(Setback::Mistake(fault) | Setback::Refused(fault)) => words(fault),
        }
    }
    play(game);
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match PARSER.as_str() {
        "maps" if bytes.starts_with(&[0]) => {
            file("map.dbf", halves(bytes)[1]);
            load(file("map.shp", halves(bytes)[0]), None);
        }
        // Every other format is told by its content.
        "maps" | "json" | "kml" | "svg" | "wkt" | "geopackage" | "flatgeobuf" => load(file("map", bytes), None),
        "systems" => {
            file("plane.prj", bytes);
            load("plane.shp".into(), None);
        }
        "tables" => load("towns.json".into(), Some(file("table", bytes))),
        "contestants" | "results" => {
            file("table", bytes);
            load(file("war.toml", format!("map = 'towns.json'\n{} = 'table'", *PARSER).as_bytes()), None);
        }
        "emblems" => {
            file("emblem.png", bytes);
            load(file("war.toml", b"map = 'towns.json'\n[[realms]]\nname = '14151'\nemblem = 'emblem.png'"), None);
        }
        "boards" => Board::find(&file("board.txt", bytes), 1).map_or_else(words, fight),
        "battles" => {
            let path = file("battle.kunitori", &checksummed(b"KUNIGRID", &gzip(bytes)));
            open_battle(&path).map_or_else(words, |battle| _ = battle.cpu_command());
        }
        "audience" => obey(&String::from_utf8_lossy(bytes)),
        "rules" => {
            let path = file("rules.toml", bytes);
            Rules::find(&path).map_or_else(words, drop);
            let loaded = Scenario::find(&path).map_err(words).and_then(|mut scenario| {
                (scenario.map, scenario.options.population) = ("towns.json".into(), None);
                scenario.load().map_err(words)
            });
            loaded.into_iter().for_each(|setup| play(Game::new(setup, 1)));
        }
        "saves" => {
            let (first, second) = (save_1(bytes), save_2(bytes));
            let games = [Game::from_bytes(&first), Game::from_bytes(&second), Game::latest_from_bytes(&second)];
            games.into_iter().flatten().for_each(play);
        }
        other => panic!("no parser is called {other}"),
    }
});

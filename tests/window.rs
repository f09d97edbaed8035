//! The real window under Xvfb or Weston, driven by xdotool and judged by its pixels, its sound and its autosaves.

mod program;

use std::collections::BTreeSet;
use std::io::{BufRead, BufReader, Read};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use glam::{Vec2, vec2};
use itertools::Itertools;
use kunitori::{Game, Map, Scenario};
use program::{BLUE, Folder, Image, RED};

const SIZE: Vec2 = vec2(1280.0, 720.0);

struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

struct Screen {
    display: String,
    _processes: Vec<Process>,
}

/// Asks until there is an answer. The limit only ends a test that has failed.
fn eventually<T>(what: &str, mut answer: impl FnMut() -> Option<T>) -> T {
    let attempts = (0..600).inspect(|_| std::thread::sleep(Duration::from_millis(100)));
    attempts.into_iter().find_map(|_| answer()).unwrap_or_else(|| panic!("never saw {what}"))
}

impl Screen {
    fn blank() -> Self {
        let mut server = Command::new("Xvfb")
            .args(["-displayfd", "1", "-noreset", "-screen", "0", "1280x720x24"])
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .map(Process)
            .unwrap();
        let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { display: format!(":{number}"), _processes: vec![server] }
    }

    fn open(folder: &Folder, arguments: &str) -> Self {
        let mut screen = Self::blank();
        let game = folder
            .command(arguments)
            .env("DISPLAY", &screen.display)
            .env("WINIT_X11_SCALE_FACTOR", "1")
            .env("HOME", folder.path("home"))
            .spawn();
        screen._processes.insert(0, Process(game.unwrap()));
        screen.until("the first frame", |image| image.find([0; 3]).len() < image.pixels.len() / 4);
        screen.xdotool("mousemove 1279 0 search --name ^kunitori$ windowfocus --sync");
        screen
    }

    fn tool(&self, program: &str, arguments: &str) -> Vec<u8> {
        let output = Command::new(program).args(arguments.split(' ')).env("DISPLAY", &self.display).output().unwrap();
        assert!(output.status.success(), "{program}: {}", String::from_utf8_lossy(&output.stderr));
        output.stdout
    }

    fn xdotool(&self, arguments: &str) {
        self.tool("xdotool", arguments);
    }

    fn until(&self, what: &str, test: impl Fn(&Image) -> bool) -> Image {
        eventually(what, || Some(Image::decode(&self.tool("import", "-window root PNG24:-"))).filter(&test))
    }
}

/// The ids of the regions that are filled with a colour, with the panels hidden.
fn regions_in<'a>(map: &'a Map, image: &Image, colour: [u8; 3]) -> BTreeSet<&'a str> {
    let scale = ((SIZE - 32.0) / map.frame().size()).min_element();
    let under =
        |[x, y]: [u32; 2]| map.region_at((vec2(x as f32, y as f32) + 0.5 - SIZE / 2.0) / scale + map.frame().centre());
    let pixels = image.find(colour).into_iter().filter_map(under).counts();
    pixels.into_iter().filter(|&(_, count)| count > 20).map(|(region, _)| map.region(region).id.as_str()).collect()
}

#[test]
#[ignore = "needs Xvfb; scripts/test runs it"]
fn space_shows_the_red_actor_and_the_blue_defender_that_run_gives() {
    let folder = Folder::new();
    let map = Scenario::find("hokkaido").unwrap().load().unwrap().map;
    let turns = &folder.lines("run --seed 3 --rules classic --turns 4")[..4];
    assert_eq!(turns.iter().map(|turn| turn["won"].as_bool()).unique().count(), 3, "a win, a loss and an idle turn");
    let screen = Screen::open(&folder, "watch --seed 3 --rules classic --paused");
    screen.xdotool("key h");
    for turn in turns {
        let captured = turn["changes"].as_object().unwrap().keys().map(String::as_str);
        let red: BTreeSet<&str> = captured.chain(turn["actor"].as_str()).collect();
        let blue = turn["defender"].as_str().into_iter().filter(|defender| !red.contains(defender)).collect();
        let expected = [red, blue];
        screen.xdotool("key space");
        screen.until(&turn.to_string(), |image| [RED, BLUE].map(|colour| regions_in(&map, image, colour)) == expected);
    }
}

#[test]
#[ignore = "needs Xvfb; scripts/test runs it"]
fn the_windows_frame_is_the_exported_one() {
    // At this size, a point is a pixel in both.
    const SIDES: &str = "1100x704";
    let folder = Folder::new();
    folder.text("run --seed 3 --turns 700 --save war.kunitori");
    folder.text(&format!("render war.kunitori --turn 700 --size {SIDES} --map-only -o exported.png"));
    let exported = Image::decode(&folder.read("exported.png"));
    std::fs::create_dir_all(folder.path("home")).unwrap();
    folder.write("home/settings.toml", "window = [1100, 704]");
    let screen = Screen::open(&folder, "watch war.kunitori --paused");
    screen.xdotool("search --name ^kunitori$ windowmove 0 0 key h");
    eventually("the exported frame", || {
        let shown = Image::decode(&screen.tool("import", &format!("-window root -crop {SIDES}+0+0 +repage PNG24:-")));
        // The painters smooth edges in different ways, so pixels beside an edge are not compared.
        let pixel = |place: usize| exported.pixels[place];
        let is_flat = |&place: &usize| {
            [1, 1100].iter().all(|step| pixel(place - step) == pixel(place) && pixel(place + step) == pixel(place))
        };
        let differs = |&place: &usize| shown.pixels[place].iter().zip(pixel(place)).any(|(a, b)| a.abs_diff(b) > 32);
        ((1100..exported.pixels.len() - 1100).filter(is_flat).filter(differs).count() < 200).then_some(())
    });
}

#[test]
#[ignore = "needs Xvfb; scripts/test runs it"]
fn a_tank_moves_and_attacks_by_mouse() {
    const TEAMS: [[u8; 3]; 2] = [[0x3f, 0x7c, 0xf5], [0xe5, 0x48, 0x4d]];
    let folder = Folder::new();
    folder.write(
        "board.txt",
        "SIZE=7,1\nMAP=0,0,0,0,0,0,0\nUNIT=tank,0,0\nUNIT=tank,3,0,TEAM2,20\nUNIT=civilian,6,0,TEAM2",
    );
    let screen = Screen::open(&folder, "tactics board.txt --cpu TEAM1=human");
    // The board is centred, with 128-pixel tiles.
    let middle = |column: u32| 640 + column * 128 - 3 * 128;
    let has = |image: &Image, team: usize, column| {
        image.find(TEAMS[team]).iter().any(|&[x, y]| x.abs_diff(middle(column)) < 60 && y.abs_diff(299) < 36)
    };
    let click = |column| screen.xdotool(&format!("mousemove {} 299 sleep 0.2 click 1", middle(column)));
    screen.xdotool("key Escape");
    screen.until("both tanks", |image| has(image, 0, 0) && has(image, 1, 3));
    click(0);
    screen.until("a cyan range", |image| {
        image.pixels.iter().filter(|[red, green, blue]| *red < 140 && *green > 195 && *blue > 170).count() > 4000
    });
    click(2);
    screen.until("the move", |image| has(image, 0, 2) && !has(image, 0, 0));
    click(3);
    screen.until("the enemy destroyed", |image| !has(image, 1, 3) && has(image, 1, 6));
}

#[test]
#[ignore = "needs Xvfb; scripts/test runs it"]
fn a_player_finishes_a_game_of_duels_by_keyboard() {
    let folder = Folder::new();
    folder.write_map("map.json", &["Aa", "Bb"]);
    let screen = Screen::open(&folder, "watch map.json --seed 2 --play Aa --battles duel --paused");
    let game = eventually("a finished autosave", || {
        screen.xdotool("key --delay 60 1 space");
        let saves = folder.list("home/autosaves").into_iter().filter(|name| name.ends_with(".kunitori"));
        saves
            .map(|name| Game::open(folder.path(&format!("home/autosaves/{name}"))).unwrap())
            .find(|game| game.outcome().is_some())
    });
    assert!(game.turns().last().unwrap().clash().is_some() && game.player.is_some());
}

#[test]
#[ignore = "needs Xvfb; scripts/test runs it"]
fn a_window_that_is_hidden_and_shrunk_comes_back() {
    let folder = Folder::new();
    let screen = Screen::open(&folder, "watch --seed 11 --paused");
    screen.xdotool("search --name ^kunitori$ windowunmap --sync windowsize 1 1 sleep 0.5 windowsize 1280 720 windowmap --sync windowfocus --sync");
    screen.until("an attack", |image| {
        screen.xdotool("key space");
        !image.find(BLUE).is_empty()
    });
}

#[test]
#[ignore = "needs Xvfb; scripts/test runs it"]
fn with_a_display_but_no_driver_it_says_what_to_install() {
    let screen = Screen::blank();
    let no_drivers =
        ["VK_ICD_FILENAMES", "VK_DRIVER_FILES", "__EGL_VENDOR_LIBRARY_FILENAMES"].map(|name| (name, "none.json"));
    let output = Folder::new().command("").env("DISPLAY", &screen.display).envs(no_drivers).output().unwrap();
    assert!(output.status.code() == Some(1) && String::from_utf8_lossy(&output.stderr).contains("mesa-vulkan-drivers"));
}

#[test]
#[ignore = "needs Xvfb; scripts/test runs it"]
fn the_window_opens_at_the_size_that_it_was_quit_at() {
    let folder = Folder::new();
    let screen = Screen::open(&folder, "");
    // Up goes round from the first button of the title screen to the last, which is Quit.
    screen.xdotool("search --name ^kunitori$ windowsize --sync 1276 716 sleep 1 key Up sleep 0.5 key Return");
    eventually("the settings", || folder.path("home/settings.toml").exists().then_some(()));
    let geometry = Screen::open(&folder, "").tool("xdotool", "search --name ^kunitori$ getwindowgeometry");
    assert!(String::from_utf8(geometry).unwrap().contains("1276x716"));
}

/// Starts a server in a folder, and waits for its socket there.
fn server(folder: &Folder, program: &str, arguments: &[&str], socket: &str) -> Process {
    let mut command = folder.tool(program);
    let started = command.args(arguments).env("HOME", folder.path(".")).stderr(Stdio::null()).spawn().map(Process);
    eventually(socket, || folder.path(socket).exists().then_some(()));
    started.unwrap()
}

#[test]
#[ignore = "needs Xvfb and PulseAudio; scripts/test runs it"]
fn music_reaches_a_pulseaudio_server_until_it_is_muted() {
    let folder = Folder::new();
    let modules = ["-n", "--exit-idle-time=-1", "-Lmodule-null-sink", "-Lmodule-native-protocol-unix auth-anonymous=1"];
    let _server = server(&folder, "pulseaudio", &modules, "pulse/native");
    let mut recorder = folder.tool("parec");
    recorder.args(["--device=null.monitor", "--format=float32le", "--latency-msec=50"]).env("HOME", folder.path("."));
    let mut recorder = Process(recorder.stdout(Stdio::piped()).spawn().unwrap());
    let mut peak = || {
        let mut bytes = vec![0; 1 << 17];
        recorder.0.stdout.as_mut().unwrap().read_exact(&mut bytes).unwrap();
        bytes.as_chunks().0.iter().map(|&sample| f32::from_le_bytes(sample).abs()).fold(0.0, f32::max)
    };
    let screen = Screen::open(&folder, "");
    let loudest = eventually("music", || Some(peak()).filter(|&peak| peak > 0.02));
    assert!(loudest <= 1.0, "{loudest}");
    screen.xdotool("key m");
    eventually("silence", || (peak() < 0.001).then_some(()));
}

#[test]
#[ignore = "needs Weston; scripts/test runs it"]
fn a_war_plays_under_wayland() {
    let folder = Folder::new();
    let options = ["--backend=headless-backend.so", "--use-pixman", "--debug", "--socket=screen", "--no-config"];
    let _server = server(&folder, "weston", &options, "screen");
    folder.write_map("map.json", &["Aa", "Bb", "Cc"]);
    let _game = Process(folder.command("watch map.json --seed 2").env("WAYLAND_DISPLAY", "screen").spawn().unwrap());
    eventually("the gold of the closing card, and a finished autosave", || {
        folder.tool("weston-screenshooter").env("WAYLAND_DISPLAY", "screen").status().unwrap();
        let shot = folder.list(".").into_iter().find(|name| name.ends_with(".png"))?;
        let gold = Image::decode(&folder.read(&shot)).find([0xf5, 0xc4, 0x51]).len();
        std::fs::remove_file(folder.path(&shot)).unwrap();
        let save = folder.list("home/autosaves").into_iter().find(|name| name.ends_with(".kunitori"))?;
        let game = Game::open(folder.path(&format!("home/autosaves/{save}"))).ok()?;
        (gold > 500 && game.outcome().is_some()).then_some(())
    });
}

//! `render`: what is in the files.

mod program;

use program::{BLUE, Folder, Image, RED};

#[test]
fn a_turn_is_pictured_with_its_attacker_and_defender_and_the_start_without() {
    let folder = Folder::new();
    let attack = folder.lines("run --seed 3").into_iter().skip(300).find(|line| line["won"] == false).unwrap();
    let lit = |turn: &str| {
        folder.text(&format!("render --seed 3 --turn {turn} --size 900x700 --map-only -o a.png"));
        let image = Image::decode(&folder.read("a.png"));
        assert_eq!(image.size, [900, 700]);
        [RED, BLUE].map(|colour| image.find(colour).len() > 30)
    };
    assert_eq!([lit("0"), lit(&attack["turn"].to_string())], [[false; 2], [true; 2]]);
}

#[test]
fn a_folder_has_a_frame_for_each_turn_and_each_equals_that_turns_picture() {
    let folder = Folder::new();
    folder.text("render --seed 3 --turns 98..101 --size 640x640 -o frames/");
    assert_eq!(folder.list("frames"), ["00098.png", "00099.png", "00100.png", "00101.png"]);
    folder.text("render --seed 3 --turn 101 --size 640x640 -o one.png");
    assert!(Image::decode(&folder.read("frames/00101.png")).pixels == Image::decode(&folder.read("one.png")).pixels);
}

#[test]
fn a_gif_lasts_as_long_as_was_asked() {
    let folder = Folder::new();
    folder.text("render toyama --seed 3 --duration 4 --layout portrait --follow Himi -o war.gif");
    let bytes = folder.read("war.gif");
    let decoder = gif::DecodeOptions::new().read_info(bytes.as_slice()).unwrap();
    assert_eq!([decoder.width(), decoder.height()], [540, 960]);
    assert_eq!(decoder.into_iter().map(|frame| frame.unwrap().delay).sum::<u16>(), 400);
}

#[test]
fn with_no_ffmpeg_it_says_how_to_get_it_before_any_work() {
    let output = Folder::new().command("render no-such-map -o war.mp4").env("PATH", "").output().unwrap();
    assert!(output.status.code() == Some(1) && String::from_utf8_lossy(&output.stderr).contains("install ffmpeg"));
}

#[test]
#[ignore = "needs ffmpeg; scripts/test runs it"]
fn ffprobe_accepts_the_video() {
    let folder = Folder::new();
    folder.text("render toyama --seed 3 --duration 3 --size 641x360 --output=-war:1.mp4");
    let probe = "-v error -show_entries stream=codec_name,width,height,pix_fmt,duration -of csv=p=0 ./-war:1.mp4";
    assert_eq!(
        program::succeeded(folder.tool("ffprobe").args(probe.split(' ')).output().unwrap()).trim(),
        "h264,642,360,yuv420p,3.000000"
    );
}

#[cfg(unix)]
#[test]
fn ctrl_c_leaves_nothing_behind() {
    let folder = Folder::new();
    let mut render = folder.command("render japan --duration 9000 -o out/war.gif").spawn().unwrap();
    let files = || std::fs::read_dir(folder.path("out")).map_or(0, Iterator::count);
    while files() == 0 && render.try_wait().unwrap().is_none() {
        std::thread::yield_now();
    }
    folder.tool("sh").args(["-c", &format!("kill -INT {}", render.id())]).status().unwrap();
    assert_eq!((render.wait().unwrap().code(), files()), (Some(130), 0));
}

#[test]
fn the_library_renders_and_saves_what_the_command_line_does() {
    let folder = Folder::new();
    let mut game = kunitori::Game::new(kunitori::Scenario::find("toyama").unwrap().load().unwrap(), 3);
    game.play_to(40);
    game.seek(25);
    kunitori::render(&game, folder.path("library.svg"), kunitori::Language::English).unwrap();
    game.save(folder.path("war")).unwrap();
    folder.text("render war -o command.svg");
    assert!(folder.read("library.svg") == folder.read("command.svg"));

    let lines = folder.lines("run toyama --seed 3 --turns 25");
    let (region, realm) = lines.iter().rev().find_map(|line| line["changes"].as_object()?.iter().next()).unwrap();
    let map = &game.setup().map;
    let region = map.ids().find(|&id| map.region(id).id == *region).unwrap();
    assert_eq!(*realm, map.region(game.owner(region).capital()).id);
}

/// Renders a video with an ffmpeg that lists some encoders, of which only `working` works, and writes its arguments.
#[cfg(unix)]
fn video_with(listed: &str, working: &str) -> Result<String, String> {
    let folder = Folder::new();
    let script = format!(
        r#"#!/bin/sh
        case "$*" in
            *-encoders*) printf ' V....D %s An encoder\n' {listed} ;;
            *"-c:v {working} "*file:*) cat > /dev/null; for last; do :; done; echo "$*" > "${{last#file:}}" ;;
            *"-c:v {working} "*) ;;
            *) exit 1 ;;
        esac"#
    );
    folder.write("script", script);
    // A file that this process has had open for writing may be busy, so another one makes the program.
    program::succeeded(folder.tool("install").args(["script", "ffmpeg"]).output().unwrap());
    let search = format!("{}:/usr/bin:/bin", folder.path("").display());
    let mut render = folder.command("render toyama --duration 1 --size 64x64 -o war.mp4");
    let output = render.env("PATH", search).output().unwrap();
    std::fs::read_to_string(folder.path("war.mp4")).map_err(|_| String::from_utf8(output.stderr).unwrap())
}

#[cfg(unix)]
#[test]
fn without_libx264_a_video_uses_the_encoder_that_works_or_says_what_to_install() {
    assert!(video_with("h264_nvenc libopenh264 libx264", "libx264").unwrap().contains("-crf"));
    assert!(video_with("h264_nvenc libopenh264", "libopenh264").unwrap().contains("-b:v"));
    assert!(video_with("h264_nvenc h264_videotoolbox", "h264_videotoolbox").unwrap().contains("-b:v"));
    assert!(video_with("h264_nvenc mpeg4", "mpeg4").unwrap_err().contains("Install an ffmpeg that has libx264"));
}

#[test]
fn a_folder_of_frames_never_mixes_two_wars() {
    let folder = Folder::new();
    let render = |options: &str| format!("render toyama --size 64x64 -o frames/ {options}");
    folder.text(&render("--seed 1 --turns 4..6"));
    folder.text(&render("--seed 1 --turns 1..3"));
    folder.text("run toyama --seed 1 --turns 7 --save war");
    folder.text("render war --size 64x64 -o frames/ --turn 7");
    let first = folder.read("frames/00001.png");
    for other in ["--seed 2 --turns 1..6", "--seed 1 --rules classic --turns 8..9"] {
        folder.assert_fails(&render(other), 1, "no frame of this war");
    }
    assert!(folder.read("frames/00001.png") == first && folder.list("frames").len() == 7);
    folder.text(&render("--seed 2 --turns 1..7"));
    assert!(folder.read("frames/00001.png") != first && folder.hidden("frames").is_empty());
}

#[test]
fn a_picture_with_a_name_that_no_font_can_draw_gets_a_note() {
    let folder = Folder::new();
    // Unicode has no letter at this code point.
    folder.write_map("map.json", &["Aa", "Bb\u{378}"]);
    folder.text("run map.json --turns 0 --save war");
    for command in ["render war -o", "odds war --runs 1 -o", "step war --image"] {
        assert!(folder.notes(&format!("{command} a.png --size 64x64")).contains("Bb\u{378}"), "{command}");
    }
    for source in ["map.json", "war"] {
        assert!(folder.notes(&format!("inspect {source}")).contains("Bb\u{378}"), "{source}");
    }
}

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

/// A GIF's width, and each frame's delay.
fn gif_frames(bytes: &[u8]) -> (u16, Vec<u16>) {
    let decoder = gif::DecodeOptions::new().read_info(bytes).unwrap();
    (decoder.width(), decoder.into_iter().map(|frame| frame.unwrap().delay).collect())
}

#[test]
fn unasked_a_gif_can_be_posted_and_its_closing_card_spans_several_frames() {
    let folder = Folder::new();
    folder.text("render japan --seed 3 -o war.gif");
    let bytes = folder.read("war.gif");
    let (width, delays) = gif_frames(&bytes);
    assert!(bytes.len() <= 10 << 20 && delays.len() <= 350, "{} bytes, {} frames", bytes.len(), delays.len());
    assert!(width >= 480 && delays.iter().all(|&delay| delay <= 25));
}

#[test]
fn a_gif_fits_a_limit_or_is_not_written() {
    let folder = Folder::new();
    let render = |options: &str| format!("render toyama --seed 3 --duration 4 {options}");
    folder.text(&render("--max-size ０.２ｍｂ -o small.gif"));
    let bytes = folder.read("small.gif");
    assert!((100_000..=200_000).contains(&bytes.len()), "{}", bytes.len());
    assert_eq!(gif_frames(&bytes).1.iter().sum::<u16>(), 400);
    folder.assert_fails(&render("--max-size 10KB --size 640x360 --subtitles a.srt -o a.gif"), 1, "that small");
    assert_eq!(folder.list(""), ["small.gif"]);
    for unclear in ["25", "1,5MB", "lots"] {
        folder.assert_fails(&render(&format!("--max-size {unclear} -o a.gif")), 2, "such as 25MB");
    }
}

#[test]
fn a_still_can_be_a_jpeg_and_can_be_of_the_closing_card() {
    let folder = Folder::new();
    folder.text("render toyama --seed 3 --size 320x180 -o a.JPEG");
    folder.text("render toyama --seed 3 --size 320x180 --closing-card -o b.jpg");
    let [start, closing] = ["a.JPEG", "b.jpg"].map(|name| folder.read(name));
    assert!(start != closing && [start, closing].iter().all(|bytes| bytes.starts_with(b"\xff\xd8\xff")));
}

#[test]
fn an_svg_needs_no_font_and_no_paint_order_and_its_names_can_be_found() {
    let folder = Folder::new();
    folder.text("render toyama --seed 3 -o a.svg");
    let svg = String::from_utf8(folder.read("a.svg")).unwrap();
    assert!(["<text", "font-", "paint-order"].iter().all(|needless| !svg.contains(needless)));
    let tree = resvg::usvg::Tree::from_data(svg.as_bytes(), &Default::default(), &Default::default()).unwrap();
    assert!(svg.contains("<title>Himi") && svg.contains("<use ") && tree.root().has_children());
}

#[test]
fn subtitles_have_the_captions_in_order_and_replace_no_input() {
    let folder = Folder::new();
    let render = "render toyama --seed 3 --duration 30 --size 64x64 -o war.gif --subtitles";
    folder.text(&format!("{render} war.srt"));
    let subtitles = String::from_utf8(folder.read("war.srt")).unwrap();
    let times: Vec<&str> =
        subtitles.lines().filter(|line| line.contains(" --> ")).flat_map(|line| line.split(" --> ")).collect();
    assert!(subtitles.starts_with("1\n00:00:") && times.len() > 4 && times.is_sorted(), "{subtitles}");
    assert!(*times.last().unwrap() <= "00:00:30,000");

    folder.assert_fails(&format!("{render} war.gif"), 1, ".srt");
    std::fs::hard_link(folder.path("war.gif"), folder.path("link.srt")).unwrap();
    folder.assert_fails(&format!("{render} link.srt"), 1, "different files");
    folder.write_map("map.json", &["Aa", "Bb"]);
    std::fs::hard_link(folder.path("map.json"), folder.path("map.srt")).unwrap();
    folder.assert_fails("render map.json -o a.gif --subtitles map.srt", 1, "reads that file");
}

#[test]
fn an_option_that_the_format_would_ignore_is_refused() {
    for options in ["a.gif --music koto", "a.png --subtitles a.srt", "a/ --max-size 1MB", "a.gif --closing-card"] {
        Folder::new().assert_fails(&format!("render -o {options}"), 2, "no effect on this format");
    }
}

/// What ffmpeg says as it runs.
fn ffmpeg(folder: &Folder, arguments: &str) -> String {
    let output = folder.tool("ffmpeg").args(arguments.split(' ')).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stderr).unwrap()
}

#[test]
#[ignore = "needs ffmpeg; scripts/test runs it"]
fn with_any_music_a_video_is_at_the_loudness_that_sites_expect_and_does_not_clip() {
    let folder = Folder::new();
    ffmpeg(&folder, "-f lavfi -i sine=330:r=22050:d=1.3 -af volume=0.05 quiet.flac");
    ffmpeg(&folder, "-f lavfi -i anoisesrc=c=pink:d=40:seed=1 -af volume=4 file:-loud:1.wav");
    for options in ["3", "30", "8 --music KOTO", "8 --music none", "8 --music quiet.flac", "8 --music=-loud:1.wav"] {
        folder.text(&format!("render toyama --seed 3 --size 64x64 -o war.mp4 --duration {options}"));
        let report = ffmpeg(&folder, "-i war.mp4 -af ebur128=peak=true -f null -");
        let [loudness, peak] = [" I:", " Peak:"].map(|label| {
            report.rsplit_once(label).unwrap().1.split_whitespace().next().unwrap().parse::<f64>().unwrap()
        });
        assert!((loudness + 16.0).abs() <= 1.0 && peak < 0.0, "{options}: {loudness} LUFS, {peak} dB");
    }
}

#[test]
#[ignore = "needs ffmpeg; scripts/test runs it"]
fn music_that_cannot_be_used_is_named_and_is_never_replaced() {
    let folder = Folder::new();
    let render = "render toyama --duration 1 --size 64x64 -o war.mp4";
    folder.write("song.mp3", "not music");
    folder.assert_fails(&format!("{render} --music song.mp3"), 1, "song.mp3: ffmpeg finds no sound");
    folder.assert_fails(&format!("{render} --music drum"), 1, "drums");
    assert_eq!(folder.list(""), ["song.mp3"]);
    folder.text(render);
    folder.assert_fails(&format!("{render} --music war.mp4"), 1, "different files");
}

#[test]
#[ignore = "needs ffmpeg; scripts/test runs it"]
fn a_video_fits_a_limit_or_is_not_written() {
    let folder = Folder::new();
    folder.text("render --seed 3 --duration 4 --max-size 120KB -o war.mp4");
    assert!((50_000..=120_000).contains(&folder.read("war.mp4").len()));
    folder.assert_fails("render --duration 600 --max-size 120KB -o long.mp4", 1, "that small");
}

#[test]
#[ignore = "needs ffmpeg; scripts/test runs it"]
fn a_video_has_the_colours_of_a_picture() {
    let folder = Folder::new();
    folder.text("render toyama --seed 3 --size 640x360 --map-only --turn 0 -o still.png");
    folder.text("render toyama --seed 3 --size 640x360 --map-only --turn 0 --duration 1 -o war.mp4");
    ffmpeg(&folder, "-i war.mp4 -frames:v 1 -sws_flags accurate_rnd+full_chroma_int -pix_fmt rgba frame.png");
    let [still, frame] = ["still.png", "frame.png"].map(|name| Image::decode(&folder.read(name)).pixels[0]);
    assert!(still.iter().zip(frame).all(|(one, other)| one.abs_diff(other) <= 4), "{still:?} and {frame:?}");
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
    let probe = |entries: &str| {
        let arguments = format!("-v error {entries} -of csv=p=0 ./-war:1.mp4");
        program::succeeded(folder.tool("ffprobe").args(arguments.split(' ')).output().unwrap()).trim().to_owned()
    };
    let video = probe("-select_streams v -show_entries stream=codec_name,width,height,pix_fmt,color_space,duration");
    assert_eq!(video, "h264,642,360,yuv420p,bt709,3.000000");
    assert_eq!(probe("-select_streams a -show_entries stream=codec_name,channels"), "aac,2");
    assert_eq!(probe("-show_entries format=duration"), "3.000000");
    let bytes = folder.read("-war:1.mp4");
    let [index, edits, media] =
        [b"moov", b"elst", b"mdat"].map(|name| bytes.array_windows().position(|own| own == name));
    assert!(index.is_some() && index < media && edits.is_none_or(|edits| Some(edits) > media));
}

#[cfg(unix)]
#[test]
fn ctrl_c_leaves_nothing_behind() {
    let folder = Folder::new();
    let mut render = folder.command("render toyama --duration 9000 -o out/war.gif").spawn().unwrap();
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

#[test]
#[ignore = "needs Node.js and Chromium; scripts/test runs it"]
fn the_page_passes_its_tests_in_a_browser() {
    let mut node = std::process::Command::new("node");
    let output = node.arg("--test").current_dir("tests/page").env("KUNITORI", program::BINARY).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stdout));
}

#[test]
fn a_page_refuses_a_map_that_is_too_large_and_the_options_of_pictures() {
    let folder = Folder::new();
    let names: Vec<String> = (0..=10_000).map(|number| format!("R{number}")).collect();
    folder.write_map("large.json", &names.iter().map(String::as_str).collect::<Vec<_>>());
    for (arguments, cause) in
        [("large.json", "at most 10,000 regions"), ("nara --size 800x600", "--size has no effect")]
    {
        let output = folder.run(&format!("render {arguments} -o war.html"));
        assert!(!output.status.success() && String::from_utf8_lossy(&output.stderr).contains(cause), "{arguments}");
    }
    assert_eq!(folder.list("."), ["large.json"]);
}

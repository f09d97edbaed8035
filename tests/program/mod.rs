//! The real binary, in a folder of its own.

#![allow(dead_code, reason = "each test file uses a part of this")]

use std::path::PathBuf;
use std::process::{Command, Output};

use serde_json::Value;

pub const BINARY: &str = env!("CARGO_BIN_EXE_kunitori");

pub struct Folder(tempfile::TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        std::fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.path(name)).unwrap()
    }

    /// The names in a folder, in order, without hidden ones.
    pub fn list(&self, name: &str) -> Vec<String> {
        let mut names: Vec<String> = self.entries(name).filter(|name| !name.starts_with('.')).collect();
        names.sort();
        names
    }

    /// The hidden names in a folder.
    pub fn hidden(&self, name: &str) -> Vec<String> {
        self.entries(name).filter(|name| name.starts_with('.')).collect()
    }

    fn entries(&self, name: &str) -> impl Iterator<Item = String> {
        let entries = std::fs::read_dir(self.path(name)).into_iter().flatten();
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap())
    }

    /// Writes a map of squares in a row, with these names.
    pub fn write_map(&self, name: &str, regions: &[&str]) {
        let square = |(place, name): (usize, &&str)| {
            let ring = [[place, 0], [place + 1, 0], [place + 1, 1], [place, 1]];
            serde_json::json!({"properties": {"code": place + 1, "name": name, "population": 100}, "geometry": {"type": "Polygon", "coordinates": [ring]}})
        };
        self.write(
            name,
            serde_json::json!({"features": regions.iter().enumerate().map(square).collect::<Vec<_>>()}).to_string(),
        );
    }

    /// A program, run here in English and with no display or sound server of the user's.
    pub fn tool(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(&self.0).env("KUNITORI_HOME", self.path("home")).env("LANGUAGE", "en");
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
        command.env_remove("PULSE_SERVER").env_remove("PULSE_RUNTIME_PATH").env("XDG_RUNTIME_DIR", self.0.path());
        command
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = self.tool(BINARY);
        command.args(arguments.split_whitespace());
        command
    }

    pub fn run(&self, arguments: &str) -> Output {
        self.command(arguments).output().unwrap()
    }

    /// The output of a command that must succeed.
    pub fn text(&self, arguments: &str) -> String {
        succeeded(self.run(arguments))
    }

    pub fn lines(&self, arguments: &str) -> Vec<Value> {
        self.text(&format!("{arguments} --json")).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    pub fn json(&self, arguments: &str) -> Value {
        self.lines(arguments).pop().unwrap()
    }

    /// The exit code and the complaint of a command that must print nothing.
    pub fn failure(&self, arguments: &str) -> (i32, String) {
        let output = self.run(arguments);
        assert!(output.stdout.is_empty(), "{arguments}");
        (output.status.code().unwrap(), String::from_utf8(output.stderr).unwrap())
    }

    /// The notes of a command that must succeed.
    pub fn notes(&self, arguments: &str) -> String {
        let output = self.run(arguments);
        let notes = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.success(), "{arguments}: {notes}");
        notes
    }

    /// Checks that a command fails with an exit code and names its cause.
    pub fn assert_fails(&self, arguments: &str, code: i32, cause: &str) {
        let (exit, complaint) = self.failure(arguments);
        assert!(exit == code && complaint.contains(cause), "{arguments}: {exit} {complaint}");
    }
}

pub fn succeeded(output: Output) -> String {
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// A decoded PNG.
pub struct Image {
    pub size: [u32; 2],
    pub pixels: Vec<[u8; 3]>,
}

impl Image {
    pub fn decode(bytes: &[u8]) -> Self {
        let mut reader = png::Decoder::new(std::io::Cursor::new(bytes)).read_info().unwrap();
        let mut samples = vec![0; reader.output_buffer_size().unwrap()];
        let frame = reader.next_frame(&mut samples).unwrap();
        let pixels = samples.chunks(frame.color_type.samples()).map(|pixel| [pixel[0], pixel[1], pixel[2]]).collect();
        Self { size: [frame.width, frame.height], pixels }
    }

    /// The places of the pixels that have a colour, give or take rounding.
    pub fn find(&self, colour: [u8; 3]) -> Vec<[u32; 2]> {
        let matching =
            (0..).zip(&self.pixels).filter(|(_, pixel)| pixel.iter().zip(colour).all(|(a, b)| a.abs_diff(b) <= 2));
        matching.map(|(place, _)| [place % self.size[0], place / self.size[0]]).collect()
    }
}

pub const RED: [u8; 3] = [0xe5, 0x38, 0x3b];
pub const BLUE: [u8; 3] = [0x2f, 0x6b, 0xff];

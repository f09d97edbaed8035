//! What a column can be for, and the headings that say so.

use std::collections::BTreeMap;
use std::str::FromStr;

use serde::Deserialize;

use crate::language::fold;

/// The heading that the user has chosen for each of some roles. An empty one means that no column has that role.
pub type ChosenColumns = BTreeMap<Role, String>;

/// What a column is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    Name,
    JapaneseName,
    SecondName,
    Latitude,
    Longitude,
    Place,
    #[serde(alias = "color")]
    Colour,
    Emblem,
    Strength,
    Team,
    Date,
    Week,
    Home,
    Away,
    HomeScore,
    AwayScore,
    Score,
    Winner,
    Loser,
}

/// Words that may stand before a heading without changing its role, as in `team_color`.
const OWNERS: [&str; 7] = ["team", "club", "school", "stadium", "venue", "home", "チーム"];

impl Role {
    /// The roles in a table of contestants. An earlier one has the first claim on a heading.
    pub const OF_CONTESTANTS: [Self; 10] = [
        Self::Name,
        Self::JapaneseName,
        Self::SecondName,
        Self::Latitude,
        Self::Longitude,
        Self::Place,
        Self::Colour,
        Self::Emblem,
        Self::Strength,
        Self::Team,
    ];
    /// The same in a table of results.
    pub const OF_RESULTS: [Self; 9] = [
        Self::Date,
        Self::Week,
        Self::Home,
        Self::Away,
        Self::HomeScore,
        Self::AwayScore,
        Self::Score,
        Self::Winner,
        Self::Loser,
    ];

    /// The word that chooses it.
    pub fn word(self) -> &'static str {
        self.headings().next().unwrap_or_default()
    }

    /// Its headings, the surest first.
    fn headings(self) -> impl Iterator<Item = &'static str> {
        let headings = match self {
            Self::Name => {
                "name contestant fullname displayname 名前 名称 氏名 なまえ チーム名 クラブ名 球団名 学校名 大学名 選手名 参加者 \
                 nom nombre nome naam player participant student member person friend username user club school college \
                 university institution franchise verein クラブ 球団 学校 大学 選手 nameen englishname team チーム squad \
                 mannschaft equipo equipe"
            }
            Self::JapaneseName => "japanese-name nameja namejp japanese 日本語名 日本語 和名",
            Self::SecondName => {
                "second-name name2 shortname short alias othername altname alternatename alternativename aka \
                 abbreviation abbr abbrev nickname nick code 別名 略称 通称 愛称 nameen englishname 英語名"
            }
            Self::Latitude => "latitude lat 緯度 北緯 breite breitengrad latitud y",
            Self::Longitude => "longitude lon lng long 経度 東経 lange langengrad longitud x",
            Self::Place => {
                "place region home hometown capital base coordinates coords latlon latlng latlong location county district \
                 municipality town city 本拠地 本拠 所在地 場所 地域 出身地 出身 市区町村 市町村 座標 ort stadt ville ciudad \
                 province prefecture state 都道府県 country 国"
            }
            Self::Colour => {
                "colour color colour1 color1 primarycolour primarycolor colorhex hex 色 カラー farbe couleur"
            }
            Self::Emblem => "emblem logo crest badge flag icon image picture avatar 紋章 家紋 ロゴ エンブレム 画像 旗",
            Self::Strength => {
                "strength power 強さ 戦力 兵力 rating elo fans followers supporters subscribers members students enrollment \
                 enrolment votes points population ファン数 部員数 生徒数 学生数 票数 石高 人口"
            }
            Self::Team => "team side alliance faction 陣営 チーム",
            Self::Date => {
                "date gamedate matchdate gameday scheduledate datetime startdate kickoff 日付 試合日 開催日 年月日 datum fecha data"
            }
            Self::Week => {
                "week wk matchweek gameweek scheduleweek matchday round roundnumber 節 週 spieltag jornada journee"
            }
            Self::Home => "home hometeam teamhome homeclub homename team1 teama player1 ホーム ホームチーム heim local",
            Self::Away => {
                "away awayteam teamaway awayclub awayname visitor visitors visitingteam team2 teamb player2 アウェイ アウェー \
                 アウェイチーム ビジター gast visitante"
            }
            Self::HomeScore => {
                "home-score scorehome fthg homegoals homegoal hgoal hg homepoints homepts score1 goals1 ホーム得点"
            }
            Self::AwayScore => {
                "away-score scoreaway ftag awaygoals awaygoal vgoal ag awaypoints awaypts visitorscore score2 goals2 \
                 アウェイ得点 アウェー得点 ビジター得点"
            }
            Self::Score => "score ft fulltime finalscore result ftr res スコア 結果 ergebnis resultado",
            Self::Winner => "winner winnername winningteam 勝者 勝ち sieger",
            Self::Loser => "loser losername losingteam 敗者 負け verlierer",
        };
        headings.split_whitespace()
    }

    /// How surely a heading gives this role, if it does: the lower, the surer.
    pub(super) fn rank(self, heading: &str) -> Option<usize> {
        let (words, _) = split_unit(heading);
        let place = |words: &str| self.headings().position(|known| fold(known) == words);
        let folded = fold(words);
        let owned = || {
            let rest = OWNERS.iter().find_map(|owner| folded.strip_prefix(&fold(owner)))?;
            // The name of a stadium is no contestant's.
            let is_other =
                self == Self::Name && !["team", "club", "school"].iter().any(|owner| folded.starts_with(owner));
            place(rest).filter(|_| Self::OF_CONTESTANTS.contains(&self) && !is_other)
        };
        let is_japanese = ["nameja", "namejapanese"].contains(&fold(heading).as_str());
        match self {
            Self::JapaneseName if is_japanese => Some(0),
            Self::Name if is_japanese => None,
            _ => place(&folded).map(|place| 2 * place).or_else(|| Some(2 * owned()? + 1)),
        }
    }
}

/// A heading's words, and what follows them in brackets: `Strength (fans)`.
pub fn split_unit(heading: &str) -> (&str, Option<&str>) {
    match heading.split_once(['(', '[', '（']) {
        Some((words, unit)) => (words.trim(), Some(unit.trim_end_matches([')', ']', '）']).trim())),
        None => (heading, None),
    }
}

impl FromStr for Role {
    type Err = String;

    fn from_str(typed: &str) -> Result<Self, String> {
        let all = || Self::OF_CONTESTANTS.into_iter().chain(Self::OF_RESULTS);
        let wanted = fold(typed).replace("color", "colour");
        let found = all().find(|role| fold(role.word()) == wanted);
        found.ok_or_else(|| format!("the roles are {}", all().map(Self::word).collect::<Vec<_>>().join(", ")))
    }
}

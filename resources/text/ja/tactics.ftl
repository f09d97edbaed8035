## Tactics
terrain-plain = 平地
terrain-forest = 森
terrain-mountain = 山
terrain-sea = 海
terrain-road = 道路
terrain-city = 都市
terrain-headquarters = 司令部
terrain-river = 川
terrain-bridge = 橋
terrain-port = 港
unit-infantry = 歩兵
unit-tank = 戦車
unit-helicopter = ヘリ
unit-fighter = 戦闘機
unit-battleship = 戦艦
unit-submarine = 潜水艦
unit-artillery = 砲兵
unit-civilian = 民間人
control-human = あなた
control-random = CPU: でたらめ
control-greedy = CPU: 猪突
control-strong = CPU: 強い
objective-rout = 敵を全滅させれば勝利。第{ $rounds }ラウンドを過ぎると引き分け。
objective-headquarters = 歩兵で敵の司令部を占領しても勝利。
objective-protect = { $ward }が{ $fewest }組以上、第{ $rounds }ラウンドまで生き残れば{ $guard }の勝利。
objective-spare = { $team }は{ $other }を攻撃できない。
objective-allies = { $team }と{ $other }は味方同士。
battle-draw = 引き分け
victory-rout = 敵は全滅しました。
victory-headquarters = 司令部が陥落しました。
victory-protected = 民間人を守り抜きました。
victory-wards-lost = 民間人を守れませんでした。
victory-round-limit = ラウンドの上限に達しました。
board-generated = 未知の戦場
board-generated-brief = シードごとに生まれる、互角の戦場。

## Board files
board-form = この行は { $text } の形で書いてください。
board-number = { $text } の範囲の整数が必要です。
board-no-size = SIZE の行がありません。SIZE=列数,行数 から始めてください。{ $text }
board-twice = { $text } が2回あります。どちらかを消してください。
board-rows = MAP の行数が SIZE と合いません（{ $text }）。
board-columns = この行の長さが SIZE と合いません（{ $text }）。
board-occupied = { $text } にはすでにユニットがいます。どちらかを動かしてください。
board-not-property = { $text } は都市・港・司令部ではないため、所有できません。
board-too-many-teams = チームは{ $text }までです。
board-too-many-units = ユニットは{ $text }までです。
board-stray-translation = JA は、訳す TITLE か BRIEF の直後に書いてください。{ $text }
board-health-alone = { $text } は TEAM1 のユニットの体力として読みました。前にチーム名を書いてください。{ $text } がチーム名なら、TEAM の行で宣言してください。
board-team-missing = チーム名の位置に「{ $text }」があります。UNIT=種類,x,y,チーム,体力 の形で書いてください。チーム名なら、TEAM の行で宣言してください。

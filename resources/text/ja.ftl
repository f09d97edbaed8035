## Lists and errors
list-separator = 、
list-more = { $list } ほか{ $more }件
did-you-mean = 「{ $choice }」の間違いではありませんか。
choices-are = 選べるのは次のとおりです: { $choices }
in-file = { $file }: { $fault }
in-line = { $file } の{ $line }行目: { $fault }
unknown-word = 「{ $typed }」は見つかりません。{ $hint }
out-of-range = 値が範囲外です。{ $text } にしてください。
on-two-teams = { $text }が2つの陣営に入っています。どちらかから外してください。
empty-team = 陣営「{ $text }」に地域がありません。regions、where、rest のどれかを指定してください。
several-regions = 同じ名前の地域が複数あります。ID で指定してください: { $text }

## Bundled maps
map-hokkaido = 北海道
map-japan = 日本
map-prefectures = 47都道府県
map-world = 世界
map-us-states = アメリカ合衆国
map-africa = アフリカ
map-asia = アジア
map-europe = ヨーロッパ
map-north-america = 北アメリカ
map-south-america = 南アメリカ
map-oceania = オセアニア
credit-japan = 気象庁の境界データ、令和2年国勢調査を加工して作成
credit-world = データ: Natural Earth（実効支配に基づく国境）
credit-us = データ: アメリカ合衆国国勢調査局（2020年）

## Maps that cannot be read
fault-not-found = そのようなファイルも内蔵の地図もありません。{ $hint }
fault-bundled-maps = 内蔵の地図は hokkaido、japan、prefectures、world、us-states と、各大陸・各都道府県の名前です。
fault-unreadable = 読み込めません: { $cause }
fault-too-large = 上限の{ $limit } GB を超えています。簡略化するか、一部を切り出してください。
fault-too-many = レコード数が上限の{ $limit }件を超えています。一部を切り出してください。
fault-bomb = 展開後の大きさが地図としてありえないほど大きくなります。配布元から入手し直してください。
fault-zip = zip が壊れているか、ロックされています（{ $cause }）。ダウンロードし直すか、先に展開してください。
fault-not-a-map = 地図が入っていません。ポリゴンのシェープファイル、GeoJSON、TopoJSON か、それを含むフォルダーや zip を指定してください。
fault-missing-part = { $part } がありません。シェープファイルの各ファイルを同じ場所に置くか、元の zip を開いてください。
fault-damaged-header = { $part } ファイルの先頭が正しくありません。途中で切れているか、別の種類のファイルです。ダウンロードし直してください。
fault-damaged = { $part } ファイルが{ $record }件目で途切れているか、壊れています。ダウンロードし直してください。
fault-counts-differ = .shp の図形は{ $shapes }件、.dbf の行は{ $rows }件で、名前を対応づけられません。配布されたままの2つのファイルを使ってください。
fault-json = JSON の{ $line }行{ $column }桁目に誤りがあります（{ $cause }）。直すか、ダウンロードし直してください。
fault-missing-arc = { $record }件目の図形が、存在しない arc を参照しています。TopoJSON を書き出し直してください。
fault-coordinate = { $record }件目に NaN か範囲外の座標があります。そのレコードを直すか削除してください。
fault-no-polygons = ポリゴン（polygon）がありません（{ $records }件はすべて点、線、または空です）。面のデータを入手してください。
fault-encoding = 「{ $typed }」という文字コードはありません。utf-8、shift_jis、euc-jp などを指定してください。
fault-layer = レイヤー「{ $typed }」はありません。{ $hint }
fault-column = 列「{ $typed }」はありません。{ $hint }
fault-value = 列 { $column } が「{ $typed }」のレコードはありません。{ $hint }
fault-nothing-left = すべての絞り込みに合うレコードがありません。条件を緩めてください。
fault-not-numbers = 列 { $column } に人口の数値がありません。--population-column で別の列を指定してください。
fault-no-ward-codes = 区をまとめられるのは、ID が全国地方公共団体コードのときだけです。--id-column でその列を指定してください。
fault-not-a-table = 表として読めません（{ $cause }）。CSV か xlsx で保存してください。
fault-nothing-matches = 地図の ID や名前（例: { $example }）に合う列がありません。どちらかの列を加えてください。
fault-no-numbers = ID や名前のほかに数値の列がありません。人口の列を加えてください。
fault-which-column = 人口の列を決められません（{ $columns }）。--population-column で指定してください。
fault-rows-disagree = { $first }行目と{ $second }行目で{ $region }の人口が違います。どちらかを消すか、ID の列を加えてください。
fault-cancelled = 読み込みを中止しました。

## What the loader did
note-start-equal = 人口が見つからないため、全地域が同じ強さで始まります。表から読み込むこともできます（--population）。
note-census = 人口がないため、令和2年国勢調査の値を使います。政令指定都市の人口は各区に等分します。
note-wards = 政令指定都市の区が{ $count }あります。市にまとめることもできます（--merge-wards）。
note-given-median = 人口のない{ $count }地域には中央値を使います: { $names }
note-unmatched-rows = どの地域とも対応しない行が{ $count }あります: { $names }
note-dots = 人口の「.」は桁区切りとして読みました。
note-repeated-totals = 同じ地域のレコードに同じ人口が繰り返されているため、1回だけ数えました。
note-nameless = 名前らしい列がないため、ID で呼びます。--name-column で指定できます。
note-shapeless = ポリゴンのない{ $count }件は除きました。
note-covered = ほかの地域に完全に覆われた{ $count }地域は除きました: { $names }
note-mended = 隙間や重なりのある境界を{ $count }本つなぎました。
note-closer = 離島は実際より近くに描いています。
note-flipped = 画面座標のようなので、上下を反転しました（--flip-y=false で戻せます）。
population-equal = なし（全地域が同じ強さ）
population-table = 表の { $column }
population-census = 令和2年国勢調査

## Commands that the campaign refuses
refusal-not-now = 今はできません。
refusal-nobody = その地域や勢力はありません。
refusal-out-of-reach = その地域は隣接していません。
refusal-forbidden = その勢力は攻撃できません。
refusal-no-money = 資金がありません。
refusal-no-grievance = 反乱を起こせるのは、滅びた勢力の本拠だけです。
refusal-pointless = 何も変わりません。

## Turns
turn-undecided = { $actor }の番です
turn-idle = { $actor }は様子見
turn-recruit = { $actor }が兵{ $troops }を徴募
turn-attack = { $actor }が{ $target }を攻撃
turn-revolt = { $actor }が{ $ruler }に反旗
turn-give = { $region }を{ $actor }に譲渡
turn-stirred = { $actor }が扇動されて蜂起
turn-alliance = { $actor }と{ $other }が同盟
turn-enmity = { $actor }と{ $other }が決裂
turn-rename = { $old }が{ $new }に改名
turn-recolour = { $actor }が旗の色を変更
turn-held-by = { $defender }領
verdict-repelled = 撃退された
verdict-taken = 占領
verdict-cut-off = 分断し{ $count }地域を占領
verdict-annexed = 併合
verdict-capital = 本拠陥落、{ $count }地域を併合
verdict-rout = 総崩れ、{ $count }地域を併合
summary-repelled = { $defender }が{ $target }で{ $actor }を撃退
summary-taken = { $actor }が{ $target }を占領
summary-rout = { $actor }が{ $defender }を壊滅
summary-annexed = { $actor }が{ $defender }を併合
sentence = { $headline }。
sentence-attack = { $headline }（勝率{ $odds }）。{ $verdict }。
sentence-held = { $headline }（{ $holder }、勝率{ $odds }）。{ $verdict }。
position = 第{ $round }ラウンド · { $place } / { $places }
outcome-united = { $winner }が天下統一
outcome-team = { $team }の勝利
outcome-peace = 和平: 敵対する勢力がなくなりました
outcome-stalemate = 膠着: どの攻撃も成功しません
outcome-round-limit = ラウンド上限で終戦

## The end report
story-round = 第{ $round }R
story-place = { $place }位
story-town = { $town }の戦い
story-fate = { $all }勢力中。最盛期は{ $count }地域
story-path = { $realm }の歩み
story-leaders = 首位の移り変わり
story-peaks = 最盛期の版図
story-peak = { $realm }: { $count }地域
story-upsets = 番狂わせ
story-fallen = 最後まで残った勢力

## Saves
fault-unwritable = 書き込めません: { $cause }。元のファイルはそのままです。
save-not-one = kunitori のセーブではありません。kunitori run --turns 0 --save FILE で作れます。
save-newer = 新しい kunitori（形式{ $version }）のセーブです。更新してから開いてください。ファイルは変更していません。
save-damaged = セーブが途切れているか、壊れています。控えか自動セーブを開いてください。ファイルは変更していません。

## The campaign's picture
remain = 残り { $living } / { $all }
caption-start = まもなく開戦
caption-setup = ルール: { $rules } · シード { $seed }
figures = { $turns }ターン · { $rounds }ラウンド · シード { $seed }
standings = 勢力
standings-regions = 地域
standings-people = 人口
standings-chance = 勝算
feed = 戦況
feed-upset = 大金星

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
objective-rout = { $rounds }ラウンド以内に、攻撃できる敵を全滅させれば勝利。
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

## Battles in a campaign
settle-dice = サイコロ
settle-duel = 一騎打ち
settle-field = 野戦
tactic-charge = 突撃
tactic-siege = 包囲
tactic-volley = 斉射
tactic-guard = 防御
field-title = { $place }の戦い
field-brief = 攻め手は勝ち切らなければならない。引き分けは守り手の勝ち。
save-in-the-way = セーブではないため上書きしませんでした。別の名前にしてください。

## Exports
export-unknown-format = 名前から形式が分かりません。次のどれかで終わる名前にしてください: { $endings }
export-no-ffmpeg = MP4 には ffmpeg が必要ですが、見つかりません。インストールするか（apt install ffmpeg、brew install ffmpeg、winget install ffmpeg）、GIF にしてください。
export-cancelled = 書き出しを中止しました。
odds-title = { $map }を制するのは？
odds-subtitle = { $runs }回の戦いでの勝率 · ルール: { $rules }

## The command line
none = なし
cli-output = 出力を書き込めません: { $cause }
cli-save-is-fixed = セーブは地図・ルール・シードを自分で持っています。それらを変えるオプションは外してください。
cli-not-moving = --turns はフォルダー・GIF・MP4 用、--duration は GIF・MP4 用です。1枚の画像には --turn を使ってください。
cli-ends-early = 戦いは{ $turns }ターンで終わるため、そこまでを描きます。
cli-wrote = { $file } を書き出しました（シード { $seed }）。
cli-unfinished = 戦いは続いています
cli-no-display = ディスプレイがないため、テキストで実行します。
cli-no-window = ウィンドウなしのビルドのため、テキストで実行します。
map-summary = { $regions }地域、陸の境界{ $borders }、航路{ $links }
map-summary-people = { $counts }、人口{ $people }人
read-layer = レイヤー
read-encoding = 文字コード
read-id = ID
read-name = 名前
read-population = 人口
inspect-format = ファイル
inspect-records = { $format }、{ $records }件
inspect-projection = 投影法
inspect-columns = 列: { $columns }
inspect-sea-links = 航路: { $links }
inspect-area = km²
inspect-neighbours = 隣接
inspect-more = … 全地域は --json で表示できます。
odds-rank = 順位
odds-name = 名前
odds-wins = 勝利
odds-chance = 勝率
odds-interval = 95%信頼区間
odds-seed = 勝つシード
odds-summary = シード{ $seed }から{ $runs }回、引き分け{ $draws }回。ターン数は中央値{ $median }、99%が{ $most }以内、最長{ $longest }。
tally-team = チーム
tally-level = 指揮
tally-summary = シード{ $seed }から{ $games }戦、引き分け{ $draws }、平均{ $rounds }ラウンド。
board-stranded = { $x },{ $y } の{ $unit }は、入れない地形（{ $terrain }）に置かれています。

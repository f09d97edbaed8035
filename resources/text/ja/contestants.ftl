## Tables
table-empty = 行がありません。見出しの下に、参加者や試合を1行ずつ書いてください。{ $text }

## Contestants
several-realms = 同じ名前の勢力が複数あります。ID で指定してください: { $text }
realms-new-needs-capital = { $problem } 新しい勢力を作るには、capital（本拠）を指定してください。
contestants-strength = 戦力
contestants-no-names = 参加者の名前の列がありません。見出しを「名前」にするか、--column name=見出し で指定してください。列は次のとおりです: { $text }
contestants-too-many-rows = 上限の{ $text }行を超えています。不要な行を削除してください。
contestants-too-many = 地図上の参加者が、地域の数（{ $text }）より多くなっています。もっと細かい地図を選ぶか、参加者を減らしてください。
contestants-twice = この名前は{ $text }行目にもあります。参加者ごとに別の名前で1行にするか、--column name=見出し で名前の列を選んでください。
contestants-half-a-place = 「{ $text }」だけでは場所が決まりません。「緯度」と「経度」の2列を用意するか、--column で指定してください。
contestants-bad-latitude = 「{ $text }」は緯度として読めません。35.681 のように -90 から 90 の度で書き、経度と逆になっていないか確かめてください。
contestants-bad-longitude = 「{ $text }」は経度として読めません。139.767 のように -180 から 180 の度で書いてください。
contestants-split-cell = 見出しよりセルが多く、カンマでセルが分かれたようです。そのセルを引用符で囲むか、小数点をピリオドにしてください。{ $text }
contestants-no-geography = この地図は地球上の位置が分からないため、緯度と経度を使えません。「場所」の列に地域の名前を書き、--column place=場所 で指定してください。{ $text }
contestants-all-off-the-map = この地図の上にいる参加者がいません。参加者のいる地図を選んでください。緯度と経度が逆でないか、南緯や西経が負の数かも確かめてください。{ $text }
contestants-no-known-place = 「{ $text }」の列の場所は、どれもこの地図にありません。その場所のある地図を選ぶか、--column place=（または「勢力」タブの「場所: なし」）で本拠をシードに任せてください。
contestants-bad-colour = 「{ $text }」は色として読めません。#c8102e、navy、赤 のように書いてください。
contestants-bad-strength = 「{ $text }」は戦力として読めません。0より大きく1000億以下の数にするか、--column strength= で全員を互角にしてください。
contestants-unclear-strength = 「{ $text }」のピリオドが、桁区切りか小数点か分かりません。戦力は桁区切りなしで書いてください。
contestants-off-the-map = 地図の外なので参加しません（{ $count }）: { $names }
contestants-unnamed = 名前がないため除いた行（{ $count }）: { $names }
contestants-no-place = 場所がないため、シードで本拠を決めます（{ $count }）: { $names }
contestants-no-strength = 戦力がないため、中央値を使います（{ $count }）: { $names }
contestants-web-emblems = エンブレムはダウンロードしません。表と同じ場所に保存し、ファイル名を書いてください（{ $count }）: { $names }

## Emblems
emblem-unreadable = エンブレムを読めません（{ $text }）。32 MB 以下、一辺 10,000 ピクセル以下の PNG、JPEG、SVG ファイルを指定してください。
emblem-blank = エンブレム { $text } に描けるものがありません。SVG の文字とリンク先のファイルは描きません。文字をアウトライン化するか、PNG で保存してください。
emblem-lettering = SVG のエンブレムの文字は描きません。アウトライン化するか、PNG で保存してください（{ $count }）: { $names }

## Results
results-no-sides = 対戦する両者の列がありません。見出しを「ホーム」と「アウェイ」、または「勝者」と「敗者」にするか、--column home=見出し で指定してください。列は次のとおりです: { $text }
results-no-scores = 結果のある試合がありません。「ホーム得点」と「アウェイ得点」、または「スコア」か「勝者」の列を用意するか、--column home-score=見出し で指定してください。列は次のとおりです: { $text }
results-too-many = 上限の{ $text }試合を超えています。シーズンを絞ってください。
results-one-side = 対戦相手がありません。両方の名前を書くか、この行を削除してください。{ $text }
results-plays-itself = { $text }が自分自身と対戦しています。どちらかの名前を直してください。
results-bad-score = 「{ $text }」は得点として読めません。両者の得点を整数で書くか、1つのセルに 2-1 と書いてください。表計算ソフトが日付に変えた場合は、列の書式を文字列にしてください。
results-disagree = 勝者がスコア（{ $text }）と合いません。どちらかを直すか、--column winner= でスコアに従ってください。
results-bad-date = 「{ $text }」は、ほかの行と同じ形の日付として読めません。2011-08-13 のように書くか、--column date= で行の順に従ってください。
results-unclear-date = 「{ $text }」は、どちらが月でどちらが日か分かりません。日付は 2011-08-13 のように書いてください。
results-nobody-plays = 地図の上にいる者どうしの試合がありません。参加者のいる地図を選んでください。{ $text }
results-no-rules = 試合結果の再現では、rules は効果がありません。{ $text }
results-unplayed = 結果がないため除いた試合（{ $count }）: { $names }
results-absent = 地図にいない参加者の試合は除きます（{ $count }）: { $names }
results-idle = 試合がないため、領地はそのままです。--only-playing で除けます（{ $count }）: { $names }

## A season
season-title = { $years }シーズン
season-question = 最後に最大の領地を持つのは？
season-holds-all = { $winner }が全土を支配
season-takes-all = { $winner }が{ $loser }から全土を奪取
season-score = { $home } { $scored }-{ $conceded } { $away }
season-score-level = { $home } { $scored }-{ $conceded } { $away }（{ $winner }の勝ち）
season-beats = { $winner }が{ $loser }に勝利
season-draws = { $home }と{ $away }は引き分け
season-no-change = 引き分けで領地は動かず
season-nothing-to-lose = { $loser }に失う領地はなし
season-takes = { $winner }が{ $count }地域を獲得
season-leads = { $winner }が{ $count }地域を獲得し、最大勢力に
season-grows = { $winner }が{ $count }地域を獲得し、地図の{ $share }に
season-returns = { $winner }が{ $loser }から{ $count }地域を奪って復活
season-sentence = { $headline }。{ $verdict }。
season-week = 第{ $week }週
story-week = 第{ $round }週
season-opening = { $sides }チーム、{ $games }試合。勝てば相手の領地を総取り
season-before = 開幕前
season-after = 第{ $week }週を終えて
season-holds = { $winner }が{ $all }地域中{ $count }地域を支配
season-won = { $winner }が最大の領地でシーズンを終える
season-tied = シーズンは同数で終了
season-figures = { $week }週 · { $games }試合
season-remain = 領地あり { $living } / { $all }
season-count = / { $all } が領地あり
season-stakes = 領地を持つのは{ $all }のうち{ $living }
season-post = { $when }: { $sentence }{ $stakes }。
season-no-player = シーズンは実際の結果どおりに進むため、勢力を率いることはできません。
odds-of-season = 残りの試合はサイコロで決め、最後に最も領地の多い勢力を勝ちとします。

## On the command line
cli-table-options = 参加者と試合結果のオプション
cli-unused-by-results = { $option } は、試合結果の再現では効果がありません。外してください。
cli-no-such-week = 試合結果は第{ $text }週までです。それまでの週を指定してください。
cli-no-dates = 試合結果に日付がありません。--week を使ってください。{ $text }
inspect-capital = 本拠
inspect-realm-count = 勢力（{ $count }）
inspect-table-columns = 表の列（--column）: { $columns }
inspect-drawn-homes = 本拠はシード { $seed } で決めました。
inspect-season = 試合結果: { $sides }チーム、{ $games }試合、第{ $week }週まで

## In the window
title-countries = 国と国旗
title-contestants = クラブや友だちで
tab-sides = 勢力
sides-select = 選ぶ
sides-add = 追加
sides-move = 移動
sides-select-note = 地図で勢力をクリックすると、名前や色を変えられます。
sides-add-note = 地図をクリックするたびに参加者が増えます。すべての土地を、いちばん近い参加者で分け合います。
sides-move-note = 新しい本拠を地図でクリックしてください。
sides-new = 参加者{ $number }
sides-colour = 色
sides-reset = 元に戻す
sides-emblem = エンブレム: PNG、JPEG、SVG。
sides-select-first = エンブレムにするには、先に「勢力」タブで勢力をクリックしてください。
sides-remove = この参加者を外す
sides-draw-again = 本拠を引き直す
sides-contestants = 参加者の表
sides-contestants-note = 名前の入った CSV か xlsx。場所、色、エンブレム、戦力、陣営も書けます。
sides-no-contestants = 表を使わない
sides-strength = 戦力
sides-place = 場所
sides-results = 実際の試合結果
sides-results-note = 試合の表をサイコロの代わりに使います。勝者が敗者の領地をすべて取ります。
sides-only-playing = 試合のない参加者を除く
sides-no-results = サイコロに戻す
sides-examples = 例を見る…

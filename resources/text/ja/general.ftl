## Lists and errors
list-separator = 、
list-more = { $list } ほか{ $more }件
did-you-mean = 「{ $choice }」の間違いではありませんか。
choices-are = 選べるのは次のとおりです: { $choices }
in-file = { $file }: { $fault }
in-line = { $file } の{ $line }行目: { $fault }
unknown-word = 「{ $typed }」は見つかりません。{ $hint }
out-of-range = 値が範囲外です。{ $text } にしてください。
unused-key = { $key } は、{ $needs } がないと効果がありません。
unused-value = { $problem } （この行は無視します）
backslash-in-path = 見つかりません。このシステムでは、バックスラッシュ（\ や ¥）はフォルダーの区切りになりません。/ で書いてください。{ $text }
backslash-in-quotes = 二重引用符の中では、バックスラッシュ（\ や ¥）はエスケープとして読まれます。パスは / で区切るか、一重引用符で囲んでください。{ $text }
backslash-in-base = base は fronts か classic です。バックスラッシュの有無にかかわらず、パスは指定できません。{ $text }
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

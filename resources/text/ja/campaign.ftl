## Commands that the campaign refuses
refusal-not-now = 今はできません。
refusal-nobody = その地域や勢力はありません。
refusal-out-of-reach = その地域は隣接していません。
refusal-forbidden = その勢力は攻撃できません。
refusal-no-money = 資金がありません。
refusal-no-grievance = 反乱を起こせるのは、滅びた勢力の本拠だけです。
refusal-pointless = 何も変わりません。
refusal-declined = 相手が応じません。
refusal-no-pact = その勢力とは盟約を結んでいません。
refusal-too-many-orders = 待機中の命令が多すぎます。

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
turn-fortify = { $actor }が{ $other }との境の守りを固める
turn-pact = { $actor }と{ $other }が盟約
turn-betrayal = { $actor }が{ $other }を裏切る
turn-league = { $actor }が{ $other }包囲網を結成
turn-join = { $actor }が{ $other }包囲網に参加
turn-league-ends = { $other }包囲網が解散
turn-civil-war = { $other }で内乱、{ $actor }が{ $count }地域を率いて離反
turn-surrender = { $actor }が{ $other }に降伏
turn-votes = { $actor }に{ $count }票
turn-votes-split = { $count }票が集まり、最多は{ $actor }
turn-order = { $actor }に命令「{ $order }」
turn-held-by = { $defender }領
verdict-repelled = 撃退された
verdict-taken = 占領
verdict-cut-off = 分断し{ $count }地域を占領
verdict-push = { $count }地域を占領
verdict-moved = { $count }地域を占領、相手は本拠を{ $place }へ
verdict-annexed = 併合
verdict-capital = 本拠陥落、{ $count }地域を併合
verdict-rout = 総崩れ、{ $count }地域を併合
summary-repelled = { $defender }が{ $target }で{ $actor }を撃退
summary-taken = { $actor }が{ $target }を占領
summary-rout = { $actor }が{ $defender }を撃破
summary-annexed = { $actor }が{ $defender }を併合
sentence = { $headline }。
sentence-attack = { $headline }（勝率{ $odds }）。{ $verdict }。
sentence-held = { $headline }（{ $holder }、勝率{ $odds }）。{ $verdict }。
position = 第{ $round }ラウンド · { $place } / { $places }手目
outcome-united = { $winner }が天下統一
outcome-team = { $team }の勝利
outcome-peace = 和平: 敵対する勢力がなくなりました
outcome-stalemate = 膠着: どの攻撃も成功しません
outcome-round-limit = ラウンド上限で終戦

## The end report
story-round = 第{ $round }R
story-place = { $place }位
story-town = { $town }の戦い
story-fate = 最盛期は{ $all }地域中{ $count }地域
story-career = { $realm }は{ $all }勢力中{ $place }位。最盛期は{ $count }地域
story-path = { $realm }の歩み
story-leaders = 首位の移り変わり
story-intrigues = 裏切り・包囲網・内乱
story-peaks = 最盛期の版図
story-peak = { $realm }: { $count }地域
story-upsets = 番狂わせ
story-fallen = 敗退の順（最後から）
story-passes = { $ruler }領に（{ $summary }）

## The campaign's picture
remain = 残り { $living } / { $all }
caption-start = まもなく開戦
caption-setup = ルール: { $rules } · シード { $seed }
figures = { $turns }ターン · { $rounds }ラウンド · シード { $seed }
standings = 勢力
standings-regions = 地域
standings-people = 人口
standings-troops = 兵
standings-money = 資金
standings-chance = 勝算
typeface-missing = { $script }のフォントがないため、「{ $name }」などの名前が四角で表示されます。{ $font } をインストールしてください（Debian や Ubuntu では apt install { $package }）。
typeface-private = 「{ $name }」などの名前に外字があり、四角で表示されます。地図の提供元のフォントをインストールするか、別の列を名前に使ってください。
typeface-script = { $script ->
    [Common] 一部の記号
    [Inherited] 一部のアクセント記号
    [Han] 一部の漢字
    [Hangul] ハングル
    [Arabic] アラビア文字
    [Armenian] アルメニア文字
    [Bengali] ベンガル文字
    [Devanagari] デーヴァナーガリー文字
    [Ethiopic] エチオピア文字
    [Georgian] ジョージア文字
    [Hebrew] ヘブライ文字
    [Khmer] クメール文字
    [Lao] ラオ文字
    [Myanmar] ビルマ文字
    [Sinhala] シンハラ文字
    [Tamil] タミル文字
    [Thai] タイ文字
    [Tibetan] チベット文字
   *[other] { $script } 文字
  }

## Battles in a campaign
settle-dice = サイコロ
settle-duel = 采配勝負
settle-field = 野戦
tactic-charge = 突撃
tactic-siege = 包囲
tactic-volley = 斉射
tactic-guard = 防御
field-title = { $place }の戦い
field-brief = 攻め手は勝ち切らなければならない。守り手は持ちこたえればよい。
save-in-the-way = セーブではないため上書きしませんでした。別の名前にしてください。

## A realm's commands
order-wait = 様子を見る
order-recruit = 兵を集める
order-attack-place = { $place }を攻める
order-betray = 裏切って{ $place }へ
order-fortify = { $other }に備える
order-pact = { $other }と盟約
order-join = 包囲網に加わる
order-surrender = { $other }に降る
order-form = 「{ $text }」の形で書いてください。
difficulty-easy = やさしい
difficulty-normal = ふつう
difficulty-hard = むずかしい

## Why a war is worth watching
drama-never-behind = 終始首位
drama-from-nothing = 領土ゼロから{ $leaders }の大勢力を逆転
drama-comeback = 領土{ $own }対{ $leaders }から逆転
drama-lead-changes = 首位交代{ $count }回
drama-betrayals = 裏切り{ $count }回
drama-leagues = 包囲網{ $count }回
drama-civil-wars = 内乱{ $count }回

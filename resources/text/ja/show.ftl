## The opening, the stages and the closing
opening-question = { $map }を制するのは？
map-world-place = 世界
map-prefectures-place = 日本
map-us-states-place = アメリカ
map-us-counties-place = アメリカ
opening-detail = { $all }の勢力、勝ち残るのはただひとつ
opening-detail-teams = { $all }の勢力が陣営に分かれて激突
stage-half-gone = 早くも半数が脱落
stage-last-ten = いよいよベスト{ $living }
stage-detail = 第{ $round }ラウンド、{ $all }勢力のうち残るは{ $living }
stage-final-two = 最終決戦
stage-final-two-detail = 天下を取るのは{ $one }か、{ $other }か
closing-winner = { $winner }、天下統一！
closing-leads = ここまでの首位は{ $side }
closing-path = { $earlier }、そして{ $last }を倒しての栄冠
closing-path-short = { $last }を倒しての栄冠

## What happened
deed-taken = { $wording ->
   *[a] { $actor }、{ $target }を奪う
    [b] { $target }が{ $actor }の手に
    [c] { $actor }、{ $target }へ進撃
  }
deed-cut-off = { $wording ->
   *[a] { $actor }、{ $defender }領を真っ二つに
    [b] { $actor }、{ $defender }の{ $count }地域を切り取る
    [c] { $actor }、{ $target }を突破！
  }
deed-conquered = { $wording ->
   *[a] { $actor }、{ $defender }を飲み込む
    [b] { $defender }、{ $actor }に屈する
    [c] { $actor }が{ $defender }にとどめ
  }
deed-capital = { $wording ->
   *[a] { $actor }、{ $defender }の本拠を落とす
    [b] { $defender }落城！ 攻めたのは{ $actor }
    [c] { $actor }、{ $defender }の本丸を突く
  }
deed-rout = { $wording ->
   *[a] { $actor }、{ $defender }を粉砕
    [b] { $defender }、{ $actor }の前に総崩れ
    [c] { $actor }が{ $defender }を一気に攻め滅ぼす
  }
deed-repelled = { $wording ->
   *[a] { $defender }、{ $actor }を押し返す
    [b] { $actor }の進撃、{ $target }で止まる
    [c] { $defender }、{ $actor }から{ $target }を守り抜く
  }
deed-last-stand = { $wording ->
   *[a] { $defender }、{ $actor }の猛攻に耐える
    [b] { $actor }、{ $defender }の本拠を落とせず
    [c] { $defender }、背水の陣で{ $actor }を退ける
  }
deed-revolt = { $wording ->
   *[a] { $actor }、再び立ち上がる
    [b] { $actor }が{ $defender }から独立
    [c] { $actor }、{ $defender }に反旗をひるがえす
  }
deed-push = { $wording ->
   *[a] { $actor }、{ $defender }から{ $count }地域を奪う
    [b] { $actor }、{ $target }を突破！
    [c] { $actor }、{ $defender }領の奥深くへ
  }
deed-surrender = { $wording ->
   *[a] { $actor }、{ $defender }に降伏
    [b] { $actor }、ついに白旗
    [c] { $actor }、{ $defender }の軍門に下る
  }
deed-pact = { $wording ->
   *[a] { $actor }と{ $defender }、盟約を結ぶ
    [b] { $actor }、{ $defender }と手を結ぶ
    [c] { $actor }と{ $defender }、不戦の誓い
  }
deed-betrayal = { $wording ->
   *[a] { $actor }、{ $defender }を裏切る！
    [b] { $actor }、盟友{ $defender }に牙をむく
    [c] { $actor }、{ $defender }との盟約を破り捨てる
  }
deed-league = { $wording ->
   *[a] { $defender }包囲網、結成！
    [b] { $actor }の呼びかけで、打倒{ $defender }の連合が成立
    [c] 昨日の敵が手を組み、{ $defender }に挑む
  }
deed-league-ends = { $wording ->
   *[a] { $defender }包囲網、崩れる
    [b] 打倒{ $defender }の連合が解散
    [c] 包囲網は役目を終えた
  }
deed-civil-war = { $wording ->
   *[a] 内乱勃発！ { $actor }が{ $defender }から離反
    [b] { $actor }の謀反で、{ $defender }が真っ二つ
    [c] { $defender }で内乱、首謀者は{ $actor }
  }

## Why it matters
reason-decisive = この一戦で勝負あり
reason-lead = { $wording ->
   *[a] { $former }を抜いて、{ $actor }が首位に
    [b] { $former }、ついに首位から陥落
    [c] 首位交代。{ $former }から{ $actor }へ
  }
reason-first-lead = { $wording ->
   *[a] { $actor }が首位に躍り出た
    [b] いまや{ $actor }が最大勢力
    [c] { $actor }が先頭に立った
  }
reason-swing = { $wording ->
   *[a] { $side }の優勝確率は{ $from }から{ $to }へ急上昇
    [b] { $side }の天下の目は、{ $from }から{ $to }に
    [c] 流れは{ $side }へ。優勝確率は{ $from }から{ $to }に
  }
reason-upset = { $wording ->
   *[a] 勝ち目わずか{ $chance }からの番狂わせ
    [b] 勝率{ $chance }の劣勢をはね返した
    [c] まさかの結果。勝ち目は{ $chance }しかなかった
  }
reason-rivalry = { $wording ->
   *[a] 因縁の対決は、これで{ $count }度目
    [b] 両者がぶつかるのは{ $count }度目
    [c] 宿敵同士、{ $count }度目の激突
  }
reason-peak = { $wording ->
   *[a] { $realm }はかつて{ $count }地域を治めていた
    [b] 全盛期の{ $realm }は{ $count }地域の大勢力だった
    [c] { $realm }の最盛期は{ $count }地域
  }
reason-holds = { $wording ->
   *[a] { $realm }の領土は{ $count }地域
    [b] { $realm }は全体の{ $share }を握る
    [c] { $realm }は現在{ $count }地域
  }
reason-remaining = { $wording ->
   *[a] 残るは{ $living }勢力
    [b] 生き残りは{ $living }勢力に
    [c] 争いは{ $living }勢力に絞られた
  }
reason-together = { $wording ->
   *[a] 両者合わせて{ $count }地域
    [b] 合わせて全体の{ $share }を握る
    [c] これで互いに背後の心配はない
  }
reason-balance = { $wording ->
   *[a] { $members }勢力で領土{ $own }、相手は{ $theirs }
    [b] { $defender }の{ $theirs }に対し、{ $members }勢力の連合は{ $own }
    [c] { $members }対1。領土は{ $own }対{ $theirs }
  }
reason-broken = { $wording ->
   *[a] 盟約はわずか{ $rounds }ラウンドの命だった
    [b] 不意打ちで{ $count }地域を奪った
    [c] { $rounds }ラウンド続いた平和が終わった
  }
reason-broken-in-vain = 不意打ちは失敗。{ $rounds }ラウンドの盟約だけを失った
reason-fights-on = { $wording ->
   *[a] { $defender }は{ $place }で徹底抗戦
    [b] { $defender }は本拠を{ $place }へ移す
    [c] { $defender }は{ $place }へ退き、再起を図る
  }
reason-work-done = { $defender }は滅び、目的は果たされた
reason-backing = 応援を受けて、{ $realm }の戦力は{ $times }倍に

## Panels
story-so-far = ここまでの戦い
chance-to-win = 優勝確率
count-left = / { $all } 勢力
round-number = 第{ $round }ラウンド
time-lapse = 各地で戦いが続く
notice-league = { $against }包囲網
notice-truce = 停戦はあと{ $count }手
notice-votes = { $realm } · { $count }票 · ×{ $times }
share-of-map = 領土の割合

## A bot's posts
post-text = 【{ $turn }手目】{ $sentence }{ $stakes }。
post-stakes = { $all }勢力のうち、残るは{ $living }
post-alt-text = { $colours }{ $sentence }{ $stakes }。{ $leaders }
post-colour = { $map }の地図。赤は{ $actor }。
post-colours = { $map }の地図。赤は{ $actor }、青は{ $defender }。
post-leaders = 地域数の上位は、{ $sizes }。

## The web page
page-map = 戦いの地図
page-timeline = タイムライン
page-speed = 速さ（+ と −）
page-zoom-in = 拡大（Z）
page-zoom-out = 縮小（X）
page-camera = 戦いを追う（0）
page-search = あなたの町を探す
page-unfollow = 追うのをやめる
page-held-by = いまの領主
page-turn = ターン
page-keys = スペースか → で1ターン進み、← で戻り、Enter で再生します。W・A・S・D で地図を動かし、Z・X で拡大縮小、F で町を探します。
page-no-script = このリプレイには、JavaScript と 2024 年以降のブラウザーが必要です。プレビューで開いている場合は、ブラウザーで開き直してください。

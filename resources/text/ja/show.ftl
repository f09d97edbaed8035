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

## Panels
story-so-far = ここまでの戦い
chance-to-win = 優勝確率
count-left = / { $all } 勢力
round-number = 第{ $round }ラウンド
time-lapse = 各地で戦いが続く
share-of-map = 領土の割合

## A bot's posts
post-text = 【{ $turn }手目】{ $sentence }{ $stakes }。
post-stakes = { $all }勢力のうち、残るは{ $living }
post-alt-text = { $colours }{ $sentence }{ $stakes }。{ $leaders }
post-colour = { $map }の地図。赤は{ $actor }。
post-colours = { $map }の地図。赤は{ $actor }、青は{ $defender }。
post-leaders = 地域数の上位は、{ $sizes }。

# Countries and their flags.
map-us-counties = アメリカ合衆国の郡
maps-country = 国を選ぶ…
credit-provinces = データ: Natural Earth（実効支配に基づく国境）、GeoNames。人口は推計
credit-us-counties = データ: アメリカ合衆国国勢調査局（2019年推計）
note-estimated = 州や県の人口は推計です。国の総人口を、町の大きさに応じて割り振っています。
read-realm = 勢力
fault-too-few-realms = 列「{ $column }」では勢力が2つ以上になりません。値の異なる列を --realm-column に指定するか、指定を外してください。
fault-split-region = 列「{ $column }」では、{ $region }が{ $one }と{ $other }の両方に属します。地域ごとに値が1つの列を --realm-column に指定するか、より細かい --id-column を選んでください。
settings-flags = 領土に国旗を描く

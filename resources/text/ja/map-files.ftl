## Maps that cannot be read
fault-not-found = そのようなファイルも内蔵の地図もありません。{ $hint }
fault-bundled-maps = 内蔵の地図は hokkaido、japan、prefectures、world、us-states、us-counties と、各大陸・各国・各都道府県の名前です。
fault-unreadable = 読み込めません: { $cause }
fault-too-large = 上限の{ $limit } GB を超えています。簡略化するか、一部を切り出してください。
fault-too-many = レコード数が上限の{ $limit }件を超えています。一部を切り出してください。
fault-bomb = 展開後の大きさが地図としてありえないほど大きくなります。配布元から入手し直してください。
fault-zip = zip が壊れているか、ロックされています（{ $cause }）。ダウンロードし直すか、先に展開してください。
fault-too-deep = 圧縮ファイルの入れ子が深すぎます。先に展開してください。
fault-not-a-map = 地図が入っていません。ポリゴンのシェープファイル、GeoJSON、TopoJSON、Esri JSON、KML、KMZ、GeoPackage、FlatGeobuf、WKT 付きの CSV、SVG か、それを含むフォルダー、zip、gzip を指定してください。
fault-backslashes = そのようなファイルはありません。パスがバックスラッシュ（\）やドライブ名を使う Windows の書き方になっています。この環境ではスラッシュ（/）で区切ってください。
fault-malformed = { $format } の{ $line }行目に誤りがあります（{ $cause }）。直すか、ダウンロードし直してください。
fault-undecodable = { $format } ファイルが途中で切れているか、壊れています（{ $cause }）。ダウンロードし直してください。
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
fault-cancelled = 読み込みを中止しました。
note-flipped = 画面座標のようなので、上下を反転しました（--flip-y=false で戻せます）。
note-false-cpg = .cpg には { $said } とありますが、表の文字コードと合いません。{ $found } として読みました（--encoding で変えられます）。
note-no-area = 面積がないため除外しました（{ $count }件）: { $names }
note-partial = サーバーがレコードの一部しか返していません（exceededTransferLimit）。レイヤー全体をダウンロードしてください。

## What the loader did
note-nameless = 名前らしい列がないため、ID で呼びます。--name-column で指定できます。
note-shapeless = ポリゴンのない{ $count }件は除きました。
note-covered = ほかの地域に完全に覆われた{ $count }地域は除きました: { $names }
note-mended = 隙間や重なりのある境界を{ $count }本つなぎました。
note-closer = 離島は実際より近くに描いています。
note-levels = このレイヤーには複数の階層が重なっているため、{ $column }={ $played } を使います。ほかの階層（{ $others }）にするには、「データ」タブの絞り込みか --where "{ $column }={ $example }" を使ってください。
note-unclaimed = 名前もコードもない土地（{ $count } 件）は無主地です。地図には描きますが、戦いには加わりません。
name-near = { $place }付近

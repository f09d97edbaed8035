## What the loader did
note-nameless = 名前らしい列がないため、ID で呼びます。--name-column で指定できます。
note-shapeless = ポリゴンのない{ $count }件は除きました。
note-covered = ほかの地域に完全に覆われた{ $count }地域は除きました: { $names }
note-mended = 隙間や重なりのある境界を{ $count }本つなぎました。
note-closer = 離島は実際より近くに描いています。

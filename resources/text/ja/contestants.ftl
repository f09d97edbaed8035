# Contestants from a table, and their results.
several-realms = その名前の勢力が複数あります。IDで指定してください: { $text }。

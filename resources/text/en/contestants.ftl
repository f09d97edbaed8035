# Contestants from a table, and their results.
several-realms = several realms have that name. Use one of their ids: { $text }.
